//! Labels in exact order: narrow buckets, each sorted when its turn comes.

use std::cmp::Reverse;

use crate::engine::buckets::{Buckets, InBucket};
use crate::engine::heap::Heap;
use crate::engine::history::Origin;
use crate::engine::{Job, Memory};
use crate::model::Result;
use crate::storage::Key;

/// A step of cost 1 spans 2^5 buckets, so that few labels of one bucket differ in their keys.
const BUCKET_BITS: u32 = 5;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label<K: Key> {
    /// The cost so far, plus the heuristic.
    pub bound: K,
    /// Its breaks, in a form of which the lowest goes first among equal bounds.
    pub tie_break: K::Breaks,
    pub cell: u32,
    /// Its parent in the history or, in a search for fronts, the step that it came by.
    pub origin: Origin,
    /// The steps to neighbours that its parent reached as cheaply, as a bit mask.
    pub needless: u8,
}

impl<K: Key> Label<K> {
    #[inline(always)]
    pub fn new(job: &Job, bound: K, breaks: u64, cell: u32, origin: Origin) -> Self {
        Self { bound, tie_break: K::breaks(breaks ^ Self::flip(job)), cell, origin, needless: 0 }
    }

    #[inline(always)]
    pub fn breaks(&self, job: &Job) -> u64 {
        K::breaks(self.tie_break.into() ^ Self::flip(job)).into()
    }

    /// Bounds from prices often tie for long stretches, over every number of breaks. Taking the label
    /// with the most breaks first then follows one route to the end, and not all of them.
    #[inline(always)]
    fn flip(job: &Job) -> u64 {
        if job.has_price_bounds() { u64::MAX } else { 0 }
    }

    #[inline(always)]
    fn order(&self) -> (u128, u64) {
        let (bound, tie_break): (u128, u64) = (self.bound.into(), self.tie_break.into());
        // Two numbers in one compare without a branch, which makes sorting faster.
        if K::IS_WIDE { (bound, tie_break) } else { (bound << 64 | u128::from(tie_break), 0) }
    }
}

impl<K: Key> InBucket for Label<K> {
    #[inline(always)]
    fn bucket(&self) -> u64 {
        (self.bound.into() >> (K::ROOT_TWO.1.ilog2() - BUCKET_BITS)) as u64
    }
}

#[derive(Default)]
pub(super) struct Queue<K: Key> {
    later: Buckets<Label<K>>,
    /// The current bucket, with its first label last.
    sorted: Vec<Label<K>>,
    /// Labels that joined the current bucket after it was sorted, and are not the next.
    latecomers: Heap<Label<K>>,
}

impl<K: Key> Queue<K> {
    pub fn reset(&mut self, memory: &mut Memory) -> Result<()> {
        self.sorted.clear();
        self.latecomers.clear();
        self.later.reset(memory)
    }

    pub fn push_source(&mut self, label: Label<K>, memory: &mut Memory) -> Result<()> {
        self.later.push(label, memory)
    }

    /// Adds a child of the label that was taken last.
    #[inline(always)]
    pub fn push(&mut self, label: Label<K>, parent: &Label<K>, memory: &mut Memory) -> Result<()> {
        if label.bucket() != self.later.current() {
            self.later.push(label, memory)
        } else if label.order() <= parent.order() {
            // Among equals the newest goes first, which on open ground runs straight to the target.
            memory.push(&mut self.sorted, label)
        } else {
            self.latecomers.push(label, memory)
        }
    }

    /// The first label. Those that fail `is_useful` may be dropped unseen, which spares sorting them.
    #[inline(always)]
    pub fn pop(
        &mut self,
        is_useful: impl Fn(&Label<K>) -> bool,
        memory: &mut Memory,
    ) -> Result<Option<Label<K>>> {
        if self.sorted.is_empty() || self.latecomers.peek().is_some() {
            self.bring_first_to_end(is_useful, memory)?;
        }
        Ok(self.sorted.pop())
    }

    #[inline(never)]
    fn bring_first_to_end(
        &mut self,
        is_useful: impl Fn(&Label<K>) -> bool,
        memory: &mut Memory,
    ) -> Result<()> {
        let Self { later, sorted, latecomers } = self;
        let is_first =
            |late: &Label<K>| sorted.last().is_none_or(|next| late.order() < next.order());
        if let Some(label) = latecomers.pop_if(is_first) {
            return memory.push(sorted, label);
        }
        while sorted.is_empty()
            && later.take_bucket(memory, |labels, memory| {
                memory.extend_where(sorted, labels, &is_useful)
            })?
        {
            sorted.sort_unstable_by_key(|label| Reverse(label.order()));
        }
        Ok(())
    }

    /// Shows the origin of each label that waits. Changes must keep the order of origins.
    pub fn for_each_origin(&mut self, visit: &mut dyn FnMut(&mut Origin)) {
        let mut visit = |label: &mut Label<K>| visit(&mut label.origin);
        self.later.for_each(&mut visit);
        self.sorted.iter_mut().for_each(&mut visit);
        self.latecomers.for_each(&mut visit);
    }
}
