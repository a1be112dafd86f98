//! For each cell in reach, its *front*: the labels that no other there beats on both counts.
//!
//! A front is a linked list, from the label with the fewest breaks to the cheapest. So a cell
//! takes room only for the budgets that buy something there.

use super::{Key, PageIndex, STEPS, Scale};
use crate::model::{Cost, Moves, Pos, Route};

/// Labels lie in chunks of this many, so that a large table grows without being moved.
pub(crate) const FRONT_CHUNK: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) struct FrontLabel<K: Key> {
    pub cost: K,
    /// The next cheaper label of the cell, counted from 1; or 0.
    pub cheaper: u32,
    /// Eight times the breaks, plus the index of the step that led here.
    pub breaks_and_step: K::Breaks,
}

/// A cell's label with the fewest breaks, counted from 1, and those breaks.
#[derive(Clone, Copy)]
pub(crate) struct FrontHead<K: Key> {
    pub label: u32,
    pub breaks: K::Breaks,
}

#[derive(Clone)]
pub(crate) struct FrontLists<K: Key> {
    /// In pages.
    pub heads: Vec<FrontHead<K>>,
    pub chunks: Vec<Vec<FrontLabel<K>>>,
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
    pub moves: Moves,
    /// Whether labels are routes from their cell, and not to it.
    pub is_backward: bool,
    pub index: PageIndex,
    pub lists: AnyFrontLists,
    /// In pages: what entering each cell spends.
    pub strengths: Vec<u16>,
}

pub(crate) struct Way {
    pub cost: Cost,
    pub breaks: u64,
    /// `None` at a source.
    pub parent: Option<Pos>,
}

impl Fronts {
    /// The cheapest label at `pos` within the budget.
    pub fn best(&self, pos: Pos, budget: u64) -> Option<Way> {
        match &self.lists {
            AnyFrontLists::U32(lists) => self.best_in(lists, pos, budget),
            AnyFrontLists::U64(lists) => self.best_in(lists, pos, budget),
            AnyFrontLists::U128(lists) => self.best_in(lists, pos, budget),
        }
    }

    fn best_in<K: Key>(&self, lists: &FrontLists<K>, pos: Pos, budget: u64) -> Option<Way> {
        let label = |number: u32| {
            let index = (number as usize).checked_sub(1)?;
            Some(&lists.chunks[index / FRONT_CHUNK][index % FRONT_CHUNK])
        };
        let front = std::iter::successors(label(lists.heads[self.index.slot(pos)].label), |last| {
            label(last.cheaper)
        });
        let best = front.take_while(|label| label.breaks_and_step.into() / 8 <= budget).last()?;
        let (breaks, step) =
            (best.breaks_and_step.into() / 8, best.breaks_and_step.into() as usize % 8);
        let (down, right) = STEPS[step ^ 1];
        let parent = (best.cost != K::default()).then(|| pos.offset(down, right));
        Some(Way { cost: Scale::new(self.moves).cost(best.cost), breaks, parent })
    }

    pub fn route(&self, mut pos: Pos, budget: u64) -> Option<Route> {
        let mut way = self.best(pos, budget)?;
        let (cost, breaks, mut cells, mut broken_walls) =
            (way.cost, way.breaks, vec![pos], Vec::new());
        while let Some(parent) = way.parent {
            let entered = if self.is_backward { parent } else { pos };
            let strength = self.strengths[self.index.slot(entered)];
            broken_walls.extend((strength > 0).then_some(entered));
            cells.push(parent);
            (pos, way) = (parent, self.best(parent, way.breaks - u64::from(strength))?);
        }
        if !self.is_backward {
            cells.reverse();
            broken_walls.reverse();
        }
        Some(Route { cost, breaks, cells, broken_walls })
    }
}
