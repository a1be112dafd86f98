//! The front of the library: checks a query, and keeps the solver sound whatever happens.

mod answer;
#[cfg(feature = "parallel")]
mod batch;
mod check;
mod chokepoints;
mod closest;
mod corridor;
mod design;
mod distances;
mod fewest;
mod field;
mod items;
#[cfg(feature = "json")]
mod json;
mod lane;
mod nearest;
mod no_route;
mod plan;
mod prices;
mod race;
mod reach;
mod reinforce;
mod shortcuts;
mod shortest;
#[cfg(test)]
mod tests;
mod tradeoff;
mod zones;

use std::fmt;

use crate::engine::{CostTable, Request, Settings, Thresholds, interrupt};
use crate::model::{
    Cost, Error, ErrorKind, Grid, Pos, Query, Question, Result, Route, RouteTotals, TradeoffPoint,
};
use crate::space::Direction;
pub use answer::Answer;
#[cfg(feature = "parallel")]
pub use batch::Batch;
pub use check::{Check, GoalCheck};
pub use chokepoints::{Chokepoint, Chokepoints};
pub use corridor::Corridor;
pub use distances::Distances;
pub use field::Field;
pub use items::{Deed, Did};
pub use no_route::NoRoute;
pub use reinforce::Reinforcement;
pub use shortcuts::{Shortcut, Shortcuts};
use shortest::Engine;
pub use zones::Zones;

/// 4 GiB, or all that a 32-bit machine can address.
const DEFAULT_MEMORY_LIMIT: usize = (1_usize << 30).saturating_mul(4);

/// Answers queries. It holds scratch memory only, so one solver serves any grids and any edits.
///
/// Keep it between queries: it then allocates nothing but a route, and a short query takes as long
/// on a huge map as on a small one. Give each thread its own.
///
/// Below, *n* is the number of cells, and *k* the most breaks that are of any use, within the
/// budget. Bounds are worst cases, and leave out the logarithm that costs or diagonals can add.
///
/// # Errors
/// Every question fails if a position is off the grid, if it needs a start or a goal and the query
/// has none, if the query has an option that only another question uses, if the cost limit is
/// negative or NaN, or at the memory limit. The solver stays usable.
///
/// ```
/// use wallbreak::{Budget, Grid, Pos, Query, Solver};
///
/// let grid: Grid = "1 5\n01110".parse()?;
/// let query = Query::new(Pos::xy(0, 0), Pos::xy(4, 0), Budget::at_most(1));
/// let mut solver = Solver::new();
/// assert_eq!(solver.shortest(&grid, &query)?, None);
/// assert_eq!(solver.breaks_needed(&grid, &query)?, Some(3));
/// assert_eq!(solver.closest(&grid, &query)?.map(|route| route.end()), Some(Pos::xy(1, 0)));
/// # Ok::<(), wallbreak::Error>(())
/// ```
pub struct Solver {
    engine: Engine,
}

impl Solver {
    /// A solver with a memory limit of 4 GiB. It allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver whose scratch memory and current answer together stay within `bytes`.
    pub fn with_memory_limit(bytes: usize) -> Self {
        let thresholds = Thresholds::default();
        Self { engine: Engine::new(Settings { memory_limit: bytes, thresholds, interrupt: None }) }
    }

    /// Lets a long search be given up, as for Ctrl-C. `should_stop` is asked after every few milliseconds'
    /// worth of work, so a short query never asks. If it says yes,
    /// the question fails with [`ErrorKind::Interrupted`], and the solver stays usable.
    #[must_use]
    pub fn with_interrupt(
        mut self,
        should_stop: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        self.engine.context.interrupt = Some(interrupt(should_stop));
        self
    }

    /// The memory that it keeps for the next question. To free that, drop the solver.
    ///
    /// ```
    /// use wallbreak::{Budget, Grid, Pos, Query, Solver};
    ///
    /// let (grid, mut solver): (Grid, _) = ("1 3\n010".parse()?, Solver::new());
    /// assert_eq!(solver.scratch_bytes(), 0);
    /// solver.shortest(&grid, &Query::new(Pos::xy(0, 0), Pos::xy(2, 0), Budget::at_most(1)))?;
    /// assert!(solver.scratch_bytes() > 0);
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    pub fn scratch_bytes(&self) -> usize {
        self.engine.context.memory.scratch_bytes()
    }

    /// The route of least cost; among those, one with the fewest breaks.
    ///
    /// Time O(*nk*) at worst, but on most maps a few passes of O(*n*) serve any budget. Memory O(*n*)
    /// on such maps.
    pub fn shortest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        self.ask_for_goal(Question::Shortest, grid, query, Engine::shortest)
    }

    /// The cost of [`shortest`](Self::shortest), found without keeping a history.
    ///
    /// The same time; memory O(*n* log *k*), and the search's frontier.
    pub fn shortest_cost(&mut self, grid: &Grid, query: &Query) -> Result<Option<Cost>, Error> {
        Ok(self
            .ask_for_goal(Question::Shortest, grid, query, Engine::best_arrival)?
            .map(|best| best.cost))
    }

    /// The cost, steps and breaks of [`shortest`](Self::shortest).
    ///
    /// As [`shortest_cost`](Self::shortest_cost), unless the grid has costs: then the steps depend
    /// on the route, and it is found.
    pub fn shortest_totals(
        &mut self,
        grid: &Grid,
        query: &Query,
    ) -> Result<Option<RouteTotals>, Error> {
        self.ask_for_goal(Question::Shortest, grid, query, Engine::totals)
    }

    /// The route with the fewest breaks; among those, one of least cost.
    ///
    /// Time and memory O(*n*); as [`shortest`](Self::shortest) if the cost limit takes more breaks.
    pub fn fewest_breaks(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        self.ask_for_goal(Question::FewestBreaks, grid, query, Engine::fewest_breaks)
    }

    /// Why there is no route: the smallest budget that would have one, whatever the query's own.
    /// `None` if no budget would, because solid cells or the corner rule seal the goal off, or every
    /// route passes the cost limit.
    ///
    /// Time and memory as [`fewest_breaks`](Self::fewest_breaks).
    pub fn breaks_needed(&mut self, grid: &Grid, query: &Query) -> Result<Option<u64>, Error> {
        self.ask_for_goal(Question::FewestBreaks, grid, query, Engine::breaks_needed)
    }

    /// The shortest route if there is one. Else the route to the reachable cell nearest a goal, as
    /// measured on empty ground with the same moves; ties go to cost, breaks, then reading order.
    /// `None` only if every start is solid. To tell the two apart, look at [`Route::end`].
    ///
    /// Time and memory as [`shortest`](Self::shortest), and a sort of the goals.
    pub fn closest(&mut self, grid: &Grid, query: &Query) -> Result<Option<Route>, Error> {
        self.ask_for_goal(Question::Closest, grid, query, closest::find)
    }

    /// Every (breaks, cost) that no route beats on both, with breaks rising and cost falling.
    /// Empty if there is no route.
    ///
    /// Time O(*nk*), in one search; memory as [`shortest_cost`](Self::shortest_cost).
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Vec<TradeoffPoint>, Error> {
        self.ask_for_goal(Question::Tradeoff, grid, query, Engine::tradeoff)
    }

    /// Each wall through which a route that breaks nothing else beats the best route without
    /// breaks, or exists where that does not. A wall stronger than the budget is left out.
    ///
    /// Time and memory O(*n*) for the cells nearer than the baseline, and a sort of the answer.
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
        self.ask_for_goal(Question::Shortcuts, grid, query, shortcuts::find)
    }

    /// The least cost from any start to every cell. It needs no goal, and ignores any.
    ///
    /// Time O(*nk*), and O(*n*) if the budget does not bind; memory O(*n*), and the search's frontier.
    pub fn distances(&mut self, grid: &Grid, query: &Query) -> Result<Distances, Error> {
        require_sources(grid, query, query.starts(), "start")?;
        let table = self.ask(Question::Distances, grid, query, |engine, request| {
            engine.costs(request, Direction::Forward)
        })?;
        Ok(self.distances_of(grid, query.without_goals(), table))
    }

    /// The least cost from every cell to a goal: that of [`shortest`](Self::shortest) from there.
    /// It needs no start, and ignores any.
    ///
    /// Time and memory as [`distances`](Self::distances).
    pub fn distances_to_goal(&mut self, grid: &Grid, query: &Query) -> Result<Distances, Error> {
        require_sources(grid, query, query.goals(), "goal")?;
        let table = self.ask(Question::DistancesToGoal, grid, query, |engine, request| {
            engine.costs(request, Direction::Backward)
        })?;
        Ok(self.distances_of(grid, query.clone().without_starts(), table))
    }

    /// The way to a goal from every cell, for every budget up to the query's. It needs no start,
    /// and ignores any.
    ///
    /// Time O(*nk*). It keeps 14 bytes for each cell and budget that buys something there, or 20
    /// with octile moves.
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Field, Error> {
        require_sources(grid, query, query.goals(), "goal")?;
        let routes = self.ask(Question::DistancesToGoal, grid, query, |engine, request| {
            engine.all_routes(request, Direction::Backward)
        })?;
        Ok(Field { rows: grid.rows(), cols: grid.cols(), budget: query.budget().0, routes })
    }

    fn distances_of(&self, grid: &Grid, query: Query, table: CostTable) -> Distances {
        let rows = grid.rows();
        let cols = grid.cols();
        let settings = self.engine.context.settings();
        Distances { rows, cols, table, query, settings, routes: Default::default() }
    }

    fn ask_for_goal<T>(
        &mut self,
        question: Question,
        grid: &Grid,
        query: &Query,
        find: impl Fn(&mut Engine, Request) -> Result<T, Error>,
    ) -> Result<T, Error> {
        require(grid, query.goals(), "goal")?;
        require(grid, query.starts(), "start")?;
        self.ask(question, grid, query, find)
    }

    fn ask<T>(
        &mut self,
        question: Question,
        grid: &Grid,
        query: &Query,
        find: impl Fn(&mut Engine, Request) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let Some(limit) = query.max_cost().filter(|limit| limit.is_nan() || *limit < 0.0) {
            let cause = format!("a cost limit is a number from 0, not {limit}");
            return Err(Error::new(ErrorKind::InvalidQuery, cause));
        }
        query.check_options(question)?;
        let request = Request::new(grid, query);
        request.space().check(question)?;
        let was_new = !self.engine.context.memory.holds_scratch();
        let mut attempt = self.attempt(request, &find);
        // Scratch left by other questions may be what is in the way, and a re-used solver must
        // answer whatever a new one does.
        if attempt.has_failed() && !was_new {
            attempt = self.attempt(request, &find);
        }
        if attempt.has_failed() && attempt.traded_memory_for_time {
            let usual = self.engine.context.thresholds;
            self.engine.context.thresholds =
                Thresholds { work_worth_prices: None, work_worth_detours: None, ..usual };
            attempt = self.attempt(request, &find);
            self.engine.context.thresholds = usual;
        }
        attempt.answer
    }

    /// A question that fails may leave the scratch space in any state, so that is dropped.
    fn attempt<T>(
        &mut self,
        request: Request,
        find: impl Fn(&mut Engine, Request) -> Result<T, Error>,
    ) -> Attempt<T> {
        self.engine.context.begin_question();
        let answer = find(&mut self.engine, request);
        let traded_memory_for_time = self.engine.context.trades_memory_for_time;
        if answer.is_err() {
            self.engine = Engine::new(self.engine.context.settings());
        }
        Attempt { answer, traded_memory_for_time }
    }
}

struct Attempt<T> {
    answer: Result<T, Error>,
    traded_memory_for_time: bool,
}

impl<T> Attempt<T> {
    fn has_failed(&self) -> bool {
        self.answer.as_ref().is_err_and(|error| error.kind() != ErrorKind::Interrupted)
    }
}

/// Checks that there is a start or a goal, and that all are on the grid.
fn require(grid: &Grid, cells: &[Pos], name: &str) -> Result<(), Error> {
    if cells.is_empty() {
        return Err(Error::new(
            ErrorKind::MissingEndpoint,
            format!("this question needs a {name}"),
        ));
    }
    cells.iter().try_for_each(|&pos| grid.check(pos))
}

/// The same for the ends that a search begins on, which alone may have initial costs.
fn require_sources(grid: &Grid, query: &Query, cells: &[Pos], name: &str) -> Result<(), Error> {
    require(grid, cells, name)?;
    // Both lists are in reading order.
    let mut rest = cells.iter();
    match query.options().initial.iter().find(|(pos, _)| !rest.any(|cell| cell == pos)) {
        Some((pos, _)) => {
            let cause = format!("{pos} has an initial cost, but is no {name}");
            Err(Error::new(ErrorKind::InvalidQuery, cause))
        }
        None => Ok(()),
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::with_memory_limit(DEFAULT_MEMORY_LIMIT)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("memory", &self.engine.context.memory)
            .finish_non_exhaustive()
    }
}
