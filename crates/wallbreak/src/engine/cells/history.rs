//! The parents of labels, from which a route is traced.
//!
//! A large budget can make a hundred labels for each cell. So past a size, only every 64th label
//! along a route is kept, as a *waypoint*, and the trace has gaps:
//!
//! ```text
//!   S o o o o o . . . . . o . . . . . o . . G
//!     in full      gap         gap     gap
//! ```
//!
//! Any piece of a shortest route is a shortest route for the breaks that it spends. So a short
//! search with that budget fills a gap.

use super::pages::Pages;
use crate::engine::context::Thresholds;
use crate::engine::job::{Gap, Job, Trace, Want};
use crate::engine::memory::Memory;
use crate::model::Error;

/// A label's last kept ancestor, and in the low bits, how many were left out since.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link(u32);

const COUNT_BITS: u32 = 6;

impl Link {
    /// A source's. Its count is full, so a source is always kept.
    pub const NONE: Self = Self(u32::MAX);

    /// Where fronts are kept in place of a history, a link is the index of the step taken.
    #[inline(always)]
    pub fn by_step(step: usize) -> Self {
        Self(step as u32)
    }

    #[inline(always)]
    pub fn step(self) -> u64 {
        u64::from(self.0 % 8)
    }

    fn left_out(self) -> u32 {
        self.0 % (1 << COUNT_BITS)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub cell: u32,
    /// With the cell's own strength. Only differences matter, so the high bits are dropped.
    pub breaks: u32,
    pub link: Link,
}

#[derive(Default)]
pub(super) struct History {
    entries: Vec<Entry>,
    /// A label is kept if its count has all these bits.
    keep_at: u32,
    /// From this many entries on, `keep_at` is `waypoint_at`.
    in_full: usize,
    waypoint_at: u32,
    /// The label that arrived, with the breaks of its route.
    pub arrival: Entry,
}

impl History {
    pub fn reset(&mut self, want: Want, thresholds: &Thresholds) {
        self.entries.clear();
        self.in_full = if want == Want::Route { thresholds.full_history } else { usize::MAX };
        (self.keep_at, self.waypoint_at) = (0, thresholds.waypoint_steps - 1);
    }

    /// The link for the children of a label.
    #[inline(always)]
    pub fn add(&mut self, entry: Entry, memory: &mut Memory) -> Result<Link, Error> {
        if entry.link.0 & self.keep_at != self.keep_at {
            return Ok(Link(entry.link.0 + 1));
        }
        let index = self.entries.len();
        if index == self.in_full {
            self.keep_at = self.waypoint_at;
        }
        memory.check_count(index + 1, (u32::MAX >> COUNT_BITS) as usize)?;
        memory.push(&mut self.entries, entry)?;
        Ok(Link((index as u32) << COUNT_BITS))
    }

    pub fn trace(&self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<Trace, Error> {
        let parent = |entry: &Entry| {
            (entry.link != Link::NONE).then(|| self.entries[(entry.link.0 >> COUNT_BITS) as usize])
        };
        let entries = std::iter::successors(Some(self.arrival), parent);
        let len = entries.clone().count();
        let (mut cells, mut gaps) = (memory.with_capacity(len)?, Vec::new());
        for (index, entry) in entries.enumerate() {
            cells.push(pages.pos(entry.cell));
            let Some(from) = parent(&entry).filter(|_| entry.link.left_out() > 0) else { continue };
            let mut breaks = entry.breaks.wrapping_sub(from.breaks);
            if job.is_backward() {
                // The walker goes from this entry to its parent, and pays for that one instead.
                let strength = |cell| u32::from(job.request.grid.strength(pages.pos(cell)));
                let own = if index == 0 { 0 } else { strength(entry.cell) };
                breaks = breaks.wrapping_add(strength(from.cell)).wrapping_sub(own);
            }
            let after = if job.is_backward() { index } else { len - 2 - index };
            memory.push_passing(&mut gaps, Gap { after, breaks: breaks.into() })?;
        }
        if !job.is_backward() {
            cells.reverse();
            gaps.reverse();
        }
        Ok(Trace { cells, gaps })
    }
}
