//! Tables that follow from a grid's cells. Each is made on its first use, and all solvers share it.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;

use super::Grid;
use super::cost_counts::CostCounts;
use crate::model::{Cell, Pos};

/// The tables of a search that prepares the map. The grid only keeps them, and tells them of edits.
pub(crate) trait SearchTables: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn cell_changed(&mut self, grid: &Grid, pos: Pos);
}

#[derive(Default)]
pub(super) struct Derived {
    pub cost_counts: OnceLock<CostCounts>,
    search_tables: OnceLock<Box<dyn SearchTables>>,
}

/// A copy of a grid makes its own.
impl Clone for Derived {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Grid {
    /// The grid has room for one type of tables.
    pub(crate) fn search_tables<T: SearchTables + Default>(&self) -> &T {
        let tables: &dyn Any = &**self.derived.search_tables.get_or_init(|| Box::new(T::default()));
        tables.downcast_ref().expect("only one search keeps tables in the grid")
    }

    /// Brings the tables up to date after the cell at `pos` has changed from `old` to `new`.
    #[inline]
    pub(super) fn update_derived(&mut self, pos: Pos, old: Cell, new: Cell) {
        if let Some(counts) = self.derived.cost_counts.get_mut() {
            counts.replace(old.cost(), new.cost());
        }
        if let Some(mut tables) = self.derived.search_tables.take() {
            tables.cell_changed(self, pos);
            self.derived.search_tables = tables.into();
        }
    }
}
