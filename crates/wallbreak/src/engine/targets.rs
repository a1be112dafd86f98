//! The cells that end a search: which they are, tile by tile, and which way they lie.

use super::Memory;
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
        match () {
            () if self.are_several() => self.words[tile],
            () if tile == self.first.tile => self.first.cells,
            () => 0,
        }
    }

    #[inline(always)]
    pub fn meet(&self, patch: Patch) -> bool {
        self.in_tile(patch.tile) & patch.cells != 0
    }
}

/// Tells, for any tile, where a cell lies. It has no table of the map's size to set up.
#[derive(Clone, Copy)]
pub(super) struct Bearings {
    stride: usize,
    /// Turns the division by `stride` into a multiplication. Exact, since the limits on a grid
    /// keep tiles times stride below 2^44.
    reciprocal: u64,
    row: isize,
    col: isize,
}

/// Tiles to go; negative is up or left.
#[derive(Clone, Copy)]
pub(super) struct Bearing {
    pub down: isize,
    pub right: isize,
}

impl Bearings {
    pub fn to(grid: &Grid, pos: Pos) -> Self {
        let stride = grid.stride();
        let row = pos.row as isize / 8 + 1;
        let col = pos.col as isize / 8 + 1;
        Self { stride, reciprocal: (1 << 44) / stride as u64 + 1, row, col }
    }

    #[inline(always)]
    pub fn from(&self, tile: usize) -> Bearing {
        let row = ((tile as u64 * self.reciprocal) >> 44) as usize;
        let col = tile - row * self.stride;
        Bearing { down: self.row - row as isize, right: self.col - col as isize }
    }
}

impl Bearing {
    #[inline(always)]
    pub fn is_mostly_vertical(self) -> bool {
        self.down.abs() > self.right.abs()
    }
}
