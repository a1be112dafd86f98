//! The search in order of detours.
//!
//! Every step goes one cell towards the goal or one away, so a route's length is the Manhattan
//! distance plus twice its steps away. Round (d, b) finds the cells reached with d steps away and
//! b breaks. Rounds run in lexicographic order, so the first to touch the goal has the shortest
//! route, and among those the one with the fewest breaks.
//!
//! ```text
//!   (d-1, b) -- one step away --+
//!                               +--> (d, b): flood towards the goal
//!   (d, b-1) -- break a wall ---+
//! ```

use super::Trip;
use super::compass::Compass;
use super::log::{Log, Round};
use super::wave::{Wave, WaveScratch};
use crate::engine::memory::Memory;
use crate::model::{Cost, Error, TradeoffPoint};

pub(super) enum Progress {
    Arrived(TradeoffPoint),
    /// The allowance of work is spent.
    Paused,
    Exhausted,
}

pub(super) struct Rounds<'a, const N: usize> {
    wave: Wave<'a, N>,
    log: &'a mut Log,
    compass: Compass,
    manhattan: u32,
    round: Round,
    /// Falls when a trade-off asks for the next point.
    budget: u32,
    /// The rank of a cell reached without a break; `None` if breaks do not rank cells.
    top_rank: Option<u64>,
    /// Tiles flooded so far.
    pub work: usize,
}

impl<'a, const N: usize> Rounds<'a, N> {
    /// `N - 1` binary digits must hold `budget + 1`. Without a budget, the first visit to a cell
    /// is the only one worth having, and one digit is enough.
    pub fn new(
        trip: Trip<'a>,
        budget: Option<u32>,
        scratch: &'a mut WaveScratch,
        log: &'a mut Log,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let mut rounds = Self {
            wave: Wave::new(trip.grid, scratch, memory)?,
            log,
            compass: Compass::new(trip.grid, trip.goal),
            manhattan: trip.start.manhattan(trip.goal) as u32,
            round: Round { detours: 0, breaks: 0 },
            budget: budget.unwrap_or(u32::MAX),
            top_rank: budget.map(|budget| u64::from(budget) + 1),
            work: 0,
        };
        rounds.set_rank();
        rounds.wave.start_at(trip.grid.locate(trip.start));
        Ok(rounds)
    }

    /// Searches on, until `work` reaches `pause_at` at the latest.
    pub fn advance(&mut self, pause_at: usize, memory: &mut Memory) -> Result<Progress, Error> {
        loop {
            while let Some(tile) = self.wave.next_tile() {
                let bearing = self.compass.bearing(tile);
                let patch =
                    self.wave.flood(tile, self.compass.towards(bearing), bearing, memory)?;
                self.work += 1;
                if patch.cells != 0 {
                    self.log.record(patch, memory)?;
                }
                if self.compass.is_target_in(patch) {
                    self.log.close(self.round, memory)?;
                    let cost = Cost::from(self.manhattan + 2 * self.round.detours);
                    return Ok(Progress::Arrived(TradeoffPoint {
                        breaks: self.round.breaks.into(),
                        cost,
                    }));
                }
                if self.work >= pause_at {
                    return Ok(Progress::Paused);
                }
            }
            self.log.close(self.round, memory)?;
            if !self.begin_next_round() {
                return Ok(Progress::Exhausted);
            }
        }
    }

    /// After an arrival: go on, for a route with at most `budget` breaks.
    pub fn lower_budget(&mut self, budget: u32) {
        self.budget = budget;
        self.wave.halt();
    }

    /// Seeds the next round that has seeds, so that empty rounds cost nothing.
    #[inline(always)]
    fn begin_next_round(&mut self) -> bool {
        if self.wave.has_knocked() {
            self.round.breaks += 1;
        } else {
            let affordable = |log: &Log| log.next_source().filter(|&breaks| breaks <= self.budget);
            if affordable(self.log).is_none() {
                self.log.begin_detour();
                self.round.detours += 1;
            }
            let Some(breaks) = affordable(self.log) else { return false };
            self.round.breaks = breaks;
        }
        self.set_rank();
        self.wave.break_walls();
        for &patch in self.log.take_source(self.round.breaks) {
            self.wave
                .step(patch, self.compass.towards(self.compass.bearing(patch.tile)).opposite());
        }
        true
    }

    #[inline(always)]
    fn set_rank(&mut self) {
        let rank = self.top_rank.map_or(1, |top| top - u64::from(self.round.breaks));
        self.wave.set_rank(rank, self.round.breaks < self.budget);
    }
}
