//! Reads a route out of the log.
//!
//! A cell is logged no earlier than its parent, and its round tells which rounds the parent can be
//! in. So one backward pass finds the route, and the log needs no pointers.

use super::log::{Log, Round};
use super::steps::Heuristic;
use crate::model::{Grid, Patch, Pos, Rect, STEPS};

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
            let (corner, mut bit) =
                (Pos::xy(at.pos.col & !7, at.pos.row & !7), grid.locate(at.pos).cells);
            loop {
                let index = bit.trailing_zeros() as usize;
                at.pos = Pos::xy(corner.col + index % 8, corner.row + index / 8);
                cells.push(at.pos);
                let parents = away.inside(bit & ordinary) & patch.cells;
                if parents == 0 {
                    break;
                }
                bit = parents & parents.wrapping_neg();
            }
            let Round { bound, breaks } = log.rounds[at.round].0;
            let (cost, strength) = match bit & ordinary {
                0 => (grid.cost(at.pos).into(), grid.strength(at.pos).into()),
                _ => (1, 0),
            };
            let paid = bound - self.targets.manhattan_from(at.pos) as u64;
            if paid == if self.is_backward { cost } else { 0 } {
                return;
            }
            let parent = |rise| {
                let round = Round { bound: bound - (cost - 1) - rise, breaks: breaks - strength };
                self.neighbour_in(round, rise, at)
            };
            at = (0..=2).find_map(parent).expect("every logged cell but a source has a parent");
        }
    }

    /// A neighbour, logged in `round`, whose step to the cursor adds `rise` to the bound.
    #[inline(always)]
    fn neighbour_in(&self, round: Round, rise: u64, at: Cursor) -> Option<Cursor> {
        let Self { grid, log, targets: Rect { first, last }, .. } = *self;
        let index = log.rounds[..=at.round].iter().rposition(|(logged, _)| *logged <= round)?;
        let (logged, span) = &log.rounds[index];
        if *logged != round {
            return None;
        }
        // In the order of `STEPS`: the corners of the rectangle that the step here leads away from.
        let Pos { row, col } = at.pos;
        let rises = [
            [row > first.row, row > last.row],
            [row < first.row, row < last.row],
            [col > first.col, col > last.col],
            [col < first.col, col < last.col],
        ];
        let neighbour = |side: usize| at.pos.offset(STEPS[side].0, STEPS[side].1);
        let places: [Patch; 4] = std::array::from_fn(|side| {
            let fits = u64::from(rises[side][0]) + u64::from(rises[side][1]) == rise;
            if fits && grid.contains(neighbour(side)) {
                grid.locate(neighbour(side))
            } else {
                Patch::default()
            }
        });
        (span.start..span.end.min(at.patch + 1)).rev().find_map(|patch| {
            let Patch { tile, cells } = log.patches[patch];
            let is_in =
                |&side: &usize| places[side].tile == tile && places[side].cells & cells != 0;
            let side = [0, 2, 1, 3].into_iter().find(is_in)?;
            Some(Cursor { pos: neighbour(side), round: index, patch })
        })
    }
}
