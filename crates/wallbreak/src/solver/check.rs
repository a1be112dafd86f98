//! Each goal on its own, read off the zones.

use std::collections::BTreeSet;

use super::answer::solid_cause;
use super::shortest::Engine;
use super::zones;
use crate::engine::Request;
use crate::model::{
    Budget, Check, Error, ErrorKind, Failure, GoalCheck, NamedEnd, NoRoute, Pos, Query, Result,
    Zones,
};

pub(super) fn find(engine: &mut Engine, request: Request, query: &Query) -> Result<Check> {
    let named = &query.options().named_goals;
    let demands = &query.options().at_least;
    let names = BTreeSet::from_iter(named.iter().filter_map(NamedEnd::name));
    if let Some((name, _)) = demands.iter().find(|(name, _)| !names.contains(name.as_str())) {
        return Err(unknown_goal(name, &names));
    }
    if let Some(empty) = named.iter().find(|goal| goal.cells().is_empty()) {
        let name = empty.name().map_or(String::new(), |name| format!(" {}", quoted(name)));
        return Err(Error::new(ErrorKind::InvalidQuery, format!("the goal{name} has no cells")));
    }
    let unlimited = Request { budget: u64::MAX, ..request };
    let in_limit = zones::find(engine, unlimited)?;
    // Only these can tell whether it is the cost limit that keeps a goal out of reach.
    let at_any_cost = (request.max_cost.is_finite())
        .then(|| zones::find(engine, Request { max_cost: f64::INFINITY, ..unlimited }))
        .transpose()?;

    let judge = |name: Option<&str>, cells: &[Pos]| {
        let fewest = |zones: &Zones| cells.iter().filter_map(|&pos| zones.get(pos)).min();
        let breaks_needed = fewest(&in_limit);
        let of_this_name = demands.iter().filter(|demand| Some(demand.0.as_str()) == name);
        let at_least = of_this_name.map(|demand| demand.1).max().unwrap_or(0);
        let failure = match breaks_needed {
            Some(needs) if Budget::at_most(needs) <= query.budget() => {
                (needs < at_least).then_some(Failure::TooEasy { needs, at_least })
            }
            _ => Some(Failure::OutOfReach(NoRoute {
                budget: query.budget(),
                max_cost: query.max_cost(),
                breaks_needed,
                at_any_cost: at_any_cost.as_ref().map_or(breaks_needed, fewest),
                solid_cause: solid_cause(request.grid, request.starts, cells),
            })),
        };
        GoalCheck { name: name.map(str::to_owned), at: cells[0], breaks_needed, failure }
    };

    let memory = &mut engine.context.memory;
    let mut named_cells = memory.collect(named.iter().flat_map(NamedEnd::cells))?;
    named_cells.sort_unstable();
    let mut goals = Vec::new();
    for goal in named {
        memory.push_passing(&mut goals, judge(goal.name(), goal.cells()))?;
    }
    for goal in request.goals.iter().filter(|goal| named_cells.binary_search(goal).is_err()) {
        memory.push_passing(&mut goals, judge(None, &[*goal]))?;
    }
    goals.sort_by_key(GoalCheck::at);
    Ok(Check { goals })
}

fn quoted(name: &str) -> String {
    format!("`{}`", name.escape_debug())
}

fn unknown_goal(name: &str, names: &BTreeSet<&str>) -> Error {
    let known = match Vec::from_iter(names.iter().map(|name| quoted(name))).join(", ") {
        list if list.is_empty() => "the goals have no names".to_owned(),
        list => format!("the names are {list}"),
    };
    Error::new(ErrorKind::InvalidQuery, format!("no goal is named {}; {known}", quoted(name)))
        .with_choices(names.iter().map(|&name| name.to_owned()).collect())
}
