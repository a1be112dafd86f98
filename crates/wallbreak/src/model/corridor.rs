use std::fmt;

use super::{Cost, Error, Pos};
use crate::storage::CostTable;

/// Where a good route can go: for each cell, the least cost from a start through it to a goal.
#[derive(Clone)]
pub struct Corridor {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) baseline: Cost,
    pub(crate) table: CostTable,
}

impl Corridor {
    /// The number of rows of the grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of the grid.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cost of the shortest route.
    pub fn baseline(&self) -> Cost {
        self.baseline
    }

    /// The least cost of a route through `pos`; `None` if it is outside the corridor.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.table.get(pos)
    }

    /// The cells of the corridor with their costs, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = (Pos, Cost)> + Clone {
        self.table.reached()
    }

    /// Writes every cell's cost in reading order, with infinity outside the corridor.
    ///
    /// # Errors
    /// If `costs` has not exactly one number for each cell.
    pub fn copy_to(&self, costs: &mut [f64]) -> Result<(), Error> {
        self.table.copy_to((self.rows, self.cols), costs)
    }
}

impl fmt::Debug for Corridor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Corridor").field("baseline", &self.baseline).finish_non_exhaustive()
    }
}
