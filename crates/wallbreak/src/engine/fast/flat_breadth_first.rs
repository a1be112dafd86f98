//! The breadth-first search in its plainest form: four moves, forward to one target, and no special cells.
//!
//! In corridors, a frontier has only a few labels, so the time goes into what each step pays for
//! pages and buckets. This form has neither: it unpacks the whole map to one byte for each cell.

use std::ops::Range;

use crate::engine::{Context, Effort, Event, Job, Progress, Search, Want};
use crate::memory::Memory;
use crate::model::{Grid, Pos, Result, TradeoffPoint};
use crate::space::STEPS;
use crate::storage::{Tile, bytes_of_cells};

/// Breaks left are written as `ONE_BREAK * (breaks left + 1)`. A cell's mark is the most that a label
/// beside it has had left, plus `WALL` for a wall. It begins at 0 for an open cell, at "no breaks left"
/// for a wall and at `SOLID` for the rest, so one comparison says whether a label may enter.
const ONE_BREAK: u32 = 2;
const WALL: u32 = 1;
const SOLID: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
struct Label {
    cell: u32,
    /// The breaks left once the cell is paid for.
    left: u32,
}

#[derive(Default)]
pub(crate) struct FlatBreadthFirst {
    /// Row by row, with solid cells all round.
    marks: Vec<u8>,
    /// For a route: a table like the marks for each number of breaks left, of the step to each cell.
    came_by: Vec<u8>,
    /// The frontier, and after it, its children. The rest is room to write in.
    queue: Vec<Label>,
    frontier: Range<usize>,
    /// The cost of the frontier's labels.
    clock: u32,
    target: Pos,
    /// What the last arrival had left. Only labels with more go on.
    floor: u32,
    expanded: usize,
}

impl Search for FlatBreadthFirst {
    fn begin(&mut self, job: &Job, context: &mut Context) -> Result<()> {
        context.note(Event::FlatBreadthFirst);
        let grid = job.request.grid;
        let memory = &mut context.memory;
        unpack(grid, memory.lend(&mut self.marks, cells(grid))?);
        memory.lend(&mut self.came_by, Self::bytes(job) - cells(grid))?;
        self.target = job.targets().next().unwrap_or_default();
        self.frontier = 0..0;
        self.clock = 0;
        self.floor = 0;
        self.expanded = 0;
        let left = ONE_BREAK * (job.request.budget as u32 + 1);
        for cell in job.sources().map(|pos| index(grid, pos)) {
            memory.lengthen(&mut self.queue, self.frontier.end + 1)?;
            self.marks[cell] = SOLID;
            self.queue[self.frontier.end] = Label { cell: cell as u32, left };
            self.frontier.end += 1;
        }
        Ok(())
    }

    fn advance(&mut self, job: &Job, work: usize, context: &mut Context) -> Result<Progress> {
        let target = index(job.request.grid, self.target);
        let before = self.marks[target];
        let pause_at = self.expanded.saturating_add(work);
        while self.expanded < pause_at {
            if self.frontier.is_empty() || self.clock >= job.request.max_cost as u32 {
                return Ok(Progress::Exhausted);
            }
            self.queue.copy_within(self.frontier.clone(), 0);
            self.frontier = 0..self.frontier.len();
            context.memory.lengthen(&mut self.queue, 8 * self.frontier.end + 2048)?;
            match job.want {
                Want::Route => self.sweep::<true>(job, target),
                _ => self.sweep::<false>(job, target),
            }
            if self.marks[target] != before {
                self.floor = left_after_entering(self.marks[target]);
                let breaks = job.request.budget + 1 - u64::from(self.floor / ONE_BREAK);
                return Ok(Progress::Arrived(TradeoffPoint { breaks, cost: self.clock.into() }));
            }
        }
        Ok(Progress::Paused)
    }

    fn effort(&self) -> Effort {
        let work = self.expanded;
        let area = self.expanded.min(self.marks.len());
        Effort { work, labels: work, area, ..Effort::default() }
    }

    fn trace(&self, job: &Job, memory: &mut Memory) -> Result<Vec<Pos>> {
        let grid = job.request.grid;
        let mut pos = self.target;
        let mut left = self.floor;
        let mut route = memory.filled(self.clock as usize + 1, pos)?;
        for slot in &mut route[1..] {
            let cell = index(grid, pos);
            left += ONE_BREAK * (u32::from(self.marks[cell]) & WALL);
            let step = self.came_by[table(left) * cells(grid) + cell];
            let (down, right) = STEPS[usize::from(step) % 4];
            pos = pos.offset(-down, -right);
            *slot = pos;
        }
        Ok(route)
    }
}

impl FlatBreadthFirst {
    #[cfg(test)]
    pub const MOST_BREAKS: u64 = (SOLID as u32 / ONE_BREAK - 2) as u64;

    pub fn bytes(job: &Job) -> usize {
        let tables = if job.want == Want::Route { job.request.budget as usize + 2 } else { 1 };
        cells(job.request.grid).saturating_mul(tables)
    }

    /// Expands frontier after frontier, until one gets to the target or the queue is full.
    #[inline(never)]
    fn sweep<const FOR_ROUTE: bool>(&mut self, job: &Job, target: usize) {
        let stride = stride(job.request.grid);
        let len = cells(job.request.grid);
        let marks = &mut self.marks[..len];
        let came_by = &mut self.came_by[..];
        let queue = &mut self.queue[..];
        let Range { mut start, mut end } = self.frontier.clone();
        let mut clock = self.clock;
        let before = marks[target];
        let floor = self.floor;
        let last = job.request.max_cost as u32;
        while start < end && has_room_for_children(queue, start..end) && clock < last {
            let frontier = start..end;
            start = end;
            // Of two labels on one cell, the later has more breaks left, and so goes first.
            for at in frontier.rev() {
                let cell = queue[at].cell as usize;
                let left = queue[at].left;
                if left <= floor {
                    continue;
                }
                for (step, next) in
                    [cell - stride, cell + stride, cell - 1, cell + 1].into_iter().enumerate()
                {
                    let mark = u32::from(marks[next]);
                    if left > mark {
                        let wall = mark & WALL;
                        marks[next] = (left + wall) as u8;
                        queue[end] = Label { cell: next as u32, left: left - ONE_BREAK * wall };
                        end += 1;
                        if FOR_ROUTE {
                            came_by[table(left) * len + next] = step as u8;
                        }
                    }
                }
            }
            clock += 1;
            if marks[target] != before {
                break;
            }
        }
        self.frontier = start..end;
        self.clock = clock;
        self.expanded += start;
    }
}

/// Each label of the frontier may have four children, which are written after it.
#[inline(always)]
fn has_room_for_children(queue: &[Label], frontier: Range<usize>) -> bool {
    frontier.end + 4 * (frontier.end - frontier.start) <= queue.len()
}

/// The breaks left after the label that made a mark has paid for its cell.
fn left_after_entering(mark: u8) -> u32 {
    let wall = u32::from(mark) & WALL;
    u32::from(mark) - wall - ONE_BREAK * wall
}

/// The table of `came_by` for a step taken with this much left.
fn table(left: u32) -> usize {
    (left / ONE_BREAK - 1) as usize
}

/// From a cell to the one below. At least one solid cell ends each row.
fn stride(grid: &Grid) -> usize {
    8 * (grid.cols() / 8 + 1)
}

fn cells(grid: &Grid) -> usize {
    stride(grid) * (grid.rows().next_multiple_of(8) + 2)
}

fn index(grid: &Grid, pos: Pos) -> usize {
    (pos.row + 1) * stride(grid) + pos.col
}

fn unpack(grid: &Grid, marks: &mut [u8]) {
    let words = marks.as_chunks_mut::<8>().0;
    let stride = stride(grid) / 8;
    let (above, rest) = words.split_at_mut(stride);
    let (bands, below) = rest.split_at_mut(rest.len() - stride);
    [above, below].into_iter().for_each(|row| row.fill([SOLID; 8]));
    for (band, tiles) in
        bands.chunks_mut(8 * stride).zip(grid.tiles().chunks(grid.stride()).skip(1))
    {
        for (col, &Tile { open, wall }) in tiles[1..=stride].iter().enumerate() {
            let [walls, solid] = [wall, !(open | wall)].map(|cells| bytes_of_cells([cells]));
            for row in 0..8 {
                let marks =
                    (walls[row] * u64::from(ONE_BREAK | WALL)) | (solid[row] * u64::from(SOLID));
                band[row * stride + col] = marks.to_le_bytes();
            }
        }
    }
}
