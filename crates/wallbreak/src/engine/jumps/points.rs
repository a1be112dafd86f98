//! The jump points found so far: the least cost of each cell, and a queue by cost plus heuristic.

use crate::engine::Memory;
use crate::engine::heap::Heap;
use crate::model::Result;

#[derive(Clone, Copy, Default)]
pub(super) struct Point {
    pub cost: u64,
    pub row: i32,
    pub col: i32,
    /// Its index among the points; a source is its own parent.
    pub parent: u32,
    /// The step that entered it.
    pub step: u8,
    /// A cheaper point has been found on the same cell.
    pub is_replaced: bool,
}

#[derive(Default)]
pub(super) struct Points {
    pub all: Vec<Point>,
    /// A hash table of the best point on each cell, with linear probing. A slot is its search's
    /// number and then a point's index, so that nothing needs clearing between searches.
    table: Vec<(u32, u32)>,
    search: u32,
    /// Points whose bound is `bound`, newest last. On open ground these run straight to the target.
    ties: Vec<u32>,
    bound: u64,
    /// The others: the bound, and then the index with the newest first.
    heap: Heap<u128>,
}

impl Points {
    pub fn reset(&mut self) {
        self.all.clear();
        self.ties.clear();
        self.heap.clear();
        (self.bound, self.search) = (0, self.search.wrapping_add(1));
        if self.search == 0 {
            self.table.fill((0, 0));
            self.search = 1;
        }
    }

    /// Keeps a point, unless its cell has one as cheap. `bound` is asked only if it is kept.
    #[inline(always)]
    pub fn offer(
        &mut self,
        point: Point,
        bound: impl FnOnce() -> u64,
        memory: &mut Memory,
    ) -> Result<()> {
        if 4 * self.all.len() >= self.table.len() {
            self.grow(memory)?;
        }
        let (slot, rival) = self.find(&point);
        if let Some(rival) = rival {
            if rival.cost <= point.cost {
                return Ok(());
            }
            rival.is_replaced = true;
        }
        let (index, bound) = (self.all.len() as u32, bound());
        self.table[slot] = (self.search, index);
        memory.push(&mut self.all, point)?;
        if bound == self.bound {
            memory.push(&mut self.ties, index)
        } else {
            self.heap.push(u128::from(bound) << 64 | u128::from(!index), memory)
        }
    }

    /// The index and the bound of the next point.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, u64)> {
        if let Some(index) = self.ties.pop() {
            return Some((index, self.bound));
        }
        let entry = self.heap.pop_if(|_| true)?;
        self.bound = (entry >> 64) as u64;
        Some((!entry as u32, self.bound))
    }

    /// The slot of a point's cell, and the point that is there.
    #[inline(always)]
    fn find(&mut self, point: &Point) -> (usize, Option<&mut Point>) {
        let cell = (point.row as u64) << 21 | point.col as u64;
        let mut slot = (cell.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        loop {
            slot &= self.table.len() - 1;
            let (search, index) = self.table[slot];
            if search != self.search {
                return (slot, None);
            }
            let Point { row, col, .. } = self.all[index as usize];
            if (row, col) == (point.row, point.col) {
                return (slot, Some(&mut self.all[index as usize]));
            }
            slot += 1;
        }
    }

    #[cold]
    fn grow(&mut self, memory: &mut Memory) -> Result<()> {
        let len = (2 * self.table.len()).max(256);
        memory.lend(&mut self.table, len)?;
        for index in 0..self.all.len() {
            let point = self.all[index];
            let (slot, _) = self.find(&point);
            self.table[slot] = (self.search, index as u32);
        }
        Ok(())
    }
}
