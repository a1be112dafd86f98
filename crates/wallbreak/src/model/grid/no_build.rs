//! The cells of a grid that nothing may be built on.

use super::Grid;
use crate::model::{Error, Pos};
use crate::storage::{Patch, surplus};

impl Grid {
    /// Says whether `reinforce` must leave a cell as it is, and `chokepoints` leave it out. That stays so
    /// when the cell is [set](Self::set).
    ///
    /// # Errors
    /// If `pos` is off the grid.
    pub fn set_no_build(&mut self, pos: Pos, no_build: bool) -> Result<(), Error> {
        self.check(pos)?;
        if self.is_no_build(pos) != no_build {
            surplus::allocate(&mut self.no_build, self.tiles.len())?;
            let Patch { tile, cells } = self.locate(pos);
            self.no_build[tile] ^= cells;
        }
        Ok(())
    }

    /// Those cells, in reading order.
    pub fn no_build(&self) -> Vec<Pos> {
        let patches = self.no_build.iter().enumerate().filter(|(_, cells)| **cells != 0);
        let mut all = Vec::from_iter(
            patches.flat_map(|(tile, &cells)| Patch { tile, cells }.positions(self)),
        );
        all.sort_unstable();
        all
    }

    pub(crate) fn is_no_build(&self, pos: Pos) -> bool {
        let Patch { tile, cells } = self.locate(pos);
        self.no_build.get(tile).is_some_and(|marked| marked & cells != 0)
    }
}
