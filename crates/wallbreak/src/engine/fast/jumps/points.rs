//! The jump points found so far: the best labels of each cell, and a queue by bound and breaks.

use super::crossings::Path;
use crate::engine::Heap;
use crate::memory::Memory;
use crate::model::Result;

#[derive(Clone, Copy, Default)]
pub(super) struct Point {
    pub cost: u64,
    pub row: i32,
    pub col: i32,
    /// Its index among the points; a source is its own parent.
    pub parent: u32,
    /// The crossing that led here from its parent; empty after a jump.
    pub path: Path,
    /// The step that entered it.
    pub step: u8,
    pub breaks: u8,
    /// A point that dominates it has been found since.
    pub is_replaced: bool,
}

#[derive(Default)]
pub(super) struct Points {
    pub all: Vec<Point>,
    /// A hash table of the points by cell, with linear probing. A slot is its search's
    /// number and then a point's index, so that nothing needs clearing between searches.
    table: Vec<(u32, u32)>,
    search: u32,
    /// Points that tie with the `last` one taken, newest last. On open ground these run straight to
    /// the target.
    ties: Vec<u32>,
    last: (u64, u8),
    /// The others: the bound, the breaks, and then the index with the newest first.
    heap: Heap<u128>,
}

impl Points {
    pub fn reset(&mut self) {
        self.all.clear();
        self.ties.clear();
        self.heap.clear();
        self.last = (0, 0);
        self.search = self.search.wrapping_add(1);
        if self.search == 0 {
            self.table.fill((0, 0));
            self.search = 1;
        }
    }

    /// Keeps a point, unless one on its cell dominates it. `bound` is asked only if it is kept.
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
        let Some(slot) = self.claim_slot(&point) else { return Ok(()) };
        let index = self.all.len() as u32;
        let bound = bound();
        self.table[slot] = (self.search, index);
        memory.push(&mut self.all, point)?;
        if (bound, point.breaks) == self.last {
            memory.push(&mut self.ties, index)
        } else {
            let low_half = u64::from(point.breaks) << 32 | u64::from(!index);
            self.heap.push(u128::from(bound) << 64 | u128::from(low_half), memory)
        }
    }

    /// The index and the bound of the next point.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, u64)> {
        if let Some(index) = self.ties.pop() {
            return Some((index, self.last.0));
        }
        let entry = self.heap.pop_if(|_| true)?;
        self.last = ((entry >> 64) as u64, (entry >> 32) as u8);
        Some((!entry as u32, self.last.0))
    }

    /// The slot for a point: that of one which it dominates, or else a free one. `None` if it is
    /// dominated itself.
    #[inline(always)]
    fn claim_slot(&mut self, point: &Point) -> Option<usize> {
        let cell = (point.row as u64) << 21 | point.col as u64;
        let mut slot = (cell.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        let mut claimed = None;
        loop {
            slot &= self.table.len() - 1;
            let (search, index) = self.table[slot];
            if search != self.search {
                return claimed.or(Some(slot));
            }
            let rival = &mut self.all[index as usize];
            if (rival.row, rival.col) == (point.row, point.col) {
                if rival.cost <= point.cost && rival.breaks <= point.breaks {
                    return None;
                } else if point.cost <= rival.cost && point.breaks <= rival.breaks {
                    rival.is_replaced = true;
                    claimed = Some(slot);
                }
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
            if let Some(slot) = self.claim_slot(&point) {
                self.table[slot] = (self.search, index as u32);
            }
        }
        Ok(())
    }
}
