//! Labels that carry a key, and the order in which they leave the queue.
//!
//! In general that is by key, then by breaks. But where each cell keeps one label and there is no
//! heuristic, a step adds at least 1 to the key. So in a bucket no wider than 1, no label can
//! improve another, and the bucket needs no sorting (Dinitz):
//!
//! ```text
//!   keys    5.00  5.83  5.24 | 6.07  6.66 | ...      any order within a bucket will do,
//!             └──── + 1 or more ──┘                  since children fall in later ones
//! ```

use std::cmp::Reverse;

use super::history::Link;
use super::queue::Queue;
use crate::engine::context::Context;
use crate::engine::heap::Heap;
use crate::engine::memory::Memory;
use crate::model::Error;
use crate::storage::{Key, Scale};

/// Sorted buckets are narrower by this many bits.
const SORTED_BITS: u32 = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label<K: Key> {
    /// The cost so far, plus the heuristic.
    pub key: K,
    /// Those of a route that ends here, or in a backward search, that starts here.
    pub breaks: K::Breaks,
    pub cell: u32,
    pub link: Link,
    /// The cell's own part of the breaks. Labels at one cell are compared without it.
    pub strength: u16,
    /// The steps that need no look.
    pub needless: u8,
}

impl<K: Key> Label<K> {
    #[inline(always)]
    pub fn spent(&self) -> K::Breaks {
        K::breaks(self.breaks.into() - u64::from(self.strength))
    }

    #[inline(always)]
    fn order(&self) -> K::Order {
        self.key.then(self.breaks)
    }
}

#[derive(Default)]
pub(super) struct Labels<K: Key> {
    queue: Queue<Label<K>>,
    bucket: u64,
    /// The labels of the bucket, first one last, and those that joined it out of order.
    current: Vec<Label<K>>,
    late: Heap<Label<K>>,
    is_sorted: bool,
    /// A key's bucket is the key without this many low bits.
    shift: u32,
}

impl<K: Key> Labels<K> {
    pub fn reset(
        &mut self,
        scale: Scale<K>,
        is_sorted: bool,
        memory: &mut Memory,
    ) -> Result<(), Error> {
        self.current.clear();
        self.late.clear();
        (self.bucket, self.is_sorted) = (0, is_sorted);
        self.shift =
            scale.straight.into().ilog2().saturating_sub(if is_sorted { SORTED_BITS } else { 0 });
        self.queue.reset(memory)
    }

    /// Adds a label of a later bucket than the last one taken, or a source.
    #[inline(always)]
    pub fn push_later(&mut self, label: Label<K>, context: &mut Context) -> Result<(), Error> {
        *self.queue.add(self.bucket, self.bucket_of(&label), context)? = label;
        Ok(())
    }

    /// Adds a child of the last label taken.
    #[inline(always)]
    pub fn push(
        &mut self,
        label: Label<K>,
        parent: &Label<K>,
        context: &mut Context,
    ) -> Result<(), Error> {
        if self.bucket_of(&label) != self.bucket {
            return self.push_later(label, context);
        }
        // Newest first, which on open ground runs straight to the target.
        context.memory.push(&mut self.current, label)?;
        if label.order() != parent.order() {
            self.postpone_last(&mut context.memory)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn postpone_last(&mut self, memory: &mut Memory) -> Result<(), Error> {
        self.current.pop().map_or(Ok(()), |label| self.late.push(label, memory))
    }

    /// Makes the last label taken the next again.
    #[inline(always)]
    pub fn put_back(&mut self, label: Label<K>, memory: &mut Memory) -> Result<(), Error> {
        memory.push(&mut self.current, label)
    }

    /// May skip labels that fail `is_alive`.
    #[inline(always)]
    pub fn pop(
        &mut self,
        is_alive: Option<impl Fn(&Label<K>) -> bool>,
        context: &mut Context,
    ) -> Result<Option<Label<K>>, Error> {
        if self.current.is_empty() || self.late.peek().is_some() {
            self.refill(is_alive, context)?;
        }
        Ok(self.current.pop())
    }

    /// Brings the first label to the end of `current`.
    #[inline(never)]
    fn refill(
        &mut self,
        is_alive: Option<impl Fn(&Label<K>) -> bool>,
        context: &mut Context,
    ) -> Result<(), Error> {
        let is_first =
            |late: &Label<K>| self.current.last().is_none_or(|next| late.order() < next.order());
        if let Some(label) = self.late.pop_if(is_first) {
            return context.memory.push(&mut self.current, label);
        }
        while self.current.is_empty()
            && let Some(bucket) = self.queue.next_bucket(self.bucket)
        {
            self.bucket = bucket;
            self.queue.take(bucket, context, |labels, memory| {
                let mut len = self.current.len();
                memory.reserve(&mut self.current, labels.len())?;
                self.current.extend_from_slice(labels);
                let Some(is_alive) = &is_alive else { return Ok(()) };
                // Without a branch, the look-ups overlap, and bring each cell into the cache.
                let current = &mut self.current[..];
                for label in labels {
                    current[len] = *label;
                    len += usize::from(is_alive(label));
                }
                self.current.truncate(len);
                Ok(())
            })?;
            if self.is_sorted {
                self.current.sort_unstable_by_key(|label| Reverse(label.order()));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn bucket_of(&self, label: &Label<K>) -> u64 {
        (label.key.into() >> (self.shift % 64)) as u64
    }
}
