//! The cells that end a search, tile by tile.

use crate::memory::Memory;
use crate::model::{Grid, Pos, Result};
use crate::storage::{Patch, Rect};

#[derive(Default)]
pub(super) struct Targets {
    pub bounds: Rect,
    /// One target needs no table of the map's size.
    first: Patch,
    /// With several, a word for each tile, and the tiles whose word is not 0.
    words: Vec<u64>,
    tiles: Vec<u32>,
}

impl Targets {
    pub fn reset(
        &mut self,
        grid: &Grid,
        cells: impl Iterator<Item = Pos> + Clone,
        memory: &mut Memory,
    ) -> Result<()> {
        self.tiles.drain(..).for_each(|tile| self.words[tile as usize] = 0);
        self.bounds = Rect::around(cells.clone()).unwrap_or_default();
        self.first = cells.clone().next().map(|pos| grid.locate(pos)).unwrap_or_default();
        if self.bounds.first != self.bounds.last {
            let words = memory.lend(&mut self.words, grid.tiles().len())?;
            for Patch { tile, cells } in cells.map(|pos| grid.locate(pos)) {
                if words[tile] == 0 {
                    memory.push(&mut self.tiles, tile as u32)?;
                }
                words[tile] |= cells;
            }
        }
        Ok(())
    }

    pub fn are_several(&self) -> bool {
        !self.tiles.is_empty()
    }

    #[inline(always)]
    pub fn in_tile(&self, tile: usize) -> u64 {
        if self.are_several() {
            self.words[tile]
        } else if tile == self.first.tile {
            self.first.cells
        } else {
            0
        }
    }

    #[inline(always)]
    pub fn contains(&self, grid: &Grid, pos: Pos) -> bool {
        self.bounds.contains(pos) && self.meet(grid.locate(pos))
    }

    #[inline(always)]
    pub fn meet(&self, patch: Patch) -> bool {
        self.in_tile(patch.tile) & patch.cells != 0
    }
}
