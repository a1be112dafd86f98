//! The inner loop for octile costs and for A*, where a label carries its key.

use super::fronts::FrontsBuilder;
use super::history::Link;
use super::labels::{Label, Labels};
use super::relax::{Limits, Relax, Stop};
use super::state::{Outcome, State, narrow_budget};
use super::store::{ONE_KEY, Store, store_for};
use crate::engine::context::Context;
use crate::engine::job::{Job, Keep, Progress};
use crate::engine::memory::Memory;
use crate::model::{Error, Moves, Pos, TradeoffPoint};
use crate::storage::{Key, Scale};

/// The work of one label.
const LABEL_WORK: usize = 6;

#[derive(Default)]
pub(super) struct Keyed<K: Key> {
    pub store: Store<K>,
    pub fronts: FrontsBuilder<K>,
    pub limits: Limits<K>,
    labels: Labels<K>,
}

impl<K: Key> Keyed<K> {
    pub fn begin(
        &mut self,
        job: &Job,
        state: &mut State,
        context: &mut Context,
    ) -> Result<(), Error> {
        let scale = Scale::<K>::new(job.request.moves);
        let (mut widest_key, (mut budget, mut widest_breaks)) =
            (K::MAX, narrow_budget(job, &context.thresholds));
        if size_of::<K>() == size_of::<u128>() {
            widest_breaks = u64::MAX;
            budget = if job.keep == Keep::Undominated { job.request.budget } else { u64::MAX };
        } else if job.request.moves == Moves::Octile {
            widest_key = scale.at_most(context.thresholds.narrow_cost as f64);
        }
        self.limits = Limits {
            budget,
            max_key: scale.at_most(job.request.max_cost),
            widest_key,
            widest_breaks,
        };
        let has_one_label = store_for::<K>(job) == ONE_KEY || job.keep == Keep::Cheapest;
        let is_sorted = job.heuristic || !has_one_label || state.targets.are_several();
        self.labels.reset(scale, is_sorted, &mut context.memory)?;
        self.fronts.reset(&mut context.memory);
        self.store.clear();
        self.load(job, state, &mut context.memory)?;
        for level in job.levels {
            for pos in level.patch.positions(job.request.grid) {
                let cell = self.add(pos, job, state, &mut context.memory)?;
                self.store.set_to_beat(job, cell, level.breaks + 1);
            }
        }
        for source in job.sources() {
            let cell = self.add(source, job, state, &mut context.memory)?;
            self.store.add_source(job, cell);
            let gap = if job.heuristic { state.targets.bounds.gap_from(source) } else { (0, 0) };
            let label =
                Label { key: scale.across(gap), cell, link: Link::NONE, ..Label::default() };
            if label.key <= self.limits.max_key {
                self.labels.push_later(label, context)?;
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        pos: Pos,
        job: &Job,
        state: &mut State,
        memory: &mut Memory,
    ) -> Result<u32, Error> {
        let cell = state.pages.add(job.request.grid, pos, memory)?;
        self.load(job, state, memory).map(|()| cell)
    }

    fn load(&mut self, job: &Job, state: &State, memory: &mut Memory) -> Result<(), Error> {
        if job.want.has_fronts() {
            self.fronts.load(&state.pages, job.request.grid, memory)?;
        }
        self.store.load(job, &state.pages, memory)
    }

    pub fn advance(
        &mut self,
        job: &Job,
        work: usize,
        state: &mut State,
        context: &mut Context,
    ) -> Result<Outcome, Error> {
        let mut labels_left = work.div_ceil(LABEL_WORK);
        loop {
            let relax = Relax {
                job,
                store: &mut self.store,
                fronts: &mut self.fronts,
                limits: self.limits,
            };
            return Ok(Some(
                match relax.run(&mut self.labels, &mut labels_left, state, context)? {
                    Stop::Paused => Progress::Paused,
                    Stop::Exhausted => Progress::Exhausted,
                    Stop::TooWide => return Ok(None),
                    Stop::Arrived(cost, breaks) => {
                        self.limits.budget = breaks.saturating_sub(1);
                        let cost = Scale::new(job.request.moves).cost(cost);
                        Progress::Arrived(TradeoffPoint { breaks, cost })
                    }
                    Stop::Unlinked(cell) => {
                        state.pages.link(cell, job.request.grid, &mut context.memory)?;
                        self.load(job, state, &mut context.memory)?;
                        continue;
                    }
                },
            ));
        }
    }
}
