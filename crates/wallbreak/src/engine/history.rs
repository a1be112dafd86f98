//! The parent of each label, from which a route is traced.

use super::pages::Pages;
use super::{Context, Event, Memory, Want};
use crate::model::{Pos, Result};
use crate::storage::set_bits;

/// The index of a label in the history.
pub(super) type Origin = u32;
/// The parent of a source.
pub(super) const NO_PARENT: Origin = Origin::MAX;

#[derive(Default)]
pub(super) struct History {
    /// Each label's cell and parent. A parent comes before its children.
    labels: Vec<(u32, Origin)>,
    /// How many labels the last thinning left.
    survivors: usize,
    /// While thinning, for each 64 labels: a bit for those that stay, and how many stay before them.
    staying: Vec<(u64, u32)>,
}

impl History {
    pub fn clear(&mut self) {
        self.labels.clear();
        self.survivors = 0;
    }

    /// Adds a label if a route is wanted, and returns the origin for its children.
    #[inline(always)]
    pub fn add_for(
        &mut self,
        want: Want,
        cell: u32,
        parent: Origin,
        memory: &mut Memory,
    ) -> Result<Option<Origin>> {
        if want != Want::Route {
            return Ok(None);
        }
        memory.push(&mut self.labels, (cell, parent))?;
        Ok(Some(self.labels.len() as Origin - 1))
    }

    /// The cells from `cell` back to a source.
    pub fn trace(
        &self,
        cell: u32,
        parent: Origin,
        pages: &Pages,
        memory: &mut Memory,
    ) -> Result<Vec<Pos>> {
        let parent_of = |&(_, parent): &(u32, Origin)| self.labels.get(parent as usize).copied();
        let route = std::iter::successors(Some((cell, parent)), parent_of);
        memory.collect(route.map(|(cell, _)| pages.pos(cell)))
    }

    /// Drops the labels that lead nowhere, once there are many. A large budget makes many labels for
    /// each cell, but few are ancestors of one that still waits. `waiting` must show the parent of
    /// each label that does, and let it be changed.
    pub fn thin_out(
        &mut self,
        context: &mut Context,
        mut waiting: impl FnMut(&mut dyn FnMut(&mut Origin)),
    ) -> Result<()> {
        if self.labels.len() <= context.thresholds.long_history + 4 * self.survivors {
            return Ok(());
        }
        context.note(Event::HistoryThinned);
        let Self { labels, staying, .. } = self;
        staying.clear();
        context.memory.lengthen(staying, labels.len().div_ceil(64))?;
        let keep = |staying: &mut [(u64, u32)], origin: Origin| {
            if let Some((stays, _)) = staying.get_mut(origin as usize / 64) {
                *stays |= 1 << (origin % 64);
            }
        };
        waiting(&mut |origin| keep(staying, *origin));
        // Parents come first, so one pass from the end finds all ancestors.
        for word in (0..staying.len()).rev() {
            let mut unseen = u64::MAX;
            while let Some(bit) = (staying[word].0 & unseen).checked_ilog2() {
                unseen = (1 << bit) - 1;
                keep(staying, labels[64 * word + bit as usize].1);
            }
        }
        let mut len = 0;
        for word in 0..staying.len() {
            staying[word].1 = len as u32;
            for bit in set_bits(staying[word].0) {
                let (cell, parent) = labels[64 * word + bit];
                labels[len] = (cell, new_origin(staying, parent));
                len += 1;
            }
        }
        labels.truncate(len);
        waiting(&mut |origin| *origin = new_origin(staying, *origin));
        self.survivors = len;
        Ok(())
    }
}

/// Where a label that stays is after thinning.
fn new_origin(staying: &[(u64, u32)], old: Origin) -> Origin {
    let Some(&(stays, before)) = staying.get(old as usize / 64) else { return NO_PARENT };
    before + (stays & ((1 << (old % 64)) - 1)).count_ones()
}
