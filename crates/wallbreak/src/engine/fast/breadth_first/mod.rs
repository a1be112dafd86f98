//! The fast path for whole costs, without a heuristic: breadth-first search, with buckets
//! for the cells that cost more than 1.
//!
//! With whole costs, entering a cell costs the same from every side. So whichever label gets beside
//! a cell first also enters it first, and a child can be judged as it is made, with no cost stored.
//!
//! ```text
//!   for clock = 0, 1, 2 ...:
//!       move the frontier's labels on special cells and targets to the buckets in which they are due
//!       add the bucket of this clock to the frontier; a label on a target has arrived
//!       for each label of the frontier, and each neighbour whose mark it beats:
//!           mark the neighbour, and add a child there to the next frontier
//! ```
//!
//! A search with targets runs forward. Searching backward, a label pays for its own cell only so as
//! to go on, and what is noted for the cell is the label as it was before that.

mod marks;
mod sweep;

use marks::Mark;
use sweep::{Limits, Parent};

use super::backtrack;
use crate::engine::buckets::{Buckets, InBucket};
use crate::engine::history::{History, NO_PARENT, ParentRef};
use crate::engine::tables::Record;
use crate::engine::targets::Targets;
use crate::engine::{Context, Effort, Event, Job, Keep, ONE, Progress, Search, Table, Want};
use crate::memory::Memory;
use crate::model::{Moves, Pos, Result, TradeoffPoint};
use crate::space::Node;
use crate::space::pages::{Pages, write_tile};

#[derive(Clone, Copy, Default)]
struct Label {
    node: Node,
    parent: ParentRef,
    /// Its breaks left. It has the flags of the cell until that is paid for.
    mark: Mark,
    /// While it waits in a bucket: the clock at which it enters its cell.
    due: u32,
}

impl InBucket for Label {
    #[inline(always)]
    fn bucket(&self) -> u64 {
        self.due.into()
    }
}

/// The labels of one clock. The vector is longer, so that one more can be written without a check.
#[derive(Default)]
struct Frontier {
    room: Vec<Label>,
    len: usize,
}

impl Frontier {
    #[inline(always)]
    fn extend(&mut self, labels: &[Label], memory: &mut Memory) -> Result<()> {
        memory.lengthen(&mut self.room, self.len + labels.len())?;
        self.room[self.len..][..labels.len()].copy_from_slice(labels);
        self.len += labels.len();
        Ok(())
    }
}

#[derive(Default)]
pub(crate) struct BreadthFirst {
    pages: Pages,
    targets: Targets,
    marks: Vec<Mark>,
    /// With diagonal moves, the steps that the rules allow from each cell.
    steps: Vec<u8>,
    /// What the labels of the frontier have paid, if their cells cost 1.
    clock: u64,
    frontier: Frontier,
    next: Frontier,
    /// The labels of this clock that have taken their straight steps, and not yet their diagonal ones.
    diagonals_due: Vec<Parent>,
    waiting: Buckets<Label>,
    history: History,
    record: Record<u32>,
    /// The breaks that a source has left.
    budget: u64,
    /// The last label that arrived. Only labels with more breaks left go on.
    arrival: Label,
    expanded: usize,
}

impl Search for BreadthFirst {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        context.note(Event::BreadthFirst);
        let memory = &mut context.memory;
        self.pages.reset(job.request.grid, memory)?;
        self.targets.reset(job.request.grid, job.targets(), memory)?;
        self.waiting.reset(memory)?;
        self.marks.clear();
        self.steps.clear();
        self.history.clear();
        self.record.clear(memory);
        self.frontier.len = 0;
        self.next.len = 0;
        self.diagonals_due.clear();
        self.arrival = Label::default();
        self.expanded = 0;
        self.budget = if job.keep == Keep::Undominated { job.request.budget } else { 0 };
        // A start is free, but a goal is entered like any other cell.
        self.clock = job.is_backward().into();
        for (source, cost) in job.sources_with_costs() {
            let node = self.pages.add(source, job.request.grid, memory)?;
            self.load(job, memory)?;
            let full = Mark::with_breaks_left(self.budget).on(self.marks[node as usize]);
            let mark = if job.is_backward() { full } else { full.paid() };
            let due = cost.saturating_add(self.clock as u32);
            let label = Label { node, parent: NO_PARENT, mark, due };
            if cost == 0 {
                self.marks[node as usize] = full;
                self.frontier.extend(&[label], memory)?;
            } else {
                // Its cell stays unmarked, since a label from another source may come sooner.
                self.waiting.push(label, memory)?;
            }
        }
        self.load(job, memory)
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        self.history.thin_out(context, |visit| {
            self.waiting.for_each(|label| visit(&mut label.parent));
            self.diagonals_due.iter_mut().for_each(|parent| visit(&mut parent.reference));
            for Frontier { room, len } in [&mut self.frontier, &mut self.next] {
                room[..*len].iter_mut().for_each(|label| visit(&mut label.parent));
            }
        })?;
        let Context { memory, thresholds, .. } = context;
        let last = (job.request.max_cost as u64).min(1 << 62) + u64::from(job.is_backward());
        let pause_at = self.expanded.saturating_add(work);
        while self.expanded < pause_at {
            if self.clock > last {
                return Ok(Progress::Exhausted);
            } else if self.clock > thresholds.narrow_cost {
                return Ok(Progress::Overflowed);
            }
            self.pay_for_special_cells(job, memory)?;
            let floor = self.arrival.mark;
            let due = self.take_due_labels(job, memory)?;
            if self.arrival.mark > floor {
                return self.totals(job, memory).map(Progress::Arrived);
            }
            if self.frontier.len + self.next.len + self.diagonals_due.len() == 0 {
                self.clock = due;
                continue;
            }
            let clock = due.min(last.min(thresholds.narrow_cost) + 1);
            let limits = Limits { clock, expanded: pause_at };
            while let Some(unlinked) = self.sweep(job, limits, memory)? {
                self.pages.link(unlinked, job.request.grid, memory)?;
                self.load(job, memory)?;
            }
        }
        Ok(Progress::Paused)
    }

    fn effort(&self) -> Effort {
        let work = self.expanded;
        let area = self.pages.area();
        Effort { work, labels: work, area, ..Effort::default() }
    }

    fn trace(&self, _: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        self.history.trace(self.arrival.node, self.arrival.parent, &self.pages, memory)
    }

    fn take_table(&mut self, job: &Job, memory: &mut Memory) -> Result<Table> {
        self.record.take(job, &self.pages, memory)
    }
}

impl BreadthFirst {
    pub const MOST_BREAKS: u64 = Mark::MOST_BREAKS;
    /// At this whole price, the strongest wall still leaves the clock within 32 bits.
    pub const HIGHEST_PRICE: u64 = 1 << 15;

    /// Moves the labels on special cells from the frontier to the buckets in which they are due.
    #[inline(never)]
    fn pay_for_special_cells(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let grid = job.request.grid;
        let clock = self.clock as u32;
        let floor = self.arrival.mark;
        let costs = grid.costs().values();
        let strengths = grid.strengths().values();
        let price = (job.keep.price() / ONE) as u32;
        let is_backward = job.is_backward();
        let Self { pages, waiting, .. } = self;
        let labels = &mut self.frontier.room[..self.frontier.len];
        let mut kept = 0;
        for index in 0..labels.len() {
            let label @ Label { node, parent, mark, .. } = labels[index];
            if !mark.goes_by_bucket() {
                labels[kept] = label;
                kept += 1;
                continue;
            } else if is_backward {
                let breaks = self.budget - mark.breaks_left();
                self.record.add(job.want, node, parent, (clock - 1, breaks), memory)?;
            }
            // The grid stores each cost and strength less one.
            let slot = pages.slot(node);
            let surplus = |values: &[u16]| values.get(slot).copied().unwrap_or(0);
            let mut paid =
                Label { mark: mark.paid(), due: clock + u32::from(surplus(costs)), ..label };
            if mark.is_wall() && price > 0 {
                paid.due += price * (1 + u32::from(surplus(strengths)));
            } else if mark.is_wall() {
                paid.mark = mark.after_paying(1 + surplus(strengths));
                if paid.mark.without_flags() <= floor {
                    continue;
                }
            }

            waiting.push(paid, memory)?;
        }
        self.frontier.len = kept;
        Ok(())
    }

    /// Moves the labels that are due now to the frontier, and returns when the next may be due.
    #[inline(never)]
    fn take_due_labels(&mut self, job: &Job, memory: &mut Memory) -> Result<u64> {
        let first = self.frontier.len;
        let mut due = self.waiting.next_bucket().unwrap_or(u64::MAX);
        while due <= self.clock {
            self.waiting
                .take_bucket(memory, |labels, memory| self.frontier.extend(labels, memory))?;
            due = self.waiting.next_bucket().unwrap_or(u64::MAX);
        }
        if job.want.has_targets() {
            for label in &self.frontier.room[first..self.frontier.len] {
                let mark = label.mark.without_flags();
                if mark > self.arrival.mark
                    && self.targets.contains(job.request.grid, self.pages.pos(label.node))
                {
                    self.arrival = Label { mark, ..*label };
                }
            }
        }
        Ok(due)
    }

    /// What the route of the arrival pays and spends.
    fn totals(&mut self, job: &Job, memory: &mut Memory) -> Result<TradeoffPoint> {
        let Label { node, mark, .. } = self.arrival;
        let cost = self.clock as u32;
        if job.want != Want::PriceTable {
            return Ok(TradeoffPoint {
                breaks: self.budget - mark.breaks_left(),
                cost: cost.into(),
            });
        }
        self.pages.link(node, job.request.grid, memory)?;
        self.load(job, memory)?;
        self.record.costs[node as usize] = cost;
        let key_of = |node: Node| u64::from(self.record.costs[node as usize]) * ONE;
        Ok(backtrack::totals(job, backtrack::route(job, &self.pages, node, key_of), key_of(node)))
    }

    fn load(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let pages = &self.pages;
        pages.load(&mut self.marks, Mark::SOLID, memory, |page, marks| {
            marks::unpack(job, &self.targets, page, marks);
        })?;
        if job.request.moves != Moves::Four {
            pages.load(&mut self.steps, 0, memory, |page, steps| {
                for (first, tile) in job.request.grid.tiles_of_block(page.corner) {
                    write_tile(
                        &mut steps[first..],
                        job.request.space().steps_of_tile(tile, job.direction),
                    );
                }
            })?;
        }
        self.record.load(job, pages, memory)
    }
}
