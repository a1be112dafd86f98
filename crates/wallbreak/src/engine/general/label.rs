//! A label of the general search, the order of labels, and what a node remembers of them.

use std::cmp::Ordering;

use crate::engine::buckets::InBucket;
use crate::engine::history::ParentRef;
use crate::engine::{Job, Key};
use crate::space::{Needless, Node};

/// A step of cost 1 spans 2^5 buckets, so that few labels of one bucket differ in their bounds.
const BUCKET_BITS: u32 = 5;

/// A way to a node that may become a label.
#[derive(Clone, Copy, Default)]
pub(super) struct Offer<K: Key> {
    pub key: K,
    pub breaks: K::Breaks,
    /// It ends with a king's diagonal, and so yields to an equal way that ends with a straight step.
    pub would_zigzag: bool,
    pub needless: Needless,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Label<K: Key> {
    /// The key, plus the heuristic.
    pub bound: K,
    /// Decides among equal bounds: twice the breaks as [`rank`] gives them, plus 1 for a zigzag.
    tie_break: K::Breaks,
    pub node: Node,
    pub parent: ParentRef,
    pub needless: Needless,
}

impl<K: Key> Label<K> {
    #[inline(always)]
    pub fn new(job: &Job, node: Node, bound: K, offer: Offer<K>, parent: ParentRef) -> Self {
        let tie_break =
            K::breaks(2 * rank::<K>(job, offer.breaks.into()) + u64::from(offer.would_zigzag));
        Self { bound, tie_break, node, parent, needless: offer.needless }
    }

    #[inline(always)]
    pub fn breaks(&self, job: &Job) -> u64 {
        rank::<K>(job, self.tie_break.into() / 2)
    }

    /// Labels are taken in the order of this: by bound, then by breaks, and then straight steps first.
    #[inline(always)]
    pub fn priority(&self) -> (u128, u64) {
        let bound: u128 = self.bound.into();
        let tie_break: u64 = self.tie_break.into();
        // Two numbers in one compare without a branch, which makes sorting faster.
        if K::IS_WIDE { (bound, tie_break) } else { (bound << 64 | u128::from(tie_break), 0) }
    }
}

/// Among equal bounds, the fewest breaks go first. But bounds from prices often tie for long stretches,
/// over every number of breaks. There the most go first, which follows one route to its end and not
/// all of them. Counting down from the highest number reverses the order, and doing so again gives the
/// breaks back. Such a search may so arrive with more breaks than it needs, and `prices` asks again.
#[inline(always)]
fn rank<K: Key>(job: &Job, breaks: u64) -> u64 {
    let highest = K::breaks(u64::MAX).into() / 2;
    if job.has_price_bounds() { highest - breaks } else { breaks }
}

/// The order of latecomers in the queue. Among equal priorities, the child of the latest parent in the
/// history comes first.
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

/// The last offer that was queued at a node. It keeps most dominated labels out of the queue.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Queued<K: Key> {
    key: K,
    breaks: K::Breaks,
}

impl<K: Key> Queued<K> {
    pub fn nothing() -> Self {
        Self { key: K::MAX, breaks: K::breaks(u64::MAX) }
    }

    #[inline(always)]
    pub fn of(offer: Offer<K>) -> Self {
        // A zigzag counts as the least bit dearer, so that an equal straight step still gets queued.
        Self { key: offer.key + K::from(offer.would_zigzag.into()), breaks: offer.breaks }
    }

    #[inline(always)]
    pub fn dominates(self, offer: Offer<K>) -> bool {
        let Self { key, breaks } = self;
        (key <= offer.key) & (breaks <= offer.breaks)
    }
}
