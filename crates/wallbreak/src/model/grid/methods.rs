//! The public methods of a grid.

use std::fmt;

use super::{Grid, GridBuilder, Layers, size};
use crate::model::{Cell, Error, ErrorKind, Pos};
use crate::storage::{Patch, surplus};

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

    /// A grid from exactly `rows * cols` cells, in reading order. For a map that is already in
    /// slices, [`from_layers`](Self::from_layers) is much faster.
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
        let mut cells = cells.into_iter();
        let mut row = Vec::new();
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

    /// A grid from slices of walls, strengths, costs and solid cells, as [`Layers`] describes.
    ///
    /// # Errors
    /// If a side is 0, the size passes the limits, a slice does not hold `rows * cols` values, or a
    /// cell that is not solid has a cost of 0.
    pub fn from_layers(rows: usize, cols: usize, layers: Layers<'_>) -> Result<Self, Error> {
        Self::check_size(rows, cols, Self::MAX_CELLS)?;
        layers.check_lengths(rows, cols)?;
        layers.build(rows, cols)
    }

    /// Each cell's strength (0 unless it is a wall), its cost (1 if it is solid), and whether it is
    /// solid, in reading order. [`from_layers`](Self::from_layers) makes an equal grid of them.
    ///
    /// # Errors
    /// If the system refuses the memory.
    #[allow(clippy::type_complexity, reason = "a name for three vectors would explain no more")]
    pub fn layers(&self) -> Result<(Vec<u16>, Vec<u16>, Vec<bool>), Error> {
        let mut walls = Vec::new();
        let mut costs = Vec::new();
        let mut solid = Vec::new();
        surplus::allocate(&mut walls, self.rows * self.cols)?;
        surplus::allocate(&mut costs, self.rows * self.cols)?;
        surplus::allocate(&mut solid, self.rows * self.cols)?;
        let cells = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| Pos { row, col }));
        cells.enumerate().for_each(|(at, pos)| {
            walls[at] = self.strength(pos);
            costs[at] = self.cost(pos);
            solid[at] = self.is_solid(pos);
        });
        Ok((walls, costs, solid))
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
        self.costs.count() > 0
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
        let Patch { tile, cells: bit } = self.locate(pos);
        let cell = match (self.tiles[tile].open & bit, self.tiles[tile].wall & bit) {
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
        let old = self.get(pos).unwrap_or(cell);
        self.set_values(pos, cell)?;
        let Patch { tile, cells: bit } = self.locate(pos);
        set_bit(&mut self.tiles[tile].open, bit, cell.is_open());
        set_bit(&mut self.tiles[tile].wall, bit, cell.is_wall());
        self.update_derived(pos, old, cell);
        Ok(())
    }

    /// Stores the cost and the strength of a cell, or fails and changes nothing.
    #[inline]
    pub(super) fn set_values(&mut self, pos: Pos, cell: Cell) -> Result<(), Error> {
        let cost = cell.cost().unwrap_or(1);
        let strength = cell.strength().unwrap_or(1);
        if cell.is_special() {
            self.costs.prepare(cost, self.slots())?;
            self.strengths.prepare(strength, self.slots())?;
            surplus::allocate(&mut self.special, self.tiles.len())?;
        }
        let slot = self.slot(pos);
        let Patch { tile, cells: bit } = self.locate(pos);
        self.costs.set(slot, cost);
        self.strengths.set(slot, strength);
        if let Some(special) = self.special.get_mut(tile) {
            set_bit(special, bit, cell.is_special());
        }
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
}

fn set_bit(word: &mut u64, bit: u64, on: bool) {
    *word = if on { *word | bit } else { *word & !bit };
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
        self.links().take(SHOWN).try_for_each(|link| write!(f, "\nlink {link}"))?;
        self.fences().iter().take(SHOWN).try_for_each(|fence| write!(f, "\nfence {fence}"))?;
        self.no_build().iter().take(SHOWN).try_for_each(|pos| write!(f, "\nno-build {pos}"))?;
        self.placements().iter().take(SHOWN).try_for_each(|thing| write!(f, "\nplace {thing}"))?;
        writeln!(f)
    }
}
