use crate::memory::Memory;
use crate::model::{Grid, Result};

/// A stack of distinct tiles. The solid ring is never pushed, so a slot is always free.
#[derive(Default)]
pub(super) struct TileStack {
    slots: Vec<u32>,
    len: usize,
}

impl TileStack {
    /// Makes room for every tile of a grid. The stack must be empty.
    pub fn fit(&mut self, grid: &Grid, memory: &mut Memory) -> Result<()> {
        memory.lend(&mut self.slots, grid.tiles().len()).map(|_| ())
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Writes either way: on rough ground a branch here would be unpredictable.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, tile: usize) {
        self.slots[self.len] = tile as u32;
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len] as usize)
    }
}
