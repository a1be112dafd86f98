//! Why there is no route.

use serde::Serialize;
use wallbreak::{Budget, Cell, Grid, Query, Solver};

use crate::input::Problem;
use crate::output::text::count;

#[derive(Serialize)]
pub struct NoRoute {
    /// The smallest budget with a route within the cost limit; `None` if no budget is enough.
    breaks_needed: Option<u64>,
    /// Whether the cost limit is the cause; `None` if there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    over_max_cost: Option<bool>,
    #[serde(skip)]
    pub sentence: String,
}

pub fn explain(problem: &Problem) -> anyhow::Result<NoRoute> {
    let Problem { grid, query, .. } = problem;
    let (budget, limit) = (query.budget(), query.max_cost());
    let breaks_needed = problem.ask(Solver::breaks_needed)?;
    // Without a limit this is a flood, which is much cheaper than a search for the cost.
    let at_any_cost = match limit {
        Some(_) => problem.ask(|solver, grid, query| {
            solver.breaks_needed(grid, &query.clone().with_max_cost(f64::INFINITY))
        })?,
        None => breaks_needed,
    };
    let budget_is_enough = at_any_cost.is_some_and(|needed| Budget::at_most(needed) <= budget);
    let needs = |breaks| format!("needs {}", count(breaks, "break"));
    let why = match (limit, breaks_needed, at_any_cost) {
        (Some(limit), Some(needed), _) if budget_is_enough => format!(
            "every route within the budget of {budget} costs more than the limit of {limit}; one within the limit {}",
            needs(needed)
        ),
        (Some(limit), Some(needed), _) if breaks_needed != at_any_cost => {
            format!("{} within the cost limit of {limit}, the budget is {budget}", needs(needed))
        }
        (_, Some(needed), _) => format!("{}, the budget is {budget}", needs(needed)),
        (Some(limit), None, Some(_)) => {
            format!("every route costs more than the limit of {limit}, whatever the budget")
        }
        (_, None, _) => solid_cause(grid, query).to_owned(),
    };
    let no_budget_helps = breaks_needed.is_none() && at_any_cost.is_some();
    let over_max_cost = limit.map(|_| budget_is_enough || no_budget_helps);
    Ok(NoRoute { breaks_needed, over_max_cost, sentence: format!("no route: {why}") })
}

fn solid_cause(grid: &Grid, query: &Query) -> &'static str {
    let is_solid = |&pos: &_| grid.get(pos) == Some(Cell::SOLID);
    match query.starts() {
        [start] if is_solid(start) => "the start is a solid cell",
        starts if starts.iter().all(is_solid) => "every start is a solid cell",
        _ if query.goals().iter().all(is_solid) => "the goal is a solid cell",
        _ => "solid cells seal the goal off, so no budget is enough",
    }
}
