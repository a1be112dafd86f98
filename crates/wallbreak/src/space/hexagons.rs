//! Hexagons in offset rows or columns. Six of the eight cells around a cell are its neighbours:
//!
//! ```text
//!   odd-r      0,0   0,1   0,2          1,1 touches 0,1 and 0,2 above it, and 2,1 and 2,2 below.
//!                 1,0   1,1   1,2       2,1 touches 1,0 and 1,1 above it.
//!              2,0   2,1   2,2
//! ```

use super::STEPS;
use crate::model::{Cost, Hexagons, Pos};
use crate::storage::Rect;

/// The cells of a tile that lie in odd rows, and those in odd columns.
const ODD_ROWS: u64 = 0xff00_ff00_ff00_ff00;
const ODD_COLS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

impl Hexagons {
    /// For each of the `STEPS`, the cells of any tile from which it leads to a neighbour.
    #[inline(always)]
    pub(super) fn allowed_steps(self) -> [u64; 8] {
        let odd = if self.shifts_rows { ODD_ROWS } else { ODD_COLS };
        let shifted = if self.shifts_odd { odd } else { !odd };
        STEPS.map(|(down, right)| {
            let along_the_shift = if self.shifts_rows { right } else { down };
            match along_the_shift {
                _ if down == 0 || right == 0 => !0,
                1 => shifted,
                _ => !shifted,
            }
        })
    }

    /// The fewest steps between two rectangles. A step to the next line also moves half a cell along it.
    #[inline(always)]
    pub(super) fn distance(self, from: Rect, to: Rect) -> Cost {
        let (lines, half_cells) = self.in_half_cells(from).gap(self.in_half_cells(to));
        Cost::of_whole(lines.max((lines + half_cells).div_ceil(2)) as u64)
    }

    /// The rectangle around the same cells, whose rows are the lines and whose columns are half cells.
    #[inline(always)]
    fn in_half_cells(self, cells: Rect) -> Rect {
        let turned = |pos: Pos| if self.shifts_rows { pos } else { Pos::row_col(pos.col, pos.row) };
        let [first, last] = [cells.first, cells.last].map(turned);
        let is_one_line = first.row == last.row;
        let shift = self.shift(first.row);
        Rect {
            first: Pos::row_col(first.row, 2 * first.col + if is_one_line { shift } else { 0 }),
            last: Pos::row_col(last.row, 2 * last.col + if is_one_line { shift } else { 1 }),
        }
    }
}
