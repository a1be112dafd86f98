//! Labels by bucket, for a search whose keys never fall (Dial's queue).
//!
//! The next `RING` buckets are a ring of lists. Later ones wait in a radix heap, by the turn of
//! the ring that they belong to. All lists share one pool of chunks, so memory follows the labels
//! that wait, and what was just freed is used again while it is in the cache.

use crate::engine::context::{Context, Event};
use crate::engine::memory::Memory;
use crate::model::Error;

const RING: usize = 1024;
const CHUNK: usize = 32;

#[derive(Default)]
pub(super) struct Queue<T> {
    /// For each bucket of the ring, where in the pool its next label goes; 0 if it is empty.
    tails: Vec<u32>,
    /// For each bucket that is not empty, its first chunk.
    heads: Vec<u32>,
    occupied: [u64; RING / 64],
    /// Chunk 0 is unused.
    pool: Vec<T>,
    /// For each full chunk, the next of its list.
    next_chunks: Vec<u32>,
    free_chunks: Vec<u32>,
    /// List `i` holds the labels whose turn first differs from `turn` in bit `i`.
    far: Vec<FarList<T>>,
    far_occupied: u64,
    turn: u64,
}

#[derive(Clone, Default)]
struct FarList<T> {
    labels: Vec<(u64, T)>,
    first_turn: u64,
}

impl<T: Copy + Default> Queue<T> {
    pub fn reset(&mut self, memory: &mut Memory) -> Result<(), Error> {
        memory.lend(&mut self.tails, RING)?;
        memory.lend(&mut self.heads, RING)?;
        while let Some(bucket) = self.next_in_ring(0) {
            self.vacate(bucket);
        }
        self.far.iter_mut().for_each(|list| list.labels.clear());
        self.next_chunks.clear();
        self.free_chunks.clear();
        (self.far_occupied, self.turn) = (0, 0);
        memory.push(&mut self.next_chunks, 0)
    }

    /// The place for a new label. `now` is the search's bucket, and no later than this one.
    ///
    /// A label that is written in place stays in registers until then.
    #[inline(always)]
    pub fn add(&mut self, now: u64, bucket: u64, context: &mut Context) -> Result<&mut T, Error> {
        if bucket - now >= RING as u64 {
            return self.add_far(bucket, context);
        }
        let slot = bucket as usize % RING;
        let mut tail = self.tails[slot] as usize;
        if tail.is_multiple_of(CHUNK) {
            tail = self.add_chunk(slot, &mut context.memory)?;
        }
        self.tails[slot] = tail as u32 + 1;
        Ok(&mut self.pool[tail])
    }

    /// The first bucket from `now` on that may have labels.
    #[inline]
    pub fn next_bucket(&self, now: u64) -> Option<u64> {
        match (self.next_in_ring(now), self.next_far_turn()) {
            (Some(near), Some(turn)) => Some(near.min(turn * RING as u64)),
            (near, turn) => near.or(turn.map(|turn| turn * RING as u64)),
        }
    }

    /// Empties the bucket that `next_bucket` named. It shows the labels in the order that they came.
    #[inline]
    pub fn take(
        &mut self,
        bucket: u64,
        context: &mut Context,
        mut show: impl FnMut(&[T], &mut Memory) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.next_far_turn() == Some(bucket / RING as u64) {
            self.begin_turn(bucket, context)?;
        }
        let (mut chunk, tail) = (self.heads[bucket as usize % RING] as usize, self.vacate(bucket));
        if tail == 0 {
            return Ok(());
        }
        loop {
            let is_last = chunk == (tail - 1) / CHUNK;
            show(
                &self.pool[chunk * CHUNK..if is_last { tail } else { (chunk + 1) * CHUNK }],
                &mut context.memory,
            )?;
            context.memory.push(&mut self.free_chunks, chunk as u32)?;
            if is_last {
                return Ok(());
            }
            chunk = self.next_chunks[chunk] as usize;
        }
    }

    #[inline]
    fn next_in_ring(&self, now: u64) -> Option<u64> {
        let mut bucket = now;
        while bucket < now + RING as u64 {
            let onwards = self.occupied[bucket as usize % RING / 64] >> (bucket % 64);
            if onwards != 0 {
                return Some(bucket + u64::from(onwards.trailing_zeros()));
            }
            bucket = (bucket | 63) + 1;
        }
        None
    }

    #[inline]
    fn next_far_turn(&self) -> Option<u64> {
        self.far.get(self.far_occupied.trailing_zeros() as usize).map(|list| list.first_turn)
    }

    /// Marks a bucket as empty, and returns where its list ended.
    #[inline]
    fn vacate(&mut self, bucket: u64) -> usize {
        let slot = bucket as usize % RING;
        self.occupied[slot / 64] &= !(1 << (slot % 64));
        std::mem::take(&mut self.tails[slot]) as usize
    }

    /// Returns where the chunk begins.
    #[inline(never)]
    fn add_chunk(&mut self, slot: usize, memory: &mut Memory) -> Result<usize, Error> {
        let chunk = self.free_chunks.pop().map_or(self.next_chunks.len(), |chunk| chunk as usize);
        if chunk == self.next_chunks.len() {
            memory.check_count((chunk + 1) * CHUNK, u32::MAX as usize)?;
            memory.push(&mut self.next_chunks, 0)?;
            memory.lengthen(&mut self.pool, (chunk + 1) * CHUNK)?;
        }
        match self.tails[slot] as usize / CHUNK {
            0 => self.heads[slot] = chunk as u32,
            after => self.next_chunks[after - 1] = chunk as u32,
        }
        self.occupied[slot / 64] |= 1 << (slot % 64);
        Ok(chunk * CHUNK)
    }

    #[inline(never)]
    fn add_far(&mut self, bucket: u64, context: &mut Context) -> Result<&mut T, Error> {
        context.note(Event::CellsFarBucket);
        let turn = bucket / RING as u64;
        let index = (turn ^ self.turn).ilog2() as usize;
        context.memory.lengthen(&mut self.far, index + 1)?;
        let list = &mut self.far[index];
        list.first_turn = if list.labels.is_empty() { turn } else { list.first_turn.min(turn) };
        self.far_occupied |= 1 << index;
        let last = list.labels.len();
        context.memory.push(&mut list.labels, (bucket, T::default()))?;
        Ok(&mut list.labels[last].1)
    }

    /// Moves the labels of the turn that `now` begins into the ring, and the rest of their list
    /// into earlier lists.
    #[inline(never)]
    fn begin_turn(&mut self, now: u64, context: &mut Context) -> Result<(), Error> {
        let index = self.far_occupied.trailing_zeros() as usize;
        self.far_occupied &= !(1 << index);
        self.turn = now / RING as u64;
        for at in 0..self.far[index].labels.len() {
            let (bucket, label) = self.far[index].labels[at];
            *self.add(now, bucket, context)? = label;
        }
        self.far[index].labels.clear();
        Ok(())
    }
}
