//! Replacement paths: the best route without each cell of the shortest one, from two tables of costs.
//! It needs steps that can be walked both ways alike, so four moves and a budget that plays no part.
//!
//! Number the route's cells from 1. A cell's *branch* is the number of the last of them on a cheapest
//! way to it, or 0 if that way comes from another start. With cell `i` solid, the way to a lower
//! branch is unharmed, and so is the way on from a higher one. So a detour is a cheapest way into a
//! lower branch, perhaps a walk within branch `i`, and one step into a higher branch.

use crate::engine::{Context, CostTable, Event, Heap, Request};
use crate::memory::Memory;
use crate::model::{Cost, Pos, Result};
use crate::space::pages::{INNER_OFFSETS, is_inner};
use crate::space::{Node, STEPS};
use crate::storage::PageIndex;

const NO_ROUTE: u64 = u64::MAX;
const NO_BRANCH: u32 = u32::MAX;

/// The chokepoints of a shortest `route`, each with the cost without it. `outward` has the costs from
/// the starts, and `onward` those to the goals.
pub(crate) fn replacement_paths(
    request: Request,
    route: &[Pos],
    outward: CostTable,
    onward: CostTable,
    context: &mut Context,
) -> Result<Vec<(Pos, Option<Cost>)>> {
    context.note(Event::ReplacementPaths);
    let baseline = whole(onward.get(route[0]));
    let mut tree = Tree {
        request,
        route,
        branches: context.memory.filled(outward.index.slots(), NO_BRANCH)?,
        detours: RangeMinimum::new(route.len() + 1, &mut context.memory)?,
        entries: Vec::new(),
        outward,
        onward,
    };
    tree.grow(context)?;

    let entries = std::mem::take(&mut tree.entries);
    let mut heap = Heap::default();
    let mut entries = entries.iter().peekable();
    let mut list = Vec::new();
    let detours = std::mem::take(&mut tree.detours).into_values().skip(1);
    let cells = &route[..route.len() - 1];
    for ((branch, &cell), around) in (1..).zip(cells).zip(detours).skip(1) {
        while let Some(entry) = entries.next_if(|entry| entry.branch <= branch) {
            if entry.branch == branch && entry.total < around {
                heap.push((entry.total, entry.pos), &mut context.memory)?;
            }
        }
        let best = tree.best_through(branch, around, &mut heap, context)?;
        if best > baseline {
            let cost = Cost::of_whole(best);
            let has_route = best != NO_ROUTE && cost.to_f64() <= request.max_cost;
            context.memory.push_passing(&mut list, (cell, has_route.then_some(cost)))?;
        }
    }
    heap.free(&mut context.memory);
    Ok(list)
}

struct Tree<'a> {
    request: Request<'a>,
    route: &'a [Pos],
    outward: CostTable,
    onward: CostTable,
    /// For each slot of `outward`.
    branches: Vec<u32>,
    /// For each branch, the best detour that keeps out of it.
    detours: RangeMinimum,
    /// In the order of their branches.
    entries: Vec<Entry>,
}

/// A step from a lower branch, and the cost of the best route that takes it, on the whole map.
struct Entry {
    branch: u32,
    pos: Pos,
    total: u64,
}

impl Tree<'_> {
    /// Gives each cell its branch, and notes each step into a higher one.
    fn grow(&mut self, context: &mut Context) -> Result<()> {
        let starts = self.request.usable(self.request.starts).filter(|&pos| pos != self.route[0]);
        let roots = starts.map(|start| (0, start)).chain((1..).zip(self.route.iter().copied()));
        roots
            .clone()
            .for_each(|(branch, pos)| self.branches[self.outward.index.slot(pos)] = branch);
        let mut stack = Vec::new();
        for (branch, root) in roots {
            context.memory.push_passing(&mut stack, root)?;
            while let Some(pos) = stack.pop() {
                let here = whole(self.outward.get(pos));
                for (step, slot) in slots_beside(&self.outward.index, pos).into_iter().enumerate() {
                    let other = self.branches[slot];
                    let there = whole(self.outward.at(slot));
                    let next = pos.offset(STEPS[step].0, STEPS[step].1);
                    if other < branch {
                        self.note_step(other, (branch, pos), there, &mut context.memory)?;
                    } else if other == NO_BRANCH
                        && there != NO_ROUTE
                        && there == here + self.cost(next)
                    {
                        self.branches[slot] = branch;
                        context.memory.push_passing(&mut stack, next)?;
                    }
                }
                context.poll(1)?;
            }
        }
        // Ending at a goal gets round every later cell of the route.
        for &goal in self.request.goals {
            if let Some(cost) = self.outward.get(goal) {
                let branch = self.branches[self.outward.index.slot(goal)] as usize;
                self.detours.offer(branch + 1..self.route.len(), cost.whole as u64);
            }
        }
        Ok(())
    }

    /// Notes a step to `pos`, from a cell of a `lower` branch whose own cost is `before`.
    fn note_step(
        &mut self,
        lower: u32,
        (branch, pos): (u32, Pos),
        before: u64,
        memory: &mut Memory,
    ) -> Result<()> {
        let total = (before + self.cost(pos)).saturating_add(whole(self.onward.get(pos)));
        self.detours.offer(lower as usize + 1..branch as usize, total);
        if pos == self.route[branch as usize - 1] {
            return Ok(());
        }
        memory.push_passing(&mut self.entries, Entry { branch, pos, total })
    }

    /// The best detour that walks within `branch`, if it beats `best`. This is A* from the entries in
    /// the heap, with the way on as its heuristic. It spends the branch, and leaves the heap empty.
    fn best_through(
        &mut self,
        branch: u32,
        mut best: u64,
        heap: &mut Heap<(u64, Pos)>,
        context: &mut Context,
    ) -> Result<u64> {
        self.branches[self.outward.index.slot(self.route[branch as usize - 1])] = 0;
        while let Some((total, pos)) = heap.pop_if(|&(total, _)| total < best) {
            let slot = self.outward.index.slot(pos);
            let rest = whole(self.onward.get(pos));
            if self.branches[slot] > branch || rest == 0 {
                best = total;
            } else if std::mem::take(&mut self.branches[slot]) == branch {
                for (step, slot) in slots_beside(&self.outward.index, pos).into_iter().enumerate() {
                    if (branch..NO_BRANCH).contains(&self.branches[slot]) {
                        let next = pos.offset(STEPS[step].0, STEPS[step].1);
                        let total = (total - rest + self.cost(next))
                            .saturating_add(whole(self.onward.get(next)));
                        heap.push((total, next), &mut context.memory)?;
                    }
                }
            }
            context.poll(4)?;
        }
        heap.clear();
        Ok(best)
    }

    fn cost(&self, pos: Pos) -> u64 {
        self.request.grid.cost(pos).into()
    }
}

/// The slots of the four cells beside `pos`, in the order of `STEPS`.
#[inline(always)]
fn slots_beside(index: &PageIndex, pos: Pos) -> [usize; 4] {
    let slot = index.slot(pos) as Node;
    if is_inner(slot) {
        return std::array::from_fn(|step| slot.wrapping_add(INNER_OFFSETS[step]) as usize);
    }
    std::array::from_fn(|step| index.slot(pos.offset(STEPS[step].0, STEPS[step].1)))
}

fn whole(cost: Option<Cost>) -> u64 {
    cost.map_or(NO_ROUTE, |cost| cost.whole as u64)
}

/// For each place, the least value that was offered to a range with that place: a segment tree.
#[derive(Default)]
struct RangeMinimum(Vec<u64>);

impl RangeMinimum {
    fn new(places: usize, memory: &mut Memory) -> Result<Self> {
        memory.filled(2 * places, NO_ROUTE).map(Self)
    }

    fn offer(&mut self, places: std::ops::Range<usize>, value: u64) {
        let leaves = self.0.len() / 2;
        let mut first = leaves + places.start;
        let mut end = leaves + places.end;
        while first < end {
            if first % 2 == 1 {
                self.0[first] = self.0[first].min(value);
            }
            if end % 2 == 1 {
                self.0[end - 1] = self.0[end - 1].min(value);
            }
            first = first.div_ceil(2);
            end /= 2;
        }
    }

    /// The value of each place.
    fn into_values(mut self) -> impl Iterator<Item = u64> {
        for node in 2..self.0.len() {
            self.0[node] = self.0[node].min(self.0[node / 2]);
        }
        let leaves = self.0.len() / 2;
        self.0.into_iter().skip(leaves)
    }
}
