//! Breadth-first search a cell at a time, for when each cell's own distance is wanted.
//!
//! A cell's mark is `2 * needed + is_wall`, where `needed` is the least budget that a visitor must
//! have left to be of use. One comparison so covers walls, solid cells, edges and earlier visits.

use bytemuck::Pod;

use crate::engine::memory::Memory;
use crate::model::{DistanceTable, Distances, Error, Grid, Pos, Tile, set_bits};

/// The largest budget whose marks fit a byte.
const BYTE_BUDGET: u64 = 126;

trait Mark: Pod + Into<u32> {
    fn from_low_bits(bits: u32) -> Self;
}

impl Mark for u8 {
    fn from_low_bits(bits: u32) -> Self {
        bits as u8
    }
}

impl Mark for u32 {
    fn from_low_bits(bits: u32) -> Self {
        bits
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The index of the cell's mark.
    cell: u32,
    /// The breaks still to spend.
    left: u32,
}

#[derive(Default)]
pub(super) struct Frontier {
    marks: Vec<u32>,
    queue: Vec<Visit>,
}

/// Marks lie in rows, with solid ones above, below and to the right.
fn stride(grid: &Grid) -> usize {
    (grid.stride() - 1) * 8
}

fn index(grid: &Grid, pos: Pos) -> usize {
    (pos.row + 1) * stride(grid) + pos.col
}

impl Frontier {
    pub fn distances(
        &mut self,
        grid: &Grid,
        start: Pos,
        budget: u64,
        memory: &mut Memory,
    ) -> Result<Distances, Error> {
        let (rows, cols, stride) = (grid.rows(), grid.cols(), stride(grid));
        let mut steps = memory.filled(rows * stride, u32::MAX)?;
        // A budget that cannot run out makes walls as good as open ground.
        let budget = (budget < (rows * cols) as u64).then_some(budget);
        if budget.is_none_or(|budget| budget <= BYTE_BUDGET) {
            Sweep::<u8>::new(grid, start, budget, self, memory)?.measure(&mut steps, memory)?;
        } else {
            Sweep::<u32>::new(grid, start, budget, self, memory)?.measure(&mut steps, memory)?;
        }
        Ok(Distances { rows, cols, stride, table: DistanceTable::Steps(steps) })
    }
}

struct Sweep<'a, M> {
    marks: &'a mut [M],
    stride: usize,
    /// Its length is room to write in; the visits of the current distance are `head..tail`.
    queue: &'a mut Vec<Visit>,
    head: usize,
    tail: usize,
}

impl<'a, M: Mark> Sweep<'a, M> {
    fn new(
        grid: &Grid,
        start: Pos,
        budget: Option<u64>,
        scratch: &'a mut Frontier,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let stride = stride(grid);
        let words = (grid.rows() + 2) * stride / 4 * size_of::<M>();
        let marks: &mut [M] = bytemuck::cast_slice_mut(memory.lend(&mut scratch.marks, words)?);
        unpack(grid, if budget.is_some() { 3 } else { 0 }, marks);
        marks[index(grid, start)] = M::from_low_bits(!0);
        scratch.queue.clear();
        let first = Visit { cell: index(grid, start) as u32, left: budget.unwrap_or(0) as u32 };
        memory.push(&mut scratch.queue, first)?;
        let tail = usize::from(!grid.is_solid(start));
        Ok(Self { marks, stride, queue: &mut scratch.queue, head: 0, tail })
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
        if self.tail + 4 * (self.tail - self.head) > self.queue.len() {
            self.make_room(keep_history, memory)?;
        }
        let (past, ahead) = self.queue.split_at_mut(self.tail);
        let mut added = 0;
        for &Visit { cell, left } in &past[self.head..] {
            let cell = cell as usize;
            for next in [cell - self.stride, cell - 1, cell + 1, cell + self.stride] {
                let mark: u32 = self.marks[next].into();
                if mark <= 2 * left + 1 {
                    let wall = mark & 1;
                    self.marks[next] = M::from_low_bits(2 * (left + 1) + wall);
                    ahead[added] = Visit { cell: next as u32, left: left - wall };
                    added += 1;
                }
            }
        }
        (self.head, self.tail) = (self.tail, self.tail + added);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, keep_history: bool, memory: &mut Memory) -> Result<(), Error> {
        if !keep_history {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, self.tail - self.head);
        }
        let wanted = self.tail + 8 * (self.tail - self.head) + 256;
        if let Some(more) = wanted.checked_sub(self.queue.len()) {
            memory.reserve(self.queue, more)?;
            self.queue.resize(wanted, Visit::default());
        }
        Ok(())
    }
}

/// Writes the marks of an unvisited map, eight at a time.
fn unpack<M: Mark>(grid: &Grid, wall_mark: u32, marks: &mut [M]) {
    let solid = M::from_low_bits(!0);
    let by_walls: [[M; 8]; 256] = std::array::from_fn(|walls| {
        std::array::from_fn(|col| M::from_low_bits((walls as u32 >> col & 1) * wall_mark))
    });
    // The first and last rows of marks come from the solid ring.
    for (row, marks) in (7..).zip(marks.chunks_mut(stride(grid))) {
        let tiles = &grid.tiles()[row / 8 * grid.stride() + 1..];
        for (eight, &Tile { open, wall }) in marks.as_chunks_mut().0.iter_mut().zip(tiles) {
            let (walls, solids) =
                ((wall >> (row % 8 * 8)) as u8, !((open | wall) >> (row % 8 * 8)) as u8);
            *eight = by_walls[usize::from(walls)];
            set_bits(solids.into()).for_each(|col| eight[col] = solid);
        }
    }
}
