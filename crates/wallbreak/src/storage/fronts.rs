//! For each cell in reach, its *front*: the labels that no other there beats on both counts.
//!
//! A front is a linked list, from the newest label to the oldest. So a cell takes room only for the
//! budgets that buy something there.

use super::{BLOCK_CELLS, Key, PageIndex, STEPS};
use crate::model::{Cost, Pos, Route};

/// Labels lie in chunks of this many, so that a large table grows without being moved.
pub(crate) const FRONT_CHUNK: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) struct FrontLabel<K: Key> {
    pub cost: K,
    /// The label that the cell had before, counted from 1; or 0.
    pub earlier: u32,
    /// Eight times the breaks, plus the index of the step that led here.
    pub breaks_and_step: K::Breaks,
}

impl<K: Key> FrontLabel<K> {
    #[inline(always)]
    pub fn breaks(&self) -> u64 {
        self.breaks_and_step.into() / 8
    }
}

/// A cell's newest label, counted from 1, and its breaks.
#[derive(Clone, Copy)]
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
    /// The labels of the cell at `slot`, the last one added first.
    #[inline(always)]
    pub fn front(&self, slot: usize) -> impl Iterator<Item = &FrontLabel<K>> {
        let newest = self.label(self.heads[slot].label);
        std::iter::successors(newest, |last| self.label(last.earlier))
    }

    /// Of two labels that cost the same, the newer has the fewer breaks.
    #[inline(always)]
    fn best(&self, slot: usize, budget: u64) -> Option<&FrontLabel<K>> {
        self.front(slot).take_while(|label| label.breaks() <= budget).min_by_key(|label| label.cost)
    }

    fn copy_costs(&self, index: &PageIndex, budget: u64, cols: usize, costs: &mut [f64]) {
        for (pos, slot) in index.cells() {
            if let Some(best) = self.best(slot, budget) {
                costs[pos.row * cols + pos.col] = best.cost.cost().to_f64();
            }
        }
    }

    #[inline(always)]
    fn label(&self, number: u32) -> Option<&FrontLabel<K>> {
        let index = (number as usize).checked_sub(1)?;
        let chunk = self.full_chunks.get(index / FRONT_CHUNK).unwrap_or(&self.last_chunk);
        Some(&chunk[index % FRONT_CHUNK])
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
    /// Whether labels are routes from their cell, and not to it.
    pub is_backward: bool,
    pub index: PageIndex,
    pub lists: AnyFrontLists,
    /// The initial costs of sources, in reading order.
    pub initial: Vec<(Pos, u32)>,
    /// In pages: what entering each cell spends.
    pub strengths: Vec<u16>,
    /// In pages: each cell's cost less one. Empty if all cost 1, or after a forward search.
    pub surplus: Vec<u16>,
    /// In pages: the steps that the rules allow from each cell, as a bit mask. Empty with four moves,
    /// or after a forward search.
    pub steps: Vec<u8>,
}

/// A label, unpacked.
pub(crate) struct Way {
    pub cost: Cost,
    pub breaks: u64,
    /// `None` at a source.
    pub parent: Option<Pos>,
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

    /// The cheapest label at `pos` within the budget, and among those, that with the fewest breaks.
    pub fn best(&self, pos: Pos, budget: u64) -> Option<Way> {
        match &self.lists {
            AnyFrontLists::U32(lists) => self.best_in(lists, pos, budget),
            AnyFrontLists::U64(lists) => self.best_in(lists, pos, budget),
            AnyFrontLists::U128(lists) => self.best_in(lists, pos, budget),
        }
    }

    fn best_in<K: Key>(&self, lists: &FrontLists<K>, pos: Pos, budget: u64) -> Option<Way> {
        let best = lists.best(self.index.slot(pos), budget)?;
        let breaks = best.breaks();
        let step = best.breaks_and_step.into() as usize % 8;
        let (down, right) = STEPS[step ^ 1];
        let cost = best.cost.cost();
        let is_initial = |whole| self.initial.binary_search(&(pos, whole)).is_ok();
        let is_source = cost == Cost::ZERO
            || cost.as_integer().and_then(|whole| whole.try_into().ok()).is_some_and(is_initial);
        Some(Way { cost, breaks, parent: (!is_source).then(|| pos.offset(down, right)) })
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

    pub fn route(&self, mut pos: Pos, budget: u64) -> Option<Route> {
        let mut way = self.best(pos, budget)?;
        let cost = way.cost;
        let breaks = way.breaks;
        let mut cells = vec![pos];
        let mut broken_walls = Vec::new();
        while let Some(parent) = way.parent {
            let entered = if self.is_backward { parent } else { pos };
            let strength = self.strengths[self.index.slot(entered)];
            broken_walls.extend((strength > 0).then_some(entered));
            cells.push(parent);
            pos = parent;
            way = self.best(parent, way.breaks - u64::from(strength))?;
        }
        if !self.is_backward {
            cells.reverse();
            broken_walls.reverse();
        }
        Some(Route { cost, breaks, cells, broken_walls })
    }
}
