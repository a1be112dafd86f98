//! Finds what lies on each row of a scene, and on each stretch of that row.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Tells which of some ranges hold a row, as the rows go by.
#[derive(Default)]
pub(super) struct Sweep {
    /// The next to begin is last.
    waiting: Vec<(Range<usize>, usize)>,
    /// The index and the end of each range that has begun.
    active: BTreeSet<(usize, usize)>,
}

impl Sweep {
    pub fn new(ranges: impl Iterator<Item = Range<usize>>) -> Self {
        let mut sweep = Self { waiting: ranges.zip(0..).collect(), ..Self::default() };
        sweep.waiting.sort_unstable_by_key(|(range, _)| Reverse(range.start));
        sweep
    }

    pub fn at(&mut self, row: usize) -> impl Iterator<Item = usize> {
        while let Some((range, index)) = self.waiting.pop_if(|(range, _)| range.start <= row) {
            self.active.insert((index, range.end));
        }
        self.active.retain(|&(_, end)| row < end);
        self.active.iter().map(|&(index, _)| index)
    }
}

/// Stretches of one row, painted over each other.
pub(super) struct Overlay<T> {
    /// First column to end and paint. No two overlap.
    spans: BTreeMap<usize, (usize, T)>,
}

impl<T> Default for Overlay<T> {
    fn default() -> Self {
        Self { spans: BTreeMap::new() }
    }
}

impl<T: Copy> Overlay<T> {
    /// Says whether it covered earlier paint.
    pub fn paint(&mut self, span: Range<usize>, paint: T) -> bool {
        let mut covers = false;
        while let Some((&start, &(end, earlier))) =
            self.spans.range(..span.end).next_back().filter(|(_, (end, _))| *end > span.start)
        {
            covers = true;
            self.spans.remove(&start);
            if start < span.start {
                self.spans.insert(start, (span.start, earlier));
            }
            if end > span.end {
                self.spans.insert(span.end, (end, earlier));
            }
        }
        self.spans.insert(span.start, (span.end, paint));
        covers
    }

    /// The paint on a column, and the column where that changes.
    pub fn at(&self, col: usize) -> (Option<T>, usize) {
        match self.spans.range(..=col).next_back() {
            Some((_, &(end, paint))) if col < end => (Some(paint), end),
            _ => (None, self.spans.range(col..).next().map_or(usize::MAX, |(&start, _)| start)),
        }
    }
}
