//! Reads a route out of the log.
//!
//! A cell is logged no earlier than its parent, and its round tells which rounds the parent can be
//! in. So one backward pass finds the route, and the log needs no pointers.

use super::log::{Log, Round};
use super::steps::Heuristic;
use crate::model::{Grid, Pos};
use crate::storage::{Patch, Rect};

/// A cell, and where it is in the log.
#[derive(Clone, Copy)]
struct Cursor {
    pos: Pos,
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
        let heuristic = Heuristic::new(grid, self.targets);
        let mut at =
            Cursor { pos: target, round: log.rounds.len() - 1, patch: log.patches.len() - 1 };
        loop {
            let patch = log.patches[at.patch];
            let special = grid.special().get(patch.tile).copied().unwrap_or(0);
            let ordinary = grid.tiles()[patch.tile].open & !special;
            let bearing = heuristic.bearings.from(patch.tile);
            let away = heuristic.with_steps::<2, _>(bearing, |steps| steps);
            // Within a patch, any neighbour that is farther from the targets will do as the parent
            // of an ordinary cell.
            let corner = Pos::xy(at.pos.col & !7, at.pos.row & !7);
            let (mut bit, mut run, mut len) = (grid.locate(at.pos).cells, [0; 16], 0);
            loop {
                run[len % 16] = bit.trailing_zeros() as usize;
                len += 1;
                let parents = away.inside(bit & ordinary) & patch.cells;
                if parents == 0 {
                    break;
                }
                bit = parents & parents.wrapping_neg();
            }
            let pos = |index: usize| Pos::xy(corner.col + index % 8, corner.row + index / 8);
            cells.extend(run[..len].iter().map(|&index| pos(index)));
            at.pos = pos(bit.trailing_zeros() as usize);
            let Round { bound, breaks } = log.rounds[at.round].0;
            let (cost, strength) = match bit & ordinary {
                0 => (grid.cost(at.pos).into(), grid.strength(at.pos).into()),
                _ => (1, 0),
            };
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
        // For each neighbour, the corners of the rectangle that the step here leads away from.
        let Pos { row, col } = at.pos;
        let place = |down, right, from_first: bool, from_last: bool| {
            let pos = at.pos.offset(down, right);
            let fits = u64::from(from_first) + u64::from(from_last) == RISE && grid.contains(pos);
            (pos, if fits { grid.locate(pos) } else { Patch::default() })
        };
        let places = [
            place(-1, 0, row > first.row, row > last.row),
            place(0, -1, col > first.col, col > last.col),
            place(1, 0, row < first.row, row < last.row),
            place(0, 1, col < first.col, col < last.col),
        ];
        (span.start..span.end.min(at.patch + 1)).rev().find_map(|patch| {
            let Patch { tile, cells } = log.patches[patch];
            let &(pos, _) =
                places.iter().find(|(_, place)| place.tile == tile && place.cells & cells != 0)?;
            Some(Cursor { pos, round: index, patch })
        })
    }
}
