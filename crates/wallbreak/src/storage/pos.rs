use std::fmt;

/// The place of a cell, counted from 0 at the top left.
///
/// Positions sort in reading order and print as `ROW,COL`.
///
/// ```
/// use wallbreak::Pos;
///
/// assert_eq!(Pos::row_col(2, 5), Pos::xy(5, 2));
/// assert_eq!(Pos::xy(5, 2).to_string(), "2,5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "json", derive(serde::Serialize))]
pub struct Pos {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub col: usize,
}

impl Pos {
    /// A position as matrices give it.
    pub const fn row_col(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// A position as screens give it: `x` is the column and `y` the row.
    pub const fn xy(x: usize, y: usize) -> Self {
        Self { row: y, col: x }
    }

    /// Past the top or the left this wraps, to a position that no grid contains.
    pub(crate) fn offset(self, down: isize, right: isize) -> Self {
        Self::row_col(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
