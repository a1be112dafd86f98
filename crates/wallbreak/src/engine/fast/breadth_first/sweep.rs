//! The inner loop: it moves the frontier over ordinary cells, and stops for anything else.
//!
//! ```text
//!   until the frontier is empty or a limit is reached:
//!       for each label of the frontier:
//!           if it goes by a bucket, or its neighbours have no pages yet: stop here
//!           pay for its cell, and note it in the record or the history
//!           for each neighbour whose mark it beats: mark it, and add a child there
//!       the children are the new frontier, and the clock moves on by 1
//! ```
//!
//! Where routes are wanted, a king's diagonal steps wait until the whole frontier has taken its straight
//! ones. So a cell that both get to has a straight parent, and routes do not zigzag.

use super::Label;
use super::marks::Mark;
use crate::engine::fast::BreadthFirst;
use crate::engine::history::{History, ParentRef};
use crate::engine::tables::Record;
use crate::engine::{Job, Want};
use crate::memory::Memory;
use crate::model::{Moves, Result};
use crate::space::pages::{INNER_OFFSETS, Offsets, Pages, SPAN_MIDDLE, span};
use crate::space::{Node, STRAIGHT_STEPS, steps_where};
use crate::storage::set_bits;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The sweep stops at this clock, and once this many labels are expanded.
    pub clock: u64,
    pub expanded: usize,
}

impl BreadthFirst {
    /// Expands frontier after frontier, up to the limits or to a label on a special cell. If it
    /// stopped at a cell that must first be linked, it returns that.
    #[inline(never)]
    pub(super) fn sweep(
        &mut self,
        job: &Job,
        limits: Limits,
        memory: &mut Memory,
    ) -> Result<Option<Node>> {
        let room = 10 * (self.frontier.len + self.diagonals_due.len()) + self.next.len + 256;
        memory.lengthen(&mut self.frontier.room, room)?;
        memory.lengthen(&mut self.next.room, room)?;
        // Each kind of answer gets a copy of the loop, which need not test for it.
        match (job.request.moves, job.want) {
            (Moves::Four, Want::Arrival | Want::Tradeoff) => {
                self.run::<4>(job, Want::Arrival, limits, memory)
            }
            (Moves::Four, Want::Route) => self.run::<4>(job, Want::Route, limits, memory),
            (Moves::Four, Want::Costs | Want::PriceTable) => {
                self.run::<4>(job, Want::Costs, limits, memory)
            }
            (Moves::Four, Want::Fronts) => self.run::<4>(job, Want::Fronts, limits, memory),
            (_, want) => self.run::<8>(job, want, limits, memory),
        }
    }

    #[inline(always)]
    fn run<const N: usize>(
        &mut self,
        job: &Job,
        want: Want,
        limits: Limits,
        memory: &mut Memory,
    ) -> Result<Option<Node>> {
        let Self { frontier, next, diagonals_due, pages, history, record, .. } = self;
        let marks = &mut self.marks[..];
        let steps = &self.steps[..];
        let floor = self.arrival.mark;
        let budget = self.budget;
        let is_backward = job.is_backward();
        let mut sweep = Sweep {
            pages,
            marks,
            steps,
            diagonals_due,
            history,
            record,
            memory,
            floor,
            budget,
            is_backward,
        };
        let room = frontier.room.len().min(next.room.len());
        let mut labels = &mut frontier.room[..room];
        let mut len = frontier.len;
        let mut children = Children { room: &mut next.room[..room], len: next.len, want };
        let mut clock = self.clock;
        let mut expanded = self.expanded;
        let mut widths = [0; 2];
        let stopped_at = loop {
            // Where the frontier grows evenly, as in corridors and on open ground, branches are
            // predictable and let the processor run ahead. Elsewhere it is faster to have none.
            let is_predictable = N == 4 && grows_evenly(widths, len);
            widths = [widths[1], len];
            let rest = match is_predictable {
                true => sweep.expand::<N, true>(&labels[..len], clock, &mut children)?,
                false => sweep.expand::<N, false>(&labels[..len], clock, &mut children)?,
            };
            expanded += len - rest;
            len = rest;
            if rest > 0 {
                break Some(labels[rest - 1]);
            }
            if N == 8 {
                sweep.take_diagonals(&mut children);
            }
            std::mem::swap(&mut labels, &mut children.room);
            len = children.len;
            children.len = 0;
            clock += 1;
            if !(1..=room / N).contains(&len)
                || clock >= limits.clock
                || expanded >= limits.expanded
            {
                break None;
            }
        };
        let children_len = children.len;
        // Each clock swapped the two lists.
        if (clock - self.clock) % 2 == 1 {
            std::mem::swap(frontier, next);
        }
        frontier.len = len;
        next.len = children_len;
        self.clock = clock;
        self.expanded = expanded;
        Ok(stopped_at.filter(|label| !label.mark.goes_by_bucket()).map(|label| label.node))
    }
}

/// Whether a frontier has grown by as much as the one before it did, as in widths of 4, 8 and 12.
#[inline(always)]
fn grows_evenly([before_last, last]: [usize; 2], width: usize) -> bool {
    width.wrapping_sub(last) == last.wrapping_sub(before_last)
}

/// The parts of the search that the loop uses, borrowed so that they can stay in registers.
struct Sweep<'a> {
    pages: &'a Pages,
    marks: &'a mut [Mark],
    steps: &'a [u8],
    diagonals_due: &'a mut Vec<Parent>,
    history: &'a mut History,
    record: &'a mut Record<u32>,
    memory: &'a mut Memory,
    /// Only a label with more breaks left than this goes on.
    floor: Mark,
    budget: u64,
    is_backward: bool,
}

impl Sweep<'_> {
    /// Expands labels from the last to the first, and returns how many are left when it must stop.
    ///
    /// Two labels on an ordinary cell were made in the order of their breaks left. So the better goes first,
    /// and the other finds its neighbours taken.
    #[inline(always)]
    fn expand<const N: usize, const BRANCHES: bool>(
        &mut self,
        labels: &[Label],
        clock: u64,
        children: &mut Children,
    ) -> Result<usize> {
        let Self { floor, budget, is_backward, .. } = *self;
        let want = children.want;
        let cost = clock as u32 - u32::from(is_backward);
        for (index, &Label { node, parent, mark, .. }) in labels.iter().enumerate().rev() {
            let is_plain = mark.is_plain();
            if !is_plain && (mark.goes_by_bucket() || !self.pages.is_linked(node)) {
                return Ok(index + 1);
            }
            let left = mark.after_entering();
            if matches!(want, Want::Costs | Want::PriceTable | Want::Fronts) {
                let breaks = budget - if is_backward { mark } else { left }.breaks_left();
                self.record.add(want, node, parent, (cost, breaks), self.memory)?;
            } else if left <= floor {
                continue;
            }
            let reference = self.history.add_for(want, node, parent, self.memory)?;
            let steps = if N == 8 { self.steps[node as usize] } else { STRAIGHT_STEPS };
            let parent = Parent { node, left, reference, steps };
            let diagonals = match is_plain {
                true => children.add::<N, BRANCHES>(
                    parent,
                    &mut self.marks[span(node)],
                    SPAN_MIDDLE,
                    &INNER_OFFSETS,
                ),
                false => {
                    children.add::<N, BRANCHES>(parent, self.marks, node, self.pages.offsets(node))
                }
            };
            if diagonals != 0 {
                self.memory.push(self.diagonals_due, Parent { steps: diagonals, ..parent })?;
            }
        }
        Ok(0)
    }

    fn take_diagonals(&mut self, children: &mut Children) {
        for parent in self.diagonals_due.drain(..) {
            let offsets = self.pages.offsets(parent.node);
            for offset in set_bits(parent.steps.into()).map(|step| offsets[step % 8]) {
                let mark = &mut self.marks[parent.node.wrapping_add(offset) as usize];
                children.offer(parent, offset, mark, false);
            }
        }
    }
}

/// A label that has entered its cell.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    node: Node,
    left: Mark,
    pub reference: ParentRef,
    /// The steps that it is to take.
    steps: u8,
}

/// The next frontier. It has room for all children of this one.
struct Children<'a> {
    room: &'a mut [Label],
    len: usize,
    want: Want,
}

impl Children<'_> {
    /// Adds a child on each neighbour whose mark the parent beats. `marks[place]` is the parent's own.
    /// Returns the diagonal steps that must wait.
    #[inline(always)]
    fn add<const N: usize, const BRANCHES: bool>(
        &mut self,
        parent: Parent,
        marks: &mut [Mark],
        place: u32,
        offsets: &Offsets,
    ) -> u8 {
        let place = |step: usize| place.wrapping_add(offsets[step]) as usize;
        if N == 8 {
            let useful = parent.steps & steps_where::<N>(|step| parent.left > marks[place(step)]);
            let waiting = if self.want.has_parents() { useful & !STRAIGHT_STEPS } else { 0 };
            for step in set_bits((useful & !waiting).into()).map(|step| step % N) {
                self.offer(parent, offsets[step], &mut marks[place(step)], true);
            }
            return waiting;
        }
        for step in 0..N {
            if !BRANCHES || parent.left > marks[place(step)] {
                self.offer(parent, offsets[step], &mut marks[place(step)], BRANCHES);
            }
        }
        0
    }

    /// Writes a child in any case, but counts it only if it is useful. That needs no branch.
    #[inline(always)]
    fn offer(&mut self, parent: Parent, offset: u32, mark: &mut Mark, is_useful: bool) {
        let child = &mut self.room[self.len];
        let before = *mark;
        child.node = parent.node.wrapping_add(offset);
        child.mark = parent.left.on(before);
        if self.want.has_parents() {
            child.parent = parent.reference;
        }
        *mark = if is_useful { child.mark } else { child.mark.max(before) };
        self.len += usize::from(is_useful || parent.left > before);
    }
}
