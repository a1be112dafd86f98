//! Makes the jump maps, and keeps them up to date.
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

use super::jump_map::{BitPlane, JumpMap, NEAR_COSTS_PLANE, OPEN_PLANE, PLANES};
use super::surplus::refused;
use super::{STEPS, transpose};
use crate::model::{Corners, Error, Grid, Pos};

impl Grid {
    /// The bytes of a jump map.
    pub(crate) fn jump_map_size(&self) -> usize {
        // A word can be read from any bit on.
        PLANES * 8 * self.tiles.len() + 8
    }

    pub(crate) fn jump_map(&self, corners: Corners) -> Result<&JumpMap, Error> {
        let cuts_corners = corners != Corners::BothOpen;
        let slot = &self.jump_maps.0[usize::from(cuts_corners)];
        if let Some(map) = slot.get() {
            return Ok(map);
        }
        let bytes = bytemuck::try_zeroed_vec(self.jump_map_size()).map_err(|()| refused())?;
        Ok(slot.get_or_init(|| {
            let mut map = JumpMap { bytes, planes: planes(self), cuts_corners };
            let (rows, cols) = (self.rows.div_ceil(8), self.cols.div_ceil(8));
            // The ring around the map stops every scan.
            map.bytes[..OPEN_PLANE * 8 * self.tiles.len()].fill(!0);
            for row in 0..rows {
                (0..cols).for_each(|col| map.update(self, Pos::row_col(8 * row, 8 * col)));
            }
            Box::new(map)
        }))
    }

    /// Brings the jump maps up to date with an edit at `pos`.
    #[inline]
    pub(crate) fn update_jump_maps(&mut self, pos: Pos) {
        for index in 0..2 {
            let Some(mut map) = self.jump_maps.0[index].take() else { continue };
            self.tile_corners_near(pos, 1).for_each(|corner| map.update(self, corner));
            self.jump_maps.0[index] = map.into();
        }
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
        let (up, down) = (transpose(stops(0)).reverse_bits(), transpose(stops(1)));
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
