//! Breadth-first search a cell at a time: for corridors, where a tile would hold one busy cell,
//! and for when each cell's own distance is wanted.

use super::Trip;
use super::marks::{BYTE_BUDGET, Mark, index, stride, unpack, words};
use crate::engine::memory::Memory;
use crate::engine::{Job, Want};
use crate::model::{DistanceTable, Distances, Error, Grid, Pos, TradeoffPoint};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The index of the cell's mark.
    cell: u32,
    /// It can enter the cells whose marks are below this: `2 * (breaks left + 1)`.
    power: u32,
}

#[derive(Default)]
pub(super) struct Frontier {
    queue: Vec<Visit>,
    /// Where the last arrival is in the queue.
    arrival: usize,
}

impl Frontier {
    /// Lists the arrivals that the job wants. The start is not the goal, and no route has fewer
    /// breaks than `fewest`.
    pub fn search(
        &mut self,
        job: &mut Job,
        trip: Trip,
        (fewest, budget): (u64, u64),
        zeros: &mut Vec<u64>,
    ) -> Result<(), Error> {
        let Trip { grid, start, goal } = trip;
        let (goal, breaks) = (index(grid, goal), (fewest, budget));
        self.arrival = if budget <= BYTE_BUDGET {
            Sweep::<u8>::new(grid, start, Some(budget), zeros, &mut self.queue, job.memory)?
                .seek(job, goal, breaks)?
        } else {
            Sweep::<u32>::new(grid, start, Some(budget), zeros, &mut self.queue, job.memory)?
                .seek(job, goal, breaks)?
        };
        Ok(())
    }

    /// Fills `cells` with the route of the arrival just found.
    ///
    /// Neighbours are never equally far from the start, so the nearest earlier visit that fits is
    /// exactly one step nearer.
    pub fn trace(&self, trip: Trip, cells: &mut [Pos]) {
        let stride = stride(trip.grid) as u32;
        let mut earlier = self.queue[..self.arrival].iter().rev();
        let (mut visit, mut pos) = (self.queue[self.arrival], trip.goal);
        for slot in cells[1..].iter_mut().rev() {
            *slot = pos;
            let power = visit.power + 2 * u32::from(trip.grid.is_wall(pos));
            let fits = |from: &&Visit| {
                let gap = from.cell.abs_diff(visit.cell);
                (gap == 1 || gap == stride) && from.power == power
            };
            let from = *earlier.find(fits).expect("every visit but the first came from another");
            let step = from.cell.wrapping_sub(visit.cell) as i32 as isize;
            pos = if step.abs() == 1 { pos.offset(0, step) } else { pos.offset(step.signum(), 0) };
            visit = from;
        }
        cells[0] = pos;
    }

    pub fn distances(
        &mut self,
        grid: &Grid,
        start: Pos,
        budget: u64,
        zeros: &mut Vec<u64>,
        memory: &mut Memory,
    ) -> Result<Distances, Error> {
        let (rows, cols, stride) = (grid.rows(), grid.cols(), stride(grid));
        let mut steps = memory.filled(rows * stride, u32::MAX)?;
        // A budget that cannot run out makes walls as good as open ground.
        let budget = (budget < (rows * cols) as u64).then_some(budget);
        if budget.is_none_or(|budget| budget <= BYTE_BUDGET) {
            Sweep::<u8>::new(grid, start, budget, zeros, &mut self.queue, memory)?
                .measure(&mut steps, memory)?;
        } else {
            Sweep::<u32>::new(grid, start, budget, zeros, &mut self.queue, memory)?
                .measure(&mut steps, memory)?;
        }
        Ok(Distances { rows, cols, stride, table: DistanceTable::Steps(steps) })
    }
}

struct Sweep<'a, M: Mark> {
    /// Borrowed as zeros, and given back so.
    marks: &'a mut [M],
    stride: usize,
    /// Its length is room to write in; the visits of the current distance are `head..tail`.
    queue: &'a mut Vec<Visit>,
    head: usize,
    tail: usize,
    /// Visits with less power have spent too much to be of use.
    least_power: u32,
}

impl<'a, M: Mark> Sweep<'a, M> {
    #[inline(always)]
    fn new(
        grid: &Grid,
        start: Pos,
        budget: Option<u64>,
        zeros: &'a mut Vec<u64>,
        queue: &'a mut Vec<Visit>,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        make_room(queue, 1, memory)?;
        let marks = bytemuck::cast_slice_mut(memory.lend(zeros, words::<M>(grid))?);
        unpack(grid, budget.is_some(), marks);
        marks[index(grid, start)] = M::from_low_bits(!0);
        let power = 2 * (budget.unwrap_or(0) as u32 + 1);
        queue[0] = Visit { cell: index(grid, start) as u32, power };
        let tail = usize::from(!grid.is_solid(start));
        Ok(Self { marks, stride: stride(grid), queue, head: 0, tail, least_power: 0 })
    }

    /// Returns where the last arrival is in the queue.
    fn seek(
        mut self,
        job: &mut Job,
        goal: usize,
        (fewest, budget): (u64, u64),
    ) -> Result<usize, Error> {
        let (mut known, mut steps, mut arrival) = (self.marks[goal].into(), 0, 0);
        while self.head < self.tail {
            self.advance(job.want == Want::Route, job.memory)?;
            steps += 1;
            if self.marks[goal].into() == known {
                continue;
            }
            known = self.marks[goal].into();
            // Later visits to a cell have more left.
            let at_goal = |visit: &Visit| visit.cell as usize == goal;
            arrival = self.queue[..self.tail].iter().rposition(at_goal).unwrap_or(0);
            let power = self.queue[arrival].power;
            let breaks = budget + 1 - u64::from(power / 2);
            if job.arrive(TradeoffPoint { breaks, cost: steps.into() })?.is_none()
                || breaks == fewest
            {
                break;
            }
            self.least_power = power + 2;
        }
        Ok(arrival)
    }

    fn measure(mut self, steps: &mut [u32], memory: &mut Memory) -> Result<(), Error> {
        let mut distance = 0;
        while self.head < self.tail {
            for visit in &self.queue[self.head..self.tail] {
                let known = &mut steps[visit.cell as usize - self.stride];
                *known = distance.min(*known);
            }
            self.advance(false, memory)?;
            distance += 1;
        }
        Ok(())
    }

    /// Moves the whole frontier one step on.
    #[inline(always)]
    fn advance(&mut self, keep_history: bool, memory: &mut Memory) -> Result<(), Error> {
        let width = self.tail - self.head;
        if !keep_history && self.head > 1024 + 4 * width {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, width);
        }
        if self.tail + 4 * width > self.queue.len() {
            make_room(self.queue, self.tail + 4 * width + 256, memory)?;
        }
        let (queue, marks, stride) = (&mut self.queue[..], &mut *self.marks, self.stride);
        let current = self.head..self.tail;
        self.head = self.tail;
        for index in current {
            let (cell, power) = (queue[index].cell as usize, queue[index].power);
            if power < self.least_power {
                continue;
            }
            for next in [cell - stride, cell - 1, cell + 1, cell + stride] {
                let mark: u32 = marks[next].into();
                if mark < power {
                    let wall = mark & 1;
                    marks[next] = M::from_low_bits(power + wall);
                    queue[self.tail] = Visit { cell: next as u32, power: power - 2 * wall };
                    self.tail += 1;
                }
            }
        }
        Ok(())
    }
}

impl<M: Mark> Drop for Sweep<'_, M> {
    fn drop(&mut self) {
        bytemuck::fill_zeroes(self.marks);
    }
}

#[cold]
fn make_room(queue: &mut Vec<Visit>, len: usize, memory: &mut Memory) -> Result<(), Error> {
    if let Some(more) = len.checked_sub(queue.len()) {
        memory.reserve(queue, more)?;
        queue.resize(len, Visit::default());
    }
    Ok(())
}
