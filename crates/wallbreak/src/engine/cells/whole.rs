//! The inner loop for whole costs without a heuristic: breadth-first search, and buckets for the
//! cells that cost more.
//!
//! Entering a cell costs the same from every side. So whoever gets beside it first also enters it
//! first, and a label can be judged when it is made, by one mark, with no cost stored:
//!
//! ```text
//!   clock 7:  a → n      n costs 3, so a's label enters it at 10
//!   clock 8:  b → n      b's would at 11, and is kept only if it has more breaks left
//! ```
//!
//! Labels of equal cost at one cell are made in order of rising power. Each list is read from its
//! end, so the best goes first, and the others find their neighbours taken.

use super::exits::{self, Plane};
use super::frontier::{Frontier, Label};
use super::fronts::FrontsBuilder;
use super::history::{Entry, Link};
use super::marks::{self, BREAK, EDGE, FLAGS, Mark, SPECIAL, WALL};
use super::queue::Queue;
use super::sinks::{CostSink, FrontSink, Sink};
use super::state::{Outcome, State, narrow_budget};
use super::sweep::{Stop, Sweep};
use crate::engine::context::{Context, Event};
use crate::engine::job::{Direction, Job, Keep, Progress, Want};
use crate::engine::memory::Memory;
use crate::model::{Cost, Error, Moves, Pos, TradeoffPoint};
use crate::storage::BLOCK_CELLS;

/// In the power of a label that waits in the queue: its cell is a target.
const TARGET: u32 = SPECIAL;
/// The most steps between two looks at the work done.
const STEPS_AT_ONCE: u64 = 4096;

#[derive(Default)]
pub(super) struct WholeCosts<M> {
    marks: Vec<M>,
    /// For diagonal moves, the steps that the rules allow.
    allowed: Vec<u8>,
    pub costs: Vec<u32>,
    pub fronts: FrontsBuilder<u32>,
    frontier: Frontier,
    /// Labels that have paid for a costly cell, by when they enter it.
    queue: Queue<Label>,
}

impl<M: Mark> WholeCosts<M> {
    pub fn begin(
        &mut self,
        job: &Job,
        state: &mut State,
        context: &mut Context,
    ) -> Result<(), Error> {
        let (grid, (budget, _)) = (job.request.grid, narrow_budget(job, &context.thresholds));
        let (memory, top) = (&mut context.memory, BREAK * (budget as u32 + 1));
        self.marks.truncate(BLOCK_CELLS);
        self.costs.truncate(BLOCK_CELLS);
        self.allowed.truncate(BLOCK_CELLS);
        self.queue.reset(memory)?;
        self.fronts.reset(memory);
        self.load(job, state, memory)?;
        let Frontier { labels, children, .. } = std::mem::take(&mut self.frontier);
        let clock = job.is_backward().into();
        self.frontier =
            Frontier { labels, children, clock, top, least_power: top, ..Frontier::default() };
        for level in job.levels {
            for pos in level.patch.positions(grid) {
                let cell = self.add(pos, job, state, memory)?;
                let mark = &mut self.marks[cell as usize];
                *mark = M::from_low_bits(
                    (top - BREAK * (level.breaks as u32 + 1)) | (*mark).into() & FLAGS,
                );
            }
        }
        for source in job.sources() {
            let cell = self.add(source, job, state, memory)?;
            // A start is free. A goal is stepped into like any other cell.
            let flags = self.marks[cell as usize].into() & FLAGS;
            self.marks[cell as usize] = M::from_low_bits(top | flags);
            let power = top | if job.is_backward() { flags } else { flags & EDGE };
            self.frontier.append(&[Label { cell, power, link: Link::NONE }], memory)?;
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
        let (grid, pages) = (job.request.grid, &state.pages);
        pages.load(&mut self.marks, M::CLOSED, grid, memory, |page, values| {
            marks::unpack(job, &state.targets, page, values);
        })?;
        if job.request.moves != Moves::Four {
            pages.load(&mut self.allowed, 0, grid, memory, |page, steps| {
                Plane::of(grid, page, |tile| grid.tiles()[tile].open).steps(steps);
                exits::apply_rules(&job.request, steps);
            })?;
        }
        if job.want == Want::Costs {
            pages.load(&mut self.costs, u32::MAX, grid, memory, |_, _| {})?;
        } else if job.want.has_fronts() {
            self.fronts.load(pages, grid, memory)?;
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
        let (_, most_breaks) = narrow_budget(job, &context.thresholds);
        let most_cost =
            if job.want.has_targets() { 1 << 62 } else { 2 * context.thresholds.narrow_cost };
        let last = (job.request.max_cost as u64).min(1 << 62) + u64::from(job.is_backward());
        let pause_at = self.frontier.work.saturating_add(work);
        let mut due = self.queue.next_bucket(self.frontier.clock).unwrap_or(u64::MAX);
        loop {
            let frontier = &mut self.frontier;
            if frontier.len + frontier.children_len == 0 {
                frontier.clock = due;
            }
            let clock = frontier.clock;
            state.most_breaks = ((frontier.top - frontier.least_power) / BREAK).into();
            state.labels = frontier.work;
            if state.most_breaks > most_breaks || (most_cost..=last).contains(&clock) {
                return Ok(None);
            } else if clock > last {
                return Ok(Some(Progress::Exhausted));
            } else if frontier.work >= pause_at {
                return Ok(Some(Progress::Paused));
            }
            let mut arrival = Label { power: frontier.floor, ..Label::default() };
            match job.direction {
                _ if frontier.len == 0 => {}
                Direction::Forward => self.pay::<false>(job, &mut arrival, state, context)?,
                Direction::Backward => {
                    self.note_special(job, &mut context.memory)?;
                    self.pay::<true>(job, &mut arrival, state, context)?;
                }
            }
            if due == clock {
                self.take_due(&mut arrival, context)?;
            }
            if arrival.power > self.frontier.floor {
                let breaks = (self.frontier.top - arrival.power) / BREAK;
                self.frontier.floor = arrival.power;
                state.history.arrival = Entry { cell: arrival.cell, breaks, link: arrival.link };
                let cost = Cost { whole: clock as i64 - i64::from(job.is_backward()), roots: 0 };
                return Ok(Some(Progress::Arrived(TradeoffPoint { breaks: breaks.into(), cost })));
            }
            due = self.queue.next_bucket(clock).unwrap_or(u64::MAX);
            let mut until = due.min(last + 1).min(most_cost);
            if until > clock + 1 {
                let turn = (pause_at - self.frontier.work) / self.frontier.len.max(1) + 1;
                // A step adds one break at most, so none is taken past the most that can be counted.
                let countable = (most_breaks - state.most_breaks).max(1);
                until = until.min(clock + STEPS_AT_ONCE.min(turn as u64).min(countable));
            }
            self.sweep(job, until, state, context)?;
        }
    }

    /// A backward search is done with a cell before it pays for it, which it may never do.
    fn note_special(&mut self, job: &Job, memory: &mut Memory) -> Result<(), Error> {
        let Self { frontier: Frontier { labels, len, clock, top, .. }, costs, fronts, .. } = self;
        let mut special = labels[..*len].iter().rev().filter(|label| label.power & SPECIAL != 0);
        special.try_for_each(|&label| match job.want {
            Want::Costs => CostSink { costs, is_backward: true }.reach(label, *clock, 0, memory),
            Want::Routes | Want::Field => {
                FrontSink { fronts, is_backward: true, top: *top }.reach(label, *clock, 0, memory)
            }
            _ => Ok(()),
        })
    }

    /// Pays for the special cells of the frontier. Those that take longer to enter leave it.
    #[inline(never)]
    fn pay<const BACKWARD: bool>(
        &mut self,
        job: &Job,
        arrival: &mut Label,
        state: &mut State,
        context: &mut Context,
    ) -> Result<(), Error> {
        let (grid, State { pages, targets, .. }) = (job.request.grid, &*state);
        let (costs, strengths) = (grid.costs().values(), grid.strengths().values());
        let Frontier { len, clock, floor, .. } = self.frontier;
        let (labels, mut kept) = (&mut self.frontier.labels[..len], 0);
        for index in 0..len {
            let mut label = labels[index];
            if label.power & (SPECIAL | WALL) == SPECIAL
                && !pages.of(label.cell).may_have_target
                && let Some(&surplus @ 1..) = costs.get(pages.slot(label.cell))
            {
                // Costly open ground, which is all that a raster has.
                let due = clock + u64::from(surplus);
                *self.queue.add(clock, due, context)? =
                    Label { power: label.power & !SPECIAL, ..label };
                continue;
            } else if label.power & SPECIAL != 0 {
                let slot = pages.slot(label.cell);
                let due = clock + u64::from(costs.get(slot).copied().unwrap_or(0));
                let strength = (1 + u32::from(strengths.get(slot).copied().unwrap_or(0)))
                    * (label.power & WALL);
                let mut is_target = pages.is_target(label.cell, grid, targets);
                let edge = label.power & EDGE;
                label.power &= !FLAGS;
                if BACKWARD {
                    if std::mem::take(&mut is_target) {
                        arrival.keep_better(label);
                    }
                    self.frontier.least_power = self.frontier.least_power.min(label.power);
                }
                label.power = label.power.saturating_sub(BREAK * strength);
                if label.power <= floor {
                    continue;
                }
                if is_target && due == clock {
                    arrival.keep_better(label);
                }
                label.power |= edge;
                if due > clock {
                    label.power |= TARGET * u32::from(is_target);
                    *self.queue.add(clock, due, context)? = label;
                    continue;
                }
            }
            labels[kept] = label;
            kept += 1;
        }
        self.frontier.len = kept;
        Ok(())
    }

    fn take_due(&mut self, arrival: &mut Label, context: &mut Context) -> Result<(), Error> {
        let (first, frontier) = (self.frontier.len, &mut self.frontier);
        self.queue
            .take(frontier.clock, context, |labels, memory| frontier.append(labels, memory))?;
        for label in frontier.labels[first..frontier.len]
            .iter_mut()
            .filter(|label| label.power & TARGET != 0)
        {
            label.power &= !TARGET;
            arrival.keep_better(Label { power: label.power & !FLAGS, ..*label });
        }
        Ok(())
    }

    fn sweep(
        &mut self,
        job: &Job,
        until: u64,
        state: &mut State,
        context: &mut Context,
    ) -> Result<(), Error> {
        let Self { frontier, .. } = self;
        if frontier.len >= context.thresholds.wide_frontier {
            context.note(Event::CellsWideFrontier);
        }
        // Among costly cells, even a narrow frontier takes no predictable course.
        let is_irregular = job.request.grid.is_mostly_costly();
        let (memory, room) = (&mut context.memory, 10 * frontier.len + frontier.children_len + 256);
        memory.lengthen(&mut frontier.labels, room)?;
        memory.lengthen(&mut frontier.children, room)?;
        loop {
            let Self { marks, allowed, costs, fronts, frontier, .. } = self;
            let (pages, is_backward, top) = (&state.pages, job.is_backward(), frontier.top);
            let (keep_one, wide_frontier) = (
                job.keep == Keep::Cheapest,
                if is_irregular { 0 } else { context.thresholds.wide_frontier },
            );
            macro_rules! run {
                ($sink:expr) => {{
                    let sweep =
                        Sweep { marks, pages, allowed, keep_one, wide_frontier, sink: $sink };
                    match job.request.moves {
                        Moves::Four => sweep.run::<4>(frontier, until, memory)?,
                        _ => sweep.run::<8>(frontier, until, memory)?,
                    }
                }};
            }
            let stop = match job.want {
                Want::Arrival | Want::Tradeoff => run!(()),
                Want::Route | Want::ShortRoute => run!(&mut state.history),
                Want::Costs => run!(CostSink { costs, is_backward }),
                Want::Routes | Want::Field => run!(FrontSink { fronts, is_backward, top }),
            };
            let Stop::Unlinked(cell) = stop else { return Ok(()) };
            state.pages.link(cell, job.request.grid, memory)?;
            self.load(job, state, memory)?;
        }
    }
}
