//! The inner loop for octile costs and for A*, where a label carries its key.
//!
//! Labels leave the queue by key, then by breaks. Whatever left a cell earlier was no dearer, so a
//! label is kept only if it has fewer breaks than all of those (bi-objective A*).
//!
//! A cell that keeps one label needs no such order. Without a heuristic a step adds at least 1 to
//! the key, so in a bucket no wider than 1, no label can improve another (Dinitz):
//!
//! ```text
//!   keys    5.00  5.83  5.24 | 6.07  6.66 | ...      any order within a bucket will do,
//!             └──── + 1 or more ──┘                  since children fall in later ones
//! ```

use super::history::{Entry, Link};
use super::pages::Pages;
use super::queue::Queue;
use super::state::{Outcome, State, narrow_budget};
use super::unpack;
use crate::engine::context::Context;
use crate::engine::heap::Heap;
use crate::engine::job::{Job, Keep, Progress, Want};
use crate::engine::memory::Memory;
use crate::model::{BLOCK_CELLS, Error, Key, Moves, STEPS, Scale, TradeoffPoint, set_bits};

/// The work of one label.
const LABEL_WORK: usize = 6;
/// Sorted buckets are narrower by this many bits.
const SORTED_BITS: u32 = 4;

/// The order of the fields is the order of the search.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Label<K: Key> {
    /// The cost so far, plus the heuristic.
    key: K,
    /// Those of a route that ends here, or in a backward search, that starts here.
    breaks: K::Breaks,
    cell: u32,
    link: Link,
    /// The breaks without the cell's own strength, by which labels at one cell are compared.
    spent: K::Breaks,
}

#[derive(Clone, Copy)]
struct Record<K: Key> {
    /// The last label queued, which keeps most dominated ones out of the queue.
    cost: K,
    spent: K::Breaks,
    /// A label is of use only if it has spent less than this.
    to_beat: K::Breaks,
}

#[derive(Default)]
pub(super) struct Keyed<K: Key> {
    /// Where no breaks are counted, this is all that is known of a cell.
    pub costs: Vec<K>,
    records: Vec<Record<K>>,
    /// The steps that take no break, and those into walls.
    exits: [Vec<u8>; 2],
    cell_costs: Vec<u16>,
    queue: Queue<Label<K>>,
    bucket: u64,
    /// The labels of the bucket, first one last, and those that joined it out of order.
    current: Vec<Label<K>>,
    late: Heap<Label<K>>,
    /// Falls with each arrival.
    budget: u64,
}

/// Whether each cell has one label, which needs no count of breaks.
pub(super) fn is_one_key(job: &Job) -> bool {
    job.keep == Keep::CostOnly || job.keep == Keep::Undominated && job.request.budget == 0
}

/// What stays the same all through a search.
#[derive(Clone, Copy)]
struct Rules<K> {
    scale: Scale<K>,
    is_sorted: bool,
    /// A key's bucket is the key without this many low bits.
    shift: u32,
    max_key: K,
    /// Past these, the integers are too narrow.
    widest_key: K,
    most_breaks: u64,
    budget: u64,
}

impl<K: Key> Rules<K> {
    fn new(job: &Job, state: &State, context: &Context) -> Self {
        let scale = Scale::<K>::new(job.request.moves);
        let has_one_label = is_one_key(job) || job.keep == Keep::Cheapest;
        let is_sorted = job.heuristic || !has_one_label || state.targets.are_several();
        let shift =
            scale.straight.into().ilog2().saturating_sub(if is_sorted { SORTED_BITS } else { 0 });
        let (mut widest_key, (mut budget, mut most_breaks)) =
            (K::MAX, narrow_budget(job, &context.thresholds));
        if size_of::<K>() == size_of::<u128>() {
            most_breaks = u64::MAX;
            budget = if job.keep == Keep::Cheapest { u64::MAX } else { job.request.budget };
        } else if job.request.moves == Moves::Octile {
            widest_key = scale.at_most(context.thresholds.narrow_cost as f64);
        }
        let max_key = scale.at_most(job.request.max_cost);
        Self { scale, is_sorted, shift, max_key, widest_key, most_breaks, budget }
    }

    #[inline(always)]
    fn bucket_of(&self, key: K) -> u64 {
        (key.into() >> (self.shift % 64)) as u64
    }
}

impl<K: Key> Keyed<K> {
    pub fn begin(
        &mut self,
        job: &Job,
        state: &mut State,
        context: &mut Context,
    ) -> Result<(), Error> {
        let (grid, rules) = (job.request.grid, Rules::<K>::new(job, state, context));
        self.costs.truncate(BLOCK_CELLS);
        self.records.truncate(BLOCK_CELLS);
        self.exits.iter_mut().for_each(|exits| exits.truncate(BLOCK_CELLS));
        self.cell_costs.truncate(BLOCK_CELLS);
        self.queue.reset(&mut context.memory)?;
        self.current.clear();
        self.late.clear();
        (self.bucket, self.budget) = (0, rules.budget);
        self.load(job, state, &mut context.memory)?;
        for level in job.levels {
            for pos in level.patch.positions(grid) {
                let cell = state.pages.add(grid, pos, &mut context.memory)?;
                self.load(job, state, &mut context.memory)?;
                self.records[cell as usize].to_beat = K::breaks(level.breaks + 1);
            }
        }
        for source in job.sources() {
            let cell = state.pages.add(grid, source, &mut context.memory)?;
            self.load(job, state, &mut context.memory)?;
            if is_one_key(job) {
                self.costs[cell as usize] = K::default();
            } else {
                let record = &mut self.records[cell as usize];
                (record.cost, record.spent) = Default::default();
            }
            let gap = if job.heuristic { state.targets.bounds.gap_from(source) } else { (0, 0) };
            let label =
                Label { key: rules.scale.across(gap), cell, link: Link::NONE, ..Label::default() };
            if label.key <= rules.max_key {
                self.queue.push(0, rules.bucket_of(label.key), label, context)?;
            }
        }
        Ok(())
    }

    pub fn lower_budget(&mut self, budget: u64) {
        self.budget = budget;
    }

    #[inline(never)]
    fn load(&mut self, job: &Job, state: &State, memory: &mut Memory) -> Result<(), Error> {
        let (request, pages, grid) = (&job.request, &state.pages, job.request.grid);
        // A walker may start on a wall for free, so a backward search needs no break to get there.
        let free_walls = if job.keep == Keep::CostOnly || job.is_backward() { !0 } else { 0 };
        pages.load(&mut self.exits[0], 0, grid, memory, |page, values| {
            unpack::exits(request, page, values, |tile| tile.open | tile.wall & free_walls);
        })?;
        if is_one_key(job) || job.want == Want::Costs {
            pages.load(&mut self.costs, K::MAX, grid, memory, |_, _| {})?;
        }
        if !is_one_key(job) {
            let most = K::breaks(u64::MAX);
            let unseen = Record { cost: K::MAX, spent: most, to_beat: most };
            pages.load(&mut self.records, unseen, grid, memory, |_, _| {})?;
            pages.load(&mut self.exits[1], 0, grid, memory, |page, values| {
                if free_walls == 0 {
                    unpack::exits(request, page, values, |tile| tile.wall);
                }
            })?;
        }
        if grid.has_costs() {
            pages.load(&mut self.cell_costs, 1, grid, memory, |page, values| {
                let surplus = &grid.costs().values()[page.first_slot..][..BLOCK_CELLS];
                values.iter_mut().zip(surplus).for_each(|(cost, surplus)| *cost += surplus);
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
        // Each case gets a copy of the loop in which these choices are constants.
        let run = match (is_one_key(job), job.heuristic) {
            (true, false) => Self::run::<true, false>,
            (true, true) => Self::run::<true, true>,
            (false, false) => Self::run::<false, false>,
            (false, true) => Self::run::<false, true>,
        };
        run(self, job, work, state, context)
    }

    #[inline(never)]
    fn run<const ONE_KEY: bool, const HEURISTIC: bool>(
        &mut self,
        job: &Job,
        work: usize,
        state: &mut State,
        context: &mut Context,
    ) -> Result<Outcome, Error> {
        let (grid, rules) = (job.request.grid, Rules::<K>::new(job, state, context));
        let Rules { scale, .. } = rules;
        let (backward, cheapest) = (job.is_backward(), job.keep == Keep::Cheapest);
        let (has_targets, has_history) = (job.want.has_targets(), job.want.has_history());
        let targets = state.targets.bounds;
        for _ in 0..work.div_ceil(LABEL_WORK) {
            let Some(label) = self.next_label(&rules, context)? else {
                return Ok(Some(Progress::Exhausted));
            };
            let (cell, mut breaks) = (label.cell, if ONE_KEY { 0 } else { label.breaks.into() });
            let pos =
                if HEURISTIC || backward { state.pages.pos(cell) } else { Default::default() };
            let cost =
                if HEURISTIC { label.key - scale.across(targets.gap_from(pos)) } else { label.key };
            if ONE_KEY {
                if cost != self.costs[cell as usize] {
                    continue;
                }
            } else {
                let record = &mut self.records[cell as usize];
                let is_replaced = cheapest && (record.cost, record.spent) != (cost, label.spent);
                if label.spent >= record.to_beat || breaks > self.budget || is_replaced {
                    continue;
                }
                record.to_beat = if cheapest { K::breaks(0) } else { label.spent };
                state.most_breaks = state.most_breaks.max(breaks);
                if job.want == Want::Costs {
                    self.costs[cell as usize] = self.costs[cell as usize].min(cost);
                }
            }
            if label.key > rules.widest_key || breaks > rules.most_breaks {
                return Ok(None);
            }
            if has_targets && state.pages.is_target(cell, grid, &state.targets) {
                state.history.arrival = Entry { cell, breaks: breaks as u32, link: label.link };
                self.budget = breaks.saturating_sub(1);
                return Ok(Some(Progress::Arrived(TradeoffPoint {
                    breaks,
                    cost: scale.cost(cost),
                })));
            }
            if backward && job.keep != Keep::CostOnly {
                breaks += u64::from(grid.strength(pos));
                if breaks > self.budget {
                    continue;
                }
            }
            let mut link = label.link;
            if has_history {
                link = state
                    .history
                    .add(Entry { cell, breaks: breaks as u32, link }, &mut context.memory)?;
            }

            let neighbours = if Pages::is_inner(cell) {
                Pages::inner_neighbours::<8>(cell)
            } else if let Some(neighbours) = state.pages.neighbours(cell) {
                neighbours
            } else {
                let neighbours = state.pages.link(cell, grid, &mut context.memory)?;
                self.load(job, state, &mut context.memory)?;
                neighbours
            };
            let length = |step: usize| if step < 4 { scale.straight } else { scale.diagonal };
            let paying = |cell: u32| K::from(self.cell_costs[cell as usize].into());
            let costs: [K; 8] = match (grid.has_costs(), backward) {
                (false, _) => std::array::from_fn(|step| cost + length(step)),
                (true, true) => std::array::from_fn(|step| cost + length(step) * paying(cell)),
                (true, false) => {
                    std::array::from_fn(|step| cost + length(step) * paying(neighbours[step]))
                }
            };
            let spent = K::breaks(breaks);
            // All eight are judged without a branch, since each would be unpredictable.
            let useful = (0..8).fold(0, |bits, step| {
                let (cell, cost) = (neighbours[step] as usize, costs[step]);
                let is_useful = if ONE_KEY {
                    cost < self.costs[cell]
                } else {
                    let record = self.records[cell];
                    (spent < record.to_beat) & ((cost < record.cost) | (spent < record.spent))
                };
                bits | u8::from(is_useful) << step
            });
            let walls =
                if ONE_KEY || breaks == self.budget { 0 } else { self.exits[1][cell as usize] };
            for step in set_bits((useful & (self.exits[0][cell as usize] | walls)).into()) {
                let (cell, cost) = (neighbours[step % 8], costs[step % 8]);
                let mut child = Label { key: cost, breaks: spent, cell, link, spent };
                if HEURISTIC {
                    let (down, right) = STEPS[step % 8];
                    child.key = cost + scale.across(targets.gap_from(pos.offset(down, right)));
                }
                if child.key > rules.max_key {
                    continue;
                }
                if ONE_KEY {
                    self.costs[cell as usize] = cost;
                } else {
                    let mut strength = u64::from(walls >> step & 1);
                    if grid.has_strengths() {
                        strength *= u64::from(grid.strengths().get(state.pages.slot(cell)));
                    }
                    let record = &mut self.records[cell as usize];
                    if breaks + strength > self.budget || cheapest && cost > record.cost {
                        continue;
                    }
                    (record.cost, record.spent, child.breaks) =
                        (cost, spent, K::breaks(breaks + strength));
                }
                let bucket = rules.bucket_of(child.key);
                if !HEURISTIC || bucket != self.bucket {
                    self.queue.push(self.bucket, bucket, child, context)?;
                } else if (child.key, child.breaks) == (label.key, label.breaks) {
                    // Newest first, which on open ground runs straight to the target.
                    context.memory.push(&mut self.current, child)?;
                } else {
                    self.late.push(child, &mut context.memory)?;
                }
            }
        }
        Ok(Some(Progress::Paused))
    }

    #[inline(always)]
    fn next_label(
        &mut self,
        rules: &Rules<K>,
        context: &mut Context,
    ) -> Result<Option<Label<K>>, Error> {
        loop {
            let order = |label: &Label<K>| (label.key, label.breaks);
            let is_first =
                |late: &Label<K>| self.current.last().is_none_or(|next| order(late) < order(next));
            if let Some(label) = self.late.pop_if(is_first).or_else(|| self.current.pop()) {
                return Ok(Some(label));
            }
            let Some(bucket) = self.queue.next_bucket(self.bucket) else { return Ok(None) };
            self.bucket = bucket;
            self.queue.take(bucket, context, |labels, memory| {
                memory.reserve(&mut self.current, labels.len())?;
                self.current.extend_from_slice(labels);
                Ok(())
            })?;
            if rules.is_sorted {
                self.current.sort_unstable_by(|a, b| b.cmp(a));
            }
        }
    }
}
