use std::fmt;
use std::sync::OnceLock;

use super::{Cost, Error, Pos, Query};
use crate::engine::Settings;
use crate::storage::{CostTable, Fronts};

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
    pub(crate) fronts: OnceLock<Fronts>,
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
