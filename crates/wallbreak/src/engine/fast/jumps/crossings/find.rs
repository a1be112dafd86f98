//! Finds the crossings that begin in one tile, for all its 64 cells at once.
//!
//! A word here has a bit for each cell of the tile, and says something of the cell at one *offset*
//! from it. So one walk over offsets tries a shape of route from every cell.

use super::{Crossing, MOST_WALLS};
use crate::model::{Corners, Grid};
use crate::space::STEPS;
use crate::storage::LEFT_EDGE;

/// Rows down and columns to the right.
type Offset = (isize, isize);

/// A crossing ends at most this far from where it begins, and walks round it stay as near.
pub(super) const RADIUS: usize = MOST_WALLS + 1;
type Window = [[u64; 2 * RADIUS + 1]; 2 * RADIUS + 1];

/// The lengths of a straight step and of a diagonal one. Their ratio is near enough to √2 for
/// routes this short.
const LENGTHS: [u32; 2] = [12, 17];

pub(super) struct Finder {
    open: Window,
    wall: Window,
    /// Cells whose cost and strength are 1. Only over those do lengths tell costs.
    ordinary: Window,
    radius: usize,
    found: Vec<Crossing>,
}

impl Finder {
    /// The crossings through up to `walls` walls.
    pub fn crossings(grid: &Grid, tile: usize, walls: usize) -> Vec<Crossing> {
        let open = |tile: usize| grid.tiles()[tile].open;
        let wall = |tile: usize| grid.tiles()[tile].wall;
        let beside_walls =
            grid.around(tile, wall).as_flattened().iter().fold(0, |any, cells| any | cells);
        let cells = open(tile) & beside_walls;
        if cells == 0 {
            return Vec::new();
        }
        let radius = walls + 1;
        let ordinary = match grid.special() {
            [] => [[!0; 2 * RADIUS + 1]; 2 * RADIUS + 1],
            special => window(grid, tile, radius, |tile| !special[tile]),
        };
        let open = window(grid, tile, radius, open);
        let wall = window(grid, tile, radius, wall);
        let mut finder = Self { open, wall, ordinary, radius, found: Vec::new() };
        finder.dig(Crossing { cells, ..Crossing::default() }, (0, 0), 0);
        finder.found
    }

    /// Extends the beginning of a crossing, which has come to `at` with this length, by each step.
    fn dig(&mut self, so_far: Crossing, at: Offset, length: u32) {
        let walls = so_far.steps().len();
        for step in 0..8 {
            let next = after(at, step);
            let length = length + LENGTHS[step / 4];
            let open = cells_at(&self.open, next);
            let wall = cells_at(&self.wall, next);
            let onward =
                if walls == 0 { 0 } else { open } | if walls + 1 < self.radius { wall } else { 0 };
            let mut cells = so_far.cells & onward & self.allowed(at, step);
            if walls > 0 && cells != 0 {
                // Where a walk gets there as cheaply, it saves the breaks so far.
                let comparable =
                    cells & cells_at(&self.ordinary, (0, 0)) & cells_at(&self.ordinary, next);
                cells &= !self.walk(comparable, (0, 0), next, length);
            }
            if cells & open != 0 {
                self.found.push(so_far.then(step, cells & open));
            }
            if cells & wall != 0 {
                self.dig(so_far.then(step, cells & wall), next, length);
            }
        }
    }

    /// Those of `cells` for which ordinary open ground leads from `at` to `end` within this length.
    fn walk(&self, cells: u64, at: Offset, end: Offset, length: u32) -> u64 {
        if at == end {
            return cells;
        }
        let mut left = cells;
        for step in 0..8 {
            let next = after(at, step);
            let (rows, cols) = (next.0.abs_diff(end.0) as u32, next.1.abs_diff(end.1) as u32);
            let least =
                LENGTHS[step / 4] + rows.abs_diff(cols) * LENGTHS[0] + rows.min(cols) * LENGTHS[1];
            if least > length || next.0.unsigned_abs().max(next.1.unsigned_abs()) > self.radius {
                continue;
            }
            let ground = if next == end {
                !0
            } else {
                cells_at(&self.open, next) & cells_at(&self.ordinary, next)
            };
            let going = left & ground & self.allowed(at, step);
            if going != 0 {
                left &= !self.walk(going, next, end, length - LENGTHS[step / 4]);
                if left == 0 {
                    break;
                }
            }
        }
        cells & !left
    }

    /// The cells for which the corner rule allows a step from `at`.
    #[inline(always)]
    fn allowed(&self, at: Offset, step: usize) -> u64 {
        let next = after(at, step);
        let [one, other] = [(at.0, next.1), (next.0, at.1)].map(|side| cells_at(&self.open, side));
        if step < 4 { !0 } else { Corners::BothOpen.allows(one, other) }
    }
}

#[inline(always)]
fn after(at: Offset, step: usize) -> Offset {
    (at.0 + STEPS[step].0, at.1 + STEPS[step].1)
}

#[inline(always)]
fn cells_at(window: &Window, (down, right): Offset) -> u64 {
    window[RADIUS.wrapping_add_signed(down)][RADIUS.wrapping_add_signed(right)]
}

/// For each offset within `radius`: the cells of a tile that have one of `cells` at that offset.
fn window(grid: &Grid, tile: usize, radius: usize, cells: impl Fn(usize) -> u64) -> Window {
    let mut window = Window::default();
    let tiles = [tile - grid.stride(), tile, tile + grid.stride()]
        .map(|tile| [tile - 1, tile, tile + 1].map(&cells));
    let near = RADIUS - radius..=RADIUS + radius;
    for col in near.clone() {
        // An offset takes its cells from two tiles: the first, from this row or column on.
        let split = |at: usize| ((8 + at - RADIUS) / 8, (8 + at - RADIUS) as u32 % 8);
        let (first, shift) = split(col);
        let kept = LEFT_EDGE * (0xff >> shift);
        let rows =
            tiles.map(|row| row[first] >> shift & kept | row[first + 1] << (8 - shift) & !kept);
        for row in near.clone() {
            let (first, shift) = split(row);
            window[row][col] =
                rows[first] >> (8 * shift) | rows[first + 1] << (63 - 8 * shift) << 1;
        }
    }
    window
}
