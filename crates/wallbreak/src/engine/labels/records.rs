//! What a search knows of each cell, kept only for the tiles that it touches.

use super::key::Key;
use crate::engine::memory::Memory;
use crate::model::{Error, Grid, Pos};

#[derive(Clone, Copy)]
pub(super) struct Record<K> {
    /// A label is of use only with fewer breaks than this.
    pub breaks_to_beat: u64,
    /// The cost and breaks of the last label queued. It keeps most losers out of the queue.
    pub queued: (K, u64),
}

#[derive(Default)]
pub(super) struct Records<K> {
    /// For each tile, the number of its page, from 1; or 0.
    page_of: Vec<u32>,
    pages: Vec<[Record<K>; 64]>,
    tile_of: Vec<u32>,
}

impl<K: Key> Records<K> {
    pub fn reset(&mut self, grid: &Grid, memory: &mut Memory) -> Result<(), Error> {
        for tile in self.tile_of.drain(..) {
            self.page_of[tile as usize] = 0;
        }
        self.pages.clear();
        memory.lend(&mut self.page_of, grid.tiles().len()).map(|_| ())
    }

    #[inline(always)]
    pub fn at(
        &mut self,
        grid: &Grid,
        pos: Pos,
        memory: &mut Memory,
    ) -> Result<&mut Record<K>, Error> {
        let (tile, _) = grid.locate(pos);
        let page = match self.page_of[tile] {
            0 => self.add_page(tile, memory)?,
            page => page as usize,
        };
        Ok(&mut self.pages[page - 1][pos.row % 8 * 8 + pos.col % 8])
    }

    #[cold]
    fn add_page(&mut self, tile: usize, memory: &mut Memory) -> Result<usize, Error> {
        let blank = Record { breaks_to_beat: u64::MAX, queued: (K::MAX, u64::MAX) };
        memory.push(&mut self.tile_of, tile as u32)?;
        memory.push(&mut self.pages, [blank; 64])?;
        self.page_of[tile] = self.pages.len() as u32;
        Ok(self.pages.len())
    }
}
