use super::Grid;
use crate::model::{Cell, Error, Pos};
use crate::storage::{Refused, surplus};
use crate::storage::{Tile, stride};

/// Makes a grid row by row. Memory follows the rows that arrive, whatever a header promised.
pub(crate) struct GridBuilder {
    grid: Grid,
    max_cells: usize,
    /// The walls of the plain rows in the last row of tiles, which join it once it is full.
    plain_walls: Vec<[u8; 8]>,
    /// The bits of a tile that lie in those rows.
    plain_rows: u64,
}

impl GridBuilder {
    pub fn new(cols: usize, max_cells: usize) -> Result<Self, Error> {
        Grid::check_size(1, cols, max_cells)?;
        // Room for a square, up to 1 MiB, spares most maps a move and its page faults.
        let mut tiles = Vec::new();
        _ = tiles.try_reserve(stride(cols).saturating_pow(2).min(1 << 16));
        tiles.try_reserve(stride(cols)).map_err(|_| Refused)?;
        tiles.resize(stride(cols), Tile::default());
        let grid = Grid::from_tiles(0, cols, tiles);
        let plain_walls = bytemuck::try_zeroed_vec(cols.div_ceil(8)).map_err(|()| Refused)?;
        Ok(Self { grid, max_cells, plain_walls, plain_rows: 0 })
    }

    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    pub fn cols(&self) -> usize {
        self.grid.cols
    }

    /// Adds a row of plain cells: a bit for each, set for a wall, lowest bit first.
    pub fn push_walls(&mut self, walls: &[u8]) -> Result<(), Error> {
        let (_, shift) = self.begin_row()?;
        self.plain_rows |= 0xff << shift;
        for (tile, &byte) in self.plain_walls.iter_mut().zip(walls) {
            tile[shift / 8] = byte;
        }
        Ok(())
    }

    /// Adds a row of exactly `cols` cells, none with a cost or strength of 0.
    pub fn push_cells(&mut self, cells: &[Cell]) -> Result<(), Error> {
        let (tiles, shift) = self.begin_row()?;
        for (tile, eight) in tiles.iter_mut().zip(cells.chunks(8)) {
            for (col, cell) in eight.iter().enumerate() {
                tile.open |= u64::from(cell.is_open()) << (shift + col);
                tile.wall |= u64::from(cell.is_wall()) << (shift + col);
            }
        }
        let row = self.grid.rows - 1;
        let mut special = cells.iter().enumerate().filter(|(_, cell)| cell.is_special());
        special.try_for_each(|(col, &cell)| self.grid.set_values(Pos { row, col }, cell))
    }

    /// As [`push_cells`](Self::push_cells), from cells and how often each repeats.
    #[cfg(any(feature = "tiled", feature = "ldtk"))]
    pub fn push_runs(&mut self, runs: &[(Cell, usize)]) -> Result<(), Error> {
        let (tiles, shift) = self.begin_row()?;
        let mut col = 0;
        for &(cell, len) in runs {
            let open = u64::from(cell.is_open());
            let wall = u64::from(cell.is_wall());
            let fill = |tile: &mut Tile, cols: u64| {
                tile.open |= (cols << shift) * open;
                tile.wall |= (cols << shift) * wall;
            };
            let last = col + len - 1;
            let head = 0xff << (col % 8) & 0xff;
            let tail = 0xff >> (7 - last % 8);
            match &mut tiles[col / 8..=last / 8] {
                [first, middle @ .., end] => {
                    fill(first, head);
                    middle.iter_mut().for_each(|tile| fill(tile, 0xff));
                    fill(end, tail);
                }
                only => fill(&mut only[0], head & tail),
            }
            col += len;
        }
        let row = self.grid.rows - 1;
        let mut end = 0;
        for &(cell, len) in runs {
            end += len;
            if cell.is_special() {
                (end - len..end)
                    .try_for_each(|col| self.grid.set_values(Pos { row, col }, cell))?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Grid, Error> {
        Grid::check_size(self.grid.rows, self.grid.cols, self.max_cells)?;
        self.add_row_of_tiles()?;
        self.grid.tiles.shrink_to_fit();
        Ok(self.grid)
    }

    /// The tiles of the new row, and how far up in their words it lies.
    fn begin_row(&mut self) -> Result<(&mut [Tile], usize), Error> {
        let row = self.grid.rows;
        Grid::check_size(row + 1, self.grid.cols, self.max_cells)?;
        if row.is_multiple_of(8) {
            self.add_row_of_tiles()?;
        }
        let grid = &mut self.grid;
        grid.rows += 1;
        grid.costs.extend_to(grid.slots())?;
        grid.strengths.extend_to(grid.slots())?;
        let first = grid.tiles.len() - grid.stride() + 1;
        Ok((&mut grid.tiles[first..], row % 8 * 8))
    }

    fn add_row_of_tiles(&mut self) -> Result<(), Error> {
        self.merge_plain_rows();
        let stride = self.grid.stride();
        let tiles = &mut self.grid.tiles;
        tiles.try_reserve(stride).map_err(|_| Refused)?;
        tiles.resize(tiles.len() + stride, Tile::default());
        Ok(surplus::extend(&mut self.grid.special, tiles.len())?)
    }

    fn merge_plain_rows(&mut self) {
        let rows = std::mem::take(&mut self.plain_rows);
        let first = self.grid.tiles.len() - self.grid.stride() + 1;
        let tiles = &mut self.grid.tiles[first..][..self.plain_walls.len()];
        for (tile, &walls) in tiles.iter_mut().zip(&self.plain_walls) {
            tile.wall |= u64::from_le_bytes(walls) & rows;
            tile.open |= !u64::from_le_bytes(walls) & rows;
        }
        // What lies past the last column is solid.
        let on_the_map = 0xff >> (8 * tiles.len() - self.grid.cols);
        tiles[tiles.len() - 1].open &= u64::from_le_bytes([on_the_map; 8]);
    }
}
