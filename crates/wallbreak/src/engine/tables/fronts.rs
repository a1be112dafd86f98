//! For each cell in reach, its *front*: the labels that no other there beats on both counts.
//!
//! A front is a linked list, from the newest label to the oldest. So a cell takes room only for the
//! budgets that buy something there.

use crate::engine::Key;
use crate::engine::history::NO_PARENT;
use crate::model::Cost;
use crate::space::Node;
use crate::storage::{BLOCK_CELLS, PageIndex};

/// Labels lie in chunks of this many, so that a large table grows without being moved.
pub(crate) const FRONT_CHUNK: usize = 1 << 16;

/// It has no padding, since a field's time goes mostly into filling memory.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(crate) struct FrontLabel<K: Key> {
    pub key: K,
    /// The number of the label that the cell had before, or 0. Labels are numbered from 1.
    pub earlier: u32,
    /// The node that it came from; `NO_PARENT` for a source.
    pub parent: Node,
    pub breaks: K::Breaks,
}

impl<K: Key> FrontLabel<K> {
    #[inline(always)]
    pub fn key(self) -> K {
        self.key
    }

    #[inline(always)]
    pub fn breaks(self) -> u64 {
        self.breaks.into()
    }
}

/// The number of a cell's newest label, and that label's breaks.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(crate) struct FrontHead<K: Key> {
    pub label: u32,
    pub breaks: K::Breaks,
}

#[derive(Clone, Default)]
pub(crate) struct FrontLists<K: Key> {
    /// In pages.
    pub heads: Vec<FrontHead<K>>,
    pub full_chunks: Vec<Vec<FrontLabel<K>>>,
    pub last_chunk: Vec<FrontLabel<K>>,
}

impl<K: Key> FrontLists<K> {
    /// The labels of a node, the last one added first.
    #[inline(always)]
    pub fn front(&self, node: Node) -> impl Iterator<Item = FrontLabel<K>> {
        let newest = self.label(self.heads[node as usize].label);
        std::iter::successors(newest, |last| self.label(last.earlier))
    }

    /// The cheapest label within the budget, and its number. Along a front, breaks rise and costs
    /// fall. Of two labels that cost the same, the one with fewer breaks counts.
    #[inline(always)]
    fn best(&self, node: Node, budget: u64) -> Option<(u32, FrontLabel<K>)> {
        let mut best: Option<(u32, FrontLabel<K>)> = None;
        let mut number = self.heads[node as usize].label;
        while let Some(label) = self.label(number).filter(|label| label.breaks() <= budget) {
            if best.is_none_or(|(_, best)| label.key() < best.key()) {
                best = Some((number, label));
            }
            number = label.earlier;
        }
        best
    }

    #[inline(always)]
    fn way(&self, node: Node, budget: u64) -> Option<Way> {
        let (number, label) = self.best(node, budget)?;
        let parent = Some(label.parent).filter(|&parent| parent != NO_PARENT);
        Some(Way { number, cost: label.key().cost(), breaks: label.breaks(), parent })
    }

    fn copy_costs(&self, index: &PageIndex, budget: u64, cols: usize, costs: &mut [f64]) {
        for (pos, slot) in index.cells() {
            if let Some((_, best)) = self.best(slot as Node, budget) {
                costs[pos.row * cols + pos.col] = best.key().cost().to_f64();
            }
        }
    }

    pub fn len(&self) -> usize {
        self.full_chunks.len() * FRONT_CHUNK + self.last_chunk.len()
    }

    #[inline(always)]
    fn label(&self, number: u32) -> Option<FrontLabel<K>> {
        let index = (number as usize).checked_sub(1)?;
        let chunk = self.full_chunks.get(index / FRONT_CHUNK).unwrap_or(&self.last_chunk);
        Some(chunk[index % FRONT_CHUNK])
    }

    fn prefetch_page(&self, first: usize) {
        let mut numbers: [u32; BLOCK_CELLS] =
            std::array::from_fn(|at| self.heads[first + at].label);
        while numbers.iter().any(|&number| number != 0) {
            for number in &mut numbers {
                *number = self.label(*number).map_or(0, |label| label.earlier);
            }
            std::hint::black_box(&mut numbers);
        }
    }
}

/// As wide as the search needed.
#[derive(Clone)]
pub(crate) enum AnyFrontLists {
    U32(FrontLists<u32>),
    U64(FrontLists<u64>),
    U128(FrontLists<u128>),
}

#[derive(Clone)]
pub(crate) struct Fronts {
    pub index: PageIndex,
    pub lists: AnyFrontLists,
}

/// A label, unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    /// From 1 to the number of labels in the table.
    pub number: u32,
    pub cost: Cost,
    pub breaks: u64,
    /// `None` at a source.
    pub parent: Option<Node>,
}

impl Fronts {
    /// Brings the labels of the page that begins at slot `first` into the cache. They lie far apart,
    /// and reading one of each cell in turn lets the processor fetch many at once.
    pub fn prefetch_page(&self, first: usize) {
        match &self.lists {
            AnyFrontLists::U32(lists) => lists.prefetch_page(first),
            AnyFrontLists::U64(lists) => lists.prefetch_page(first),
            AnyFrontLists::U128(lists) => lists.prefetch_page(first),
        }
    }

    /// The number of labels.
    pub fn len(&self) -> usize {
        match &self.lists {
            AnyFrontLists::U32(lists) => lists.len(),
            AnyFrontLists::U64(lists) => lists.len(),
            AnyFrontLists::U128(lists) => lists.len(),
        }
    }

    /// A node's cheapest label within the budget, and among those, that with the fewest breaks.
    #[inline]
    pub fn best(&self, node: Node, budget: u64) -> Option<Way> {
        match &self.lists {
            AnyFrontLists::U32(lists) => lists.way(node, budget),
            AnyFrontLists::U64(lists) => lists.way(node, budget),
            AnyFrontLists::U128(lists) => lists.way(node, budget),
        }
    }

    /// Writes the cost of the cheapest label within the budget for each cell that has one. `costs`
    /// is a grid's cells in reading order.
    pub fn copy_costs(&self, budget: u64, cols: usize, costs: &mut [f64]) {
        match &self.lists {
            AnyFrontLists::U32(lists) => lists.copy_costs(&self.index, budget, cols, costs),
            AnyFrontLists::U64(lists) => lists.copy_costs(&self.index, budget, cols, costs),
            AnyFrontLists::U128(lists) => lists.copy_costs(&self.index, budget, cols, costs),
        }
    }
}
