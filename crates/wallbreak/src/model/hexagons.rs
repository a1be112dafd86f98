//! The four layouts of hexagons, which steps and pictures both follow.

use super::Moves;

/// Which lines of cells are shifted by half a cell: rows to the right, or columns down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hexagons {
    pub shifts_rows: bool,
    pub shifts_odd: bool,
}

impl Hexagons {
    /// `None` for square cells.
    #[inline(always)]
    pub fn of(moves: Moves) -> Option<Self> {
        match moves {
            Moves::Four | Moves::Octile | Moves::King => None,
            Moves::HexOddR => Some(Self { shifts_rows: true, shifts_odd: true }),
            Moves::HexEvenR => Some(Self { shifts_rows: true, shifts_odd: false }),
            Moves::HexOddQ => Some(Self { shifts_rows: false, shifts_odd: true }),
            Moves::HexEvenQ => Some(Self { shifts_rows: false, shifts_odd: false }),
        }
    }

    /// By how many half cells a line is shifted.
    #[inline(always)]
    pub fn shift(self, line: usize) -> usize {
        usize::from((line % 2 == 1) == self.shifts_odd)
    }
}
