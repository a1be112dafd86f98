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
use crate::engine::Job;
use crate::engine::memory::Memory;
use crate::model::{Cost, Error, TradeoffPoint};

#[derive(PartialEq)]
pub(super) enum Progress {
    Done,
    /// The allowance of work is spent.
    Paused,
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
    work: usize,
    /// Cells entered so far.
    cells: usize,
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
            cells: 0,
        };
        rounds.set_rank();
        rounds.wave.start_at(trip.grid.locate(trip.start));
        Ok(rounds)
    }

    /// Searches on, until `pause_at` tiles are flooded at the latest. No route has fewer breaks
    /// than `fewest`.
    pub fn advance(
        &mut self,
        job: &mut Job,
        pause_at: usize,
        fewest: u64,
    ) -> Result<Progress, Error> {
        if u64::from(self.budget) < fewest {
            return Ok(Progress::Done);
        }
        loop {
            while let Some(tile) = self.wave.next_tile() {
                if self.visit(tile, job.memory)? {
                    self.log.close(self.round, job.memory)?;
                    let cost = Cost::from(self.manhattan + 2 * self.round.detours);
                    match job.arrive(TradeoffPoint { breaks: self.round.breaks.into(), cost })? {
                        Some(budget) if budget >= fewest => self.budget = budget as u32,
                        _ => return Ok(Progress::Done),
                    }
                    self.wave.halt();
                }
                if self.work >= pause_at {
                    return Ok(Progress::Paused);
                }
            }
            self.log.close(self.round, job.memory)?;
            if !self.begin_next_round() {
                return Ok(Progress::Done);
            }
        }
    }

    /// Whether a flood has entered so few cells, on average, that single cells would be faster.
    /// They draw level near 3.5, but early on the rounds' sense of direction is worth more.
    pub fn is_in_corridors(&self, tiles: usize) -> bool {
        2 * self.cells < if self.work < 8 * tiles { 5 } else { 7 } * self.work
    }

    /// Floods one tile; true if that enters the goal.
    #[inline(always)]
    fn visit(&mut self, tile: usize, memory: &mut Memory) -> Result<bool, Error> {
        let bearing = self.compass.bearing(tile);
        let patch = self.compass.towards(
            bearing,
            #[inline(always)]
            |steps| self.wave.flood(tile, steps, bearing, memory),
        )?;
        self.work += 1;
        self.cells += patch.cells.count_ones() as usize;
        if patch.cells != 0 {
            self.log.record(patch, memory)?;
        }
        Ok(self.compass.is_target_in(patch))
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
            self.compass.towards(
                self.compass.bearing(patch.tile),
                #[inline(always)]
                |steps| self.wave.step(patch, steps.opposite()),
            );
        }
        true
    }

    #[inline(always)]
    fn set_rank(&mut self) {
        let rank = self.top_rank.map_or(1, |top| top - u64::from(self.round.breaks));
        self.wave.set_rank(rank, self.round.breaks < self.budget);
    }
}
