//! What a way must cost at the least.

use super::links::{self, Entrance};
use super::{Direction, Space, distance};
use crate::model::{Cost, Moves, Pos};
use crate::storage::Rect;

/// No way between a cell and some targets costs less than this says, and no step lowers it by more
/// than the step costs.
#[derive(Clone, Default)]
pub(crate) struct LowerBound {
    moves: Moves,
    /// The rectangle around the targets.
    targets: Rect,
    /// That of any cell of the map.
    least_cost: i64,
    entrances: Vec<Entrance>,
}

impl LowerBound {
    /// For ways to the targets or, backward, from them.
    pub fn new(space: Space, targets: Rect, direction: Direction) -> Self {
        let least_cost = space.grid.least_cost().cost.into();
        let on_foot = Self { moves: space.moves, targets, least_cost, entrances: Vec::new() };
        let entrances =
            links::entrances(space, targets, direction, |from, to| on_foot.walk(from, to));
        Self { entrances, ..on_foot }
    }

    #[inline(always)]
    pub fn at(&self, pos: Pos) -> Cost {
        let on_foot = self.walk(Rect::at(pos), self.targets);
        if self.entrances.is_empty() { on_foot } else { self.by_links(pos, on_foot) }
    }

    #[inline(never)]
    fn by_links(&self, pos: Pos, mut least: Cost) -> Cost {
        for entrance in &self.entrances {
            if entrance.onward >= least {
                break;
            }
            least = least.min(self.walk(Rect::at(pos), entrance.cells).plus(entrance.onward));
        }
        least
    }

    #[inline(always)]
    fn walk(&self, from: Rect, to: Rect) -> Cost {
        distance(self.moves, from, to).times(self.least_cost)
    }
}
