//! The inner loop for octile costs and for A*, where a label carries its key.

use super::exits::{self, Plane};
use super::fronts::FrontsBuilder;
use super::history::Link;
use super::labels::{Label, Labels};
use super::relax::{Record, Relax, Steps, Stop};
use super::state::{Outcome, State, narrow_budget};
use crate::engine::context::Context;
use crate::engine::job::{Job, Keep, Progress, Want};
use crate::engine::memory::Memory;
use crate::model::{BLOCK_CELLS, Error, Key, Moves, Pos, Scale, TradeoffPoint};

/// The work of one label.
const LABEL_WORK: usize = 6;

#[derive(Default)]
pub(super) struct Keyed<K: Key> {
    /// Where no breaks are counted, this is all that is known of a cell.
    pub costs: Vec<K>,
    pub fronts: FrontsBuilder<K>,
    records: Vec<Record<K>>,
    steps: Vec<Steps>,
    cell_costs: Vec<u16>,
    labels: Labels<K>,
    /// Falls with each arrival.
    pub budget: u64,
    /// Past these, the integers are too narrow.
    widest_key: K,
    most_breaks: u64,
    max_key: K,
}

/// Whether each cell has one label, which needs no count of breaks.
pub(super) fn is_one_key(job: &Job) -> bool {
    job.keep == Keep::CostOnly || job.keep == Keep::Undominated && job.request.budget == 0
}

impl<K: Key> Keyed<K> {
    pub fn begin(
        &mut self,
        job: &Job,
        state: &mut State,
        context: &mut Context,
    ) -> Result<(), Error> {
        let scale = Scale::<K>::new(job.request.moves);
        (self.budget, self.most_breaks) = narrow_budget(job, &context.thresholds);
        (self.widest_key, self.max_key) = (K::MAX, scale.at_most(job.request.max_cost));
        if size_of::<K>() == size_of::<u128>() {
            self.most_breaks = u64::MAX;
            self.budget = if job.keep == Keep::Undominated { job.request.budget } else { u64::MAX };
        } else if job.request.moves == Moves::Octile {
            self.widest_key = scale.at_most(context.thresholds.narrow_cost as f64);
        }
        let has_one_label = is_one_key(job) || job.keep == Keep::Cheapest;
        let is_sorted = job.heuristic || !has_one_label || state.targets.are_several();
        self.labels.reset(scale, is_sorted, &mut context.memory)?;
        self.fronts.reset(&mut context.memory);
        self.costs.truncate(BLOCK_CELLS);
        self.records.truncate(BLOCK_CELLS);
        self.steps.truncate(BLOCK_CELLS);
        self.cell_costs.truncate(BLOCK_CELLS);
        self.load(job, state, &mut context.memory)?;
        for level in job.levels {
            for pos in level.patch.positions(job.request.grid) {
                let cell = self.add(pos, job, state, &mut context.memory)?;
                self.records[cell as usize].to_beat = K::breaks(level.breaks + 1);
            }
        }
        for source in job.sources() {
            let cell = self.add(source, job, state, &mut context.memory)?;
            if is_one_key(job) {
                self.costs[cell as usize] = K::default();
            } else {
                let record = &mut self.records[cell as usize];
                (record.cost, record.spent) = Default::default();
            }
            let gap = if job.heuristic { state.targets.bounds.gap_from(source) } else { (0, 0) };
            let label =
                Label { key: scale.across(gap), cell, link: Link::NONE, ..Label::default() };
            if label.key <= self.max_key {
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
        let (pages, grid) = (&state.pages, job.request.grid);
        let may_break = self.budget > 0 || job.keep == Keep::CostOnly || job.is_backward();
        pages.load(&mut self.steps, Steps::default(), grid, memory, |page, steps| {
            let [mut open, mut walls, mut special] = [[0; BLOCK_CELLS]; 3];
            Plane::of(grid, page, |tile| grid.tiles()[tile].open).steps(&mut open);
            if may_break {
                Plane::of(grid, page, |tile| grid.tiles()[tile].wall).steps(&mut walls);
            }
            if grid.has_costs() {
                Plane::of(grid, page, |tile| grid.special()[tile]).steps(&mut special);
            }
            let mut allowed = open;
            exits::apply_rules(&job.request, &mut allowed);
            for (at, steps) in steps.iter_mut().enumerate() {
                let kinds = [open[at] & allowed[at], walls[at] & allowed[at], special[at], 0];
                *steps = Steps(u32::from_le_bytes(kinds));
            }
        })?;
        if is_one_key(job) || job.want == Want::Costs {
            pages.load(&mut self.costs, K::MAX, grid, memory, |_, _| {})?;
        }
        if job.want.has_fronts() {
            self.fronts.load(pages, grid, memory)?;
        }
        if !is_one_key(job) {
            let most = K::breaks(u64::MAX);
            let unseen = Record { cost: K::MAX, spent: most, to_beat: most };
            pages.load(&mut self.records, unseen, grid, memory, |_, _| {})?;
        }
        if grid.has_costs() {
            pages.load(&mut self.cell_costs, 1, grid, memory, |page, costs| {
                let surplus = &grid.costs().values()[page.first_slot..][..BLOCK_CELLS];
                costs.iter_mut().zip(surplus).for_each(|(cost, surplus)| *cost += surplus);
            })?;
        }
        Ok(())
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
            let Self { budget, widest_key, most_breaks, max_key, .. } = *self;
            let Self { costs, fronts, records, steps, cell_costs, labels, .. } = self;
            let limits = (budget, most_breaks, max_key, widest_key);
            let relax = Relax { job, costs, fronts, records, steps, cell_costs, limits };
            return Ok(Some(
                match relax.run(is_one_key(job), labels, &mut labels_left, state, context)? {
                    Stop::Paused => Progress::Paused,
                    Stop::Exhausted => Progress::Exhausted,
                    Stop::TooWide => return Ok(None),
                    Stop::Arrived(cost, breaks) => {
                        self.budget = breaks.saturating_sub(1);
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
