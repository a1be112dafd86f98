//! The engine for plain maps: four moves, one goal, every cost and strength 1.

mod compass;
mod flood;
mod frontier;
mod log;
mod marks;
mod rounds;
mod wave;

use super::memory::Memory;
use super::{Job, Want};
use crate::model::{Distances, Error, Grid, Pos};
use flood::{Flood, Proof, Verdict};
use frontier::Frontier;
use log::Log;
use rounds::{Progress, Rounds};
use wave::WaveScratch;

/// Tiles flooded before the first look up from the work. Short queries never get that far.
const FIRST_PAUSE: usize = 256;
/// The rounds flood this many tiles for each that the proof floods from either end.
const PROOF_SHARE: usize = 64;

/// Two cells of a grid, neither of them solid.
#[derive(Clone, Copy)]
pub(crate) struct Trip<'a> {
    pub grid: &'a Grid,
    pub start: Pos,
    pub goal: Pos,
}

#[derive(Default)]
pub(crate) struct Tiles {
    wave: WaveScratch,
    log: Log,
    floods: [WaveScratch; 2],
    frontier: Frontier,
    /// Whether the frontier, and not the rounds, finished the last search.
    changed_gear: bool,
}

impl Tiles {
    /// Lists the arrivals that the job wants. Its budget is below 2^30, as any useful one is.
    pub fn search(&mut self, job: &mut Job, trip: Trip) -> Result<(), Error> {
        job.arrivals.clear();
        self.changed_gear = false;
        match job.budget {
            None | Some(0) => self.search_with::<2>(job, trip),
            Some(1..3) => self.search_with::<3>(job, trip),
            Some(3..15) => self.search_with::<5>(job, trip),
            Some(15..255) => self.search_with::<9>(job, trip),
            Some(255..65535) => self.search_with::<17>(job, trip),
            Some(_) => self.search_with::<33>(job, trip),
        }
    }

    /// Fills `cells` with the route of the arrival just found.
    pub fn trace(&self, trip: Trip, cells: &mut [Pos]) {
        if self.changed_gear {
            self.frontier.trace(trip, cells)
        } else {
            self.log.trace(trip, cells)
        }
    }

    /// The fewest breaks that the trip needs, if the budget allows them.
    pub fn fewest_breaks(
        &mut self,
        trip: Trip,
        budget: u64,
        memory: &mut Memory,
    ) -> Result<Option<u64>, Error> {
        let verdict =
            Proof::new(trip, budget, &mut self.floods, memory)?.advance(usize::MAX, memory)?;
        Ok(if let Verdict::Needs(breaks) = verdict { Some(breaks) } else { None })
    }

    /// Shows each cell that the budget can reach, once.
    pub fn reach(
        &mut self,
        grid: &Grid,
        start: Pos,
        budget: u64,
        memory: &mut Memory,
        mut show: impl FnMut(Pos),
    ) -> Result<(), Error> {
        let mut flood = Flood::new(grid, (start, start), budget, &mut self.floods[0], memory)?;
        while let Some(patch) = flood.next(memory)? {
            patch.positions(grid).for_each(&mut show);
        }
        Ok(())
    }

    pub fn distances(
        &mut self,
        grid: &Grid,
        start: Pos,
        budget: u64,
        memory: &mut Memory,
    ) -> Result<Distances, Error> {
        self.frontier.distances(grid, start, budget, &mut self.wave.marks, memory)
    }

    /// Runs the rounds, and at growing intervals asks whether something else would do better.
    fn search_with<const N: usize>(&mut self, job: &mut Job, trip: Trip) -> Result<(), Error> {
        self.log.reset(job.want == Want::Route);
        let budget = job.budget.map(|budget| budget as u32);
        let mut rounds = Rounds::<N>::new(trip, budget, &mut self.wave, &mut self.log, job.memory)?;
        let mut pause_at = job.patience.of(FIRST_PAUSE);
        if rounds.advance(job, pause_at, 0)? == Progress::Done {
            return Ok(());
        }
        let mut proof =
            Proof::new(trip, job.budget.unwrap_or(u64::MAX), &mut self.floods, job.memory)?;
        let tiles = trip.grid.tiles().len();
        // Starting again costs a pass over the map, so the rounds must have done about as much.
        let worth_a_restart = job.patience.of(tiles / 4);
        loop {
            let stint = pause_at / 2 + 1;
            let fewest = match proof.advance(stint.div_ceil(PROOF_SHARE), job.memory)? {
                Verdict::NoRoute => return Ok(()),
                Verdict::Needs(breaks) => breaks,
                Verdict::Open => 0,
            };
            if let Some(budget) = job.budget
                && pause_at >= worth_a_restart
                && rounds.is_in_corridors(tiles)
            {
                self.changed_gear = true;
                job.arrivals.clear();
                drop(rounds);
                return self.frontier.search(job, trip, (fewest, budget), &mut self.wave.marks);
            }
            pause_at += stint;
            if rounds.advance(job, pause_at, fewest)? == Progress::Done {
                return Ok(());
            }
        }
    }
}
