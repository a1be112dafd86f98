//! The solver's methods for the designer's questions.

use super::{
    Check, Chokepoints, Corridor, Reinforcement, Solver, Zones, check, chokepoints, corridor,
    reinforce, require, zones,
};
use crate::model::{Error, Grid, Query, Question, Result};

impl Solver {
    /// The fewest breaks from any start to every cell within the budget. It needs no goal, and
    /// ignores any.
    ///
    /// Time and memory O(*n*); with a cost limit, as [`field`](Self::field).
    ///
    /// ```
    /// use wallbreak::{Budget, Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = ".#.#.".parse()?;
    /// let zones = Solver::new().zones(&grid, &Query::without_goal(Pos::xy(0, 0), Budget::at_most(1)))?;
    /// assert_eq!([0, 2, 4].map(|x| zones.get(Pos::xy(x, 0))), [Some(0), Some(1), None]);
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    pub fn zones(&mut self, grid: &Grid, query: &Query) -> Result<Zones, Error> {
        require(grid, query.starts(), "start")?;
        self.ask(Question::Zones, grid, query, zones::find)
    }

    /// Judges each goal on its own, with the whole budget: they do not share one stock of breaks.
    /// See [`Query::with_named_goals`] and [`Query::with_at_least`].
    ///
    /// Time and memory O(*n*). With a cost limit, as [`breaks_needed`](Self::breaks_needed) for each of
    /// a few goals, and for more goals as a [field](Self::field) for the breaks that they need.
    ///
    /// # Errors
    /// Also if the query demands breaks of a name that no goal has, or a named goal has no cells.
    pub fn check(&mut self, grid: &Grid, query: &Query) -> Result<Check, Error> {
        self.ask_for_goal(Question::Check, grid, query, |engine, request| {
            check::find(engine, request, query)
        })
    }

    /// For each cell, the least cost from a start through it to a goal, if that is
    /// [within](Query::with_within) so much of the shortest route's. `None` if there is no route.
    ///
    /// The way there and the way on share the budget. They may cross, and a wall that is entered
    /// twice is paid for twice.
    ///
    /// Time and memory as two [fields](Self::field).
    pub fn corridor(&mut self, grid: &Grid, query: &Query) -> Result<Option<Corridor>, Error> {
        let within = f64::from_bits(query.options().within);
        self.ask_for_goal(Question::Corridor, grid, query, |engine, request| {
            corridor::find(engine, request, within)
        })
    }

    /// Each cell, other than the starts and goals, that leaves no route or only a dearer one if it is
    /// made solid. `None` if there is no route to begin with.
    ///
    /// Time O(*n*) with four moves and a budget of 0 or without limit. Otherwise that of a few
    /// [fields](Self::field) on most maps, and at worst a search for each cell along the route.
    pub fn chokepoints(
        &mut self,
        grid: &Grid,
        query: &Query,
    ) -> Result<Option<Chokepoints>, Error> {
        self.ask_for_goal(Question::Chokepoints, grid, query, |engine, request| {
            chokepoints::find(engine, request, query.options().each_start)
        })
    }

    /// The fewest open cells to turn into walls of strength 1, so that no route fits the budget. Starts
    /// and goals are never built on. See also [`Query::with_margin`] and [`Query::with_reserved`].
    ///
    /// Time O(*n*) for each wall at worst, and for each break of the budget on most maps. Memory
    /// O(*n*), about 70 bytes a cell.
    ///
    /// # Errors
    /// Also if the query has a cost limit, which would make the problem NP-hard.
    ///
    /// ```
    /// use wallbreak::{Budget, Grid, Pos, Query, Solver};
    ///
    /// let grid: Grid = "..X..\n.....\n..X..".parse()?;
    /// let query = Query::new(Pos::xy(0, 1), Pos::xy(4, 1), Budget::at_most(0));
    /// assert_eq!(Solver::new().reinforce(&grid, &query.with_margin(1))?.walls(), [Pos::xy(2, 1)]);
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    pub fn reinforce(&mut self, grid: &Grid, query: &Query) -> Result<Reinforcement, Error> {
        self.ask_for_goal(Question::Reinforce, grid, query, |engine, request| {
            reinforce::find(engine, request, query)
        })
    }
}
