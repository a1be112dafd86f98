//! The steps that the rules allow from one cell, as bits.
//!
//! The 3x3 block around the cell is laid out like the corner of a tile:
//!
//! ```text
//!    0  1  2
//!    8  9 10      9 is the cell itself
//!   16 17 18
//! ```

use crate::model::{Corners, Grid, Moves, Pos, Query, set_bits};

const CENTRE: u32 = 1 << 9;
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
        let (upper, lower) =
            (&grid.tiles()[first..][..2], &grid.tiles()[first + grid.stride()..][..2]);
        // Three rows of one column of tiles: open cells in the low half, walls in the high one.
        let rows_of = |side: usize| {
            let shift = row % 8 * 8;
            let join = |upper: u64, lower: u64| upper >> shift | lower << 1 << (63 - shift);
            let (upper, lower) = (upper[side], lower[side]);
            join(upper.open, lower.open) & 0xff_ffff | join(upper.wall, lower.wall) << 32
        };
        let from_left = (0xff >> (col % 8)) * 0x0101_0101_0101_0101;
        let both = rows_of(0) >> (col % 8) & from_left | rows_of(1) << (8 - col % 8) & !from_left;
        let (open, wall) = (both as u32, (both >> 32) as u32);

        let (in_row, in_col) = beside_diagonals(open);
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

    /// The step, if exactly one bit is set.
    #[inline(always)]
    pub fn only(bits: u32) -> Option<Self> {
        bits.is_power_of_two().then(|| Self(bits.trailing_zeros()))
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

    /// The exits of the cell that this step leads to, which need no look if every cost is 1.
    /// `before` are the exits of the cell that it leaves.
    ///
    /// What one step reached, two do not reach as well. And a diagonal is left to an open cell
    /// beside it that one step reached: from there it is a straight step, which no tie rules out.
    #[inline(always)]
    pub fn covers(self, before: Exits) -> u32 {
        let open = self.recentre(before.open);
        let (in_row, in_col) = beside_diagonals(open);
        self.recentre(CENTRE | before.wall) | open | in_row | in_col
    }

    /// The exit that undoes this step.
    #[inline(always)]
    pub fn back(self) -> u32 {
        self.recentre(CENTRE)
    }

    /// The same cells as `bits`, as seen from the cell that this step leads to.
    #[inline(always)]
    fn recentre(self, bits: u32) -> u32 {
        (bits << 9 >> self.0) & BLOCK
    }
}

/// The diagonals that have one of `cells` beside them: in their row, and in their column.
#[inline(always)]
fn beside_diagonals(cells: u32) -> (u32, u32) {
    let (vertical, sideways) = (cells & 0x02_00_02, cells & 0x00_05_00);
    (vertical << 1 | vertical >> 1, sideways << 8 | sideways >> 8)
}
