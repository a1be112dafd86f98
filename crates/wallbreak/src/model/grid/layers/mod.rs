//! A map given as slices, and the grid that they make.

mod band;
#[cfg(test)]
mod tests;

use band::Band;

use super::{Grid, count, size};
use crate::model::{Error, ErrorKind, Pos};
use crate::storage::{LEFT_EDGE, Tile, stride};
use crate::storage::{Refused, surplus};

/// The slices for [`Grid::from_layers`]. Each is optional, and holds a value for every cell in
/// reading order. Without any, every cell is open and costs 1.
///
/// ```
/// use wallbreak::{Cell, Grid, Layers, Pos};
///
/// let layers = Layers::new().with_walls(&[false, true, false]).with_costs(&[1, 1, 3]);
/// let grid = Grid::from_layers(1, 3, layers)?;
/// assert_eq!(grid.get(Pos::row_col(0, 1)), Some(Cell::WALL));
/// assert_eq!(grid.get(Pos::row_col(0, 2)), Some(Cell::OPEN.with_cost(3)));
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Layers<'a> {
    walls: Option<&'a [bool]>,
    strengths: Option<&'a [u16]>,
    costs: Option<&'a [u16]>,
    solid: Option<&'a [bool]>,
}

impl<'a> Layers<'a> {
    /// No slices yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// True for a wall, of strength 1 unless strengths are given. False is never a wall.
    #[must_use]
    pub fn with_walls(self, walls: &'a [bool]) -> Self {
        Self { walls: Some(walls), ..self }
    }

    /// The strength of each wall, and 0 for an open cell. Together with
    /// [`with_walls`](Self::with_walls), a cell is a wall only where both say so.
    #[must_use]
    pub fn with_strengths(self, strengths: &'a [u16]) -> Self {
        Self { strengths: Some(strengths), ..self }
    }

    /// What a step into each cell pays, from 1. Walls have a cost too.
    #[must_use]
    pub fn with_costs(self, costs: &'a [u16]) -> Self {
        Self { costs: Some(costs), ..self }
    }

    /// True for a solid cell. Its values in the other slices are ignored, even a cost of 0.
    #[must_use]
    pub fn with_solid(self, solid: &'a [bool]) -> Self {
        Self { solid: Some(solid), ..self }
    }

    pub(super) fn check_lengths(self, rows: usize, cols: usize) -> Result<(), Error> {
        for (name, len) in [
            ("walls", self.walls.map(<[_]>::len)),
            ("strengths", self.strengths.map(<[_]>::len)),
            ("costs", self.costs.map(<[_]>::len)),
            ("solid", self.solid.map(<[_]>::len)),
        ] {
            if let Some(len) = len.filter(|&len| len != rows * cols) {
                let len = count(len, "value");
                let size = size(rows, cols);
                let cells = rows * cols;
                let cause = format!("`{name}` has {len}, but a map of {size} needs {cells}");
                return Err(Error::new(ErrorKind::InvalidGrid, cause));
            }
        }
        Ok(())
    }

    /// The size and the lengths must be checked. It works a row at a time, in simple passes that
    /// the compiler turns into vector code.
    pub(super) fn build(self, rows: usize, cols: usize) -> Result<Grid, Error> {
        let mut tiles = Vec::new();
        let len = (rows.div_ceil(8) + 2) * stride(cols);
        tiles.try_reserve_exact(len).map_err(|_| Refused)?;
        tiles.resize(len, Tile::default());
        let mut grid = Grid::from_tiles(rows, cols, tiles);

        let mut bands = Bands::new(cols);
        let mut numbers = Vec::new();
        for row in 0..rows {
            let layers = self.row(row, cols);
            let first = grid.slot(Pos { row, col: 0 });
            let slots = grid.slots();
            if let Some(solid) = layers.solid {
                bands.solid.set_row(row, solid);
            }
            if let Some(strengths) = layers.strengths {
                let strengths = layers.wall_strengths(strengths, &mut numbers);
                bands.wall.set_row_above(row, strengths, 0);
                if bands.strong.set_row_above(row, strengths, 1) {
                    grid.strengths.fill_row(first, strengths, slots)?;
                }
            } else if let Some(walls) = layers.walls {
                bands.wall.set_row(row, walls);
            }
            if let Some(costs) = layers.costs {
                let costs = layers.entry_costs(costs, &mut numbers);
                check_costs(row, costs)?;
                if bands.costly.set_row_above(row, costs, 1) {
                    grid.costs.fill_row(first, costs, slots)?;
                }
            }
            if row % 8 == 7 || row == rows - 1 {
                bands.write_tiles(&mut grid, row)?;
            }
        }
        Ok(grid)
    }

    fn row(self, row: usize, cols: usize) -> Self {
        Self {
            walls: self.walls.map(|all| &all[row * cols..][..cols]),
            strengths: self.strengths.map(|all| &all[row * cols..][..cols]),
            costs: self.costs.map(|all| &all[row * cols..][..cols]),
            solid: self.solid.map(|all| &all[row * cols..][..cols]),
        }
    }

    /// The strengths, with 0 for each cell that another slice makes open or solid.
    fn wall_strengths<'b>(self, strengths: &[u16], buffer: &'b mut Vec<u16>) -> &'b [u16] {
        strengths.clone_into(buffer);
        overwrite(buffer, self.walls, false, 0);
        overwrite(buffer, self.solid, true, 0);
        buffer
    }

    /// The costs, with 1 for each solid cell.
    fn entry_costs<'b>(self, costs: &[u16], buffer: &'b mut Vec<u16>) -> &'b [u16] {
        costs.clone_into(buffer);
        overwrite(buffer, self.solid, true, 1);
        buffer
    }
}

/// Writes `value` wherever the flag equals `when`.
#[inline]
fn overwrite(numbers: &mut [u16], flags: Option<&[bool]>, when: bool, value: u16) {
    for (number, &flag) in numbers.iter_mut().zip(flags.unwrap_or_default()) {
        // A mask, because a conditional store would not become vector code.
        let mask = u16::from(flag == when).wrapping_neg();
        *number = *number & !mask | value & mask;
    }
}

fn check_costs(row: usize, costs: &[u16]) -> Result<(), Error> {
    if !costs.contains(&0) {
        return Ok(());
    }
    let pos = Pos { row, col: costs.iter().take_while(|&&cost| cost > 0).count() };
    let cause = format!("cell {pos}: a cost runs from 1 to 65535, not 0");
    Err(Error::new(ErrorKind::InvalidGrid, cause))
}

/// What is known of the current row of tiles.
struct Bands {
    wall: Band,
    solid: Band,
    strong: Band,
    costly: Band,
}

impl Bands {
    fn new(cols: usize) -> Self {
        let [wall, solid, strong, costly] = [cols; 4].map(Band::new);
        Self { wall, solid, strong, costly }
    }

    /// Completes the row of tiles that ends with `last_row`.
    fn write_tiles(&self, grid: &mut Grid, last_row: usize) -> Result<(), Error> {
        let first = grid.locate(Pos { row: last_row, col: 0 }).tile;
        // Below the map's last row, the bands still hold the row of tiles above.
        let rows = u64::MAX >> (56 - last_row % 8 * 8);
        let tiles = &mut grid.tiles[first..][..grid.cols.div_ceil(8)];
        for (tile, (wall, solid)) in tiles.iter_mut().zip(self.wall.words().zip(self.solid.words()))
        {
            *tile = Tile { open: !wall & !solid & rows, wall: wall & !solid & rows };
        }
        // What lies past the last column is solid.
        tiles[tiles.len() - 1].open &= LEFT_EDGE * (0xff >> (8 * tiles.len() - grid.cols));

        if grid.has_costs() || grid.has_strengths() {
            surplus::allocate(&mut grid.special, grid.tiles.len())?;
            let words = self.strong.words().zip(self.costly.words());
            for (special, (strong, costly)) in grid.special[first..].iter_mut().zip(words) {
                *special = (strong | costly) & rows;
            }
        }
        Ok(())
    }
}
