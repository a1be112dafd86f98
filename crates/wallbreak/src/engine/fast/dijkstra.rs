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

use super::backtrack;
use crate::engine::buckets::{Buckets, InBucket};
use crate::engine::key::Weights;
use crate::engine::targets::Targets;
use crate::engine::{
    Context, CostTable, Effort, Event, Job, Keep, Key, Keys, ONE, Progress, Search, Table,
    key_at_most,
};
use crate::memory::Memory;
use crate::model::{Pos, Result};
use crate::space::{Graph, Node};
use crate::storage::Rect;

/// The work of settling one cell.
const CELL_WORK: usize = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    /// The cost so far, plus the price of the breaks so far.
    key: u64,
    node: Node,
}

impl InBucket for Label {
    #[inline(always)]
    fn bucket(&self) -> u64 {
        self.key >> ONE.ilog2()
    }
}

#[derive(Default)]
pub(crate) struct Dijkstra {
    graph: Graph,
    targets: Targets,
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
        self.graph.reset(job.space(), job.direction, memory)?;
        self.targets.reset(job.request.grid, job.targets(), memory)?;
        self.queue.reset(memory)?;

        self.keys.clear();
        self.arrival = None;
        self.effort = Effort::default();
        // Breaks that only decide ties may add anything below a cost of 1.
        self.max_key = match job.keep {
            Keep::Cheapest => key_at_most::<u64>(limit.floor()).saturating_add(ONE - 1),
            _ => key_at_most(limit),
        };
        for (source, cost) in job.sources_with_costs() {
            let node = self.graph.add(job.space(), source, memory)?;
            self.graph.pages().extend(&mut self.keys, u64::MAX, memory)?;
            let key = u64::from(cost) * ONE;
            self.keys[node as usize] = key;
            self.queue.push(Label { key, node }, memory)?;
        }
        self.graph.pages().extend(&mut self.keys, u64::MAX, memory)
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        let Context { memory, thresholds, .. } = context;
        let widest_key = job.widest_narrow_key(thresholds);
        let pause_at = self.effort.work.saturating_add(work);
        while self.effort.work < pause_at {
            if !self.take_bucket(job, memory)? {
                return Ok(Progress::Exhausted);
            }
            let lowest_key = self.queue.current() << ONE.ilog2();
            if lowest_key > widest_key || self.effort.most_breaks > thresholds.narrow_breaks {
                return Ok(Progress::Overflowed);
            }
            if let Some(Label { key, .. }) = self.arrival {
                return Ok(Progress::Arrived(backtrack::totals(job, self.route(job), key)));
            }
            self.relax(job, memory)?;
        }
        Ok(Progress::Paused)
    }

    fn effort(&self) -> Effort {
        Effort { area: self.graph.pages().area(), ..self.effort }
    }

    fn trace(&self, job: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        memory.collect(self.route(job))
    }

    fn take_table(&mut self, job: &Job, memory: &mut Memory) -> Result<Table> {
        if job.keep == Keep::Cheapest {
            self.keys.iter_mut().filter(|key| **key != u64::MAX).for_each(|key| *key -= *key % ONE);
        }
        let index = self.graph.pages().index(memory)?;
        let keys = memory.hand_over(&mut self.keys);
        Ok(Table::Costs(CostTable { index, keys: Keys::U64(keys) }))
    }
}

impl Dijkstra {
    /// Settles the labels of the next bucket; false if there is none.
    #[inline(always)]
    fn take_bucket(&mut self, job: &Job, memory: &mut Memory) -> Result<bool> {
        let space = job.space();
        let Self { graph, targets, keys, queue, bucket, max_key, arrival, effort } = self;
        bucket.clear();
        let is_current = |label: &Label| label.key == keys[label.node as usize];
        let take =
            |labels: &[Label], memory: &mut Memory| memory.extend_where(bucket, labels, is_current);
        let has_bucket = queue.take_bucket(memory, take)?;
        if job.want.has_targets() {
            if *max_key < u64::MAX {
                // A label is of no use if even empty ground would take it past the limit.
                let to_go =
                    |node| u64::of(space.distance(Rect::at(graph.pos(node)), targets.bounds));
                bucket.retain(|label| label.key + to_go(label.node) <= *max_key);
            }
            let has_arrived =
                |label: &Label| targets.contains(job.request.grid, graph.pos(label.node));
            *arrival = bucket.iter().copied().filter(has_arrived).min();
        }
        if job.keep == Keep::Cheapest {
            let breaks = bucket.iter().map(|label| label.key % ONE);
            effort.most_breaks = breaks.fold(effort.most_breaks, u64::max);
        }
        effort.work += CELL_WORK * bucket.len();
        for label in bucket {
            if graph.prepare(space, label.node, memory)? {
                graph.pages().extend(keys, u64::MAX, memory)?;
            }
        }
        Ok(has_bucket)
    }

    /// Tries every step from each label of the bucket.
    #[inline(never)]
    fn relax(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let weights = Weights::<u64>::at_price(job.keep.price());
        let keys = &mut self.keys[..];
        for &Label { key, node } in &self.bucket {
            let is_better = |step, known| key + weights.of(step) < known;
            for step in self.graph.steps(node).keeping(keys, is_better) {
                let child = Label { key: key + weights.of(step), node: step.node };
                if child.key <= self.max_key {
                    keys[child.node as usize] = child.key;
                    self.queue.push(child, memory)?;
                }
            }
        }
        Ok(())
    }

    fn route(&self, job: &Job) -> impl Iterator<Item = Pos> + Clone {
        let end = self.arrival.unwrap_or_default().node;
        backtrack::route(job, self.graph.pages(), end, |node| self.keys[node as usize])
    }
}
