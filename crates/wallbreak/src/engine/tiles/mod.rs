//! The engine for plain maps: four moves, one goal, every cost and strength 1.

mod compass;
mod flood;
mod frontier;
mod log;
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
}

impl Tiles {
    /// Lists the arrivals that the job wants. Its budget is below 2^30, as any useful one is.
    pub fn search(&mut self, job: &mut Job, trip: Trip) -> Result<(), Error> {
        job.arrivals.clear();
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
        self.log.trace(trip, cells);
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
        self.frontier.distances(grid, start, budget, memory)
    }

    fn search_with<const N: usize>(&mut self, job: &mut Job, trip: Trip) -> Result<(), Error> {
        self.log.reset(job.want == Want::Route);
        let budget = job.budget.map(|budget| budget as u32);
        let mut rounds = Rounds::<N>::new(trip, budget, &mut self.wave, &mut self.log, job.memory)?;
        while let Progress::Arrived(arrival) = rounds.advance(usize::MAX, job.memory)?
            && let Some(budget) = job.arrive(arrival)?
        {
            rounds.lower_budget(budget as u32);
        }
        Ok(())
    }
}
