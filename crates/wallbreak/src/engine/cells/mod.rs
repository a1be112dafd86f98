//! Dijkstra's search over labels, cell by cell and in buckets. It takes any job.
//!
//! It has two inner loops: one where a mark for each cell is enough, and one that stores keys.
//! Both use the narrowest integers that the job may fit, and start again if it does not.

mod exits;
mod frontier;
mod fronts;
mod history;
mod keyed;
mod labels;
mod marks;
mod pages;
mod queue;
mod relax;
mod sinks;
mod state;
mod store;
mod sweep;
mod whole;

use keyed::Keyed;
use state::{State, narrow_budget};
use whole::WholeCosts;

use super::context::{Context, Event};
use super::job::{Job, Keep, Progress, Search, Trace};
use super::memory::Memory;
use crate::model::{Error, Moves};
use crate::storage::{AnyFrontLists, CostTable, Fronts, Keys};

#[derive(Default)]
pub(crate) struct Cells {
    state: State,
    width: Width,
    byte_marks: WholeCosts<u8>,
    word_marks: WholeCosts<u32>,
    narrow_keys: Keyed<u64>,
    wide_keys: Keyed<u128>,
    /// What the last arrival leaves of the budget, in case the search must start again.
    budget: u64,
}

#[derive(Clone, Copy, Default)]
enum Width {
    #[default]
    ByteMarks,
    WordMarks,
    NarrowKeys,
    WideKeys,
}

impl Search for Cells {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<(), Error> {
        let (budget, most_breaks) = narrow_budget(job, &context.thresholds);
        let width = match () {
            () if job.heuristic || job.request.moves == Moves::Octile => Width::NarrowKeys,
            () if budget <= context.thresholds.byte_budget && most_breaks == u64::MAX => {
                Width::ByteMarks
            }
            () => Width::WordMarks,
        };
        self.begin_with(width, job, context)
    }

    fn advance(
        &mut self,
        job: &Job,
        work: usize,
        context: &mut Context,
    ) -> Result<Progress, Error> {
        let state = &mut self.state;
        let outcome = match self.width {
            Width::ByteMarks => self.byte_marks.advance(job, work, state, context)?,
            Width::WordMarks => self.word_marks.advance(job, work, state, context)?,
            Width::NarrowKeys => self.narrow_keys.advance(job, work, state, context)?,
            Width::WideKeys => self.wide_keys.advance(job, work, state, context)?,
        };
        match outcome {
            Some(Progress::Arrived(arrival)) => self.budget = arrival.breaks.saturating_sub(1),
            Some(_) => {}
            None => {
                let budget = self.budget;
                self.begin_with(Width::WideKeys, job, context)?;
                if job.keep == Keep::Undominated {
                    self.budget = budget;
                    self.wide_keys.limits.budget = budget;
                }
            }
        }
        Ok(outcome.unwrap_or(Progress::Paused))
    }

    fn most_breaks(&self) -> u64 {
        self.state.most_breaks
    }

    fn labels_per_cell(&self) -> f64 {
        self.state.labels as f64 / self.state.pages.cells() as f64
    }

    fn trace(&self, job: &Job, context: &mut Context) -> Result<Trace, Error> {
        self.state.history.trace(job, &self.state.pages, &mut context.memory)
    }
}

impl Cells {
    /// The answer of an exhausted search that wanted costs.
    pub fn take_costs(&mut self, job: &Job, memory: &mut Memory) -> Result<CostTable, Error> {
        let keys = match self.width {
            Width::ByteMarks => Keys::U32(memory.hand_over(&mut self.byte_marks.costs)),
            Width::WordMarks => Keys::U32(memory.hand_over(&mut self.word_marks.costs)),
            Width::NarrowKeys => Keys::U64(memory.hand_over(&mut self.narrow_keys.store.costs)),
            Width::WideKeys => Keys::U128(memory.hand_over(&mut self.wide_keys.store.costs)),
        };
        Ok(CostTable { moves: job.request.moves, index: self.state.pages.index(memory)?, keys })
    }

    /// The answer of an exhausted search that wanted routes or a field.
    pub fn take_fronts(&mut self, job: &Job, memory: &mut Memory) -> Result<Fronts, Error> {
        let lists = match self.width {
            Width::ByteMarks => AnyFrontLists::U32(self.byte_marks.fronts.finish(memory)?),
            Width::WordMarks => AnyFrontLists::U32(self.word_marks.fronts.finish(memory)?),
            Width::NarrowKeys => AnyFrontLists::U64(self.narrow_keys.fronts.finish(memory)?),
            Width::WideKeys => AnyFrontLists::U128(self.wide_keys.fronts.finish(memory)?),
        };
        let (pages, moves, is_backward) = (&self.state.pages, job.request.moves, job.is_backward());
        let strengths = fronts::strengths(pages, job.request.grid, memory)?;
        Ok(Fronts { moves, is_backward, index: pages.index(memory)?, lists, strengths })
    }

    fn begin_with(&mut self, width: Width, job: &Job, context: &mut Context) -> Result<(), Error> {
        let (grid, state) = (job.request.grid, &mut self.state);
        (self.width, self.budget, state.most_breaks, state.labels) =
            (width, job.request.budget, 0, 0);
        state.targets.reset(grid, job.targets(), &mut context.memory)?;
        let targets = job.want.has_targets().then_some(&state.targets);
        state.pages.reset(grid, targets, &mut context.memory)?;
        state.history.reset(job.want, &context.thresholds);
        context.note(match width {
            Width::ByteMarks => Event::CellsByteMarks,
            Width::WordMarks => Event::CellsWordMarks,
            Width::NarrowKeys => match store::store_for::<u64>(job) {
                store::ONE_KEY => Event::CellsOneKey,
                store::SMALL => Event::CellsSmallStore,
                _ => Event::CellsRecords,
            },
            Width::WideKeys => Event::CellsWideKeys,
        });
        match width {
            Width::ByteMarks => self.byte_marks.begin(job, state, context),
            Width::WordMarks => self.word_marks.begin(job, state, context),
            Width::NarrowKeys => self.narrow_keys.begin(job, state, context),
            Width::WideKeys => self.wide_keys.begin(job, state, context),
        }
    }
}
