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

use super::history::{Entry, Link};
use super::marks::{self, BREAK, FLAGS, Mark, SPECIAL, WALL};
use super::pages::Pages;
use super::queue::Queue;
use super::state::{Outcome, State, narrow_budget};
use super::unpack;
use crate::engine::context::{Context, Event};
use crate::engine::job::{Job, Keep, Progress, Want};
use crate::engine::memory::Memory;
use crate::model::{BLOCK_CELLS, Cost, Error, Moves, TradeoffPoint, set_bits};

/// In a label's power: its cell is paid for. The flags then only say whether that is a target.
const PAID: u32 = 1 << 31;

#[derive(Clone, Copy, Default)]
struct Label {
    cell: u32,
    /// With the flags of the cell's mark.
    power: u32,
    link: Link,
}

#[derive(Default)]
pub(super) struct WholeCosts<M> {
    marks: Vec<M>,
    /// For diagonal moves, the steps that the corner rule allows.
    exits: Vec<u8>,
    pub costs: Vec<u32>,
    /// The first `len` labels of the first list are due at `clock`. The second takes their
    /// children. The lists' own length is room to write in.
    lists: [Vec<Label>; 2],
    len: usize,
    clock: u64,
    /// Paid labels that are due later.
    queue: Queue<Label>,
    /// The power of a source, and of the last arrival, which later labels must pass.
    top: u32,
    floor: u32,
}

impl<M: Mark> WholeCosts<M> {
    pub fn begin(
        &mut self,
        job: &Job,
        state: &mut State,
        context: &mut Context,
    ) -> Result<(), Error> {
        let (grid, (budget, _)) = (job.request.grid, narrow_budget(job, &context.thresholds));
        let memory = &mut context.memory;
        self.marks.truncate(BLOCK_CELLS);
        self.exits.truncate(BLOCK_CELLS);
        self.costs.truncate(BLOCK_CELLS);
        self.queue.reset(memory)?;
        (self.top, self.floor) = (BREAK * (budget as u32 + 1), 0);
        // A start is free. A goal is stepped into like any other cell.
        (self.len, self.clock) = (0, job.is_backward().into());
        self.load(job, state, memory)?;
        for level in job.levels {
            for pos in level.patch.positions(grid) {
                let cell = state.pages.add(grid, pos, memory)?;
                self.load(job, state, memory)?;
                let mark = &mut self.marks[cell as usize];
                let power = self.top - BREAK * (level.breaks as u32 + 1);
                *mark = M::from_low_bits(power | (*mark).into() & FLAGS);
            }
        }
        for source in job.sources() {
            let cell = state.pages.add(grid, source, memory)?;
            self.load(job, state, memory)?;
            let mark: u32 = self.marks[cell as usize].into();
            let power = self.top | if job.is_backward() { mark & FLAGS } else { PAID };
            self.marks[cell as usize] =
                if job.is_backward() { M::from_low_bits(power) } else { M::CLOSED };
            if let Some(cost) =
                self.costs.get_mut(cell as usize).filter(|_| job.want == Want::Costs)
            {
                *cost = 0;
            }
            memory.lengthen(&mut self.lists[0], self.len + 1)?;
            self.lists[0][self.len] = Label { cell, power, link: Link::NONE };
            self.len += 1;
        }
        Ok(())
    }

    #[inline(never)]
    fn load(&mut self, job: &Job, state: &State, memory: &mut Memory) -> Result<(), Error> {
        let (request, pages) = (&job.request, &state.pages);
        pages.load(&mut self.marks, M::CLOSED, request.grid, memory, |page, values| {
            marks::unpack(job, &state.targets, page, values);
        })?;
        if request.moves != Moves::Four {
            pages.load(&mut self.exits, 0, request.grid, memory, |page, values| {
                unpack::exits(request, page, values, |_| !0);
            })?;
        }
        if job.want == Want::Costs {
            pages.load(&mut self.costs, u32::MAX, request.grid, memory, |_, _| {})?;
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
        let run = match (job.request.moves, job.want) {
            (Moves::Four, Want::Arrivals) => Self::run::<4, false, false>,
            (Moves::Four, Want::Costs) => Self::run::<4, false, true>,
            (Moves::Four, _) => Self::run::<4, true, false>,
            (_, Want::Arrivals) => Self::run::<8, false, false>,
            (_, Want::Costs) => Self::run::<8, false, true>,
            (_, _) => Self::run::<8, true, false>,
        };
        let (_, most_breaks) = narrow_budget(job, &context.thresholds);
        let most_cost =
            if job.want == Want::Costs { 4 * context.thresholds.narrow_cost } else { 1 << 62 };
        let last = (job.request.max_cost as u64).min(1 << 62) + u64::from(job.is_backward());
        let mut work = work.min(isize::MAX as usize) as isize;
        loop {
            let due = self.queue.next_bucket(self.clock).unwrap_or(u64::MAX);
            if self.len == 0 {
                self.clock = due;
            }
            if state.most_breaks > most_breaks || (most_cost..=last).contains(&self.clock) {
                return Ok(None);
            } else if self.clock > last {
                return Ok(Some(Progress::Exhausted));
            } else if work <= 0 {
                return Ok(Some(Progress::Paused));
            }
            let Self { queue, lists, len, clock, .. } = self;
            if due == *clock {
                queue.take(due, context, |labels, memory| {
                    memory.lengthen(&mut lists[0], *len + labels.len())?;
                    let slots = lists[0][*len..].iter_mut();
                    slots.zip(labels.iter().rev()).for_each(|(slot, label)| *slot = *label);
                    *len += labels.len();
                    Ok(())
                })?;
            }
            for list in lists {
                context.memory.lengthen(list, 8 * *len + 64)?;
            }
            let due =
                if due == *clock { queue.next_bucket(*clock).unwrap_or(u64::MAX) } else { due };
            // Where breaks can overflow, they are checked after each step.
            let until =
                if most_breaks < state.most_breaks + u64::from(u16::MAX) * 1024 { 1 } else { 1024 };
            let span = Span { until: due.min(last + 1).min(most_cost).min(*clock + until), last };
            if let Some(arrival) = run(self, job, span, &mut work, state, context)? {
                return Ok(Some(Progress::Arrived(arrival)));
            }
        }
    }

    /// Moves the frontier on, step by step, until something rarer is to be done.
    #[inline(never)]
    fn run<const N: usize, const HISTORY: bool, const COSTS: bool>(
        &mut self,
        job: &Job,
        Span { mut until, last }: Span,
        work: &mut isize,
        state: &mut State,
        context: &mut Context,
    ) -> Result<Option<TradeoffPoint>, Error> {
        let (grid, backward) = (job.request.grid, job.is_backward());
        let cheapest = size_of::<M>() > 1 && job.keep == Keep::Cheapest;
        let (top, floor, wide_frontier) = (self.top, self.floor, context.thresholds.wide_frontier);
        let (mut len, mut clock, mut work_left) = (self.len, self.clock, *work);
        // An error leaves the lists empty, and the solver then drops all scratch space.
        let [mut first, mut second] = std::mem::take(&mut self.lists);
        let room = first.len().min(second.len()) / N;
        let (mut current, mut next) = (&mut first[..], &mut second[..]);
        let (mut marks, mut exits, mut costs) =
            (&mut self.marks[..], &self.exits[..], &mut self.costs[..]);
        let mut arrival = Label { power: floor, ..Label::default() };
        let mut least_power = top;
        loop {
            let mut children = 0;
            if len >= wide_frontier {
                context.note(Event::CellsWideFrontier);
            }
            for &label in current[..len].iter().rev() {
                let Label { cell, mut power, mut link } = label;
                let mut arrive = |power: u32| {
                    if !COSTS && power > arrival.power {
                        arrival = Label { power, ..label };
                    }
                };
                if cheapest && power & PAID == 0 {
                    if marks[cell as usize] == M::CLOSED {
                        continue;
                    }
                    marks[cell as usize] = M::CLOSED;
                }
                let mut note_cost = |cost: u64| {
                    if COSTS {
                        costs[cell as usize] = costs[cell as usize].min(cost as u32);
                    }
                };
                if power & (PAID | SPECIAL) == 0 {
                    note_cost(clock - u64::from(backward));
                    power = (power & !FLAGS) - BREAK * (power & WALL);
                } else if power & PAID == 0 {
                    let slot = state.pages.slot(cell);
                    let due = clock + u64::from(grid.costs().get(slot)) - 1;
                    let strength = u32::from(grid.strengths().get(slot)) * (power & WALL);
                    let is_target = !COSTS && state.pages.is_target(cell, grid, &state.targets);
                    if backward {
                        note_cost(clock - 1);
                        if is_target {
                            arrive(power & !FLAGS);
                        }
                    }
                    power = (power & !FLAGS).saturating_sub(BREAK * strength);
                    least_power = least_power.min(power);
                    if power <= floor || due > last {
                        continue;
                    }
                    let is_target = is_target && !backward;
                    if !backward {
                        note_cost(due);
                    }
                    if due > clock {
                        let label = Label { power: power | PAID | u32::from(is_target), ..label };
                        self.queue.push(clock, due, label, context)?;
                        until = until.min(due);
                        continue;
                    } else if is_target {
                        arrive(power);
                    }
                } else {
                    let is_target = power & FLAGS != 0;
                    power &= !(PAID | FLAGS);
                    if is_target {
                        arrive(power);
                    }
                }
                if size_of::<M>() > 1 {
                    least_power = least_power.min(power);
                }
                if power <= floor {
                    continue;
                }
                if HISTORY {
                    let entry = Entry { cell, breaks: (top - power) / BREAK, link };
                    link = state.history.add(entry, &mut context.memory)?;
                }
                let neighbours = if Pages::is_inner(cell) {
                    Pages::inner_neighbours::<N>(cell)
                } else if let Some(neighbours) = state.pages.neighbours(cell) {
                    neighbours
                } else {
                    let neighbours = state.pages.link(cell, grid, &mut context.memory)?;
                    self.load(job, state, &mut context.memory)?;
                    (marks, exits, costs) =
                        (&mut self.marks[..], &self.exits[..], &mut self.costs[..]);
                    neighbours
                };
                let mut add = |cell: u32, marks: &mut [M], mark: u32, is_useful: bool| {
                    let power = power | mark & FLAGS;
                    marks[cell as usize] =
                        M::from_low_bits(std::hint::select_unpredictable(is_useful, power, mark));
                    next[children] = Label { cell, power, link };
                    children += usize::from(is_useful);
                };
                if N == 8 {
                    let useful = (0..N).fold(0, |bits, step| {
                        bits | u8::from(marks[neighbours[step] as usize].into() < power) << step
                    });
                    for step in set_bits((useful & exits[cell as usize]).into()) {
                        let cell = neighbours[step % N];
                        add(cell, marks, marks[cell as usize].into(), true);
                    }
                } else if len >= wide_frontier {
                    for cell in neighbours {
                        let mark = marks[cell as usize].into();
                        add(cell, marks, mark, mark < power);
                    }
                } else {
                    // In a lone corridor branches are predictable, and let the CPU run ahead.
                    for cell in neighbours {
                        let mark = marks[cell as usize].into();
                        if mark < power {
                            add(cell, marks, mark, true);
                        }
                    }
                }
            }
            work_left -= len as isize;
            (current, next, len, clock) = (next, current, children, clock + 1);
            if len.wrapping_sub(1) >= room
                || clock >= until
                || work_left <= 0
                || arrival.power > floor
            {
                break;
            }
        }
        self.lists = if (clock - self.clock) % 2 == 0 { [first, second] } else { [second, first] };
        (self.len, self.clock, self.floor, *work) = (len, clock, arrival.power, work_left);
        state.most_breaks = state.most_breaks.max(((top - least_power) / BREAK).into());
        if arrival.power == floor {
            return Ok(None);
        }
        let breaks = (top - arrival.power) / BREAK;
        state.history.arrival = Entry { cell: arrival.cell, breaks, link: arrival.link };
        let cost = Cost { whole: clock as i64 - 1 - i64::from(backward), roots: 0 };
        Ok(Some(TradeoffPoint { breaks: breaks.into(), cost }))
    }
}

/// The clock at which to stop for now, and the last that the cost limit allows.
#[derive(Clone, Copy)]
struct Span {
    until: u64,
    last: u64,
}
