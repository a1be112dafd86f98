//! The inner loop: it moves the frontier over ordinary cells, and stops for anything else.

use super::marks::Mark;
use super::{BreadthFirst, Label};
use crate::engine::history::{History, Origin};
use crate::engine::pages::{INNER_OFFSETS, Offsets, Pages, SPAN_MIDDLE, span};
use crate::engine::tables::Tables;
use crate::engine::{Job, Memory, Want};
use crate::model::{Moves, Result};
use crate::storage::{set_bits, steps_where};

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
    ) -> Result<Option<u32>> {
        let room = 10 * self.frontier.len + self.next.len + 256;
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
    ) -> Result<Option<u32>> {
        let Self { frontier, next, pages, history, tables, .. } = self;
        let marks = &mut self.marks[..];
        let steps = &self.steps[..];
        let floor = self.arrival.mark;
        let budget = self.budget;
        let is_backward = job.is_backward();
        let mut sweep =
            Sweep { pages, marks, steps, history, tables, memory, floor, budget, is_backward };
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
            let is_predictable = N == 4 && len + widths[0] == 2 * widths[1];
            widths = [widths[1], len];
            let rest = match is_predictable {
                true => sweep.expand::<N, true>(&labels[..len], clock, &mut children)?,
                false => sweep.expand::<N, false>(&labels[..len], clock, &mut children)?,
            };
            expanded = expanded + len - rest;
            len = rest;
            if rest > 0 {
                break Some(labels[rest - 1]);
            }
            std::mem::swap(&mut labels, &mut children.room);
            len = children.len;
            children.len = 0;
            clock = clock + 1;
            if !(1..=room / N).contains(&len)
                || clock >= limits.clock
                || expanded >= limits.expanded
            {
                break None;
            }
        };
        let children_len = children.len;
        if (clock - self.clock) % 2 == 1 {
            std::mem::swap(frontier, next);
        }
        frontier.len = len;
        next.len = children_len;
        self.clock = clock;
        self.expanded = expanded;
        Ok(stopped_at.filter(|label| !label.mark.is_special()).map(|label| label.cell))
    }
}

/// The parts of the search that the loop uses, borrowed so that they can stay in registers.
struct Sweep<'a> {
    pages: &'a Pages,
    marks: &'a mut [Mark],
    steps: &'a [u8],
    history: &'a mut History,
    tables: &'a mut Tables<u32>,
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
        for (index, &Label { cell, origin, mark, .. }) in labels.iter().enumerate().rev() {
            let is_plain = mark.is_plain();
            if !is_plain && (mark.is_special() || !self.pages.is_linked(cell)) {
                return Ok(index + 1);
            }
            let left = mark.after_entering();
            if matches!(want, Want::Costs | Want::PriceTable | Want::Fronts) {
                let breaks = budget - if is_backward { mark } else { left }.breaks_left();
                self.tables.add(want, cell, origin, (cost, breaks), self.memory)?;
            } else if left <= floor {
                continue;
            }
            let in_history = self.history.add_for(want, cell, origin, self.memory)?;
            let parent = Parent {
                cell,
                left,
                in_history,
                steps: if N == 8 { self.steps[cell as usize] } else { 0 },
            };
            match is_plain {
                true => children.add::<N, BRANCHES>(
                    parent,
                    &mut self.marks[span(cell)],
                    SPAN_MIDDLE,
                    &INNER_OFFSETS,
                ),
                false => {
                    children.add::<N, BRANCHES>(parent, self.marks, cell, self.pages.offsets(cell))
                }
            }
        }
        Ok(0)
    }
}

/// A label that has entered its cell.
#[derive(Clone, Copy)]
struct Parent {
    cell: u32,
    left: Mark,
    in_history: Option<Origin>,
    /// With diagonal moves, the steps that the rules allow.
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
    #[inline(always)]
    fn add<const N: usize, const BRANCHES: bool>(
        &mut self,
        parent: Parent,
        marks: &mut [Mark],
        place: u32,
        offsets: &Offsets,
    ) {
        let place = |step: usize| place.wrapping_add(offsets[step]) as usize;
        if N == 8 {
            let useful = steps_where::<N>(|step| parent.left > marks[place(step)]);
            for step in set_bits((useful & parent.steps).into()).map(|step| step % N) {
                self.offer(parent, (step, offsets[step]), &mut marks[place(step)], true);
            }
            return;
        }
        for step in 0..N {
            if !BRANCHES || parent.left > marks[place(step)] {
                self.offer(parent, (step, offsets[step]), &mut marks[place(step)], BRANCHES);
            }
        }
    }

    /// Writes a child in any case, but counts it only if it is useful. That needs no branch.
    #[inline(always)]
    fn offer(
        &mut self,
        parent: Parent,
        (step, offset): (usize, u32),
        mark: &mut Mark,
        is_useful: bool,
    ) {
        let child = &mut self.room[self.len];
        let before = *mark;
        child.cell = parent.cell.wrapping_add(offset);
        child.mark = parent.left.on(before);
        if matches!(self.want, Want::Route | Want::Fronts) {
            child.origin = parent.in_history.unwrap_or(step as Origin);
        }
        *mark = if is_useful { child.mark } else { child.mark.max(before) };
        self.len += usize::from(is_useful || parent.left > before);
    }
}
