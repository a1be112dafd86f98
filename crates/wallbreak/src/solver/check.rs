//! Each goal on its own: the breaks that it needs, and whether those are right.

use std::collections::BTreeSet;

use super::answer::solid_cause;
use super::items::{self, Deed, Outcome};
use super::shortest::Engine;
use super::{NoRoute, Zones, zones};
use crate::engine::Request;
use crate::model::{Budget, Error, ErrorKind, NamedEnd, Pos, Query, Result, count};
use crate::space::Direction;

/// Whether a level is sound: each goal, judged on its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub(crate) goals: Vec<GoalCheck>,
    /// On a grid with items, for each cell in reading order. Where it is false, no walk gets there.
    pub(crate) may_be_reached: Vec<bool>,
}

impl Check {
    /// Whether every goal passes.
    pub fn is_ok(&self) -> bool {
        self.goals.iter().all(GoalCheck::is_ok)
    }

    /// The goals, in the reading order of their first cells.
    pub fn goals(&self) -> &[GoalCheck] {
        &self.goals
    }
}

/// One goal of a [`Check`].
#[derive(Clone, Debug, PartialEq)]
pub struct GoalCheck {
    pub(crate) name: Option<String>,
    pub(crate) details: Option<String>,
    pub(crate) at: Pos,
    /// The start that it is judged by, if each is judged on its own.
    pub(crate) start: Option<Pos>,
    pub(crate) breaks_needed: Option<u64>,
    pub(crate) failure: Option<Failure>,
    pub(crate) order: Option<Vec<Deed>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failure {
    OutOfReach(NoRoute),
    TooEasy { needs: u64, at_least: u64 },
    NoWalk { reason: String, more_breaks_would_do: bool },
}

impl GoalCheck {
    /// Its name, if the query gave it one. Escape it before showing it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What tells an object of a level from others of its name, such as its fields. Escape it before showing it.
    pub fn details(&self) -> Option<&str> {
        self.details.as_deref()
    }

    /// Its first cell in reading order.
    pub fn at(&self) -> Pos {
        self.at
    }

    /// The fewest breaks to any of its cells, whatever the budget; `None` if no budget is enough.
    ///
    /// With items it is the least budget to begin with, and `None` if that is above the query's.
    pub fn breaks_needed(&self) -> Option<u64> {
        self.breaks_needed
    }

    /// Whether some budget is enough.
    pub fn is_possible(&self) -> bool {
        self.breaks_needed.is_some()
            || matches!(self.failure, Some(Failure::NoWalk { more_breaks_would_do: true, .. }))
    }

    /// On a grid with items: what a walk that gets there on the least budget takes, opens and breaks.
    pub fn order(&self) -> Option<&[Deed]> {
        self.order.as_deref()
    }

    /// Whether that fits the budget, and is at least what the query demands for its name.
    pub fn is_ok(&self) -> bool {
        self.failure.is_none()
    }

    /// Why it fails, as a sentence; `None` if it passes.
    pub fn reason(&self) -> Option<String> {
        let reason = self.failure.as_ref().map(|failure| match failure {
            Failure::OutOfReach(why) => why.to_string(),
            Failure::NoWalk { reason, .. } => reason.clone(),
            Failure::TooEasy { needs, at_least } => {
                format!("too easy: needs {}, and should need {at_least}", count(*needs, "break"))
            }
        })?;
        Some(self.start.map_or_else(|| reason.clone(), |start| format!("from {start}, {reason}")))
    }

    /// Of the same goal from two starts, the one that is further from passing.
    fn worse(self, other: Self) -> Self {
        let most = |goal: &Self| goal.breaks_needed.unwrap_or(u64::MAX);
        let rank = |goal: &Self| match goal.failure {
            None => (0, most(goal)),
            Some(Failure::TooEasy { needs, .. }) => (1, u64::MAX - needs),
            Some(_) => (2 + u8::from(!goal.is_possible()), most(goal)),
        };
        if rank(&other) > rank(&self) { other } else { self }
    }
}

pub(super) fn find(engine: &mut Engine, request: Request, query: &Query) -> Result<Check> {
    if !query.options().each_start {
        return from_any_start(engine, request, query);
    }
    let mut worst = Vec::new();
    let mut may_be_reached = Vec::new();
    let held = engine.context.memory.held();
    for start in request.starts {
        let alone = Request { starts: std::slice::from_ref(start), ..request };
        let check = from_any_start(engine, alone, query)?;
        may_be_reached.resize(check.may_be_reached.len(), false);
        may_be_reached.iter_mut().zip(check.may_be_reached).for_each(|(any, own)| *any |= own);
        let goals = check.goals.into_iter();
        let mut so_far = std::mem::take(&mut worst).into_iter();
        for goal in goals.map(|goal| GoalCheck { start: Some(*start), ..goal }) {
            worst.push(match so_far.next() {
                Some(earlier) => GoalCheck::worse(earlier, goal),
                None => goal,
            });
        }
        engine.context.memory.release_to(held);
    }
    Ok(Check { goals: worst, may_be_reached })
}

fn from_any_start(engine: &mut Engine, request: Request, query: &Query) -> Result<Check> {
    let named = &query.options().named_goals;
    let demands = &query.options().at_least;
    let mut names = BTreeSet::new();
    names.extend(named.iter().filter_map(NamedEnd::name));
    if let Some((name, _)) = demands.iter().find(|(name, _)| !names.contains(name.as_str())) {
        return Err(unknown_goal(name, &names));
    }
    if let Some(empty) = named.iter().find(|goal| goal.cells().is_empty()) {
        let name = empty.name().map_or(String::new(), |name| format!(" {}", quoted(name)));
        return Err(Error::new(ErrorKind::InvalidQuery, format!("the goal{name} has no cells")));
    }
    let memory = &mut engine.context.memory;
    let mut named_cells = memory.collect(named.iter().flat_map(NamedEnd::cells))?;
    named_cells.sort_unstable();
    let unnamed = request.goals.iter().filter(|goal| named_cells.binary_search(goal).is_err());
    let named_goals = named.iter().map(|goal| Goal {
        name: goal.name(),
        details: goal.details.as_deref(),
        cells: goal.cells(),
    });
    let unnamed_goals =
        unnamed.map(|goal| Goal { name: None, details: None, cells: std::slice::from_ref(goal) });
    let all = memory.collect(named_goals.chain(unnamed_goals))?;

    let Check { mut goals, may_be_reached } = match request.grid.placements() {
        [] => by_routes(engine, request, query, &all)?,
        _ => by_walks(engine, request, &all)?,
    };
    for goal in goals.iter_mut().filter(|goal| goal.is_ok()) {
        let of_this_name = demands.iter().filter(|demand| Some(demand.0.as_str()) == goal.name());
        let at_least = of_this_name.map(|demand| demand.1).max().unwrap_or(0);
        let too_few = goal.breaks_needed.filter(|&needs| needs < at_least);
        goal.failure = too_few.map(|needs| Failure::TooEasy { needs, at_least });
    }
    goals.sort_by_key(GoalCheck::at);
    Ok(Check { goals, may_be_reached })
}

fn by_walks(engine: &mut Engine, request: Request, all: &[Goal]) -> Result<Check> {
    let cells = engine.context.memory.collect(all.iter().map(|goal| goal.cells))?;
    let found = items::follow(request, &cells, &mut engine.context)?;
    let goals = all.iter().zip(found.outcomes).map(|(goal, outcome)| match outcome {
        Outcome::Reached { budget, order } => {
            GoalCheck { order: Some(order), ..goal.verdict(Some(budget), None) }
        }
        Outcome::Stopped { reason, more_breaks_would_do } => {
            goal.verdict(None, Some(Failure::NoWalk { reason, more_breaks_would_do }))
        }
    });
    Ok(Check { goals: goals.collect(), may_be_reached: found.may_be_reached })
}

fn by_routes(engine: &mut Engine, request: Request, query: &Query, all: &[Goal]) -> Result<Check> {
    let zones =
        zones::find(engine, Request { budget: u64::MAX, max_cost: f64::INFINITY, ..request })?;
    let at_any_cost =
        engine.context.memory.collect(all.iter().map(|goal| goal.fewest_breaks(&zones)))?;
    engine.context.memory.discard_table(zones.table);
    let in_limit = request
        .max_cost
        .is_finite()
        .then(|| within_cost_limit(engine, request, all, &at_any_cost))
        .transpose()?;

    let judge = |index: usize| {
        let breaks_needed = in_limit.as_ref().unwrap_or(&at_any_cost)[index];
        let fits = breaks_needed.is_some_and(|needs| Budget::at_most(needs) <= query.budget());
        let why = (!fits).then(|| NoRoute {
            budget: query.budget(),
            max_cost: query.max_cost(),
            breaks_needed,
            at_any_cost: at_any_cost[index],
            solid_cause: solid_cause(request, all[index].cells),
        });
        all[index].verdict(breaks_needed, why.map(Failure::OutOfReach))
    };
    let mut goals = engine.context.memory.with_capacity(all.len())?;
    goals.extend((0..all.len()).map(judge));
    Ok(Check { goals, may_be_reached: Vec::new() })
}

#[derive(Clone, Copy)]
struct Goal<'a> {
    name: Option<&'a str>,
    details: Option<&'a str>,
    cells: &'a [Pos],
}

impl Goal<'_> {
    fn verdict(self, breaks_needed: Option<u64>, failure: Option<Failure>) -> GoalCheck {
        GoalCheck {
            name: self.name.map(str::to_owned),
            details: self.details.map(str::to_owned),
            at: self.cells[0],
            start: None,
            breaks_needed,
            failure,
            order: None,
        }
    }

    fn fewest_breaks(self, zones: &Zones) -> Option<u64> {
        self.cells.iter().filter_map(|&pos| zones.get(pos)).min()
    }
}

/// The fewest breaks to each goal within the cost limit.
fn within_cost_limit(
    engine: &mut Engine,
    request: Request,
    goals: &[Goal],
    at_any_cost: &[Option<u64>],
) -> Result<Vec<Option<u64>>> {
    let mut needed = engine.context.memory.filled(goals.len(), None)?;
    let held = engine.context.memory.held();
    if goals.len() <= engine.context.thresholds.few_goals {
        for (goal, needed) in goals.iter().zip(&mut needed) {
            *needed = engine.breaks_needed(Request { goals: goal.cells, ..request })?;
            engine.context.memory.release_to(held);
        }
        return Ok(needed);
    }
    // Zones within a limit take time and memory for each break. So the budget begins at what the walls
    // alone demand, and doubles until it gets to each goal that any budget would.
    let costs = engine.costs(Request { budget: u64::MAX, ..request }, Direction::Forward)?;
    let is_within_limit =
        |&index: &usize| goals[index].cells.iter().any(|&pos| costs.get(pos).is_some());
    let mut pending = engine.context.memory.collect((0..goals.len()).filter(is_within_limit))?;
    engine.context.memory.discard_table(costs);
    let held = engine.context.memory.held();
    let mut budget = pending.iter().filter_map(|&index| at_any_cost[index]).max().unwrap_or(0);
    while !pending.is_empty() {
        let zones = zones::find(engine, Request { budget, ..request })?;
        for &index in &pending {
            needed[index] = goals[index].fewest_breaks(&zones);
        }
        pending.retain(|&index| needed[index].is_none());
        engine.context.memory.release_to(held);
        budget = 2 * budget + 1;
    }
    Ok(needed)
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
