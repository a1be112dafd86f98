//! The search by breaks alone. It ignores distance, so it floods each tile only a few times.

use super::Trip;
use super::compass::{Compass, Steps};
use super::wave::{Patch, Wave, WaveScratch};
use crate::engine::memory::Memory;
use crate::model::{Error, Grid, Pos};

/// Floods all that no break reaches, then all that one break does, and so on.
pub(super) struct Flood<'a> {
    wave: Wave<'a, 2>,
    compass: Compass,
    breaks: u64,
    budget: u64,
}

impl<'a> Flood<'a> {
    pub fn new(
        grid: &'a Grid,
        (from, target): (Pos, Pos),
        budget: u64,
        scratch: &'a mut WaveScratch,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let mut wave = Wave::new(grid, scratch, memory)?;
        wave.set_rank(1, budget > 0);
        wave.start_at(grid.locate(from));
        Ok(Self { wave, compass: Compass::new(grid, target), breaks: 0, budget })
    }

    /// Floods one more tile; `None` when the budget reaches no further.
    #[inline(always)]
    pub fn next(&mut self, memory: &mut Memory) -> Result<Option<Patch>, Error> {
        loop {
            if let Some(tile) = self.wave.next_tile() {
                let bearing = self.compass.bearing(tile);
                return self.wave.flood(tile, Steps::ALL, bearing, memory).map(Some);
            }
            if !self.wave.has_knocked() {
                return Ok(None);
            }
            self.breaks += 1;
            self.wave.set_rank(1, self.breaks < self.budget);
            self.wave.break_walls();
        }
    }
}

/// The fewest breaks that a trip needs, sought from both ends in turn. A sealed end is found out
/// in time proportional to the smaller side.
pub(super) struct Proof<'a> {
    trip: Trip<'a>,
    budget: u64,
    floods: [Flood<'a>; 2],
    verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Needs(u64),
    /// The budget is not enough.
    NoRoute,
    Open,
}

impl<'a> Proof<'a> {
    pub fn new(
        trip: Trip<'a>,
        budget: u64,
        [outward, back]: &'a mut [WaveScratch; 2],
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let Trip { grid, start, goal } = trip;
        // The way back enters the start and not the goal; the way out does the opposite.
        let back_budget = budget.saturating_add(grid.is_wall(start).into());
        let back_budget = back_budget.saturating_sub(grid.is_wall(goal).into());
        let floods = [
            Flood::new(grid, (start, goal), budget, outward, memory)?,
            Flood::new(grid, (goal, start), back_budget, back, memory)?,
        ];
        Ok(Self { trip, budget, floods, verdict: Verdict::Open })
    }

    /// Floods up to `tiles` more tiles from each end, unless the verdict is in.
    pub fn advance(&mut self, tiles: usize, memory: &mut Memory) -> Result<Verdict, Error> {
        if self.verdict == Verdict::Open {
            self.verdict = self.flood(tiles, memory)?;
        }
        Ok(self.verdict)
    }

    fn flood(&mut self, tiles: usize, memory: &mut Memory) -> Result<Verdict, Error> {
        let Trip { grid, start, goal } = self.trip;
        for _ in 0..tiles {
            for (flood, is_back) in self.floods.iter_mut().zip([false, true]) {
                let Some(patch) = flood.next(memory)? else { return Ok(Verdict::NoRoute) };
                if flood.compass.is_target_in(patch) {
                    let paid = |end| u64::from(is_back && grid.is_wall(end));
                    let breaks = flood.breaks + paid(goal) - paid(start);
                    return Ok(if breaks <= self.budget {
                        Verdict::Needs(breaks)
                    } else {
                        Verdict::NoRoute
                    });
                }
            }
        }
        Ok(Verdict::Open)
    }
}
