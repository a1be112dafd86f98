//! Where a cell is stored, and what the searches read there.

use super::Grid;
use super::cost_counts::{CostCounts, LeastCost};
use crate::storage::{
    BLOCK_CELLS, BLOCK_SIDE, LEFT_EDGE, Patch, Pos, RIGHT_EDGE, Surplus, Tile, block_of,
    offset_in_block, set_bits, stride,
};

impl Patch {
    pub fn positions(self, grid: &Grid) -> impl Iterator<Item = Pos> + use<> {
        let corner = grid.corner_of(self.tile);
        set_bits(self.cells).map(move |bit| Pos::xy(corner.col + bit % 8, corner.row + bit / 8))
    }
}

impl Grid {
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// For each tile, its *special* cells: those with a cost or a strength above 1. Empty if the
    /// grid never had one.
    pub(crate) fn special(&self) -> &[u64] {
        &self.special
    }

    pub(crate) fn costs(&self) -> &Surplus {
        &self.costs
    }

    pub(crate) fn strengths(&self) -> &Surplus {
        &self.strengths
    }

    /// Tiles from one row of tiles to the next.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        stride(self.cols)
    }

    /// The tile that holds `pos`, and its bit there.
    #[inline]
    pub(crate) fn locate(&self, pos: Pos) -> Patch {
        let tile = (pos.row / 8 + 1) * self.stride() + pos.col / 8 + 1;
        Patch { tile, cells: 1 << (pos.row % 8 * 8 + pos.col % 8) }
    }

    /// The top-left cell of a tile of the map.
    #[inline]
    pub(crate) fn corner_of(&self, tile: usize) -> Pos {
        let tile = tile as u32;
        let stride = self.stride() as u32;
        Pos::xy((tile % stride - 1) as usize * 8, (tile / stride - 1) as usize * 8)
    }

    /// The top-left cell of each tile that has a cell within `radius` rows and columns of `pos`.
    pub(crate) fn tile_corners_near(
        &self,
        pos: Pos,
        radius: usize,
    ) -> impl Iterator<Item = Pos> + Clone + use<> {
        let near =
            |at: usize, len: usize| at.saturating_sub(radius) / 8..=(at + radius).min(len - 1) / 8;
        let (rows, cols) = (near(pos.row, self.rows), near(pos.col, self.cols));
        rows.flat_map(move |row| cols.clone().map(move |col| Pos::row_col(8 * row, 8 * col)))
    }

    /// The tiles of the block that begins at `corner`, each after the offset of its first cell.
    #[inline(always)]
    pub(crate) fn tiles_of_block(
        &self,
        corner: Pos,
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let tiles = |len: usize| len.min(BLOCK_SIDE).div_ceil(8);
        let (rows, cols) = (tiles(self.rows() - corner.row), tiles(self.cols() - corner.col));
        let first = self.locate(corner).tile;
        let stride = self.stride();
        (0..rows).flat_map(move |row| {
            (0..cols).map(move |col| (8 * (row * BLOCK_SIDE + col), first + row * stride + col))
        })
    }

    /// For each step, as `[down + 1][right + 1]`: the cells of a tile from which it ends on one of
    /// the `cells` of that tile or the next.
    #[inline(always)]
    pub(crate) fn around(&self, tile: usize, cells: impl Fn(usize) -> u64) -> [[u64; 3]; 3] {
        let sideways = |tile: usize| {
            let left = cells(tile - 1);
            let own = cells(tile);
            let right = cells(tile + 1);
            [
                (own & !RIGHT_EDGE) << 1 | (left & RIGHT_EDGE) >> 7,
                own,
                (own & !LEFT_EDGE) >> 1 | (right & LEFT_EDGE) << 7,
            ]
        };
        let above = sideways(tile - self.stride());
        let own = sideways(tile);
        let below = sideways(tile + self.stride());
        let up = std::array::from_fn(|col| own[col] << 8 | above[col] >> 56);
        [up, own, std::array::from_fn(|col| own[col] >> 8 | below[col] << 56)]
    }

    /// Whether `pos` is on the grid, and open.
    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.get(pos).is_some_and(|cell| cell.is_open())
    }

    /// The number of blocks down, and across.
    #[inline]
    pub(crate) fn blocks(&self) -> (usize, usize) {
        (self.rows.div_ceil(BLOCK_SIDE), self.cols.div_ceil(BLOCK_SIDE))
    }

    /// Where the cost and the strength of `pos` are.
    #[inline]
    pub(crate) fn slot(&self, pos: Pos) -> usize {
        let block = block_of(pos);
        (block.row * self.blocks().1 + block.col) * BLOCK_CELLS + offset_in_block(pos)
    }

    pub(crate) fn slots(&self) -> usize {
        self.blocks().0 * self.blocks().1 * BLOCK_CELLS
    }

    #[inline]
    pub(crate) fn is_wall(&self, pos: Pos) -> bool {
        let Patch { tile, cells } = self.locate(pos);
        self.tiles[tile].wall & cells != 0
    }

    #[inline]
    pub(crate) fn is_solid(&self, pos: Pos) -> bool {
        let Patch { tile, cells } = self.locate(pos);
        (self.tiles[tile].open | self.tiles[tile].wall) & cells == 0
    }

    #[inline]
    pub(crate) fn cost(&self, pos: Pos) -> u16 {
        self.costs.get(self.slot(pos))
    }

    /// What entering `pos` spends: 0 for a cell that is no wall.
    #[inline]
    pub(crate) fn strength(&self, pos: Pos) -> u16 {
        if self.is_wall(pos) { self.strengths.get(self.slot(pos)) } else { 0 }
    }

    /// The least cost of any cell that is not solid.
    pub(crate) fn least_cost(&self) -> LeastCost {
        if !self.has_costs() {
            return LeastCost { cost: 1, dearer_cells: 0 };
        }
        self.derived.cost_counts.get_or_init(|| CostCounts::new(self)).least()
    }

    pub(crate) fn has_strengths(&self) -> bool {
        self.strengths.count() > 0
    }

    /// Splits a patch into runs of equal cells: (cells, cost, strength).
    pub(crate) fn runs(&self, patch: Patch) -> impl Iterator<Item = (u64, u16, u16)> {
        let first = self.slot(self.corner_of(patch.tile));
        let wall = self.tiles[patch.tile].wall;
        let values = move |bit: usize| {
            let slot = first + bit / 8 * BLOCK_SIDE + bit % 8;
            (1 << bit, self.costs.get(slot), self.strengths.get(slot) * (wall >> bit & 1) as u16)
        };
        let mut cells = set_bits(patch.cells).map(values).peekable();
        std::iter::from_fn(move || {
            let (mut run, cost, strength) = cells.next()?;
            while let Some((cell, ..)) = cells.next_if(|next| (next.1, next.2) == (cost, strength))
            {
                run |= cell;
            }
            Some((run, cost, strength))
        })
    }
}
