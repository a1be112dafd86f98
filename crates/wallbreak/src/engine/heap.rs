use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::memory::{Memory, refused};
use crate::model::Result;

/// A least-first heap that counts against the memory limit.
pub(crate) struct Heap<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> Default for Heap<T> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

impl<T: Ord> Heap<T> {
    #[inline(always)]
    pub fn push(&mut self, item: T, memory: &mut Memory) -> Result<()> {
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

    /// Takes the least item, if it passes the test.
    #[inline(always)]
    pub fn pop_if(&mut self, test: impl FnOnce(&T) -> bool) -> Option<T> {
        if self.peek().is_some_and(test) { self.0.pop().map(|least| least.0) } else { None }
    }

    /// Visits every item, and lets it be changed.
    pub fn for_each(&mut self, mut visit: impl FnMut(&mut T)) {
        let mut items = std::mem::take(&mut self.0).into_vec();
        items.iter_mut().for_each(|item| visit(&mut item.0));
        self.0 = items.into();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// For a heap that does not outlive its question.
    pub fn free(self, memory: &mut Memory) {
        memory.free_scratch(self.0.into_vec());
    }
}
