//! From the bits of a block's tiles to a value for each of its cells.

use super::pages::Page;
use crate::engine::job::Request;
use crate::model::{BLOCK_CELLS, BLOCK_SIDE, Grid, LEFT_EDGE, Moves, Pos, RIGHT_EDGE, STEPS, Tile};

/// Each bit of a byte, moved to the low bit of its own byte.
const SPREAD: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | (byte as u64 & 1);
        byte += 1;
    }
    table
};

/// Fills a page from `planes`, which gives for a tile pairs of (cells, byte). A cell gets all the
/// bits of the bytes that it has. Tiles off the map are left as they are.
#[inline(always)]
pub(super) fn bytes<T, const N: usize>(
    grid: &Grid,
    page: &Page,
    values: &mut [T; BLOCK_CELLS],
    convert: impl Fn(u8) -> T,
    planes: impl Fn(usize) -> [(u64, u8); N],
) {
    let Pos { row: top, col: left } = page.corner;
    for down in (0..BLOCK_SIDE.min(grid.rows() - top)).step_by(8) {
        for right in (0..BLOCK_SIDE.min(grid.cols() - left)).step_by(8) {
            let planes = planes(grid.locate(Pos::row_col(top + down, left + right)).tile);
            for row in 0..8 {
                let spread = |&(cells, byte): &(u64, u8)| {
                    SPREAD[usize::from((cells >> (8 * row)) as u8)] * u64::from(byte)
                };
                let eight = planes.iter().map(spread).fold(0, |all, plane| all | plane);
                values.as_chunks_mut().0[((down + row) * BLOCK_SIDE + right) / 8] =
                    eight.to_le_bytes().map(&convert);
            }
        }
    }
}

/// For each cell, a bit for each of `STEPS` that the rules allow and that ends on one of `ends`.
#[inline(always)]
pub(super) fn exits(
    request: &Request,
    page: &Page,
    values: &mut [u8; BLOCK_CELLS],
    ends: impl Fn(Tile) -> u64,
) {
    let grid = request.grid;
    let planes = |tile: usize| -> [(u64, u8); 8] {
        let open = |step| neighbours(grid, tile, step, |tile| tile.open);
        std::array::from_fn(
            #[inline(always)]
            |index| {
                let (down, right) = STEPS[index];
                let allowed = match (index, request.moves) {
                    (..4, _) => !0,
                    (_, Moves::Four) => 0,
                    _ => request.corners.allow(open((down, 0)), open((0, right))),
                };
                (allowed & neighbours(grid, tile, (down, right), &ends), 1 << index)
            },
        )
    };
    bytes(grid, page, values, |byte| byte, planes);
}

/// The cells of a tile whose neighbour at `(down, right)` is one of `cells`.
#[inline(always)]
fn neighbours(
    grid: &Grid,
    tile: usize,
    (down, right): (isize, isize),
    cells: impl Fn(Tile) -> u64,
) -> u64 {
    let (tiles, stride) = (grid.tiles(), grid.stride());
    let moved = |tile: usize| match down {
        -1 => cells(tiles[tile]) << 8 | cells(tiles[tile - stride]) >> 56,
        1 => cells(tiles[tile]) >> 8 | cells(tiles[tile + stride]) << 56,
        _ => cells(tiles[tile]),
    };
    match right {
        -1 => (moved(tile) & !RIGHT_EDGE) << 1 | (moved(tile - 1) & RIGHT_EDGE) >> 7,
        1 => (moved(tile) & !LEFT_EDGE) >> 1 | (moved(tile + 1) & LEFT_EDGE) << 7,
        _ => moved(tile),
    }
}
