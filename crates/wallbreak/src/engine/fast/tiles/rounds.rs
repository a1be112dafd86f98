//! The search in order of bounds.
//!
//! Round (f, b) finds the cells reached with bound f and b breaks. Rounds run in lexicographic
//! order, so the first to enter a target has the shortest route, and among those the one with the
//! fewest breaks. A round is a flood towards the targets, from these seeds:
//!
//! ```text
//!   (f-2, b)       -- a step away -------------------+
//!   (f-1, b)       -- a step alongside---------------+--> (f, b)
//!   (f, b-1)       -- an ordinary wall --------------+
//!   (f-c+1, b-s)   -- a cell of cost c, strength s --+
//! ```
//!
//! A step *alongside* gets neither nearer nor farther. Only a rectangle of several targets has such.

use super::log::{Log, Round};
use super::steps::Rises;
use super::wave::Wave;
use crate::engine::targets::Targets;
use crate::engine::{Context, Event, Heap};
use crate::model::{Grid, Result};
use crate::storage::Patch;

/// The work of one flood, with this many words to a tile.
pub(super) fn flood_work(words: usize) -> usize {
    words + 1
}

/// What the rounds keep while the search pauses.
#[derive(Default)]
pub(super) struct RoundsState {
    pub log: Log,
    /// Sources and special cells, by the round that they seed.
    pub seeds: Heap<(Round, Patch)>,
    pub targets: Targets,
    pub round: Round,
    /// Falls with each arrival.
    pub budget: u64,
    pub max_bound: u64,
    /// The breaks that a source has left; `None` if a cell keeps only its first label.
    pub full_budget: Option<u64>,
    pub keep_history: bool,
    pub most_breaks: u64,
    /// A run of special cells counts as two.
    pub floods: usize,
    pub cells_entered: usize,
}

pub(super) enum Outcome {
    Paused,
    Exhausted,
    /// The targets entered.
    Arrived(Patch),
}

pub(super) struct Rounds<'a, const N: usize> {
    pub grid: &'a Grid,
    pub wave: Wave<'a, N>,
    pub state: &'a mut RoundsState,
    pub rises: Rises,
}

impl<const N: usize> Rounds<'_, N> {
    #[inline(always)]
    pub fn advance(&mut self, work: usize, context: &mut Context) -> Result<Outcome> {
        let pause_at = self.state.floods + work.div_ceil(flood_work(N));
        self.set_breaks_left();
        loop {
            while let Some(tile) = self.wave.next_tile() {
                let entered = self.visit(tile, context)?;
                if self.state.targets.meet(entered) {
                    let RoundsState { log, round, budget, targets, .. } = self.state;
                    log.close(*round, &mut context.memory)?;
                    *budget = round.breaks.saturating_sub(1);
                    self.wave.halt();
                    return Ok(Outcome::Arrived(Patch {
                        tile,
                        cells: entered.cells & targets.in_tile(tile),
                    }));
                }
                if self.state.floods >= pause_at {
                    return Ok(Outcome::Paused);
                }
            }
            self.state.log.close(self.state.round, &mut context.memory)?;
            if !self.begin_next_round(context) {
                return Ok(Outcome::Exhausted);
            }
        }
    }

    /// Floods one tile, and returns the cells entered.
    #[inline(always)]
    fn visit(&mut self, tile: usize, context: &mut Context) -> Result<Patch> {
        let bearing = self.rises.bearings.from(tile);
        let (cells, special) = self.rises.with_steps::<0, _>(
            bearing,
            #[inline(always)]
            |steps| self.wave.flood(tile, steps, bearing, &mut context.memory),
        )?;
        self.state.floods += 1;
        self.state.cells_entered += cells.count_ones() as usize;
        if cells != 0 {
            context.memory.push(&mut self.state.log.patches, Patch { tile, cells })?;
        }
        if special != 0 {
            self.state.postpone(self.grid, Patch { tile, cells: special }, context)?;
        }
        Ok(Patch { tile, cells })
    }

    /// Seeds the next round that has seeds, so that empty rounds cost nothing.
    #[inline(always)]
    fn begin_next_round(&mut self, context: &mut Context) -> bool {
        let state = &mut *self.state;
        if self.wave.has_walls_to_break() {
            state.round.breaks += 1;
        } else {
            if !state.keep_history && state.log.compact(context.thresholds.tile_compaction) {
                context.note(Event::TilesCompacted);
            }
            state.round = state.next_round();
            if state.round.bound > state.max_bound {
                return false;
            }
        }
        let round = state.round;
        state.most_breaks = state.most_breaks.max(round.breaks);
        self.set_breaks_left();
        self.wave.break_walls();
        while let Some((_, patch)) = self.state.seeds.pop_if(|seed| seed.0 == round) {
            self.wave.enqueue(patch);
        }
        self.step::<1>();
        self.step::<2>();
        true
    }

    #[inline(always)]
    fn step<const RISE: u64>(&mut self) {
        for &patch in self.state.log.take::<RISE>(self.state.round) {
            self.rises.with_steps::<RISE, _>(
                self.rises.bearings.from(patch.tile),
                #[inline(always)]
                |steps| self.wave.step(patch, steps),
            );
        }
    }

    #[inline(always)]
    fn set_breaks_left(&mut self) {
        let RoundsState { round, budget, .. } = *self.state;
        self.wave.set_breaks_left(self.state.breaks_left(round.breaks), round.breaks < budget);
    }
}

impl RoundsState {
    #[inline(always)]
    pub fn breaks_left(&self, breaks: u64) -> u64 {
        self.full_budget.map_or(0, |budget| budget - breaks)
    }

    /// The first round within the budget that the log or the seeds lead to.
    #[inline(always)]
    fn next_round(&mut self) -> Round {
        loop {
            let seeded = self.seeds.peek().map_or(Round::NEVER, |seed| seed.0);
            let round = self.log.next_round::<2>().min(self.log.next_round::<1>()).min(seeded);
            if round.breaks <= self.budget {
                return round;
            }
            self.seeds.pop_if(|seed| seed.0 == round);
            self.log.take::<1>(round);
            self.log.take::<2>(round);
        }
    }

    /// Makes special cells seeds of the rounds that have paid for them.
    #[inline(never)]
    fn postpone(&mut self, grid: &Grid, special: Patch, context: &mut Context) -> Result<()> {
        context.note(Event::TilesSpecialCell);
        for (cells, cost, strength) in grid.runs(special) {
            let bound = self.round.bound + u64::from(cost) - 1;
            let round = Round { bound, breaks: self.round.breaks + u64::from(strength) };
            if round.breaks <= self.budget {
                self.seeds.push((round, Patch { cells, ..special }), &mut context.memory)?;
                self.floods += 2;
            }
        }
        Ok(())
    }
}
