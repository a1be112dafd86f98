//! Steps inside a tile, and what each does to the Manhattan distance to the targets' rectangle.
//!
//! A step raises a label's *bound*, its cost plus that distance, by 0, 1 or 2. For steps down:
//!
//! ```text
//!        ↓ 0     above the rectangle: towards
//!   +--------+
//!   |    ↓ 1 |   within its rows: alongside
//!   +----↓ 2-+   from its last row on: away
//! ```

use crate::engine::fast::bearings::{Bearing, Bearings};
use crate::model::{Grid, Pos};
use crate::storage::{LEFT_EDGE, RIGHT_EDGE, Rect};

/// For each direction, the cells of one tile that may step that way.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub up: u64,
    pub down: u64,
    pub left: u64,
    pub right: u64,
}

impl Steps {
    /// Where `cells` get in one step without leaving the tile.
    #[inline(always)]
    pub fn inside(self, cells: u64) -> u64 {
        (cells & self.up) >> 8
            | (cells & self.down) << 8
            | (cells & self.left & !LEFT_EDGE) >> 1
            | (cells & self.right & !RIGHT_EDGE) << 1
    }

    #[inline(always)]
    fn combine(self, other: Self, how: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            up: how(self.up, other.up),
            down: how(self.down, other.down),
            left: how(self.left, other.left),
            right: how(self.right, other.right),
        }
    }

    /// The steps towards a cell, within its own tile.
    fn towards(target: Pos) -> Self {
        let (row, col) = (target.row % 8, target.col % 8);
        Self {
            up: (!0xff) << (8 * row),
            down: (1 << (8 * row)) - 1,
            left: u64::from(0xfe_u8 << col) * LEFT_EDGE,
            right: ((1 << col) - 1) * LEFT_EDGE,
        }
    }

    /// The same steps, for a tile that has this bearing to that one.
    #[inline(always)]
    fn seen_from(self, Bearing { down, right }: Bearing) -> Self {
        let pick = |ahead: isize, level: u64| match ahead {
            0 => level,
            1.. => !0,
            _ => 0,
        };
        Self {
            up: pick(-down, self.up),
            down: pick(down, self.down),
            left: pick(-right, self.left),
            right: pick(right, self.right),
        }
    }
}

/// The steps of any tile, by what they add to the bound.
#[derive(Clone, Copy)]
pub(super) struct Rises {
    pub bearings: Bearings,
    /// Tiles from the rectangle's first cell to its last.
    extent: Bearing,
    /// The steps towards each of the two, within its own tile.
    to_first: Steps,
    to_last: Steps,
}

impl Rises {
    pub fn new(grid: &Grid, Rect { first, last }: Rect) -> Self {
        let tiles = |from: usize, to: usize| (to / 8 - from / 8) as isize;
        Self {
            bearings: Bearings::to(grid, first),
            extent: Bearing { down: tiles(first.row, last.row), right: tiles(first.col, last.col) },
            to_first: Steps::towards(first),
            to_last: Steps::towards(last),
        }
    }

    /// Calls `act` with the steps that add `RISE` to the bound, in a tile with this bearing.
    ///
    /// Most tiles lie wholly in one quadrant. Each gets a copy of `act` with constant steps, in
    /// which half the work folds away.
    #[inline(always)]
    pub fn with_steps<const RISE: u64, T>(
        &self,
        first: Bearing,
        act: impl FnOnce(Steps) -> T,
    ) -> T {
        let last =
            Bearing { down: first.down + self.extent.down, right: first.right + self.extent.right };
        // A step towards both corners is towards the rectangle, and one towards neither is away.
        let rising = |to_first: u64, to_last: u64| match RISE {
            0 => to_first & to_last,
            1 => to_first ^ to_last,
            _ => !(to_first | to_last),
        };
        let quadrant = |down: u64, right: u64| {
            let towards = Steps { up: !down, down, left: !right, right };
            towards.combine(towards, rising)
        };
        match (first.down, last.down, first.right, last.right) {
            (1.., _, 1.., _) => act(quadrant(!0, !0)),
            (1.., _, _, ..=-1) => act(quadrant(!0, 0)),
            (_, ..=-1, 1.., _) => act(quadrant(0, !0)),
            (_, ..=-1, _, ..=-1) => act(quadrant(0, 0)),
            _ => act(self.to_first.seen_from(first).combine(self.to_last.seen_from(last), rising)),
        }
    }
}
