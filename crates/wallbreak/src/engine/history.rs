//! The parent of each label, from which a route is traced.

use super::{Context, Event, Want};
use crate::memory::Memory;
use crate::model::{Pos, Result};
use crate::space::Node;
use crate::space::pages::Pages;
use crate::storage::set_bits;

/// How a label refers to its parent, as [`History::add_for`] gave it out.
pub(super) type ParentRef = u32;
/// The parent of a source.
pub(super) const NO_PARENT: ParentRef = ParentRef::MAX;

#[derive(Default)]
pub(super) struct History {
    /// Each label's node and parent. A parent comes before its children.
    labels: Vec<(Node, ParentRef)>,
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

    /// Returns how the children of a label are to refer to it. If a route is wanted, the label joins
    /// the history, and that is its index there. Otherwise it is its node, which is what fronts keep.
    #[inline(always)]
    pub fn add_for(
        &mut self,
        want: Want,
        node: Node,
        parent: ParentRef,
        memory: &mut Memory,
    ) -> Result<ParentRef> {
        if want != Want::Route {
            return Ok(node);
        }
        memory.push(&mut self.labels, (node, parent))?;
        Ok(self.labels.len() as ParentRef - 1)
    }

    /// The cells from `node` back to a source.
    pub fn trace(
        &self,
        node: Node,
        parent: ParentRef,
        pages: &Pages,
        memory: &mut Memory,
    ) -> Result<Vec<Pos>> {
        let parent_of =
            |&(_, parent): &(Node, ParentRef)| self.labels.get(parent as usize).copied();
        let route = std::iter::successors(Some((node, parent)), parent_of);
        memory.collect(route.map(|(node, _)| pages.pos(node)))
    }

    /// Drops the labels that lead nowhere, once there are many. A large budget makes many labels for
    /// each cell, but few are ancestors of one that still waits. `waiting` must show the parent of
    /// each label that does, and let it be changed.
    pub fn thin_out(
        &mut self,
        context: &mut Context,
        mut waiting: impl FnMut(&mut dyn FnMut(&mut ParentRef)),
    ) -> Result<()> {
        if self.labels.len() <= context.thresholds.long_history + 4 * self.survivors {
            return Ok(());
        }
        context.note(Event::HistoryThinned);
        let Self { labels, staying, .. } = self;
        staying.clear();
        context.memory.lengthen(staying, labels.len().div_ceil(64))?;
        let keep = |staying: &mut [(u64, u32)], label: ParentRef| {
            if let Some((stays, _)) = staying.get_mut(label as usize / 64) {
                *stays |= 1 << (label % 64);
            }
        };
        waiting(&mut |label| keep(staying, *label));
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
                let (node, parent) = labels[64 * word + bit];
                labels[len] = (node, index_after_thinning(staying, parent));
                len += 1;
            }
        }
        labels.truncate(len);
        waiting(&mut |label| *label = index_after_thinning(staying, *label));
        self.survivors = len;
        Ok(())
    }
}

/// Where a label that stays is after thinning.
fn index_after_thinning(staying: &[(u64, u32)], old: ParentRef) -> ParentRef {
    let Some(&(stays, before)) = staying.get(old as usize / 64) else { return NO_PARENT };
    before + (stays & ((1 << (old % 64)) - 1)).count_ones()
}
