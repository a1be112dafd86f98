//! The questions without a target: the cost of every cell, its route, and fields.

use std::fmt;
use std::sync::OnceLock;

use super::lane::Lane;
use super::plan::{self, Challenger};
use super::race::Race;
use super::shortest::Engine;
use crate::engine::{CostTable, Event, Fronts, Job, Request, Routes, Settings, Table, Want};
use crate::model::{Cost, Error, ErrorKind, Grid, Pos, Query, Result, Route};
use crate::space::Direction;

/// The least cost from the starts to every cell, or from every cell to the goals.
///
/// Its memory follows the area in reach, so with a cost limit it is small on any grid.
#[derive(Clone)]
pub struct Distances {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) table: CostTable,
    /// What it takes to search again for the routes, and those once they are asked for.
    pub(crate) query: Query,
    pub(crate) settings: Settings,
    pub(crate) routes: OnceLock<Routes>,
}

impl Distances {
    /// The number of rows of the grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of the grid.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The least cost of `pos`; `None` if it is out of reach or off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.table.get(pos)
    }

    /// The cells in reach with their costs, in reading order. Its time follows their area.
    pub fn reached(&self) -> impl Iterator<Item = (Pos, Cost)> + Clone {
        self.table.reached()
    }

    /// Writes every cell's cost in reading order, with infinity where it is out of reach.
    ///
    /// # Errors
    /// If `costs` has not exactly one number for each cell.
    pub fn copy_to(&self, costs: &mut [f64]) -> Result<(), Error> {
        self.table.copy_to((self.rows, self.cols), costs)
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances")
            .field("rows", &self.rows)
            .field("cols", &self.cols)
            .finish_non_exhaustive()
    }
}

impl Engine {
    /// The least cost from the starts to each cell, or backward, from each cell to the goals.
    pub fn costs(&mut self, request: Request, direction: Direction) -> Result<CostTable, Error> {
        if plan::budget_may_exceed_steps(&request) {
            // A search that counts no breaks is much the fastest, and a step costs at least 1.
            let table = self.costs(Request { budget: u64::MAX, ..request }, direction)?;
            if table.highest().to_f64() <= request.budget as f64 {
                self.context.note(Event::BudgetExceedsSteps);
                return Ok(table);
            }
            self.context.memory.discard_table(table);
        }
        self.best_labels(request, direction, Want::Costs).map(Table::into_costs)
    }

    /// Every label within the budget: of the ways to each cell, or backward, of those on from it.
    pub fn fronts(&mut self, request: Request, direction: Direction) -> Result<Fronts, Error> {
        let Self { context, main, .. } = self;
        let mut job = Job { direction, ..plan::job(request, Want::Fronts, &context.thresholds) };
        if let Some(cheapest) = plan::to_lower_budget(job, &context.thresholds) {
            // No cell has a use for more breaks than its cheapest route spends.
            let mut race = Race::new(main, cheapest, context);
            race.finish(context)?;
            job.request.budget = request.budget.min(race.main.effort.most_breaks);
        }
        let mut race = Race::new(main, job, context);
        race.finish(context)?;
        race.main.take_table(&mut context.memory).map(Table::into_fronts)
    }

    /// The best route of each cell, for every budget up to the request's.
    pub fn all_routes(&mut self, request: Request, direction: Direction) -> Result<Routes, Error> {
        let fronts = self.fronts(request, direction)?;
        Routes::new(fronts, &request, direction, &mut self.context.memory)
    }

    /// The best route of each cell, at least for the request's own budget.
    pub fn best_routes(&mut self, request: Request, direction: Direction) -> Result<Routes, Error> {
        let fronts = self.best_labels(request, direction, Want::Fronts)?.into_fronts();
        Routes::new(fronts, &request, direction, &mut self.context.memory)
    }

    /// A table that holds at least the best label of each cell within the budget.
    fn best_labels(
        &mut self,
        request: Request,
        direction: Direction,
        want: Want,
    ) -> Result<Table, Error> {
        let Self { context, main, challengers, .. } = self;
        let job = Job { direction, ..plan::job(request, want, &context.thresholds) };
        let mut race = Race::new(main, job, context);
        if let Some(unlimited) = plan::without_budget(job) {
            let mut lane = Lane::new(challengers, unlimited, context);
            if race.challenge(Challenger::Unlimited, &mut lane, usize::MAX, context)?.is_some() {
                context.note(Event::UnlimitedFits);
                return lane.take_table(&mut context.memory);
            }
        }
        race.finish(context)?;
        race.main.take_table(&mut context.memory)
    }
}

impl Distances {
    /// The route whose cost [`get`](Self::get) gives; `None` if `pos` is out of reach.
    ///
    /// Costs alone cannot tell routes, and most callers want no more. So the first call searches
    /// `grid` again and keeps the routes, with the solver's memory limit and interrupt. Later
    /// calls take time in proportion to the route.
    ///
    /// # Errors
    /// At the memory limit, if it is interrupted, or if it finds that `grid` is not as it was when it was searched.
    pub fn route(&self, grid: &Grid, pos: Pos) -> Result<Option<Route>, Error> {
        let changed = || {
            Error::new(
                ErrorKind::InvalidQuery,
                "the grid has changed since these distances were found",
            )
        };
        if (grid.rows(), grid.cols()) != (self.rows, self.cols) {
            return Err(changed());
        }
        let Some(cost) = self.get(pos) else { return Ok(None) };
        let routes = match self.routes.get() {
            Some(routes) => routes,
            None => {
                let direction = if self.query.goals().is_empty() {
                    Direction::Forward
                } else {
                    Direction::Backward
                };
                let request = Request::new(grid, &self.query);
                let routes = Engine::new(self.settings.clone()).best_routes(request, direction)?;
                if routes.best(routes.node(pos), u64::MAX).map(|way| way.cost) != Some(cost) {
                    return Err(changed());
                }
                self.routes.get_or_init(|| routes)
            }
        };
        routes.route(pos, u64::MAX).filter(|route| route.cost == cost).map(Some).ok_or_else(changed)
    }
}
