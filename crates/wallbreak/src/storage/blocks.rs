//! Values for the cells of only some blocks of a grid, so that memory follows the area searched.
//!
//! A *block* is a square of 32x32 cells of the grid. A *page* holds one value for each cell of one
//! block, in reading order, and pages lie end to end in the order that a search came to them.
//! Page 0 stands for every block that has none.

use super::{Pos, Rect};

pub(crate) const BLOCK_SIDE: usize = 32;
pub(crate) const BLOCK_CELLS: usize = BLOCK_SIDE * BLOCK_SIDE;

/// The block that holds `pos`, in rows and columns of blocks.
#[inline(always)]
pub(crate) fn block_of(pos: Pos) -> Pos {
    Pos::row_col(pos.row / BLOCK_SIDE, pos.col / BLOCK_SIDE)
}

/// Where `pos` is within its block or page.
#[inline(always)]
pub(crate) fn offset_in_block(pos: Pos) -> usize {
    pos.row % BLOCK_SIDE * BLOCK_SIDE + pos.col % BLOCK_SIDE
}

/// Finds the page of a block. It covers the rectangle around the blocks that have one.
#[derive(Clone, Debug, Default)]
pub(crate) struct PageIndex {
    pub blocks: Rect,
    /// For each block of the rectangle, in reading order.
    pub pages: Vec<u32>,
}

impl PageIndex {
    /// Where the value of `pos` is.
    #[inline(always)]
    pub fn slot(&self, pos: Pos) -> usize {
        let block = block_of(pos);
        let first = self.blocks.first;
        let (row, col) = (block.row.wrapping_sub(first.row), block.col.wrapping_sub(first.col));
        if row >= self.blocks.rows() || col >= self.blocks.cols() {
            return offset_in_block(pos);
        }
        self.pages[row * self.blocks.cols() + col] as usize * BLOCK_CELLS + offset_in_block(pos)
    }

    /// Each row of each page, in reading order: its first cell, and the slot of that.
    pub fn runs(&self) -> impl Iterator<Item = (Pos, usize)> + Clone {
        let first = self.blocks.first;
        let bands = (first.row..).zip(self.pages.chunks(self.blocks.cols()));
        bands.filter(|(_, pages)| pages.iter().any(|&page| page != 0)).flat_map(
            move |(band, pages)| {
                (0..BLOCK_SIDE).flat_map(move |row| {
                    (first.col..).zip(pages).filter(|(_, page)| **page != 0).map(
                        move |(col, &page)| {
                            let pos = Pos::row_col(band * BLOCK_SIDE + row, col * BLOCK_SIDE);
                            (pos, page as usize * BLOCK_CELLS + row * BLOCK_SIDE)
                        },
                    )
                })
            },
        )
    }

    /// Each cell of each page, with its slot, a page at a time.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, usize)> {
        self.corners().flat_map(|corner| {
            let first = self.slot(corner);
            (0..BLOCK_CELLS).map(move |at| {
                (
                    Pos::row_col(corner.row + at / BLOCK_SIDE, corner.col + at % BLOCK_SIDE),
                    first + at,
                )
            })
        })
    }

    /// The length of a list with all its pages.
    pub fn slots(&self) -> usize {
        (self.pages.iter().copied().max().unwrap_or(0) as usize + 1) * BLOCK_CELLS
    }

    /// The top-left cell of each block that has a page, in reading order.
    pub fn corners(&self) -> impl Iterator<Item = Pos> + Clone {
        let first = self.blocks.first;
        let cols = self.blocks.cols();
        (0..self.pages.len()).filter(|&at| self.pages[at] != 0).map(move |at| {
            Pos::row_col((first.row + at / cols) * BLOCK_SIDE, (first.col + at % cols) * BLOCK_SIDE)
        })
    }
}
