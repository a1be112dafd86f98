//! The map as the searches read it: two bits a cell, in tiles of 8x8.
//!
//! Bit `8 * r + c` of a tile's words is its cell in row `r` and column `c`. A ring of solid tiles
//! surrounds the map, so a search can look one tile past any cell without asking where the edge is.

pub(crate) const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
pub(crate) const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// The steps to the cells around, as (down, right). The straight ones come first, and `index ^ 1` is the way back.
pub(crate) const STEPS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (-1, 1), (1, -1)];

/// 64 cells. One that is neither open nor a wall is solid.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tile {
    pub open: u64,
    pub wall: u64,
}

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Patch {
    pub tile: usize,
    pub cells: u64,
}

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The tiles of a row, and two of the ring.
pub(crate) fn stride(cols: usize) -> usize {
    (cols + 23) / 8
}

/// Swaps rows and columns: first within blocks of 2x2, then blocks of those, and so on.
#[inline(always)]
pub(crate) fn transpose(cells: u64) -> u64 {
    let swaps =
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)];
    swaps.into_iter().fold(cells, |cells, (shift, mask): (u32, u64)| {
        let differing = (cells ^ cells >> shift) & mask;
        cells ^ differing ^ differing << shift
    })
}

/// Turns words with a bit for each cell of a tile into eight rows with a byte for each cell. Bit `i`
/// of a cell's byte is its bit in word `i`.
#[inline(always)]
pub(crate) fn bytes_of_cells<const N: usize>(words: [u64; N]) -> [u64; 8] {
    /// Each bit of a byte, moved to the low bit of its own byte.
    static SPREAD: [u64; 256] = {
        let mut table = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | (byte as u64 & 1);
            byte += 1;
        }
        table
    };
    std::array::from_fn(|row| {
        let spread = |word: &u64| SPREAD[usize::from(word.to_le_bytes()[row])];
        words.iter().rfold(0, |bytes, word| 2 * bytes + spread(word))
    })
}
