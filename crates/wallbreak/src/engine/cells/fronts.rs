//! Collects every label that a search keeps.

use super::history::Link;
use super::pages::Pages;
use crate::engine::memory::Memory;
use crate::model::{Error, Grid};
use crate::storage::{
    BLOCK_CELLS, BLOCK_SIDE, FRONT_CHUNK, FrontHead, FrontLabel, FrontLists, Key, set_bits,
};

#[derive(Default)]
pub(super) struct FrontsBuilder<K: Key> {
    heads: Vec<FrontHead<K>>,
    full_chunks: Vec<Vec<FrontLabel<K>>>,
    chunk: Vec<FrontLabel<K>>,
}

impl<K: Key> FrontsBuilder<K> {
    pub fn reset(&mut self, memory: &mut Memory) {
        self.heads.clear();
        self.chunk.clear();
        for mut chunk in self.full_chunks.drain(..) {
            let chunk = memory.hand_over(&mut chunk);
            memory.discard(chunk);
        }
    }

    pub fn load(&mut self, pages: &Pages, grid: &Grid, memory: &mut Memory) -> Result<(), Error> {
        pages.load(
            &mut self.heads,
            FrontHead { label: 0, breaks: K::breaks(u64::MAX) },
            grid,
            memory,
            |_, _| {},
        )
    }

    /// A cell's labels must come in order of cost, and then of breaks. Dominated ones are dropped.
    #[inline(always)]
    pub fn add(
        &mut self,
        cell: u32,
        (cost, breaks): (K, u64),
        link: Link,
        memory: &mut Memory,
    ) -> Result<(), Error> {
        let head = self.heads[cell as usize];
        if K::breaks(breaks) >= head.breaks {
            return Ok(());
        }
        if self.chunk.len() == self.chunk.capacity() {
            self.make_room(memory)?;
        }
        let breaks_and_step = K::breaks(8 * breaks + link.step());
        self.chunk.push(FrontLabel { cost, cheaper: head.label, breaks_and_step });
        let label = (self.full_chunks.len() * FRONT_CHUNK + self.chunk.len()) as u32;
        self.heads[cell as usize] = FrontHead { label, breaks: K::breaks(breaks) };
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, memory: &mut Memory) -> Result<(), Error> {
        if self.chunk.len() == FRONT_CHUNK {
            memory.check_count((self.full_chunks.len() + 2) * FRONT_CHUNK, u32::MAX as usize)?;
            memory.reserve(&mut self.full_chunks, 1)?;
            self.full_chunks.push(std::mem::take(&mut self.chunk));
        }
        let wanted =
            if self.full_chunks.is_empty() { (4 * self.chunk.len()).max(256) } else { FRONT_CHUNK };
        memory.reserve_exactly(&mut self.chunk, wanted)
    }

    pub fn finish(&mut self, memory: &mut Memory) -> Result<FrontLists<K>, Error> {
        let mut chunks = memory.with_capacity(self.full_chunks.len() + 1)?;
        chunks.extend(
            self.full_chunks
                .iter_mut()
                .chain([&mut self.chunk])
                .map(|chunk| memory.hand_over(chunk)),
        );
        self.full_chunks.clear();
        Ok(FrontLists { heads: memory.hand_over(&mut self.heads), chunks })
    }
}

/// In pages: what entering each cell spends.
pub(super) fn strengths(
    pages: &Pages,
    grid: &Grid,
    memory: &mut Memory,
) -> Result<Vec<u16>, Error> {
    let mut strengths = memory.filled(pages.cells() + BLOCK_CELLS, 0)?;
    for (page, values) in
        pages.list().iter().zip(strengths.as_chunks_mut::<BLOCK_CELLS>().0).skip(1)
    {
        for (first, tile) in grid.tiles_of_block(page.corner) {
            for offset in
                set_bits(grid.tiles()[tile].wall).map(|bit| first + bit / 8 * BLOCK_SIDE + bit % 8)
            {
                values[offset] = grid.strengths().get(page.first_slot + offset);
            }
        }
    }
    Ok(strengths)
}
