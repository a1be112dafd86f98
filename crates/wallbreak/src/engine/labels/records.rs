//! What a search knows of each cell, kept only for the tiles that it touches.

use super::key::Key;
use crate::engine::memory::Memory;
use crate::model::{Error, Grid, Pos};

/// Both lists grow by a page of 64 cells when a tile is first touched.
#[derive(Default)]
pub(super) struct Records<K> {
    /// A label is of use only with fewer breaks than this.
    pub breaks_to_beat: Vec<u64>,
    /// The cost and breaks of the last label queued, if the search wants them. They keep most
    /// losers out of the queue.
    pub queued: Vec<(K, u64)>,
    wants_queued: bool,
    /// For each tile, the number of its page, from 1; or 0.
    page_of: Vec<u32>,
    tile_of: Vec<u32>,
}

impl<K: Key> Records<K> {
    pub fn reset(
        &mut self,
        grid: &Grid,
        wants_queued: bool,
        memory: &mut Memory,
    ) -> Result<(), Error> {
        for tile in self.tile_of.drain(..) {
            self.page_of[tile as usize] = 0;
        }
        self.breaks_to_beat.clear();
        self.queued.clear();
        self.wants_queued = wants_queued;
        memory.lend(&mut self.page_of, grid.tiles().len()).map(|_| ())
    }

    /// Where the cell is in the lists.
    #[inline(always)]
    pub fn index(&mut self, grid: &Grid, pos: Pos, memory: &mut Memory) -> Result<usize, Error> {
        let (tile, _) = grid.locate(pos);
        if self.page_of[tile] == 0 {
            self.add_page(tile, memory)?;
        }
        Ok((self.page_of[tile] as usize - 1) * 64 + pos.row % 8 * 8 + pos.col % 8)
    }

    #[cold]
    fn add_page(&mut self, tile: usize, memory: &mut Memory) -> Result<(), Error> {
        memory.push(&mut self.tile_of, tile as u32)?;
        memory.reserve(&mut self.breaks_to_beat, 64)?;
        self.breaks_to_beat.extend([u64::MAX; 64]);
        if self.wants_queued {
            memory.reserve(&mut self.queued, 64)?;
            self.queued.extend([(K::MAX, u64::MAX); 64]);
        }
        self.page_of[tile] = self.tile_of.len() as u32;
        Ok(())
    }
}
