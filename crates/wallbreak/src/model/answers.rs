//! The answers that are not a single route.

use super::{Cost, Pos};

/// A number of breaks, and the least cost that it buys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TradeoffPoint {
    pub(crate) breaks: u64,
    pub(crate) cost: Cost,
}

impl TradeoffPoint {
    /// What the route spends.
    pub fn breaks(self) -> u64 {
        self.breaks
    }

    /// What the route pays.
    pub fn cost(self) -> Cost {
        self.cost
    }
}

/// The walls that are worth breaking on their own.
#[derive(Clone, Debug)]
pub struct Shortcuts {
    pub(crate) baseline: Option<Cost>,
    pub(crate) cols: usize,
    pub(crate) list: ShortcutList,
}

/// Costs and places in reading order, sorted. A maze can have millions, so they are kept small.
#[derive(Clone, Debug)]
pub(crate) enum ShortcutList {
    /// Steps in the high half, the place in the low one.
    Steps(Vec<u64>),
    Costs(Vec<(Cost, u32)>),
}

impl Shortcuts {
    /// The cost of the best route without breaks; `None` if there is no such route.
    pub fn baseline(&self) -> Option<Cost> {
        self.baseline
    }

    /// The shortcuts by cost, then in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Shortcut> + DoubleEndedIterator + Clone {
        let len = match &self.list {
            ShortcutList::Steps(list) => list.len(),
            ShortcutList::Costs(list) => list.len(),
        };
        (0..len).map(|index| {
            let (cost, place) = match &self.list {
                ShortcutList::Steps(list) => {
                    (((list[index] >> 32) as u32).into(), list[index] as u32)
                }
                ShortcutList::Costs(list) => list[index],
            };
            let wall = Pos::row_col(place as usize / self.cols, place as usize % self.cols);
            Shortcut { wall, cost, saves: self.baseline.map(|baseline| baseline.minus(cost)) }
        })
    }

    /// Keeps only those that save at least `least`. Without a baseline, each opens a route and stays.
    pub fn retain_saving(&mut self, least: impl Into<f64>) {
        let least = least.into();
        let saves_enough = |at: &Shortcut| at.saves.is_none_or(|saves| saves.to_f64() >= least);
        self.truncate(self.iter().take_while(saves_enough).count());
    }

    /// Keeps only the `top` best.
    pub fn truncate(&mut self, top: usize) {
        match &mut self.list {
            ShortcutList::Steps(list) => list.truncate(top),
            ShortcutList::Costs(list) => list.truncate(top),
        }
    }
}

impl PartialEq for Shortcuts {
    fn eq(&self, other: &Self) -> bool {
        self.baseline == other.baseline && self.iter().eq(other.iter())
    }
}

impl Eq for Shortcuts {}

/// One wall, and the best route that breaks it and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shortcut {
    wall: Pos,
    cost: Cost,
    saves: Option<Cost>,
}

impl Shortcut {
    /// The wall to break.
    pub fn wall(self) -> Pos {
        self.wall
    }

    /// The cost of the whole route through it.
    pub fn cost(self) -> Cost {
        self.cost
    }

    /// How much less that is than the baseline; `None` if there is no baseline.
    pub fn saves(self) -> Option<Cost> {
        self.saves
    }
}
