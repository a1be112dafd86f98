//! The map as one number a cell, for the loop over whole costs.
//!
//! A label's *power* is `8 * (breaks left + 1)`. A cell's *mark* is the power that a label must
//! pass to be of use there, plus three flags. So one comparison covers walls, solid cells, the edge
//! of the map and earlier visits.

use super::exits::SPREAD;
use super::pages::Page;
use crate::engine::job::{Job, Keep};
use crate::engine::targets::Targets;
use crate::model::{BLOCK_CELLS, BLOCK_SIDE, LEFT_EDGE, RIGHT_EDGE, Tile};

pub(super) const WALL: u32 = 1;
/// A target, or a cell with a cost or strength above 1.
pub(super) const SPECIAL: u32 = 2;
/// On the edge of its page.
pub(super) const EDGE: u32 = 4;
pub(super) const FLAGS: u32 = WALL | SPECIAL | EDGE;
/// The power of one break.
pub(super) const BREAK: u32 = 8;

pub(super) trait Mark: Copy + PartialEq + Default + Into<u32> {
    /// Passed by no label.
    const CLOSED: Self;

    fn from_low_bits(bits: u32) -> Self;
}

impl Mark for u8 {
    const CLOSED: Self = Self::MAX;

    fn from_low_bits(bits: u32) -> Self {
        bits as u8
    }
}

impl Mark for u32 {
    const CLOSED: Self = Self::MAX;

    fn from_low_bits(bits: u32) -> Self {
        bits
    }
}

/// Fills in the marks of a page that no label has come to.
pub(super) fn unpack<M: Mark>(
    job: &Job,
    targets: &Targets,
    page: &Page,
    marks: &mut [M; BLOCK_CELLS],
) {
    let grid = job.request.grid;
    let wall_mark = match job.keep {
        Keep::CostOnly => 0,
        // A walker may start on a wall for free, so a backward search needs no break to get there.
        _ if job.is_backward() => WALL,
        _ => BREAK | WALL,
    };
    for (first, tile) in grid.tiles_of_block(page.corner) {
        let (down, right) = (first / BLOCK_SIDE, first % BLOCK_SIDE);
        let Tile { open, wall } = grid.tiles()[tile];
        let special = grid.special().get(tile).copied().unwrap_or(0) | targets.in_tile(tile);
        let edge_if = |is_outer: bool, cells: u64| if is_outer { cells } else { 0 };
        let edge = edge_if(down == 0, 0xff)
            | edge_if(down == BLOCK_SIDE - 8, 0xff << 56)
            | edge_if(right == 0, LEFT_EDGE)
            | edge_if(right == BLOCK_SIDE - 8, RIGHT_EDGE);
        for row in 0..8 {
            let spread = |cells: u64, mark: u32| {
                SPREAD[usize::from((cells >> (8 * row)) as u8)] * u64::from(mark)
            };
            let eight = spread(edge, EDGE)
                | spread(wall, wall_mark)
                | spread(special, SPECIAL)
                | spread(!(open | wall), 0xff);
            marks.as_chunks_mut().0[((down + row) * BLOCK_SIDE + right) / 8] =
                eight.to_le_bytes().map(|byte| M::from_low_bits(byte as i8 as u32));
        }
    }
}
