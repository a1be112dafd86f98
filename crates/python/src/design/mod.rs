//! The designer's questions.

mod answers;
mod arguments;
mod goal;

use pyo3::prelude::*;
use wallbreak::Solver;

pub use self::answers::{Check, Chokepoints, Corridor, Reinforcement, Zones};
pub use self::goal::GoalCheck;
use crate::arguments::Breaks;
use crate::grid::Grid;
use crate::keywords::Keywords;
use crate::positions::Positions;
use crate::request::Request;

#[pymethods]
impl Grid {
    /// What each break opens: the fewest breaks from a start to every cell.
    #[pyo3(signature = (start, *, breaks=Breaks::ANY, **options))]
    fn zones(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Zones> {
        let request = Request::new(grid, breaks, options)?.leaving(start, None)?;
        let zones = request.ask(Solver::zones)?;
        Zones::new(grid.py(), zones, request.cells, request.query)
    }

    /// Whether each goal fits the budget. They are judged one by one, not on one stock of breaks.
    ///
    ///     goal: positions, each a goal without a name; or a dict from a name to the cells of one
    ///         goal; or a list of (name, cells), such as Map.named_goals, where names may repeat.
    ///     at_least: a dict from a name to breaks. A goal of that name that needs fewer fails too.
    ///     each_start: each goal must pass from every start.
    #[pyo3(signature = (start, goal, *, breaks, at_least=None, each_start=false, **options))]
    fn check(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        at_least: Option<&Bound<'_, PyAny>>,
        each_start: bool,
        options: Option<&Keywords>,
    ) -> PyResult<Check> {
        let request =
            Request::new(grid, breaks, options)?.refined(|query| query.with_each_start(each_start));
        let mut request = match arguments::named_goals(goal, grid.get())? {
            Some(goals) => {
                request.leaving(start, None)?.refined(|query| query.with_named_goals(goals))
            }
            None => request.between(start, goal)?,
        };
        for (name, breaks) in at_least.map(arguments::at_least).transpose()?.unwrap_or_default() {
            request = request.refined(|query| query.with_at_least(&name, breaks));
        }
        let check = request.ask(Solver::check)?;
        Check::new(grid.py(), check, request.cells, request.query)
    }

    /// The least cost from a start through each cell to a goal, on one budget. None if no route.
    ///
    ///     within: how much more than the shortest route that may be, or "any".
    #[pyo3(signature = (start, goal, *, breaks, within=0.0, **options))]
    fn corridor(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::within)] within: f64,
        options: Option<&Keywords>,
    ) -> PyResult<Option<Corridor>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        let request = request.refined(|query| query.with_within(within));
        let corridor = request.ask(Solver::corridor)?;
        corridor
            .map(|corridor| Corridor::new(grid.py(), corridor, request.cells, request.query))
            .transpose()
    }

    /// Each cell that, made solid, leaves no route or only a dearer one. None if no route.
    ///
    ///     top: keep only so many of the worst.
    ///     each_start: a cell counts by its worst start.
    #[pyo3(signature = (start, goal, *, breaks, top=None, each_start=false, **options))]
    fn chokepoints(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::top)] top: Option<usize>,
        each_start: bool,
        options: Option<&Keywords>,
    ) -> PyResult<Option<Chokepoints>> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        let request = request.refined(|query| query.with_each_start(each_start));
        let chokepoints = request.ask(Solver::chokepoints)?;
        let Some(mut chokepoints) = chokepoints else { return Ok(None) };
        chokepoints.truncate(top.unwrap_or(usize::MAX));
        Chokepoints::new(grid.py(), chokepoints, request.cells, request.query).map(Some)
    }

    /// The fewest open cells to turn into walls of strength 1, so that no route fits the budget.
    ///
    ///     margin: build nothing within so many rows and columns of a start or a goal.
    ///     reserved: other positions not to build on.
    ///     max_cost: a limit is a ValueError, as it makes the problem NP-hard.
    #[pyo3(signature = (start, goal, *, breaks, margin=0, reserved=None, **options))]
    fn reinforce(
        grid: &Bound<'_, Self>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
        breaks: Breaks,
        #[pyo3(from_py_with = arguments::margin)] margin: usize,
        reserved: Option<&Bound<'_, PyAny>>,
        options: Option<&Keywords>,
    ) -> PyResult<Reinforcement> {
        let request = Request::new(grid, breaks, options)?.between(start, goal)?;
        let reserved = Positions::optional("reserved", reserved, grid.get())?;
        let request =
            request.refined(|query| query.with_margin(margin).with_reserved(reserved.iter()));
        let reinforcement = request.ask(Solver::reinforce)?;
        Reinforcement::new(grid.py(), reinforcement, request.cells, request.query)
    }
}
