//! A label of the general search, the order of labels, and what a node remembers of them.

use std::cmp::Ordering;

use crate::engine::buckets::InBucket;
use crate::engine::history::{NO_PARENT, ParentRef};
use crate::engine::{Job, Key};
use crate::space::Node;

/// A step of cost 1 spans 2^5 buckets, so that few labels of one bucket differ in their bounds.
const BUCKET_BITS: u32 = 5;

/// A way to a node that may become a label.
#[derive(Clone, Copy)]
pub(super) struct Offer<K: Key> {
    pub key: K,
    pub breaks: K::Breaks,
    /// It ends with a king's diagonal, and so yields to an equal way that ends with a straight step.
    pub would_zigzag: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Label<K: Key> {
    /// The key, plus the heuristic.
    pub bound: K,
    /// The breaks, as [`rank`] gives them.
    ranked_breaks: K::Breaks,
    would_zigzag: bool,
    pub node: Node,
    pub parent: ParentRef,
}

impl<K: Key> Label<K> {
    pub fn source(job: &Job, node: Node, bound: K) -> Self {
        let ranked_breaks = rank::<K>(job, K::breaks(0));
        Self { bound, ranked_breaks, would_zigzag: false, node, parent: NO_PARENT }
    }

    #[inline(always)]
    pub fn child(job: &Job, node: Node, bound: K, offer: Offer<K>, parent: ParentRef) -> Self {
        let ranked_breaks = rank::<K>(job, offer.breaks);
        Self { bound, ranked_breaks, would_zigzag: offer.would_zigzag, node, parent }
    }

    #[inline(always)]
    pub fn breaks(&self, job: &Job) -> u64 {
        rank::<K>(job, self.ranked_breaks).into()
    }

    /// Labels are taken in the order of this: by bound, then by breaks, and then straight steps first.
    #[inline(always)]
    pub fn priority(&self) -> (u128, u64) {
        let bound: u128 = self.bound.into();
        let tie_break = self.ranked_breaks.into() << 1 | u64::from(self.would_zigzag);
        // Two numbers in one compare without a branch, which makes sorting faster.
        if K::IS_WIDE { (bound, tie_break) } else { (bound << 64 | u128::from(tie_break), 0) }
    }
}

/// Among equal bounds, the fewest breaks go first. But bounds from prices often tie for long stretches,
/// over every number of breaks. There the most go first, which follows one route to its end and not
/// all of them. Inverting the bits reverses the order, and inverting them again gives the breaks back.
#[inline(always)]
fn rank<K: Key>(job: &Job, breaks: K::Breaks) -> K::Breaks {
    if job.has_price_bounds() { K::breaks(!breaks.into()) } else { breaks }
}

/// Among equal priorities, the child of the latest parent in the history comes first.
impl<K: Key> Ord for Label<K> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let by_parent = || (other.parent, self.node).cmp(&(self.parent, other.node));
        self.priority().cmp(&other.priority()).then_with(by_parent)
    }
}

impl<K: Key> PartialOrd for Label<K> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K: Key> InBucket for Label<K> {
    #[inline(always)]
    fn bucket(&self) -> u64 {
        (self.bound.into() >> (K::ROOT_TWO.1.ilog2() - BUCKET_BITS)) as u64
    }
}

#[derive(Clone, Copy)]
pub(super) struct NodeState<K: Key> {
    /// Only a label with fewer breaks than this is of use here. It begins just above the budget.
    pub breaks_to_beat: K::Breaks,
    /// Those of the last label that was queued here, which keeps most dominated ones out of the queue.
    queued_key: K,
    queued_breaks: K::Breaks,
}

impl<K: Key> NodeState<K> {
    /// A node that no label has come to, and at which one may have this many breaks.
    pub fn allowing(breaks: u64) -> Self {
        let widest = K::breaks(u64::MAX).into();
        let breaks_to_beat = K::breaks(breaks.saturating_add(1).min(widest));
        Self { breaks_to_beat, queued_key: K::MAX, queued_breaks: breaks_to_beat }
    }

    #[inline(always)]
    pub fn may_settle(&self, breaks: u64) -> bool {
        breaks < self.breaks_to_beat.into()
    }

    #[inline(always)]
    pub fn may_queue(&self, offer: Offer<K>) -> bool {
        let beats_queued =
            (offer.key_for_ties() < self.queued_key) | (offer.breaks < self.queued_breaks);
        (offer.breaks < self.breaks_to_beat) & beats_queued
    }

    #[inline(always)]
    pub fn note_queued(&mut self, offer: Offer<K>) {
        self.queued_key = offer.key_for_ties();
        self.queued_breaks = offer.breaks;
    }
}

impl<K: Key> Offer<K> {
    /// A zigzag counts as the least bit dearer, so that an equal straight step still gets queued.
    #[inline(always)]
    fn key_for_ties(self) -> K {
        self.key + K::from(self.would_zigzag.into())
    }
}
