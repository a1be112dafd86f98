//! A queue of labels by bucket, for searches whose keys never fall: Dial's buckets, in several
//! tiers (Denardo and Fox).
//!
//! Write a bucket's number in base 1024. A label waits at the tier of the highest digit in which
//! its bucket differs from the current one, in the list for that digit. In base 10, at bucket 342:
//!
//! ```text
//!   tier 0     342  343 .. 349        a list for each bucket
//!   tier 1     35x  36x .. 39x        a list for ten buckets
//!   tier 2     4xx  5xx .. 9xx
//! ```
//!
//! When the search gets to a list of a higher tier, its labels move down to the lower ones.

use std::ops::Range;

use crate::memory::Memory;
use crate::model::Result;

const DIGIT_BITS: usize = 10;
const DIGITS: usize = 1 << DIGIT_BITS;
/// Enough for buckets below 2^60.
const LISTS: usize = 6 * DIGITS;
/// A list is a chain of chunks of this many labels.
const CHUNK: usize = 32;

/// A label that knows its bucket.
pub(super) trait InBucket: Copy + Default {
    fn bucket(&self) -> u64;
}

pub(super) struct Buckets<T> {
    /// All lists share these chunks. So memory follows the labels that wait, and what was just
    /// freed is used again while it is in the cache. Chunk 0 is not used.
    pool: Vec<T>,
    /// For each chunk, the one before it in its list, or 0. Free chunks form a list too.
    previous: Vec<u32>,
    last_free: u32,
    /// For each list, the place in the pool after its last label; 0 if it is empty.
    ends: Vec<u32>,
    /// A bit for each list that has labels.
    occupied: [u64; LISTS / 64],
    current: u64,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self {
            pool: Vec::new(),
            previous: Vec::new(),
            last_free: 0,
            ends: Vec::new(),
            occupied: [0; LISTS / 64],
            current: 0,
        }
    }
}

impl<T: InBucket> Buckets<T> {
    pub fn reset(&mut self, memory: &mut Memory) -> Result<()> {
        memory.lend(&mut self.ends, LISTS)?;
        while let Some(list) = self.first_list() {
            self.detach(list);
        }
        self.previous.clear();
        self.last_free = 0;
        self.current = 0;
        memory.push(&mut self.previous, 0)
    }

    /// The bucket that was taken last.
    #[inline(always)]
    pub fn current(&self) -> u64 {
        self.current
    }

    /// The label's bucket must not come before the current one.
    #[inline(always)]
    pub fn push(&mut self, label: T, memory: &mut Memory) -> Result<()> {
        debug_assert!(label.bucket() >= self.current);
        let bucket = label.bucket();
        let mut list = label.bucket() as usize % DIGITS;
        if bucket ^ self.current >= DIGITS as u64 {
            let tier = (bucket ^ self.current).ilog2() as usize / DIGIT_BITS;
            list = tier * DIGITS + (bucket >> (tier * DIGIT_BITS)) as usize % DIGITS;
        }
        let mut end = self.ends[list] as usize;
        if end.is_multiple_of(CHUNK) {
            end = self.add_chunk(list, memory)?;
        }
        self.ends[list] = end as u32 + 1;
        self.pool[end] = label;
        Ok(())
    }

    /// The first bucket that may have labels.
    #[inline]
    pub fn next_bucket(&self) -> Option<u64> {
        self.first_list().map(|list| self.first_bucket_of(list))
    }

    /// Makes that bucket the current one, and hands its labels to `take`, a few at a time and in no
    /// set order. It may turn out to have none. False if the whole queue is empty.
    #[inline(always)]
    pub fn take_bucket(
        &mut self,
        memory: &mut Memory,
        mut take: impl FnMut(&[T], &mut Memory) -> Result<()>,
    ) -> Result<bool> {
        let Some(mut list) = self.first_list() else { return Ok(false) };
        self.current = self.first_bucket_of(list);
        if list >= DIGITS {
            self.move_down(list, memory)?;
            list = self.current as usize % DIGITS;
        }
        let mut end = self.detach(list);
        while end != 0 {
            take(&self.pool[last_chunk(end)], memory)?;
            end = self.free_last_chunk(end);
        }
        Ok(true)
    }

    /// Visits every label that waits. None may change its bucket.
    pub fn for_each(&mut self, mut visit: impl FnMut(&mut T)) {
        for mut end in self.ends.iter().map(|&end| end as usize) {
            while end != 0 {
                self.pool[last_chunk(end)].iter_mut().for_each(&mut visit);
                end = end_of(self.previous[(end - 1) / CHUNK]);
            }
        }
    }

    #[inline(always)]
    fn first_list(&self) -> Option<usize> {
        // The lists of the buckets before the current one are empty.
        let passed = self.current as usize % DIGITS / 64;
        let word = passed + self.occupied[passed..].iter().position(|&lists| lists != 0)?;
        Some(64 * word + self.occupied[word].trailing_zeros() as usize)
    }

    #[inline(always)]
    fn first_bucket_of(&self, list: usize) -> u64 {
        let low_bits = list / DIGITS * DIGIT_BITS;
        let digit = (list % DIGITS) as u64;
        (self.current >> low_bits & !(DIGITS as u64 - 1) | digit) << low_bits
    }

    #[inline(never)]
    fn move_down(&mut self, list: usize, memory: &mut Memory) -> Result<()> {
        let mut end = self.detach(list);
        while end != 0 {
            last_chunk(end).try_for_each(|place| self.push(self.pool[place], memory))?;
            end = self.free_last_chunk(end);
        }
        Ok(())
    }

    /// Empties a list, and returns its end.
    #[inline(always)]
    fn detach(&mut self, list: usize) -> usize {
        self.occupied[list / 64] &= !(1 << (list % 64));
        std::mem::take(&mut self.ends[list]) as usize
    }

    /// Returns where the new chunk begins.
    #[inline(never)]
    fn add_chunk(&mut self, list: usize, memory: &mut Memory) -> Result<usize> {
        if self.last_free == 0 {
            self.last_free = self.previous.len() as u32;
            memory.push(&mut self.previous, 0)?;
            memory.lengthen(&mut self.pool, self.previous.len() * CHUNK)?;
        }
        let chunk = self.last_free as usize;
        let full = self.ends[list].saturating_sub(1) / CHUNK as u32;
        self.last_free = std::mem::replace(&mut self.previous[chunk], full);
        self.occupied[list / 64] |= 1 << (list % 64);
        Ok(chunk * CHUNK)
    }

    /// Returns the end of what is left of the list.
    #[inline(always)]
    fn free_last_chunk(&mut self, end: usize) -> usize {
        let chunk = (end - 1) / CHUNK;
        let next_free = std::mem::replace(&mut self.last_free, chunk as u32);
        end_of(std::mem::replace(&mut self.previous[chunk], next_free))
    }
}

/// The places of the labels in the last chunk of a list.
#[inline(always)]
fn last_chunk(end: usize) -> Range<usize> {
    (end - 1) / CHUNK * CHUNK..end
}

/// The end of a list whose last chunk is full.
#[inline(always)]
fn end_of(chunk: u32) -> usize {
    if chunk == 0 { 0 } else { (chunk as usize + 1) * CHUNK }
}
