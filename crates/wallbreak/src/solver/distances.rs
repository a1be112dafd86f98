//! The routes of a table of costs.

use super::questions::Engine;
use crate::engine::{Direction, Request, Thresholds};
use crate::model::{Distances, Error, ErrorKind, Grid, Pos, Route};

impl Distances {
    /// The route whose cost [`get`](Self::get) gives; `None` if `pos` is out of reach.
    ///
    /// Costs alone cannot tell routes, and most callers want no more. So the first call searches
    /// `grid` again and keeps the routes, within the solver's memory limit. Later calls take time
    /// in proportion to the route.
    ///
    /// # Errors
    /// At the memory limit, or if it finds that `grid` is not as it was when it was searched.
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
        let fronts = match self.fronts.get() {
            Some(fronts) => fronts,
            None => {
                let direction = if self.query.goals().is_empty() {
                    Direction::Forward
                } else {
                    Direction::Backward
                };
                let mut engine = Engine::new(self.memory_limit, Thresholds::default());
                let fronts = engine.routes(Request::new(grid, &self.query), direction)?;
                if fronts.best(pos, u64::MAX).map(|way| way.cost) != Some(cost) {
                    return Err(changed());
                }
                self.fronts.get_or_init(|| fronts)
            }
        };
        fronts.route(pos, u64::MAX).filter(|route| route.cost == cost).map(Some).ok_or_else(changed)
    }
}
