//! Which way a cell lies from a tile.

use crate::model::{Grid, Pos};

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
