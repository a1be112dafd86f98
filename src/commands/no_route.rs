//! Why there is no route.

use wallbreak::{Cell, Solver};

use crate::input::Problem;
use crate::output::text::count;

pub struct NoRoute {
    /// `None` if no budget is enough.
    pub breaks_needed: Option<u64>,
    pub sentence: String,
}

pub fn explain(problem: &Problem) -> anyhow::Result<NoRoute> {
    let Problem { grid, query, .. } = problem;
    let is_solid = |&pos: &_| grid.get(pos) == Some(Cell::SOLID);
    let breaks_needed = problem.ask(Solver::breaks_needed)?;
    let why = match breaks_needed {
        Some(needed) => {
            format!("needs {}, the budget is {}", count(needed, "break"), query.budget())
        }
        None if is_solid(&query.start()) => "the start is a solid cell".to_owned(),
        None if query.goals().iter().all(is_solid) => "the goal is a solid cell".to_owned(),
        None => "solid cells seal the goal off, so no budget is enough".to_owned(),
    };
    Ok(NoRoute { breaks_needed, sentence: format!("no route: {why}") })
}
