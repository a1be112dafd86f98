use std::fmt;
use std::sync::OnceLock;

use super::{Cost, Error, ErrorKind, Pos, Query, size};
use crate::engine::Settings;
use crate::storage::{BLOCK_SIDE, CostTable, Fronts};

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
        self.table.index.runs().flat_map(move |(first, slot)| {
            let cost =
                move |at| Some((Pos::xy(first.col + at, first.row), self.table.at(slot + at)?));
            (0..BLOCK_SIDE).filter_map(cost)
        })
    }

    /// Writes every cell's cost in reading order, with infinity where it is out of reach.
    ///
    /// # Errors
    /// If `costs` has not exactly one number for each cell.
    pub fn copy_to(&self, costs: &mut [f64]) -> Result<(), Error> {
        if costs.len() != self.rows * self.cols {
            let (len, size) = (costs.len(), size(self.rows, self.cols));
            return Err(Error::new(
                ErrorKind::InvalidQuery,
                format!("{len} costs do not fit {size}"),
            ));
        }
        let mut done = 0;
        for (first, slot) in self.table.index.runs().take_while(|(first, _)| first.row < self.rows)
        {
            let start = first.row * self.cols + first.col;
            costs[done..start].fill(f64::INFINITY);
            done = start + BLOCK_SIDE.min(self.cols - first.col);
            self.table.copy_run(slot, &mut costs[start..done]);
        }
        costs[done..].fill(f64::INFINITY);
        Ok(())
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
