//! Labels in exact order: narrow buckets, each sorted when its turn comes.

use std::cmp::Reverse;

use super::label::Label;
use crate::engine::buckets::{Buckets, InBucket};
use crate::engine::history::ParentRef;
use crate::engine::{Heap, Key};
use crate::memory::Memory;
use crate::model::Result;

#[derive(Default)]
pub(super) struct Queue<K: Key> {
    later: Buckets<Label<K>>,
    /// The current bucket, with its first label last.
    sorted: Vec<Label<K>>,
    /// Labels that joined the current bucket after it was sorted, and are not the next.
    latecomers: Heap<Label<K>>,
    last_taken: Label<K>,
}

impl<K: Key> Queue<K> {
    pub fn reset(&mut self, memory: &mut Memory) -> Result<()> {
        self.sorted.clear();
        self.latecomers.clear();
        self.last_taken = Label::default();
        self.later.reset(memory)
    }

    pub fn last_bound(&self) -> K {
        self.last_taken.bound
    }

    pub fn push_source(&mut self, label: Label<K>, memory: &mut Memory) -> Result<()> {
        self.later.push(label, memory)
    }

    /// Adds a child of the label that was taken last.
    #[inline(always)]
    pub fn push(&mut self, label: Label<K>, memory: &mut Memory) -> Result<()> {
        if label.bucket() != self.later.current() {
            self.later.push(label, memory)
        } else if label.priority() <= self.last_taken.priority() {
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
        Ok(self.sorted.pop().inspect(|&label| self.last_taken = label))
    }

    #[inline(never)]
    fn bring_first_to_end(
        &mut self,
        is_useful: impl Fn(&Label<K>) -> bool,
        memory: &mut Memory,
    ) -> Result<()> {
        let Self { later, sorted, latecomers, .. } = self;
        let is_first =
            |late: &Label<K>| sorted.last().is_none_or(|next| late.priority() < next.priority());
        if let Some(label) = latecomers.pop_if(is_first) {
            return memory.push(sorted, label);
        }
        while sorted.is_empty() {
            let take = |labels: &[Label<K>], memory: &mut Memory| {
                memory.extend_where(sorted, labels, &is_useful)
            };
            if !later.take_bucket(memory, take)? {
                break;
            }
            sorted.sort_unstable_by_key(|label| Reverse(label.priority()));
        }
        Ok(())
    }

    /// Shows the parent of each label that waits. Changes must keep the order of parents.
    pub fn for_each_parent(&mut self, visit: &mut dyn FnMut(&mut ParentRef)) {
        let mut visit = |label: &mut Label<K>| visit(&mut label.parent);
        self.later.for_each(&mut visit);
        self.sorted.iter_mut().for_each(&mut visit);
        self.latecomers.for_each(&mut visit);
    }
}
