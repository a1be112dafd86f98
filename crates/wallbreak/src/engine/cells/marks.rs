//! The map as one number a cell, for the loop over whole costs.
//!
//! A label's *power* is `8 * (breaks left + 1)`. A cell's *mark* is the power that a label must
//! pass to be of use there, plus three flags. So one comparison covers walls, solid cells, the edge
//! of the map and earlier visits.

use super::exits::SPREAD;
use super::pages::Page;
use crate::engine::job::{Job, Keep};
use crate::engine::targets::Targets;
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE, LEFT_EDGE, Tile};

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
        // Eight marks to a word. Most tiles have no special or solid cells to spread.
        let edge_if =
            |is_outer: bool, bytes: u64| if is_outer { bytes * u64::from(EDGE) } else { 0 };
        let mut rows = [edge_if(right == 0, 1) | edge_if(right == BLOCK_SIDE - 8, 1 << 56); 8];
        rows[0] |= edge_if(down == 0, LEFT_EDGE);
        rows[7] |= edge_if(down == BLOCK_SIDE - 8, LEFT_EDGE);
        for (cells, mark) in [(wall, wall_mark), (special, SPECIAL), (!(open | wall), 0xff)] {
            if cells != 0 {
                for (row, byte) in rows.iter_mut().zip(cells.to_le_bytes()) {
                    *row |= SPREAD[usize::from(byte)] * u64::from(mark);
                }
            }
        }
        for (row, eight) in rows.into_iter().enumerate() {
            marks.as_chunks_mut().0[(first + row * BLOCK_SIDE) / 8 % (BLOCK_CELLS / 8)] =
                eight.to_le_bytes().map(|byte| M::from_low_bits(byte as i8 as u32));
        }
    }
}
