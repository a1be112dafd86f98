//! Steps inside a tile, and which of them lead towards a target.

use super::wave::Patch;
use crate::model::{Grid, Pos};

pub(super) const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// For each direction, the cells of one tile that may step that way.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub up: u64,
    pub down: u64,
    pub left: u64,
    pub right: u64,
}

impl Steps {
    pub const ALL: Self = Self { up: !0, down: !0, left: !0, right: !0 };

    /// Every step that this set lacks.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        Self { up: !self.up, down: !self.down, left: !self.left, right: !self.right }
    }

    /// Where `cells` get in one step without leaving the tile.
    #[inline(always)]
    pub fn inside(self, cells: u64) -> u64 {
        (cells & self.up) >> 8
            | (cells & self.down) << 8
            | (cells & self.left & !LEFT_EDGE) >> 1
            | (cells & self.right & !RIGHT_EDGE) << 1
    }
}

/// Tells, for any tile, where a target lies. It has no table of the map's size to set up.
#[derive(Clone, Copy)]
pub(super) struct Compass {
    tile: usize,
    bit: u64,
    stride: usize,
    /// Turns the division by `stride` into a multiplication. Exact, since the limits on a grid
    /// keep tiles times stride below 2^44.
    reciprocal: u64,
    /// The steps towards the target within its own tile.
    at_target: Steps,
    row: isize,
    col: isize,
}

/// Where the target lies from one tile.
#[derive(Clone, Copy)]
pub(super) struct Bearing {
    /// Rows of tiles to go; negative is up.
    pub down: isize,
    /// Columns of tiles to go; negative is left.
    pub right: isize,
}

impl Compass {
    pub fn new(grid: &Grid, target: Pos) -> Self {
        let (tile, bit) = grid.locate(target);
        let stride = grid.stride();
        let (row, col) = (target.row % 8, target.col % 8);
        let at_target = Steps {
            up: (!0xff) << (8 * row),
            down: (1 << (8 * row)) - 1,
            left: u64::from(0xfe_u8 << col) * LEFT_EDGE,
            right: ((1 << col) - 1) * LEFT_EDGE,
        };
        let (row, col) = ((tile / stride) as isize, (tile % stride) as isize);
        Self { tile, bit, stride, reciprocal: (1 << 44) / stride as u64 + 1, at_target, row, col }
    }

    #[inline(always)]
    pub fn is_target_in(&self, patch: Patch) -> bool {
        patch.tile == self.tile && patch.cells & self.bit != 0
    }

    #[inline(always)]
    pub fn bearing(&self, tile: usize) -> Bearing {
        let row = ((tile as u64 * self.reciprocal) >> 44) as usize;
        let col = tile - row * self.stride;
        Bearing { down: self.row - row as isize, right: self.col - col as isize }
    }

    /// Calls `act` with the steps that bring a cell of a tile with this bearing nearer to the target.
    ///
    /// Most tiles lie wholly in one quadrant. Each gets a copy of `act` with constant steps, in
    /// which half the work folds away.
    #[inline(always)]
    pub fn towards<T>(&self, bearing: Bearing, act: impl FnOnce(Steps) -> T) -> T {
        let pick = |ahead: isize, level: u64| match ahead {
            0 => level,
            1.. => !0,
            _ => 0,
        };
        match (bearing.down, bearing.right) {
            (1.., 1..) => act(Steps { up: 0, down: !0, left: 0, right: !0 }),
            (1.., ..=-1) => act(Steps { up: 0, down: !0, left: !0, right: 0 }),
            (..=-1, 1..) => act(Steps { up: !0, down: 0, left: 0, right: !0 }),
            (..=-1, ..=-1) => act(Steps { up: !0, down: 0, left: !0, right: 0 }),
            (down, right) => act(Steps {
                up: pick(-down, self.at_target.up),
                down: pick(down, self.at_target.down),
                left: pick(-right, self.at_target.left),
                right: pick(right, self.at_target.right),
            }),
        }
    }
}
