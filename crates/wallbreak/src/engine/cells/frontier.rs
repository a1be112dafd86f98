//! The labels of the loop for whole costs. Their cost is the clock, so they store none.

use super::history::Link;
use crate::engine::memory::Memory;
use crate::model::Error;

#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    pub cell: u32,
    /// With the flags of the cell's mark, until the cell is paid for.
    pub power: u32,
    pub link: Link,
}

/// The labels that are due at `clock`, and their children so far. Each list's own length is room
/// to write in.
#[derive(Default)]
pub(super) struct Frontier {
    pub labels: Vec<Label>,
    pub len: usize,
    pub children: Vec<Label>,
    pub children_len: usize,
    pub clock: u64,
    /// The power of a source; that of the last arrival, which labels must pass; the least so far.
    pub top: u32,
    pub floor: u32,
    pub least_power: u32,
    pub work: usize,
}

impl Label {
    pub fn keep_better(&mut self, other: Self) {
        if other.power > self.power {
            *self = other;
        }
    }
}

impl Frontier {
    #[inline]
    pub fn append(&mut self, labels: &[Label], memory: &mut Memory) -> Result<(), Error> {
        memory.lengthen(&mut self.labels, self.len + labels.len())?;
        self.labels[self.len..][..labels.len()].copy_from_slice(labels);
        self.len += labels.len();
        Ok(())
    }
}
