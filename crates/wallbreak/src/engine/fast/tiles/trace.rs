//! Reads a route out of the log.
//!
//! A cell is logged no earlier than its parent, and its round tells which rounds the parent can be
//! in. So one backward pass finds the route, and the log needs no pointers.
//!
//! ```text
//!   begin at the target, in the last patch of the log
//!   repeat:
//!       step away from the targets, over ordinary cells of this patch, as far as that goes
//!       if this cell has paid nothing: it is a source, so stop
//!       take this cell's cost and strength off its round
//!       for a step that added 0, 1 or 2 to the bound, in that order:
//!           if the round with that bound logged a neighbour with such a step: go there
//! ```

use super::log::{Log, Round};
use super::steps::{Rises, Steps};
use crate::model::{Grid, Pos};
use crate::storage::{LEFT_EDGE, Patch, RIGHT_EDGE, Rect};

/// A cell, as a position and as the one bit of a patch, and where it is in the log.
#[derive(Clone, Copy)]
struct Cursor {
    pos: Pos,
    bit: u64,
    round: usize,
    patch: usize,
}

pub(super) struct Tracer<'a> {
    pub grid: &'a Grid,
    pub log: &'a Log,
    pub targets: Rect,
    /// Whether the search paid for its sources.
    pub is_backward: bool,
}

impl Tracer<'_> {
    /// Appends the cells from `target`, which is in the last patch, back to a source.
    pub fn walk(&self, target: Pos, cells: &mut Vec<Pos>) {
        let Self { grid, log, .. } = *self;
        let rises = Rises::new(grid, self.targets);
        let mut at = Cursor {
            pos: target,
            bit: grid.locate(target).cells,
            round: log.rounds.len() - 1,
            patch: log.patches.len() - 1,
        };
        loop {
            let patch = log.patches[at.patch];
            let special = grid.special().get(patch.tile).copied().unwrap_or(0);
            let ordinary = grid.tiles()[patch.tile].open & !special;
            let bearing = rises.bearings.from(patch.tile);
            let away = rises.with_steps::<2, _>(bearing, |steps| steps);
            // Within a patch, any neighbour that is farther from the targets will do as the parent
            // of an ordinary cell.
            let corner = Pos::xy(at.pos.col & !7, at.pos.row & !7);
            loop {
                cells.push(at.pos);
                let parents = away.inside(at.bit & ordinary) & patch.cells;
                if parents == 0 {
                    break;
                }
                let index = parents.trailing_zeros() as usize;
                at.pos = Pos::xy(corner.col + index % 8, corner.row + index / 8);
                at.bit = 1 << index;
            }
            let Round { bound, breaks } = log.rounds[at.round].0;
            let is_special = at.bit & special != 0;
            let is_wall = at.bit & ordinary == 0;
            let cost = if is_special { grid.cost(at.pos).into() } else { 1 };
            let strength =
                if is_special { grid.strength(at.pos).into() } else { u64::from(is_wall) };
            let paid = bound - self.targets.manhattan_from(at.pos) as u64;
            if paid == if self.is_backward { cost } else { 0 } {
                return;
            }
            let round =
                |rise| Round { bound: bound - (cost - 1) - rise, breaks: breaks - strength };
            let mut parent = self.neighbour_in::<0>(round(0), at);
            if parent.is_none() && self.targets.first != self.targets.last {
                parent = self.neighbour_in::<1>(round(1), at);
            }
            if parent.is_none() {
                parent = self.neighbour_in::<2>(round(2), at);
            }
            at = parent.expect("every logged cell but a source has a parent");
        }
    }

    /// A neighbour, logged in `round`, whose step to the cursor adds `RISE` to the bound.
    #[inline(always)]
    fn neighbour_in<const RISE: u64>(&self, round: Round, at: Cursor) -> Option<Cursor> {
        let Self { grid, log, targets: Rect { first, last }, .. } = *self;
        let index = log.rounds[..=at.round].iter().rposition(|(logged, _)| *logged <= round)?;
        let (logged, span) = &log.rounds[index];
        if *logged != round {
            return None;
        }
        let Cursor { pos: Pos { row, col }, bit, .. } = at;
        let tile = log.patches[at.patch].tile;
        let stride = grid.stride();
        // A neighbour fits if the step from it leads away from `RISE` corners of the rectangle.
        let fits = |from_first: bool, from_last: bool| {
            if u64::from(from_first) + u64::from(from_last) == RISE { bit } else { 0 }
        };
        let up = fits(row > first.row, row > last.row);
        let down = fits(row < first.row, row < last.row);
        let left = fits(col > first.col, col > last.col);
        let right = fits(col < first.col, col < last.col);
        let neighbours_in = |other: usize| match other.wrapping_sub(tile) as isize {
            0 => Steps { up, down, left, right }.inside(bit),
            -1 => (left & LEFT_EDGE) << 7,
            1 => (right & RIGHT_EDGE) >> 7,
            _ if other + stride == tile => up << 56,
            _ if other == tile + stride => down >> 56,
            _ => 0,
        };
        let (patch, parents) =
            (span.start..span.end.min(at.patch + 1)).rev().find_map(|patch| {
                let Patch { tile, cells } = log.patches[patch];
                Some((patch, cells & neighbours_in(tile))).filter(|found| found.1 != 0)
            })?;
        let place = parents.trailing_zeros() as usize;
        let pos = Pos::row_col(line_beside(row, place / 8), line_beside(col, place % 8));
        Some(Cursor { pos, bit: 1 << place, round: index, patch })
    }
}

/// Of the row or column `own` and the two beside it, the one that has this index within its tile. Beside
/// row 16, index 7 is row 15, and index 1 is row 17.
#[inline(always)]
fn line_beside(own: usize, index_in_tile: usize) -> usize {
    let before = own.wrapping_sub(1);
    before.wrapping_add(index_in_tile.wrapping_sub(before) % 8)
}
