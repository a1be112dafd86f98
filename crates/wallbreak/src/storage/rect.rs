use super::Pos;

/// A rectangle of cells, by its top-left and bottom-right ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub first: Pos,
    pub last: Pos,
}

impl Rect {
    pub fn at(pos: Pos) -> Self {
        Self { first: pos, last: pos }
    }

    /// The smallest that holds all `cells`; `None` without any.
    pub fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        cells.into_iter().map(Self::at).reduce(Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        let first =
            Pos::xy(self.first.col.min(other.first.col), self.first.row.min(other.first.row));
        let last = Pos::xy(self.last.col.max(other.last.col), self.last.row.max(other.last.row));
        Self { first, last }
    }

    pub fn rows(self) -> usize {
        self.last.row - self.first.row + 1
    }

    pub fn cols(self) -> usize {
        self.last.col - self.first.col + 1
    }

    #[inline(always)]
    pub fn contains(self, pos: Pos) -> bool {
        self.gap_from(pos) == (0, 0)
    }

    /// The rows and the columns to go from one rectangle to the other.
    #[inline(always)]
    pub fn gap(self, other: Self) -> (usize, usize) {
        let along = |axis: fn(Pos) -> usize| {
            axis(self.first).saturating_sub(axis(other.last))
                + axis(other.first).saturating_sub(axis(self.last))
        };
        (along(|pos| pos.row), along(|pos| pos.col))
    }

    /// The rows and the columns to go from `pos` to the rectangle.
    #[inline(always)]
    pub fn gap_from(self, pos: Pos) -> (usize, usize) {
        self.gap(Self::at(pos))
    }

    #[inline(always)]
    pub fn manhattan_from(self, pos: Pos) -> usize {
        let (rows, cols) = self.gap_from(pos);
        rows + cols
    }
}
