//! The map as one number a cell, for the loop over whole costs.
//!
//! A label's *power* is `4 * (breaks left + 1)`. A cell's *mark* is the power that a label must
//! pass to be of use there, plus two flags. So one comparison covers walls, solid cells, the edge
//! of the map and earlier visits.

use super::pages::Page;
use super::unpack;
use crate::engine::job::{Job, Keep};
use crate::engine::targets::Targets;
use crate::model::{BLOCK_CELLS, Tile};

pub(super) const WALL: u32 = 1;
/// A target, or a cell with a cost or strength above 1.
pub(super) const SPECIAL: u32 = 2;
pub(super) const FLAGS: u32 = WALL | SPECIAL;
/// The power of one break.
pub(super) const BREAK: u32 = 4;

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
    let planes = |tile: usize| {
        let Tile { open, wall } = grid.tiles()[tile];
        let special = grid.special().get(tile).copied().unwrap_or(0) | targets.in_tile(tile);
        [(wall, wall_mark as u8), (special, SPECIAL as u8), (!(open | wall), u8::CLOSED)]
    };
    unpack::bytes(grid, page, marks, |byte| M::from_low_bits(byte as i8 as u32), planes);
}
