//! The map as the search by jump points scans it: bit planes in which a straight line of cells is
//! a run of bits, so that one word covers 56 steps.
//!
//! Each straight step has a plane of *stops*, turned so that the step goes to the next higher bit.
//! A stop is a cell that is not open, or one where a shortest route may have to turn:
//!
//! ```text
//!   both-open    # .       other rules    # .       moving right, x is a stop: only from there
//!                → x                    → x         is the open cell at the top right best reached
//! ```
//!
//! Costly cells and their neighbours are stops too. A stop depends only on its neighbours, so an
//! edit takes constant time.

use crate::memory::refused;
use crate::model::{Grid, Pos, Result};
use crate::space::STEPS;
use crate::storage::transpose;

/// After the four planes of stops, in the order of `STEPS`.
pub(super) const OPEN_PLANE: usize = 4;
pub(super) const NEAR_COSTS_PLANE: usize = 5;
pub(super) const PLANES: usize = 6;

pub(super) struct JumpMap {
    pub bytes: Vec<u8>,
    pub planes: [BitPlane; PLANES],
    cuts_corners: bool,
}

/// Where a plane has the bit of each cell.
#[derive(Clone, Copy)]
pub(super) struct BitPlane {
    origin: isize,
    pub down: isize,
    pub right: isize,
}

impl BitPlane {
    #[inline(always)]
    pub fn bit(self, row: isize, col: isize) -> usize {
        (self.origin + row * self.down + col * self.right) as usize
    }
}

fn planes(grid: &Grid) -> [BitPlane; PLANES] {
    let width = 8 * grid.stride() as isize;
    let bits = 64 * grid.tiles.len() as isize;
    let height = bits / width;
    let steps = [(-1, -height), (1, height), (-width, -1), (width, 1), (width, 1), (width, 1)];
    std::array::from_fn(|plane| {
        let (down, right) = steps[plane];
        let corner = plane as isize * bits + if down < 0 { bits - 1 } else { 0 };
        BitPlane { origin: corner + 8 * (down + right), down, right }
    })
}

impl JumpMap {
    pub fn bytes(grid: &Grid) -> usize {
        // A word can be read from any bit on.
        PLANES * 8 * grid.tiles().len() + 8
    }

    pub fn new(grid: &Grid, cuts_corners: bool) -> Result<Self> {
        let bytes = bytemuck::try_zeroed_vec(Self::bytes(grid)).map_err(|()| refused())?;
        let mut map = Self { bytes, planes: planes(grid), cuts_corners };
        // The ring around the map stops every scan.
        map.bytes[..OPEN_PLANE * 8 * grid.tiles().len()].fill(!0);
        for row in (0..grid.rows()).step_by(8) {
            for col in (0..grid.cols()).step_by(8) {
                map.update(grid, Pos::row_col(row, col));
            }
        }
        Ok(map)
    }

    pub fn cell_changed(&mut self, grid: &Grid, pos: Pos) {
        grid.tile_corners_near(pos, 1).for_each(|corner| self.update(grid, corner));
    }

    /// Writes the bits of the tile that begins at `corner`.
    fn update(&mut self, grid: &Grid, corner: Pos) {
        let tile = grid.locate(corner).tile;
        let open = grid.around(tile, |tile| grid.tiles[tile].open);
        let near_costs = match grid.special.is_empty() {
            true => 0,
            false => {
                let costly = grid.around(tile, |tile| grid.tiles[tile].open & grid.special[tile]);
                costly.as_flattened().iter().fold(0, |any, cells| any | cells)
            }
        };
        let is_open = |down: isize, right: isize| open[(down + 1) as usize][(right + 1) as usize];
        let stops = |step: usize| {
            let (down, right) = STEPS[step];
            let turns = |side: isize| {
                let beside = |ahead: isize| {
                    is_open(side * right + ahead * down, side * down + ahead * right)
                };
                if self.cuts_corners { !beside(0) & beside(1) } else { !beside(-1) & beside(0) }
            };
            !is_open(0, 0) | turns(-1) | turns(1) | near_costs
        };
        let up = transpose(stops(0)).reverse_bits();
        let down = transpose(stops(1));
        let words = [up, down, stops(2).reverse_bits(), stops(3), is_open(0, 0), near_costs];
        let used = if grid.special.is_empty() { NEAR_COSTS_PLANE } else { PLANES };
        for (plane, word) in self.planes.into_iter().zip(words).take(used) {
            let lowest = if plane.down < 0 { 7 } else { 0 };
            let first = plane.bit(corner.row as isize + lowest, corner.col as isize + lowest) / 8;
            let stride = plane.down.abs().max(plane.right.abs()) as usize / 8;
            let lines = &mut self.bytes[first..=first + 7 * stride];
            for (line, byte) in word.to_le_bytes().into_iter().enumerate() {
                lines[line * stride] = byte;
            }
        }
    }
}
