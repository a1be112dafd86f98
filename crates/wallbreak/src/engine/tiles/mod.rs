//! The engine for plain maps: four moves, one goal, every cost and strength 1.

mod compass;
mod log;
mod rounds;
mod wave;

use super::memory::Memory;
use crate::model::{Budget, Error, Grid, Pos};
use log::Log;
use rounds::{Progress, Rounds};
use wave::WaveScratch;

/// Budgets from here up first try a search without one, which visits each cell only once.
const LARGE_BUDGET: u64 = 15;

/// Two cells of a grid, neither of them solid.
#[derive(Clone, Copy)]
pub(crate) struct Trip<'a> {
    pub grid: &'a Grid,
    pub start: Pos,
    pub goal: Pos,
}

/// A way to the goal, without its cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub steps: usize,
    pub breaks: u32,
}

#[derive(Default)]
pub(crate) struct Tiles {
    wave: WaveScratch,
    log: Log,
}

impl Tiles {
    pub fn shortest(
        &mut self,
        trip: Trip,
        budget: Budget,
        keep_history: bool,
        memory: &mut Memory,
    ) -> Result<Option<Arrival>, Error> {
        if budget.0 >= LARGE_BUDGET {
            match self.search::<2>(trip, None, keep_history, memory)? {
                Some(arrival) if u64::from(arrival.breaks) > budget.0 => {}
                settled => return Ok(settled),
            }
        }
        let budget = budget.0 as u32;
        let search = match budget {
            0 => Self::search::<2>,
            1..3 => Self::search::<3>,
            3..15 => Self::search::<5>,
            15..255 => Self::search::<9>,
            255..65535 => Self::search::<17>,
            _ => Self::search::<33>,
        };
        search(self, trip, Some(budget), keep_history, memory)
    }

    /// The cells of the arrival that `shortest` has just found with its history kept.
    pub fn trace(&self, trip: Trip, cells: &mut [Pos]) {
        self.log.trace(trip, cells);
    }

    fn search<const N: usize>(
        &mut self,
        trip: Trip,
        budget: Option<u32>,
        keep_history: bool,
        memory: &mut Memory,
    ) -> Result<Option<Arrival>, Error> {
        self.log.reset(keep_history);
        let mut rounds = Rounds::<N>::new(trip, budget, &mut self.wave, &mut self.log, memory)?;
        Ok(match rounds.advance(usize::MAX, memory)? {
            Progress::Arrived(arrival) => Some(arrival),
            _ => None,
        })
    }
}
