//! The designer's questions.

// Each takes the same keyword arguments, which Python shows by name.
#![allow(clippy::too_many_arguments)]

mod answers;
mod arguments;

use std::sync::Arc;

use pyo3::prelude::*;
use wallbreak::{Error, Query, Solver};

pub use self::answers::{Check, Chokepoints, Corridor, GoalCheck, Reinforcement, Zones};
use crate::arguments::{Breaks, Bytes, Rules};
use crate::grid::Grid;
use crate::positions::Positions;
use crate::search;

/// The answer, and the cells that it is about.
fn ask<T: Send>(
    grid: &Bound<'_, Grid>,
    query: &Query,
    max_memory: Option<Bytes>,
    question: fn(&mut Solver, &wallbreak::Grid, &Query) -> Result<T, Error>,
) -> PyResult<(T, Arc<wallbreak::Grid>)> {
    let cells = grid.get().snapshot();
    let answer = search::run(grid.py(), max_memory, |solver| question(solver, &cells, query))?;
    Ok((answer, cells))
}

#[pymethods]
impl Grid {
    /// What each break opens: the fewest breaks from a start to every cell.
    #[pyo3(signature = (
        start, *, breaks=Breaks::ANY,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn zones(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        breaks: Breaks,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Zones> {
        let query = Rules { breaks, moves, corners, max_cost }.leaving(grid, start)?;
        let (zones, cells) = ask(grid, &query, max_memory, Solver::zones)?;
        Zones::new(grid.py(), zones, cells, query)
    }

    /// Whether each goal fits the budget. They are judged one by one, not on one stock of breaks.
    ///
    ///     goal: positions, each a goal without a name; or a dict from a name to the cells of one
    ///         goal; or a list of (name, cells), such as Map.named_goals, where names may repeat.
    ///     at_least: a dict from a name to breaks. A goal of that name that needs fewer fails too.
    #[pyo3(signature = (
        start, goal, *, breaks, at_least=None,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn check(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        at_least: Option<&Bound<'_, PyAny>>,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Check> {
        let rules = Rules { breaks, moves, corners, max_cost };
        let mut query = match arguments::named_goals(goal, grid.get())? {
            Some(goals) => rules.leaving(grid, start)?.with_named_goals(goals),
            None => rules.between(grid, start, goal)?,
        };
        for (name, breaks) in at_least.map(arguments::at_least).transpose()?.unwrap_or_default() {
            query = query.with_at_least(&name, breaks);
        }
        let (check, cells) = ask(grid, &query, max_memory, Solver::check)?;
        Check::new(grid.py(), check, cells, query)
    }

    /// The least cost from a start through each cell to a goal, on one budget. None if no route.
    ///
    ///     within: how much more than the shortest route that may be, or "any".
    #[pyo3(signature = (
        start, goal, *, breaks, within=0.0,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn corridor(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::within)] within: f64,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<Corridor>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        let query = query.with_within(within);
        let (corridor, cells) = ask(grid, &query, max_memory, Solver::corridor)?;
        corridor.map(|corridor| Corridor::new(grid.py(), corridor, cells, query)).transpose()
    }

    /// Each cell that, made solid, leaves no route or only a dearer one. None if no route.
    ///
    ///     top: keep only so many of the worst.
    #[pyo3(signature = (
        start, goal, *, breaks, top=None,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn chokepoints(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::top)] top: Option<usize>,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Option<Chokepoints>> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        let (chokepoints, cells) = ask(grid, &query, max_memory, Solver::chokepoints)?;
        let Some(mut chokepoints) = chokepoints else { return Ok(None) };
        chokepoints.truncate(top.unwrap_or(usize::MAX));
        Chokepoints::new(grid.py(), chokepoints, cells, query).map(Some)
    }

    /// The fewest open cells to turn into walls of strength 1, so that no route fits the budget.
    ///
    ///     margin: build nothing within so many rows and columns of a start or a goal.
    ///     reserved: other positions not to build on.
    ///     max_cost: a limit is a ValueError, as it makes the problem NP-hard.
    #[pyo3(signature = (
        start, goal, *, breaks, margin=0, reserved=None,
        moves="four", corners="both-open", max_cost=None, max_memory=None
    ))]
    fn reinforce(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::margin)] margin: usize,
        reserved: Option<&Bound<'_, PyAny>>,
        moves: &str,
        corners: &str,
        max_cost: Option<f64>,
        max_memory: Option<Bytes>,
    ) -> PyResult<Reinforcement> {
        let query = Rules { breaks, moves, corners, max_cost }.between(grid, start, goal)?;
        let reserved = Positions::optional("reserved", reserved, grid.get())?;
        let query = query.with_margin(margin).with_reserved(reserved.iter());
        let (reinforcement, cells) = ask(grid, &query, max_memory, Solver::reinforce)?;
        Reinforcement::new(grid.py(), reinforcement, cells, query)
    }
}
