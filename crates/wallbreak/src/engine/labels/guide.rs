//! Lower bounds on what is still to pay and to break. None falls by more than a step pays.

use super::key::{Key, Scale};
use crate::model::{Grid, Pos};

/// With more goals than this, measuring to each costs more than it saves.
const FEW_GOALS: usize = 8;

/// For each cell, the least cost and the fewest breaks on to a goal, each on its own.
pub(super) struct Bounds<K> {
    pub cost: Vec<K>,
    /// `u64::MAX` where no goal can be reached.
    pub breaks: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(super) enum Guide<'a, K> {
    /// For a search of the whole map.
    Blind,
    /// Empty ground as far as the only goal.
    Goal(Pos),
    /// Empty ground as far as a rectangle, given by two corners, that holds every goal.
    Rectangle(Pos, Pos),
    /// Empty ground as far as the nearest goal.
    Nearest(&'a [Pos]),
    Bounds(&'a Bounds<K>),
}

impl<'a, K: Key> Guide<'a, K> {
    /// `goals` are in reading order, and not empty.
    pub fn towards(goals: &'a [Pos]) -> Self {
        if let &[goal] = goals {
            return Self::Goal(goal);
        }
        if goals.len() <= FEW_GOALS {
            return Self::Nearest(goals);
        }
        let cols = goals.iter().map(|goal| goal.col);
        let (left, right) = cols.fold((usize::MAX, 0), |(l, r), col| (l.min(col), r.max(col)));
        Self::Rectangle(Pos::xy(left, goals[0].row), Pos::xy(right, goals[goals.len() - 1].row))
    }

    #[inline(always)]
    pub fn cost_left(self, grid: &Grid, scale: Scale<K>, pos: Pos) -> K {
        let to = |goal: Pos| scale.across(pos.row.abs_diff(goal.row), pos.col.abs_diff(goal.col));
        match self {
            Self::Blind => K::default(),
            Self::Goal(goal) => to(goal),
            Self::Rectangle(first, last) => to(Pos::xy(
                pos.col.max(first.col).min(last.col),
                pos.row.max(first.row).min(last.row),
            )),
            Self::Nearest(goals) => goals.iter().fold(K::MAX, |least, &goal| least.min(to(goal))),
            Self::Bounds(bounds) => bounds.cost[grid.place(pos)],
        }
    }

    #[inline(always)]
    pub fn breaks_left(self, grid: &Grid, pos: Pos) -> u64 {
        match self {
            Self::Bounds(bounds) => bounds.breaks[grid.place(pos)],
            _ => 0,
        }
    }
}
