//! The fewest breaks to every cell.

use std::fmt;

use super::shortest::Engine;
use crate::engine::{CostTable, Request};
use crate::model::{Cost, Error, Pos, Result};
use crate::space::Direction;

/// The fewest breaks from a start to each cell: what each further break opens.
#[derive(Clone)]
pub struct Zones {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Breaks, stored as whole costs.
    pub(crate) table: CostTable,
}

impl Zones {
    /// The number of rows of the grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of the grid.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The fewest breaks to `pos`, its own strength included; `None` if it is out of reach or off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u64> {
        self.table.get(pos)?.as_integer()
    }

    /// The cells in reach with their breaks, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = (Pos, u64)> + Clone {
        self.table.reached().map(|(pos, breaks)| (pos, breaks.whole as u64))
    }

    /// Writes every cell's breaks in reading order, with infinity where it is out of reach.
    ///
    /// # Errors
    /// If `breaks` has not exactly one number for each cell.
    pub fn copy_to(&self, breaks: &mut [f64]) -> Result<(), Error> {
        self.table.copy_to((self.rows, self.cols), breaks)
    }
}

impl fmt::Debug for Zones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Zones")
            .field("rows", &self.rows)
            .field("cols", &self.cols)
            .finish_non_exhaustive()
    }
}

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Zones> {
    let table = if request.max_cost.is_finite() {
        from_fronts(engine, request)?
    } else {
        engine.reach.table(&request, &mut engine.context)?
    };
    Ok(Zones { rows: request.grid.rows(), cols: request.grid.cols(), table })
}

/// Within a cost limit, a cell may take more breaks than its walls do, which only its labels tell.
fn from_fronts(engine: &mut Engine, request: Request) -> Result<CostTable> {
    let fronts = engine.fronts(request, Direction::Forward)?;
    let memory = &mut engine.context.memory;
    let index = memory.page_index(fronts.index.corners())?;
    let mut table = memory.empty_table(index)?;
    let mut front = Vec::new();
    for (pos, slot) in fronts.index.cells() {
        memory.unpack_front(&fronts, slot, &mut front)?;
        if let Some(fewest) = front.first() {
            memory.set_cost(&mut table, pos, Cost::of_whole(fewest.breaks))?;
        }
    }
    Ok(table)
}
