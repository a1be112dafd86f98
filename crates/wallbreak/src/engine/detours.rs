//! The best route without each of many cells, on any space and with any budget.
//!
//! The cells in question are the *suspects*, in the order in which one shortest route needs them. A
//! search for each would cover the same ground again and again. So the searches share it, by halving:
//!
//! ```text
//!   to judge a range of suspects, given the labels that were held back for a wider range:
//!       queue those of them that need no suspect of this range
//!       search on, and hold back each child whose step needs a suspect of this range
//!       stop at the first label whose way on needs none: that route gets round the whole range
//!       judge each half of the range, for routes that beat it
//!       forget the labels that this call settled
//! ```
//!
//! The search is A*. Its heuristic is the exact way on over the unchanged map, so that a label's
//! bound is the cost of a real route. That route is a detour if it needs no suspect of the range.

use std::ops::Range;

use super::tables::Way;
use super::{Context, Event, Heap, Request, Routes};
use crate::memory::Memory;
use crate::model::{Cost, Pos, Result};
use crate::space::Node;

/// The work of settling one label.
const LABEL_WORK: usize = 16;
/// Comes after every suspect's number.
const NO_SUSPECT: u32 = u32::MAX - 1;
const UNKNOWN: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    /// The cost so far, plus that of the way on.
    bound: Cost,
    breaks: u64,
    node: Node,
    /// The node that it stepped from; at a start, its own.
    from: Node,
}

/// One label of a node's list, which runs from the newest to the oldest.
#[derive(Clone, Copy)]
struct Settled {
    cost: Cost,
    breaks: u64,
    node: Node,
    earlier: Option<u32>,
}

struct Detours<'a> {
    request: Request<'a>,
    /// The ways on from each node to a goal, with the steps as a walker takes them. Every suspect has
    /// a node there, since it is on or beside a route that the search for these has covered.
    onward: &'a Routes,
    baseline: Cost,
    /// For each node, its number among the suspects.
    suspect_at: Vec<u32>,
    /// For each way on, the lowest number of a suspect that it needs.
    first_needed: Vec<u32>,
    queue: Heap<Label>,
    settled: Vec<Settled>,
    /// For each node, the index of its newest settled label.
    newest: Vec<Option<u32>>,
    /// For each suspect, the cost of the best route without it.
    costs: Vec<Option<Cost>>,
}

/// For each suspect, the cost of the best route without it. No suspect is a start or a goal.
///
/// `onward` must have every label within the budget. If no route could exceed that, it needs only the
/// cheapest.
pub(crate) fn costs_without(
    request: Request,
    suspects: &[Pos],
    baseline: Cost,
    onward: &Routes,
    context: &mut Context,
) -> Result<Vec<Option<Cost>>> {
    context.note(Event::Detours);
    let memory = &mut context.memory;
    let nodes = onward.fronts.index.slots();
    let mut detours = Detours {
        request,
        onward,
        baseline,
        suspect_at: memory.filled(nodes, NO_SUSPECT)?,
        first_needed: memory.filled(onward.fronts.len() + 1, UNKNOWN)?,
        queue: Heap::default(),
        settled: Vec::new(),
        newest: memory.filled(nodes, None)?,
        costs: memory.filled(suspects.len(), None)?,
    };
    for (number, &pos) in (0..).zip(suspects) {
        detours.suspect_at[onward.node(pos) as usize] = number;
    }
    let nodes = request.starts.iter().map(|&start| onward.node(start));
    let starts =
        memory.collect(nodes.filter_map(|node| detours.label(node, node, Cost::ZERO, 0)))?;
    detours.judge(0..suspects.len() as u32, &starts, None, context)?;
    detours.queue.free(&mut context.memory);
    Ok(detours.costs)
}

impl Detours<'_> {
    /// `best` is the cost of a known route that needs no suspect of the range.
    fn judge(
        &mut self,
        range: Range<u32>,
        waiting: &[Label],
        best: Option<Cost>,
        context: &mut Context,
    ) -> Result<()> {
        let settled_before = self.settled.len();
        let mut held_back = Vec::new();
        for &label in waiting.iter().filter(|label| is_below(label.bound, best)) {
            self.offer(label, &range, &mut held_back, &mut context.memory)?;
        }
        context.poll(waiting.len())?;
        let best = self.search(&range, best, &mut held_back, context)?.or(best);
        if range.len() <= 1 || held_back.is_empty() || best == Some(self.baseline) {
            self.costs[range.start as usize..range.end as usize].fill(best);
        } else {
            let middle = range.start.midpoint(range.end);
            self.judge(range.start..middle, &held_back, best, context)?;
            self.judge(middle..range.end, &held_back, best, context)?;
        }
        for label in self.settled.drain(settled_before..).rev() {
            self.newest[label.node as usize] = label.earlier;
        }
        context.memory.discard(held_back);
        Ok(())
    }

    /// The cost of the best route that needs no suspect of the range, if it is below `best`.
    fn search(
        &mut self,
        range: &Range<u32>,
        best: Option<Cost>,
        held_back: &mut Vec<Label>,
        context: &mut Context,
    ) -> Result<Option<Cost>> {
        while let Some(Label { bound, breaks, node, .. }) = self.queue.pop_if(|_| true) {
            let Some(way) = self.way_on(node, breaks) else { continue };
            let cost = bound.minus(way.cost);
            if self.is_dominated(node, cost, breaks) {
                continue;
            }
            context.poll(LABEL_WORK)?;
            let memory = &mut context.memory;
            // A way that needs only earlier suspects would do too. It is passed over, which keeps one
            // number enough for each way, and the search then finds its cost further on.
            if self.first_needed(node, way, memory)? >= range.end {
                self.queue.clear();
                return Ok(Some(bound));
            }
            let earlier = self.newest[node as usize].replace(self.settled.len() as u32);
            memory.push_passing(&mut self.settled, Settled { cost, breaks, node, earlier })?;
            for step in self.onward.graph.steps(node) {
                let cost = cost.plus(step.paid());
                let breaks = if self.request.has_spare_budget() {
                    0
                } else {
                    breaks + u64::from(step.breaks)
                };
                if !self.is_dominated(step.node, cost, breaks)
                    && let Some(child) = self.label(node, step.node, cost, breaks)
                    && is_below(child.bound, best)
                {
                    self.offer(child, range, held_back, memory)?;
                }
            }
        }
        Ok(None)
    }

    /// `None` if it has no way on within the budget and the cost limit.
    #[inline]
    fn label(&self, from: Node, node: Node, cost: Cost, breaks: u64) -> Option<Label> {
        let bound = cost.plus(self.way_on(node, breaks)?.cost);
        (bound.to_f64() <= self.request.max_cost).then_some(Label { bound, breaks, node, from })
    }

    #[inline]
    fn way_on(&self, node: Node, breaks: u64) -> Option<Way> {
        self.onward.best(node, self.request.budget.checked_sub(breaks)?)
    }

    #[inline]
    fn offer(
        &mut self,
        label: Label,
        range: &Range<u32>,
        held_back: &mut Vec<Label>,
        memory: &mut Memory,
    ) -> Result<()> {
        if self.needed_by(label.from, label.node).any(|suspect| range.contains(&suspect)) {
            memory.push_passing(held_back, label)
        } else {
            self.queue.push(label, memory)
        }
    }

    #[inline]
    fn is_dominated(&self, node: Node, cost: Cost, breaks: u64) -> bool {
        let at = |index: Option<u32>| index.map(|index| &self.settled[index as usize]);
        let mut labels =
            std::iter::successors(at(self.newest[node as usize]), |label| at(label.earlier));
        labels.any(|label| label.breaks <= breaks && label.cost <= cost)
    }

    /// For each cell that a step needs, its number among the suspects.
    #[inline]
    fn needed_by(&self, from: Node, to: Node) -> impl Iterator<Item = u32> {
        let graph = &self.onward.graph;
        let cells = self.request.space().cells_needed(graph.pos(from), graph.pos(to));
        cells.map(|pos| self.suspect_at[self.onward.node(pos) as usize])
    }

    /// The lowest number of a suspect that a way on needs. Ways share their ends, so each is
    /// followed only as far as one that is known.
    fn first_needed(&mut self, mut node: Node, mut way: Way, memory: &mut Memory) -> Result<u32> {
        let mut passed = Vec::new();
        while self.first_needed[way.number as usize] == UNKNOWN {
            let Some((next, next_way)) = self.onward.parent(node, way) else { break };
            let own = self.needed_by(node, next).min().unwrap_or(NO_SUSPECT);
            memory.push_passing(&mut passed, (way.number, own))?;
            node = next;
            way = next_way;
        }
        let mut first = self.first_needed[way.number as usize].min(NO_SUSPECT);
        for &(number, own) in passed.iter().rev() {
            first = first.min(own);
            self.first_needed[number as usize] = first;
        }
        memory.discard(passed);
        Ok(first)
    }
}

fn is_below(cost: Cost, best: Option<Cost>) -> bool {
    best.is_none_or(|best| cost < best)
}
