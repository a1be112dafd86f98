//! Dijkstra's search: one label for each cell, taken from buckets.
//!
//! It serves jobs in which a cell needs no second label: those without breaks, and those that put a
//! price on a break in place of the budget.
//!
//! ```text
//!   while the queue has labels:
//!       take the first bucket, without the labels whose cells have got a lower key since
//!       if it holds a target: the one with the lowest key has arrived
//!       for each step from each of its labels:
//!           if that gives the neighbour a lower key: note it, and queue a label there
//! ```
//!
//! A bucket is no wider than the cheapest step. So no label can improve another in its own bucket,
//! and buckets need no sorting (Dinitz).

use super::buckets::{Buckets, InBucket};
use super::pages::{Pages, around};
use super::tables::Table;
use super::terrain::Terrain;
use super::{Context, Effort, Event, Job, Keep, Memory, Progress, Search, backtrack};
use crate::model::{Pos, Result};
use crate::storage::{CostTable, Keys, ONE, Scale, key_at_most, set_bits, steps_where};

/// The work of settling one cell.
const CELL_WORK: usize = 4;
/// Keys with prices in them may grow to this. One more wall at the highest price still fits.
const WIDEST_PRICED_KEY: u64 = 1 << 62;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    /// The cost so far, plus the price of the breaks so far.
    key: u64,
    cell: u32,
}

impl InBucket for Label {
    #[inline(always)]
    fn bucket(&self) -> u64 {
        self.key >> ONE.ilog2()
    }
}

#[derive(Default)]
pub(crate) struct Dijkstra {
    pages: Pages,
    terrain: Terrain,
    /// The lowest key of each cell so far.
    keys: Vec<u64>,
    queue: Buckets<Label>,
    bucket: Vec<Label>,
    max_key: u64,
    arrival: Option<Label>,
    effort: Effort,
}

impl Search for Dijkstra {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        context.note(Event::Dijkstra);
        let limit = job.request.max_cost;
        let memory = &mut context.memory;
        self.pages.reset(job, memory)?;
        self.queue.reset(memory)?;
        self.terrain.clear();
        self.keys.clear();
        self.arrival = Default::default();
        self.effort = Default::default();
        // Breaks that only decide ties may add anything below a cost of 1.
        self.max_key = match job.keep {
            Keep::Cheapest => key_at_most::<u64>(limit.floor()).saturating_add(ONE - 1),
            _ => key_at_most(limit),
        };
        for (source, cost) in job.sources_with_costs() {
            let cell = self.pages.add(source, job.request.grid, memory)?;
            self.load(job, memory)?;
            let key = u64::from(cost) * ONE;
            self.keys[cell as usize] = key;
            self.queue.push(Label { key, cell }, memory)?;
        }
        self.load(job, memory)
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        let Context { memory, thresholds, .. } = context;
        let is_priced = matches!(job.keep, Keep::AtPrice(1..));
        let widest_key = if is_priced { WIDEST_PRICED_KEY } else { thresholds.narrow_cost * ONE };
        let pause_at = self.effort.work.saturating_add(work);
        while self.effort.work < pause_at {
            if !self.take_bucket(job, memory)? {
                return Ok(Progress::Exhausted);
            } else if self.queue.current() << ONE.ilog2() > widest_key
                || self.effort.most_breaks > thresholds.narrow_breaks
            {
                return Ok(Progress::Overflowed);
            } else if let Some(Label { key, .. }) = self.arrival {
                return Ok(Progress::Arrived(backtrack::totals(job, self.route(job), key)));
            }
            self.relax(job, memory)?;
        }
        Ok(Progress::Paused)
    }

    fn effort(&self) -> Effort {
        Effort { area: self.pages.area(), ..self.effort }
    }

    fn trace(&self, job: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        memory.collect(self.route(job))
    }

    fn take_table(&mut self, job: &Job, memory: &mut Memory) -> Result<Table> {
        if job.keep == Keep::Cheapest {
            self.keys.iter_mut().filter(|key| **key != u64::MAX).for_each(|key| *key -= *key % ONE);
        }
        let index = self.pages.index(memory)?;
        let keys = memory.hand_over(&mut self.keys);
        Ok(Table::Costs(CostTable { index, keys: Keys::U64(keys) }))
    }
}

impl Dijkstra {
    /// Settles the labels of the next bucket; false if there is none.
    #[inline(always)]
    fn take_bucket(&mut self, job: &Job, memory: &mut Memory) -> Result<bool> {
        let grid = job.request.grid;
        let Self { pages, terrain, keys, queue, bucket, max_key, arrival, effort, .. } = &mut *self;
        bucket.clear();
        let is_current = |label: &Label| label.key == keys[label.cell as usize];
        let has_bucket = queue.take_bucket(memory, |labels, memory| {
            memory.extend_where(bucket, labels, is_current)
        })?;
        if job.want.has_targets() {
            if *max_key < u64::MAX {
                // A label is of no use if even empty ground would take it past the limit.
                let scale = Scale::<u64>::new(job.request.moves);
                let targets = pages.targets.bounds;
                bucket.retain(|label| {
                    label.key + scale.towards(targets, pages.pos(label.cell)) <= *max_key
                });
            }
            *arrival =
                bucket.iter().copied().filter(|label| pages.is_target(label.cell, grid)).min();
        }
        if job.keep == Keep::Cheapest {
            effort.most_breaks =
                bucket.iter().map(|label| label.key % ONE).fold(effort.most_breaks, u64::max);
        }
        effort.work += CELL_WORK * bucket.len();
        let mut has_new_pages = false;
        for label in bucket {
            terrain.unpack(job, label.cell, pages);
            has_new_pages |= pages.link(label.cell, grid, memory)?;
        }
        if has_new_pages {
            self.load(job, memory)?;
        }
        Ok(has_bucket)
    }

    /// Tries every step from each label of the bucket.
    #[inline(never)]
    fn relax(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let scale = Scale::<u64>::new(job.request.moves);
        let price = job.keep.price();
        let terrain = &self.terrain;
        let keys = &mut self.keys[..];
        let max_key = self.max_key;
        let open_steps = &terrain.open_steps[..keys.len()];
        let wall_steps = &terrain.wall_steps[..keys.len()];
        let is_uniform = job.is_uniform() && price == 0;
        let is_stopped_by_walls = job.is_backward() && job.keep == Keep::Undominated;
        for &Label { key, cell } in &self.bucket {
            let offsets = self.pages.offsets(cell);
            let keys_after: [u64; 8] = if is_uniform {
                std::array::from_fn(|step| key + scale.of_step(step))
            } else if is_stopped_by_walls && terrain.tolls[cell as usize].strength > 0 {
                // A walker may start on this wall, but has no break to pass through it.
                continue;
            } else {
                let tolls = terrain.tolls_of_steps(job, cell, offsets);
                std::array::from_fn(|step| {
                    key + scale.of_step(step) * u64::from(tolls[step].cost)
                        + price * u64::from(tolls[step].strength)
                })
            };
            // All steps are judged before any is taken, since a branch for each would be unpredictable.
            let known: [u64; 8] = around(keys, cell, offsets);
            let better = steps_where::<8>(|step| keys_after[step] < known[step]);
            let allowed = open_steps[cell as usize] | wall_steps[cell as usize];
            for step in set_bits((better & allowed).into()).map(|step| step % 8) {
                let child = Label { key: keys_after[step], cell: cell.wrapping_add(offsets[step]) };
                if child.key <= max_key {
                    keys[child.cell as usize] = child.key;
                    self.queue.push(child, memory)?;
                }
            }
        }
        Ok(())
    }

    fn route(&self, job: &Job) -> impl Iterator<Item = Pos> + Clone {
        let end = self.arrival.unwrap_or_default().cell;
        backtrack::route(job, &self.pages, end, |cell| self.keys[cell as usize])
    }

    fn load(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        self.terrain.load(job, &self.pages, memory)?;
        self.pages.load(&mut self.keys, u64::MAX, memory, |_, _| {})
    }
}
