//! What each round entered. The log seeds the later rounds, and read backwards it is the route.

use std::ops::Range;

use super::Trip;
use super::compass::{Compass, Steps};
use super::wave::Patch;
use crate::engine::memory::Memory;
use crate::model::{Error, Pos};

/// Ordered as rounds are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Round {
    pub detours: u32,
    pub breaks: u32,
}

#[derive(Default)]
pub(super) struct Log {
    patches: Vec<Patch>,
    /// The rounds that entered something, each with its part of `patches`.
    rounds: Vec<(Round, Range<usize>)>,
    /// The rounds of one detour fewer that have not yet seeded theirs.
    sources: Range<usize>,
    /// Where the patches of the running round begin.
    open_from: usize,
    keep_history: bool,
}

impl Log {
    pub fn reset(&mut self, keep_history: bool) {
        self.patches.clear();
        self.rounds.clear();
        (self.sources, self.open_from, self.keep_history) = (0..0, 0, keep_history);
    }

    #[inline(always)]
    pub fn record(&mut self, patch: Patch, memory: &mut Memory) -> Result<(), Error> {
        memory.push(&mut self.patches, patch)
    }

    #[inline(always)]
    pub fn close(&mut self, round: Round, memory: &mut Memory) -> Result<(), Error> {
        let span = self.open_from..self.patches.len();
        self.open_from = span.end;
        if span.is_empty() { Ok(()) } else { memory.push(&mut self.rounds, (round, span)) }
    }

    /// Makes the rounds just run the sources of the next detour.
    #[inline(always)]
    pub fn begin_detour(&mut self) {
        self.sources = self.sources.end..self.rounds.len();
        if !self.keep_history
            && let Some((_, live)) = self.rounds.get(self.sources.start)
            // Waiting until most is spent keeps the copying cheap.
            && live.start > 1024 + 4 * (self.patches.len() - live.start)
        {
            self.forget(live.start);
        }
    }

    /// The breaks of the next source.
    #[inline(always)]
    pub fn next_source(&self) -> Option<u32> {
        self.rounds[self.sources.clone()].first().map(|(round, _)| round.breaks)
    }

    /// The patches of the next source if it has these breaks, else none.
    #[inline(always)]
    pub fn take_source(&mut self, breaks: u32) -> &[Patch] {
        if self.next_source() != Some(breaks) {
            return &[];
        }
        self.sources.start += 1;
        &self.patches[self.rounds[self.sources.start - 1].1.clone()]
    }

    fn forget(&mut self, spent: usize) {
        self.rounds.drain(..self.sources.start);
        self.sources = 0..self.rounds.len();
        self.patches.drain(..spent);
        self.open_from -= spent;
        for (_, span) in &mut self.rounds {
            *span = span.start - spent..span.end - spent;
        }
    }

    /// Fills `cells` with the route, given that the last patch holds the goal.
    ///
    /// A cell was logged no earlier than the one it came from, so this is one backward pass.
    pub fn trace(&self, trip: Trip, cells: &mut [Pos]) {
        let mut cursor =
            Cursor { pos: trip.goal, round: self.rounds.len() - 1, patch: self.patches.len() - 1 };
        let compass = Compass::new(trip.grid, trip.goal);
        let mut slots = cells.iter_mut().rev();
        loop {
            let patch = self.patches[cursor.patch];
            let walls = trip.grid.tiles()[patch.tile].wall;
            let away = compass.towards(compass.bearing(patch.tile), Steps::opposite);
            // Within a patch, any neighbour that is farther from the goal will do for an open cell.
            let (corner, mut bit) =
                (Pos::xy(cursor.pos.col & !7, cursor.pos.row & !7), trip.grid.locate(cursor.pos).1);
            for slot in &mut slots {
                let index = bit.trailing_zeros() as usize;
                cursor.pos = Pos::xy(corner.col + index % 8, corner.row + index / 8);
                *slot = cursor.pos;
                let behind = away.inside(bit & !walls) & patch.cells;
                if behind == 0 {
                    break;
                }
                bit = behind & behind.wrapping_neg();
            }
            if slots.len() == 0 {
                return;
            }
            let Round { detours, breaks } = self.rounds[cursor.round].0;
            let breaks = breaks - u32::from(bit & walls != 0);
            cursor = self
                .came_from(trip, cursor, Round { detours, breaks }, true)
                .or_else(|| {
                    self.came_from(trip, cursor, Round { detours: detours - 1, breaks }, false)
                })
                .expect("every logged cell but the start has a logged predecessor");
        }
    }

    /// A neighbour, logged in `round`, whose step to the cursor is towards the goal or else away.
    #[inline(always)]
    fn came_from(&self, trip: Trip, at: Cursor, round: Round, towards: bool) -> Option<Cursor> {
        let index = self.rounds[..=at.round].iter().rposition(|(logged, _)| *logged <= round)?;
        let (logged, span) = &self.rounds[index];
        if *logged != round {
            return None;
        }
        let (pos, goal) = (at.pos, trip.goal);
        let neighbours = [
            (pos.offset(-1, 0), pos.row <= goal.row),
            (pos.offset(0, -1), pos.col <= goal.col),
            (pos.offset(1, 0), pos.row >= goal.row),
            (pos.offset(0, 1), pos.col >= goal.col),
        ];
        let places = neighbours.map(|(neighbour, is_farther)| {
            let fits = is_farther == towards && trip.grid.contains(neighbour);
            if fits { trip.grid.locate(neighbour) } else { (0, 0) }
        });
        (span.start..span.end.min(at.patch + 1)).rev().find_map(|patch| {
            let Patch { tile, cells } = self.patches[patch];
            let side = places.iter().position(|&place| place.0 == tile && place.1 & cells != 0)?;
            Some(Cursor { pos: neighbours[side].0, round: index, patch })
        })
    }
}

/// A cell, and where it is in the log.
#[derive(Clone, Copy)]
struct Cursor {
    pos: Pos,
    round: usize,
    patch: usize,
}
