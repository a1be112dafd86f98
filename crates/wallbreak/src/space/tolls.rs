//! What it takes to enter each cell of a page.

use super::pages::Page;
use crate::model::Grid;
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE};

#[derive(Clone, Copy)]
pub(super) struct Toll {
    pub cost: u16,
    /// 0 for an open cell.
    pub breaks: u16,
}

impl Toll {
    pub const OPEN_GROUND: Self = Self { cost: 1, breaks: 0 };
}

/// For each set of walls among eight cells in a row: their tolls, if none of the cells is special.
static ORDINARY_ROWS: [[Toll; 8]; 256] = {
    let mut rows = [[Toll::OPEN_GROUND; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let walls = index / 8;
        let col = index % 8;
        rows[walls][col].breaks = (walls >> col & 1) as u16;
        index += 1;
    }
    rows
};

/// The tolls must begin as those of open ground.
pub(super) fn unpack(grid: &Grid, page: &Page, tolls: &mut [Toll; BLOCK_CELLS]) {
    for (first, tile) in grid.tiles_of_block(page.corner) {
        for (row, walls) in grid.tiles()[tile].wall.to_le_bytes().into_iter().enumerate() {
            tolls[first + row * BLOCK_SIDE..][..8]
                .copy_from_slice(&ORDINARY_ROWS[usize::from(walls)]);
        }
    }
    // The grid stores by how much each cost and each strength is above 1.
    for (toll, surplus) in tolls.iter_mut().zip(grid.costs().values_from(page.first_slot)) {
        toll.cost += surplus;
    }
    for (toll, surplus) in tolls.iter_mut().zip(grid.strengths().values_from(page.first_slot)) {
        toll.breaks += surplus;
    }
}
