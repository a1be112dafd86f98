//! The map as one number a cell, for the frontier.
//!
//! A cell's mark is `2 * needed + is_wall`, where `needed` is the least budget that a visitor must
//! have left to be of use. One comparison so covers walls, solid cells, edges and earlier visits.

use bytemuck::Pod;

use crate::model::{Grid, Pos, Tile, set_bits};

/// The largest budget whose marks fit a byte.
pub(super) const BYTE_BUDGET: u64 = 126;

pub(super) trait Mark: Pod + Into<u32> {
    fn from_low_bits(bits: u32) -> Self;
}

impl Mark for u8 {
    fn from_low_bits(bits: u32) -> Self {
        bits as u8
    }
}

impl Mark for u32 {
    fn from_low_bits(bits: u32) -> Self {
        bits
    }
}

/// Marks lie in rows, with solid ones above, below and to the right.
pub(super) fn stride(grid: &Grid) -> usize {
    (grid.stride() - 1) * 8
}

pub(super) fn index(grid: &Grid, pos: Pos) -> usize {
    (pos.row + 1) * stride(grid) + pos.col
}

/// The words that a map's marks take.
pub(super) fn words<M: Mark>(grid: &Grid) -> usize {
    (grid.rows() + 2) * stride(grid) / 8 * size_of::<M>()
}

/// Fills `marks` for an unvisited map.
pub(super) fn unpack<M: Mark>(grid: &Grid, walls_count: bool, marks: &mut [M]) {
    let (solid, wall) = (M::from_low_bits(!0), if walls_count { 3 } else { 0 });
    let by_walls: [[M; 8]; 256] = std::array::from_fn(|walls| {
        std::array::from_fn(|col| M::from_low_bits((walls as u32 >> col & 1) * wall))
    });
    // The first and last rows of marks come from the solid ring.
    for (row, marks) in (7..).zip(marks.chunks_mut(stride(grid))) {
        let tiles = &grid.tiles()[row / 8 * grid.stride() + 1..];
        for (eight, &Tile { open, wall }) in marks.as_chunks_mut().0.iter_mut().zip(tiles) {
            let (walls, solids) =
                ((wall >> (row % 8 * 8)) as u8, !((open | wall) >> (row % 8 * 8)) as u8);
            *eight = by_walls[usize::from(walls)];
            set_bits(solids.into()).for_each(|col| eight[col] = solid);
        }
    }
}
