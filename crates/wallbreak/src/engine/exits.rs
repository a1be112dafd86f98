//! The steps that the rules allow from one cell, as bits.
//!
//! The 3x3 block around the cell is laid out like the corner of a tile:
//!
//! ```text
//!    0  1  2
//!    8  9 10      9 is the cell itself
//!   16 17 18
//! ```

use crate::model::{Corners, Grid, Moves, Pos, Query, Tile, set_bits};

pub(crate) const CENTRE: u32 = 1 << 9;
const BLOCK: u32 = 0x07_07_07;
const DIAGONALS: u32 = 0x05_00_05;
const STRAIGHTS: u32 = 0x02_05_02;

/// The neighbours that can be stepped to, by kind. The same steps lead back.
#[derive(Clone, Copy)]
pub(crate) struct Exits {
    pub open: u32,
    pub wall: u32,
}

impl Exits {
    #[inline(always)]
    pub fn of(grid: &Grid, pos: Pos, query: &Query) -> Self {
        // The block's top-left cell, counted from the corner of the solid ring.
        let (row, col) = (pos.row + 7, pos.col + 7);
        let first = row / 8 * grid.stride() + col / 8;
        let tiles = &grid.tiles()[first..first + grid.stride() + 2];
        let block = |plane: fn(&Tile) -> u64| {
            let rows_of = |upper: usize| {
                let both = u128::from(plane(&tiles[upper + grid.stride()])) << 64
                    | u128::from(plane(&tiles[upper]));
                (both >> (row % 8 * 8)) as u32
            };
            let from_left = (0xff >> (col % 8)) * 0x01_01_01;
            (rows_of(0) >> (col % 8) & from_left | rows_of(1) << (8 - col % 8) & !from_left) & BLOCK
        };
        let (open, wall) = (block(|tile| tile.open), block(|tile| tile.wall));

        // For each diagonal: is the cell beside it open, in its row and in its column?
        let (vertical, sideways) = (open & 0x02_00_02, open & 0x00_05_00);
        let (in_row, in_col) = (vertical << 1 | vertical >> 1, sideways << 8 | sideways >> 8);
        let allowed = STRAIGHTS
            | match (query.moves(), query.corners()) {
                (Moves::Four, _) => 0,
                (_, Corners::BothOpen) => in_row & in_col,
                (_, Corners::OneOpen) => in_row | in_col,
                (_, Corners::Ignore) => DIAGONALS,
            };
        Self { open: open & allowed, wall: wall & allowed }
    }
}

/// One of the eight steps, by its bit.
#[derive(Clone, Copy)]
pub(crate) struct Exit(u32);

impl Exit {
    /// The steps whose bits are set.
    #[inline(always)]
    pub fn each(bits: u32) -> impl Iterator<Item = Self> {
        set_bits(bits.into()).map(|bit| Self(bit as u32))
    }

    #[inline(always)]
    pub fn from(self, pos: Pos) -> Pos {
        Pos::row_col(pos.row + (self.0 / 8) as usize - 1, pos.col + (self.0 % 8) as usize - 1)
    }

    #[inline(always)]
    pub fn is_in(self, bits: u32) -> bool {
        bits >> self.0 & 1 == 1
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.is_in(DIAGONALS)
    }

    /// The same cells as `bits`, as seen from the cell that this step leads to.
    #[inline(always)]
    pub fn recentre(self, bits: u32) -> u32 {
        (bits << 9 >> self.0) & BLOCK
    }
}
