//! The general search: A* with several labels for each node. It takes any job, on any space.
//!
//! ```text
//!   queue a label at each source
//!   while the queue has labels:
//!       take the one with the lowest bound, and among those the fewest breaks (see `label::rank`)
//!       if a label that was settled at its node dominates it: drop it
//!       settle it
//!       if its node is a target: it has arrived
//!       for each step from its node:
//!           queue a child, unless that passes a limit or is plainly dominated
//! ```
//!
//! A label's *key* is its cost so far, and its *bound* is the key plus the heuristic. The job's
//! [`Keep`] turns this one loop into three textbook searches:
//!
//! | Keep | The key counts | A node settles | Known as |
//! |---|---|---|---|
//! | `Undominated` | The cost | Each label with fewer breaks than the last | Label-setting |
//! | `Cheapest`, `AtPrice` | The cost, and any price for each break | One label | Dijkstra's search |
//! | `FewestBreaks` | The breaks | One label | A flood |

mod label;
mod queue;
mod setup;

use label::{Label, Offer, Queued};
use queue::Queue;

use super::history::{History, NO_PARENT};
use super::key::Weights;
use super::tables::Record;
use super::targets::Targets;
use super::{Context, Effort, Event, Heuristic, Job, Keep, Key, Progress, Search, Table};
use crate::memory::Memory;
use crate::model::{Pos, Result, TradeoffPoint};
use crate::space::{Graph, LowerBound, Node, Step, Stride};

/// The work of settling one label, and of comparing it with one of its node's front.
const LABEL_WORK: usize = 8;
const COMPARISON_WORK: usize = 2;

#[derive(Default)]
pub(crate) struct GeneralSearch<K: Key> {
    graph: Graph,
    /// For each node: only a label with fewer breaks than this is of use there. It begins just above
    /// the budget, and falls with each label that settles there, unless the heuristic is from prices.
    breaks_to_beat: Vec<K::Breaks>,
    last_queued: Vec<Queued<K>>,
    queue: Queue<K>,
    /// The settled labels: for a route in the history, and for a table in the record.
    history: History,
    record: Record<K>,
    targets: Targets,
    to_targets: LowerBound,
    weights: Weights<K>,
    /// Falls with each arrival, so that the next has fewer breaks.
    budget: u64,
    /// The key of the cost limit.
    max_bound: K,
    arrival: Label<K>,
    effort: Effort,
}

impl<K: Key> Search for GeneralSearch<K> {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        context.note(if K::IS_WIDE { Event::GeneralWide } else { Event::General });
        let memory = &mut context.memory;
        self.reset(job, memory)?;
        self.limit_breaks_by_contours(job, memory)?;
        for (source, initial_cost) in job.sources_with_costs() {
            let node = self.add_node(job, source, memory)?;
            let bound = K::of(initial_cost.into()) + self.estimate(job, node, 0);
            if bound <= self.max_bound {
                self.queue.push_source(
                    Label::new(job, node, bound, Offer::default(), NO_PARENT),
                    memory,
                )?;
            }
        }
        Ok(())
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        self.history.thin_out(context, |visit| self.queue.for_each_parent(visit))?;
        let Context { memory, thresholds, .. } = context;
        let widest_bound = K::from_low_bits(job.widest_narrow_key(thresholds).into());
        let pause_at = self.effort.work.saturating_add(work);
        while self.effort.work < pause_at {
            let Some(label) = self.take_next(job, memory)? else {
                return Ok(Progress::Exhausted);
            };
            let breaks = label.breaks(job);
            if !K::IS_WIDE && (label.bound > widest_bound || breaks > thresholds.narrow_breaks) {
                return Ok(Progress::Overflowed);
            }
            let key = label.bound - self.estimate(job, label.node, breaks);
            if self.is_dominated(job, label.node, key, breaks) {
                continue;
            }
            self.settle(job, label, key, memory)?;
            if job.want.has_targets()
                && self.targets.contains(job.request.grid, self.graph.pos(label.node))
            {
                return Ok(self.arrive(job, label, key));
            }
            self.expand(job, label, key, memory)?;
        }
        Ok(Progress::Paused)
    }

    fn effort(&self) -> Effort {
        let bound = self.queue.last_bound().cost().to_f64() as u64;
        Effort { area: self.graph.pages().area(), bound, ..self.effort }
    }

    fn trace(&self, _: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        self.history.trace(self.arrival.node, self.arrival.parent, self.graph.pages(), memory)
    }

    fn take_table(&mut self, job: &Job, memory: &mut Memory) -> Result<Table> {
        self.record.take(job, self.graph.pages(), memory)
    }
}

impl<K: Key> GeneralSearch<K> {
    #[inline(always)]
    fn take_next(&mut self, job: &Job, memory: &mut Memory) -> Result<Option<Label<K>>> {
        let to_beat = &self.breaks_to_beat;
        let may_settle = |label: &Label<K>| label.breaks(job) < to_beat[label.node as usize].into();
        self.queue.pop(may_settle, memory)
    }

    /// Whether a settled label is no worse on both counts, or an arrival has lowered the budget too far.
    #[inline(always)]
    fn is_dominated(&mut self, job: &Job, node: Node, key: K, breaks: u64) -> bool {
        if breaks > self.budget || breaks >= self.breaks_to_beat[node as usize].into() {
            return true;
        }
        // A heuristic from prices depends on the breaks, so labels come to a node in no order of cost.
        // Each must then be compared with the node's whole front.
        job.has_price_bounds()
            && self.record.fronts.front(node).any(|settled| {
                self.effort.work += COMPARISON_WORK;
                settled.key() <= key && settled.breaks() <= breaks
            })
    }

    /// Keeps a label for good.
    #[inline(always)]
    fn settle(&mut self, job: &Job, label: Label<K>, key: K, memory: &mut Memory) -> Result<()> {
        let breaks = label.breaks(job);
        self.effort.work += LABEL_WORK;
        self.effort.labels += 1;
        self.effort.most_breaks = self.effort.most_breaks.max(breaks);
        if job.has_price_bounds() {
            return self.record.add_to_front(label.node, NO_PARENT, (key, breaks), memory);
        }
        // Later labels here cost no less, so only fewer breaks can make one worth keeping.
        let breaks_to_beat = if job.keep == Keep::Undominated { breaks } else { 0 };
        self.breaks_to_beat[label.node as usize] = K::breaks(breaks_to_beat);
        self.record.add(job.want, label.node, label.parent, (key, breaks), memory)
    }

    fn arrive(&mut self, job: &Job, label: Label<K>, key: K) -> Progress {
        let breaks = label.breaks(job);
        self.arrival = label;
        self.budget = breaks.saturating_sub(1);
        let cost = key - self.weights.of_breaks(breaks);
        Progress::Arrived(TradeoffPoint { breaks, cost: cost.cost() })
    }

    /// Queues the children of a settled label.
    #[inline(always)]
    fn expand(&mut self, job: &Job, label: Label<K>, key: K, memory: &mut Memory) -> Result<()> {
        if self.graph.prepare(job.space(), label.node, memory)? {
            self.extend_tables(job, memory)?;
        }
        let parent = self.history.add_for(job.want, label.node, label.parent, memory)?;
        let breaks = label.breaks(job);
        let weights = self.weights;
        let offer_by = |step: Step| Offer {
            key: key + weights.of(step),
            breaks: K::breaks(breaks + u64::from(step.breaks)),
            would_zigzag: step.stride == Stride::KingDiagonal && job.want.has_parents(),
            needless: step.needless,
        };
        let mut steps = self.graph.steps(label.node).without(label.needless);
        if !self.graph.has_needless_steps() {
            steps =
                steps.keeping(&self.last_queued, |step, queued| !queued.dominates(offer_by(step)));
        }
        for step in steps {
            let offer = offer_by(step);
            if offer.breaks >= self.breaks_to_beat[step.node as usize] {
                continue;
            }
            let bound = offer.key + self.estimate(job, step.node, offer.breaks.into());
            if bound <= self.max_bound {
                if let Some(queued) = self.last_queued.get_mut(step.node as usize) {
                    *queued = Queued::of(offer);
                }
                self.queue.push(Label::new(job, step.node, bound, offer, parent), memory)?;
            }
        }
        Ok(())
    }

    /// The heuristic: no way on from a node, after these breaks, costs less.
    #[inline(always)]
    fn estimate(&self, job: &Job, node: Node, breaks: u64) -> K {
        match job.heuristic {
            Heuristic::None => K::default(),
            Heuristic::OpenGround => K::of(self.to_targets.at(self.graph.pos(node))),
            Heuristic::Prices(tables) => {
                let pos = self.graph.pos(node);
                let breaks_left = job.request.budget - breaks;
                let priced = tables.iter().map(|table| table.lower_bound(pos, breaks_left)).max();
                K::from_low_bits(priced.unwrap_or(0).into()).max(K::of(self.to_targets.at(pos)))
            }
        }
    }
}
