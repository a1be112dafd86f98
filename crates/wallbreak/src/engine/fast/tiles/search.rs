//! The search from the sources to the targets.

use super::log::Round;
use super::rounds::{Outcome, Rounds, RoundsState, flood_work};
use super::steps::Rises;
use super::trace::Tracer;
use super::wave::{Wave, WaveState};
use crate::engine::{Context, Effort, Event, Job, Keep, Progress, Search, Want};
use crate::memory::Memory;
use crate::model::{Cost, Grid, Pos, Result, TradeoffPoint};

/// A backward search needs starts that are all the same kind of cell. It enters them like any
/// other, and takes off what that paid.
#[derive(Default)]
pub(crate) struct Tiles {
    wave: WaveState,
    rounds: RoundsState,
    /// The cost and the strength to take off.
    start_cost: u64,
    start_strength: u64,
    arrival: Pos,
}

/// Enough for the largest budget that tiles take, plus the strength of a start.
const MOST_WORDS: usize = 18;

/// Calls a method with the number of words in a tile's marks as a constant.
macro_rules! with_words {
    ($tiles:ident.$method:ident($($argument:expr),*)) => {
        match $tiles.wave.words() {
            2 => $tiles.$method::<2>($($argument),*),
            3 => $tiles.$method::<3>($($argument),*),
            5 => $tiles.$method::<5>($($argument),*),
            9 => $tiles.$method::<9>($($argument),*),
            _ => $tiles.$method::<MOST_WORDS>($($argument),*),
        }
    };
}

impl Search for Tiles {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        let grid = job.request.grid;
        let state = &mut self.rounds;
        state.targets.reset(grid, job.targets(), &mut context.memory)?;
        context.note(Event::Tiles);
        if state.targets.are_several() {
            context.note(Event::TilesTowardsRectangle);
        }
        let start = job.targets().next().filter(|_| job.is_backward());
        self.start_cost = start.map_or(0, |pos| grid.cost(pos).into());
        self.start_strength = start.map_or(0, |pos| grid.strength(pos).into());
        state.full_budget =
            (job.keep == Keep::Undominated).then(|| job.request.budget + self.start_strength);
        state.budget = state.full_budget.unwrap_or(u64::MAX);
        state.max_bound = (job.request.max_cost as u64).min(1 << 62) + self.start_cost;
        state.keep_history = job.want == Want::Route;
        state.round = Round::default();
        state.most_breaks = 0;
        state.floods = 0;
        state.cells_entered = 0;
        state.log.reset(state.targets.are_several());
        state.seeds.clear();
        // One word for the waiting cells, and the rest for the digits of the highest mark.
        let words = match state.breaks_left(0) + 1 {
            ..2 => 2,
            2..4 => 3,
            4..16 => 5,
            16..256 => 9,
            _ => MOST_WORDS,
        };
        self.wave.reset(grid, words, &mut context.memory)?;
        with_words!(self.seed(job, context))
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        Ok(match with_words!(self.run(job, work, context))? {
            Outcome::Paused => Progress::Paused,
            Outcome::Exhausted => Progress::Exhausted,
            Outcome::Arrived(targets) => {
                self.arrival = targets.positions(job.request.grid).next().unwrap_or_default();
                let Round { bound, breaks } = self.rounds.round;
                let cost = Cost { whole: (bound - self.start_cost) as i64, roots: 0 };
                Progress::Arrived(TradeoffPoint { cost, breaks: breaks - self.start_strength })
            }
        })
    }

    fn effort(&self) -> Effort {
        let RoundsState { floods, cells_entered, most_breaks, round, ref log, .. } = self.rounds;
        let area = 64 * self.wave.touched_tiles();
        let logged = log.patches.len();
        Effort {
            work: floods * flood_work(self.wave.words()),
            batches: floods,
            labels: cells_entered,
            area,
            most_breaks,
            bound: round.bound,
            logged,
        }
    }

    fn trace(&self, job: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        let RoundsState { log, targets, round, .. } = &self.rounds;
        // A route has at most 15 cells in one patch.
        let most_cells = (round.bound - self.start_cost + 1).min(15 * log.patches.len() as u64);
        let mut cells = memory.with_capacity(most_cells as usize)?;
        let grid = job.request.grid;
        let is_backward = job.is_backward();
        Tracer { grid, log, targets: targets.bounds, is_backward }.walk(self.arrival, &mut cells);
        Ok(cells)
    }
}

impl Tiles {
    /// What the marks of the largest budget take.
    pub fn most_bytes(grid: &Grid) -> usize {
        (8 * MOST_WORDS).saturating_mul(grid.tiles().len())
    }

    fn seed<const N: usize>(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        let grid = job.request.grid;
        let state = &mut self.rounds;
        let mut wave = Wave::<N>::new(grid, &mut self.wave);
        for contour in job.contours {
            wave.set_breaks_left(state.breaks_left(contour.breaks + 1), false);
            wave.mark(contour.patch);
        }
        wave.set_breaks_left(state.breaks_left(0), false);
        for source in job.sources() {
            // A start is free, so it is marked at once as paid for. A goal is stepped into like any other cell.
            let patch = grid.locate(source);
            let step = u64::from(job.is_backward());
            if !job.is_backward() {
                wave.mark(patch);
            }
            let bound = state.targets.bounds.manhattan_from(source) as u64 + step;
            state.seeds.push((Round { bound, breaks: 0 }, patch), &mut context.memory)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn run<const N: usize>(
        &mut self,
        job: &Job,
        work: usize,
        context: &mut Context,
    ) -> Result<Outcome> {
        let grid = job.request.grid;
        let rises = Rises::new(grid, self.rounds.targets.bounds);
        let wave = Wave::<N>::new(grid, &mut self.wave);
        Rounds { grid, wave, state: &mut self.rounds, rises }.advance(work, context)
    }
}
