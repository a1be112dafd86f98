//! The map, as two bits a cell in tiles of 8x8.
//!
//! Bit `8 * r + c` of a tile's words is its cell in row `r` and column `c`. A ring of solid tiles
//! surrounds the map, so a search can look one tile past any cell without asking where the edge is.

mod builder;
mod surplus;

use std::fmt;

pub(crate) use builder::GridBuilder;
use surplus::Surplus;

use super::{Cell, Error, ErrorKind, Pos};

/// A rectangular map of [`Cell`]s.
///
/// It takes two bits a cell. The first cost above 1 adds two bytes a cell, and so does the first
/// strength above 1. To read a map from a file see [`MapReader`](crate::MapReader); `parse` does
/// that with the defaults.
///
/// ```
/// use wallbreak::{Cell, Grid, Pos};
///
/// let mut grid = Grid::filled(2, 3, Cell::OPEN)?;
/// grid.set(Pos::row_col(0, 1), Cell::WALL)?;
/// assert_eq!(grid, "2 3\n010\n000".parse()?);
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    tiles: Vec<Tile>,
    costs: Surplus,
    strengths: Surplus,
}

/// 64 cells. One that is neither open nor a wall is solid.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tile {
    pub open: u64,
    pub wall: u64,
}

impl Grid {
    /// The most cells that a grid can have.
    pub const MAX_CELLS: usize = 1 << 30;
    /// The most rows, and the most columns, that a grid can have.
    pub const MAX_SIDE: usize = 1 << 20;

    /// A grid in which every cell is `cell`.
    ///
    /// # Errors
    /// If a side is 0, the size passes the limits, or the cell has a cost or strength of 0.
    pub fn filled(rows: usize, cols: usize, cell: Cell) -> Result<Self, Error> {
        Self::from_cells(rows, cols, std::iter::repeat_n(cell, rows.saturating_mul(cols)))
    }

    /// A grid from exactly `rows * cols` cells, in reading order.
    ///
    /// # Errors
    /// As [`filled`](Self::filled), and if the number of cells is another.
    pub fn from_cells(
        rows: usize,
        cols: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, Error> {
        Self::check_size(rows, cols, Self::MAX_CELLS)?;
        let miscount = |how| {
            Error::new(ErrorKind::InvalidGrid, format!("too {how} cells for {}", size(rows, cols)))
        };
        let mut builder = GridBuilder::new(cols, Self::MAX_CELLS)?;
        let (mut cells, mut row) = (cells.into_iter(), Vec::new());
        for _ in 0..rows {
            row.clear();
            row.extend(cells.by_ref().take(cols));
            if row.len() < cols {
                return Err(miscount("few"));
            }
            row.iter().try_for_each(|cell| cell.check())?;
            builder.push_cells(&row)?;
        }
        if cells.next().is_some() { Err(miscount("many")) } else { builder.finish() }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether any cell has a cost above 1. Takes constant time.
    pub fn has_costs(&self) -> bool {
        self.costs.any()
    }

    /// Whether `pos` is on the grid.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Checks that `pos` is on the grid, as every query does.
    ///
    /// # Errors
    /// If it is not. The message says so if it would be with row and column swapped.
    pub fn check(&self, pos: Pos) -> Result<(), Error> {
        if self.contains(pos) {
            return Ok(());
        }
        let size = size(self.rows, self.cols);
        let mut cause = format!("position {pos} is off the map, which has {size} (counted from 0)");
        let swapped = Pos::xy(pos.row, pos.col);
        if self.contains(swapped) {
            cause += &format!("; with row and column swapped, {swapped} would fit");
        }
        Err(Error::new(ErrorKind::OffMap, cause))
    }

    /// The cell at `pos`; `None` off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        if !self.contains(pos) {
            return None;
        }
        let (index, bit) = self.locate(pos);
        let tile = self.tiles[index];
        let cell = match (tile.open & bit, tile.wall & bit) {
            (0, 0) => Cell::SOLID,
            (0, _) => Cell::wall(self.strength(pos)),
            _ => Cell::OPEN,
        };
        Some(cell.with_cost(self.cost(pos)))
    }

    /// Changes one cell, in constant time.
    ///
    /// # Errors
    /// If `pos` is off the grid, or the cell has a cost or strength of 0. Nothing changes then.
    pub fn set(&mut self, pos: Pos, cell: Cell) -> Result<(), Error> {
        self.check(pos)?;
        cell.check()?;
        let (place, cells) = (self.place(pos), self.rows * self.cols);
        let (cost, strength) = (cell.cost().unwrap_or(1), cell.strength().unwrap_or(1));
        self.costs.prepare(cost, cells)?;
        self.strengths.prepare(strength, cells)?;
        self.costs.set(place, cost);
        self.strengths.set(place, strength);
        let (index, bit) = self.locate(pos);
        let tile = &mut self.tiles[index];
        tile.open = if cell.is_open() { tile.open | bit } else { tile.open & !bit };
        tile.wall = if cell.is_wall() { tile.wall | bit } else { tile.wall & !bit };
        Ok(())
    }

    pub(crate) fn check_size(rows: usize, cols: usize, max_cells: usize) -> Result<(), Error> {
        let (kind, limit) = if rows == 0 || cols == 0 {
            (ErrorKind::InvalidGrid, "needs at least one row and one column".to_owned())
        } else if rows.max(cols) > Self::MAX_SIDE {
            (ErrorKind::SizeLimit, format!("passes the limit of {} to a side", Self::MAX_SIDE))
        } else if rows.saturating_mul(cols) > max_cells {
            (ErrorKind::SizeLimit, format!("passes the limit of {max_cells} cells"))
        } else {
            return Ok(());
        };
        Err(Error::new(kind, format!("a map of {} {limit}", size(rows, cols))))
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Tiles from one row of tiles to the next.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        stride(self.cols)
    }

    /// The tile that holds `pos`, and its bit there.
    #[inline]
    pub(crate) fn locate(&self, pos: Pos) -> (usize, u64) {
        let tile = (pos.row / 8 + 1) * self.stride() + pos.col / 8 + 1;
        (tile, 1 << (pos.row % 8 * 8 + pos.col % 8))
    }

    /// The index of `pos` in reading order.
    #[inline]
    pub(crate) fn place(&self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    #[inline]
    pub(crate) fn is_wall(&self, pos: Pos) -> bool {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile].wall & bit != 0
    }

    pub(crate) fn is_solid(&self, pos: Pos) -> bool {
        self.get(pos) == Some(Cell::SOLID)
    }

    /// Shows the walls in reading order, up to the first error.
    #[inline(always)]
    pub(crate) fn each_wall(
        &self,
        mut show: impl FnMut(Pos) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for row in 0..self.rows {
            let tiles = &self.tiles[self.locate(Pos::xy(0, row)).0..][..self.stride() - 2];
            for (index, tile) in tiles.iter().enumerate() {
                for bit in set_bits(tile.wall >> (row % 8 * 8) & 0xff) {
                    show(Pos::xy(index * 8 + bit, row))?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn cost(&self, pos: Pos) -> u16 {
        self.costs.get(self.place(pos))
    }

    /// 1 for a cell that is no wall.
    #[inline]
    pub(crate) fn strength(&self, pos: Pos) -> u16 {
        self.strengths.get(self.place(pos))
    }

    pub(crate) fn has_strengths(&self) -> bool {
        self.strengths.any()
    }
}

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The tiles of a row, and two of the ring.
fn stride(cols: usize) -> usize {
    (cols + 23) / 8
}

/// A size in words, because "3x4" does not say which is which.
pub(crate) fn size(rows: usize, cols: usize) -> String {
    format!("{} and {}", count(rows, "row"), count(cols, "column"))
}

pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Shows the top-left corner of the map, without costs and strengths.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 80;
        write!(f, "Grid of {}", size(self.rows, self.cols))?;
        for row in 0..self.rows.min(SHOWN) {
            writeln!(f)?;
            for cell in (0..SHOWN).map_while(|col| self.get(Pos { row, col })) {
                let blocked = if cell.is_wall() { "#" } else { "X" };
                f.write_str(if cell.is_open() { "." } else { blocked })?;
            }
        }
        writeln!(f)
    }
}
