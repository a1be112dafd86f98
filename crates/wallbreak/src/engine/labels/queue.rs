//! The labels that wait, in exact order.
//!
//! Keys never fall, and mostly rise by little. So the near future is a ring of narrow buckets, and
//! only the bucket in use is sorted. A heap takes what does not fit that pattern.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::key::{Key, Scale};
use crate::engine::memory::{Memory, refused};
use crate::model::{Error, Pos};

const BUCKETS: usize = 1024;
const NONE: u32 = u32::MAX;

/// A way to a cell. The order of the fields is the order of the search.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label<K> {
    /// The cost so far, plus the estimate of the rest.
    pub key: K,
    pub breaks: u64,
    /// Counts down. Newest first dives for the goal, and makes the order total.
    pub age: u32,
    /// The place in the history of the label that it came from.
    pub parent: u32,
    pub spot: Spot,
}

/// A position, and the exits from it that need no look, in one word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u64);

impl Spot {
    #[inline(always)]
    pub fn new(pos: Pos, covered: u32) -> Self {
        Self((pos.row as u64) << 44 | (pos.col as u64) << 24 | u64::from(covered))
    }

    #[inline(always)]
    pub fn pos(self) -> Pos {
        Pos::row_col((self.0 >> 44) as usize, (self.0 >> 24 & 0xf_ffff) as usize)
    }

    #[inline(always)]
    pub fn covered(self) -> u32 {
        self.0 as u32 & 0xff_ffff
    }
}

#[derive(Default)]
pub(super) struct Queue<K: Key> {
    /// The bucket in use, least label last.
    current: Vec<Label<K>>,
    bucket: u64,
    /// A key's bucket is the key without this many low bits.
    shift: u32,
    /// The ring: a linked list for each bucket, and a bit for each that is not empty.
    heads: Vec<u32>,
    occupied: [u64; BUCKETS / 64],
    nodes: Vec<(Label<K>, u32)>,
    free: u32,
    in_ring: usize,
    others: Heap<Label<K>>,
}

impl<K: Key> Queue<K> {
    pub fn reset(&mut self, scale: Scale<K>, memory: &mut Memory) -> Result<(), Error> {
        memory.lend(&mut self.heads, BUCKETS)?;
        self.current.clear();
        self.nodes.clear();
        self.others.clear();
        // 128 to 256 buckets a step, so that the ring spans the most that a plain step adds.
        self.shift = scale.straight.into().ilog2().saturating_sub(7);
        (self.bucket, self.occupied, self.free, self.in_ring) = (0, Default::default(), NONE, 0);
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, label: Label<K>, memory: &mut Memory) -> Result<(), Error> {
        let bucket = self.bucket_of(&label);
        let ahead = bucket.wrapping_sub(self.bucket);
        if ahead == 0 && self.current.last().is_none_or(|least| label < *least) {
            return memory.push(&mut self.current, label);
        }
        if ahead == 0 || ahead >= BUCKETS as u64 || self.in_ring == NONE as usize {
            return self.others.push(label, memory);
        }
        let slot = bucket as usize % BUCKETS;
        let (word, bit) = (slot / 64, 1 << (slot % 64));
        let node = (label, if self.occupied[word] & bit == 0 { NONE } else { self.heads[slot] });
        self.occupied[word] |= bit;
        self.in_ring += 1;
        if let Some(vacant) = self.nodes.get_mut(self.free as usize) {
            self.heads[slot] = std::mem::replace(&mut self.free, vacant.1);
            *vacant = node;
            return Ok(());
        }
        self.heads[slot] = self.nodes.len() as u32;
        memory.push(&mut self.nodes, node)
    }

    #[inline(always)]
    pub fn pop(&mut self, memory: &mut Memory) -> Result<Option<Label<K>>, Error> {
        if self.current.is_empty() {
            self.next_bucket(memory)?;
        }
        Ok(match (self.current.last(), self.others.peek()) {
            (Some(least), other) if other.is_none_or(|other| least < other) => self.current.pop(),
            _ => self.others.pop(),
        })
    }

    /// Moves to the first bucket that has a label, in the ring or in the heap.
    #[inline(always)]
    fn next_bucket(&mut self, memory: &mut Memory) -> Result<(), Error> {
        let in_heap = self.others.peek().map_or(u64::MAX, |label| self.bucket_of(label));
        if self.in_ring == 0 {
            self.bucket = in_heap;
            return Ok(());
        }
        let mut bucket = self.bucket;
        loop {
            let onwards = self.occupied[bucket as usize % BUCKETS / 64] >> (bucket % 64);
            if onwards != 0 {
                bucket += u64::from(onwards.trailing_zeros());
                break;
            }
            bucket = (bucket | 63) + 1;
        }
        self.bucket = bucket.min(in_heap);
        if bucket > in_heap {
            return Ok(());
        }
        let slot = bucket as usize % BUCKETS;
        self.occupied[slot / 64] &= !(1 << (slot % 64));
        let mut index = self.heads[slot];
        while let Some((label, next)) = self.nodes.get_mut(index as usize) {
            memory.push(&mut self.current, *label)?;
            (index, *next, self.free) = (*next, self.free, index);
            self.in_ring -= 1;
        }
        // The list runs from new to old, which for equal keys is already in order.
        self.current.reverse();
        self.current.sort_unstable_by(|a, b| b.cmp(a));
        Ok(())
    }

    #[inline(always)]
    fn bucket_of(&self, label: &Label<K>) -> u64 {
        (label.key.into() >> (self.shift % 64)) as u64
    }
}

/// A least-first heap that counts against the memory limit.
pub(super) struct Heap<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> Default for Heap<T> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

impl<T: Ord> Heap<T> {
    #[inline(always)]
    pub fn push(&mut self, item: T, memory: &mut Memory) -> Result<(), Error> {
        if self.0.len() == self.0.capacity() {
            let extra = memory.grant(self.0.capacity(), 1, size_of::<T>())?;
            self.0.try_reserve_exact(extra).map_err(|_| refused())?;
        }
        self.0.push(Reverse(item));
        Ok(())
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<&T> {
        self.0.peek().map(|least| &least.0)
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop().map(|least| least.0)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
