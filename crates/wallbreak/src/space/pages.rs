//! The blocks of the grid that a search has come to, and the way from each cell to its neighbours.
//!
//! Each such block gets a page in every table of the search. A cell's *node* is its index in
//! those tables: its page times `BLOCK_CELLS`, plus its place in the block.

use std::ops::Range;

use super::{Node, STEPS};
use crate::memory::Memory;
use crate::model::{Grid, Pos, Result};
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE, PageIndex, Rect, block_of, offset_in_block};

#[derive(Clone, Copy, Default)]
pub(crate) struct Page {
    pub corner: Pos,
    /// Where the costs and the strengths of its block begin in the grid.
    pub first_slot: usize,
}

/// What each of the eight steps adds to a node.
pub(crate) type Offsets = [u32; 8];

/// A block has nine *parts*: four corners, four edges and the inside. All cells of one part of a
/// page have the same offsets.
const PARTS: usize = 9;
static PART_OF: [u8; BLOCK_CELLS] = {
    const fn third(at: usize) -> u8 {
        (at > 0) as u8 + (at == BLOCK_SIDE - 1) as u8
    }
    let mut parts = [0; BLOCK_CELLS];
    let mut cell = 0;
    while cell < BLOCK_CELLS {
        parts[cell] = 3 * third(cell / BLOCK_SIDE) + third(cell % BLOCK_SIDE);
        cell += 1;
    }
    parts
};

/// One cell of a part of the block that begins at `corner`.
fn cell_of_part(corner: Pos, part: usize) -> Pos {
    let places = [0, 1, BLOCK_SIDE - 1];
    Pos::row_col(corner.row + places[part / 3], corner.col + places[part % 3])
}

/// The offsets of a cell whose neighbours are all in its own page.
pub(crate) const INNER_OFFSETS: Offsets = {
    let mut offsets = [0; 8];
    let mut step = 0;
    while step < 8 {
        offsets[step] = (STEPS[step].0 * BLOCK_SIDE as isize + STEPS[step].1) as u32;
        step += 1;
    }
    offsets
};

#[inline(always)]
pub(crate) const fn is_inner(node: Node) -> bool {
    PART_OF[node as usize % BLOCK_CELLS] as usize == PARTS / 2
}

/// The indices from the first neighbour of an inner cell to its last. Slicing a table to these
/// takes one bounds check for all of them.
#[inline(always)]
pub(crate) fn span(node: Node) -> Range<usize> {
    let first = (node - SPAN_MIDDLE) as usize;
    first..first + 2 * SPAN_MIDDLE as usize + 1
}

/// Where a cell is in its own span.
pub(crate) const SPAN_MIDDLE: u32 = BLOCK_SIDE as u32 + 1;

/// A table's values at the neighbours of a cell.
#[inline(always)]
pub(crate) fn around<T: Copy>(table: &[T], node: Node, offsets: &Offsets) -> [T; 8] {
    let gather = |table: &[T], node: Node, offsets: &Offsets| {
        std::array::from_fn(|step| table[node.wrapping_add(offsets[step]) as usize])
    };
    match is_inner(node) {
        true => gather(&table[span(node)], SPAN_MIDDLE, &INNER_OFFSETS),
        false => gather(table, node, offsets),
    }
}

/// Writes a byte for each cell of a tile, a word to a row. `table` begins at the tile's first cell.
#[inline(always)]
pub(crate) fn write_tile(table: &mut [u8], rows: [u64; 8]) {
    let table = &mut table[..7 * BLOCK_SIDE + 8];
    for (row, bytes) in rows.into_iter().enumerate() {
        table[row * BLOCK_SIDE..][..8].copy_from_slice(&bytes.to_le_bytes());
    }
}

#[derive(Clone, Default)]
pub(crate) struct Pages {
    /// Page 0 is all solid, and stands for what is off the map.
    list: Vec<Page>,
    /// For each part of each page; zeros until the part is linked.
    offsets: Vec<[Offsets; PARTS]>,
    /// For each block of the grid, its page or 0.
    by_block: Vec<u32>,
    blocks: usize,
}

impl Pages {
    pub fn reset(&mut self, grid: &Grid, memory: &mut Memory) -> Result<()> {
        self.list.drain(..).for_each(|page| self.by_block[page.first_slot / BLOCK_CELLS] = 0);
        self.offsets.clear();
        self.blocks = grid.blocks().0 * grid.blocks().1;
        memory.lend(&mut self.by_block, self.blocks)?;
        memory.push(&mut self.offsets, Default::default())?;
        memory.push(&mut self.list, Page::default())
    }

    /// The pages of an index, with the same numbers, and all linked. No more can be added.
    pub fn of_index(index: &PageIndex, grid: &Grid, memory: &mut Memory) -> Result<Self> {
        let len = index.slots() / BLOCK_CELLS;
        let mut list = memory.filled(len, Page::default())?;
        let mut offsets = memory.filled(len, [Offsets::default(); PARTS])?;
        for corner in index.corners() {
            let page = index.slot(corner) / BLOCK_CELLS;
            list[page] = Page { corner, first_slot: grid.slot(corner) };
            for (part, offsets) in offsets[page].iter_mut().enumerate() {
                let pos = cell_of_part(corner, part);
                let node = index.slot(pos) as Node;
                *offsets = STEPS.map(|(down, right)| {
                    (index.slot(pos.offset(down, right)) as Node).wrapping_sub(node)
                });
            }
        }
        Ok(Self { list, offsets, ..Self::default() })
    }

    /// Each page but page 0, with its number.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Page)> {
        self.list.iter().enumerate().skip(1)
    }

    /// The cells of all pages.
    pub fn area(&self) -> usize {
        (self.list.len() - 1) * BLOCK_CELLS
    }

    #[inline(always)]
    pub fn pos(&self, node: Node) -> Pos {
        let corner = self.page_of(node).corner;
        let place = node as usize % BLOCK_CELLS;
        Pos::row_col(corner.row + place / BLOCK_SIDE, corner.col + place % BLOCK_SIDE)
    }

    /// Where the cost and the strength of a cell are in the grid.
    #[inline(always)]
    pub fn slot(&self, node: Node) -> usize {
        self.page_of(node).first_slot + node as usize % BLOCK_CELLS
    }

    /// Whether the neighbours of a cell have pages.
    #[inline(always)]
    pub fn is_linked(&self, node: Node) -> bool {
        self.offsets(node)[0] != 0
    }

    #[inline(always)]
    pub fn offsets(&self, node: Node) -> &Offsets {
        if is_inner(node) {
            return &INNER_OFFSETS;
        }
        let page = node as usize / BLOCK_CELLS;
        let part = PART_OF[node as usize % BLOCK_CELLS];
        &self.offsets.as_flattened()[page * PARTS + usize::from(part)]
    }

    /// Gives pages to the blocks of a cell's neighbours. True if it was not linked yet, and tables
    /// may need to be [loaded](Self::load).
    #[inline(always)]
    pub fn link(&mut self, node: Node, grid: &Grid, memory: &mut Memory) -> Result<bool> {
        if self.is_linked(node) {
            Ok(false)
        } else {
            self.note_offsets(node, grid, memory).map(|()| true)
        }
    }

    #[cold]
    fn note_offsets(&mut self, node: Node, grid: &Grid, memory: &mut Memory) -> Result<()> {
        let page = node as usize / BLOCK_CELLS;
        let part = PART_OF[node as usize % BLOCK_CELLS];
        let pos = self.pos(node);
        for (step, (down, right)) in STEPS.into_iter().enumerate() {
            let neighbour = pos.offset(down, right);
            self.offsets[page][usize::from(part)][step] = match block_of(neighbour) == block_of(pos)
            {
                true => INNER_OFFSETS[step],
                false => self.add(neighbour, grid, memory)?.wrapping_sub(node),
            };
        }
        Ok(())
    }

    /// The node of `pos`. Its block gets a page if it has none.
    #[inline]
    pub fn add(&mut self, pos: Pos, grid: &Grid, memory: &mut Memory) -> Result<Node> {
        let Pos { row, col } = block_of(pos);
        let (rows, cols) = grid.blocks();
        if row >= rows || col >= cols {
            return Ok(offset_in_block(pos) as u32);
        }
        let block = row * cols + col;
        if self.by_block[block] == 0 {
            let corner = Pos::row_col(row * BLOCK_SIDE, col * BLOCK_SIDE);
            let page = Page { corner, first_slot: block * BLOCK_CELLS };
            memory.push(&mut self.offsets, Default::default())?;
            memory.push(&mut self.list, page)?;
            self.by_block[block] = self.list.len() as u32 - 1;
        }
        Ok(self.by_block[block] * BLOCK_CELLS as u32 + offset_in_block(pos) as u32)
    }

    /// Gives `table` the pages that it lacks, filled with `blank`.
    #[inline(always)]
    pub fn extend<T: Clone>(
        &self,
        table: &mut Vec<T>,
        blank: T,
        memory: &mut Memory,
    ) -> Result<()> {
        self.load(table, blank, memory, |_, _| {})
    }

    /// The same, and then lets `fill` change each new page but page 0.
    #[inline(always)]
    pub fn load<T: Clone>(
        &self,
        table: &mut Vec<T>,
        blank: T,
        memory: &mut Memory,
        mut fill: impl FnMut(&Page, &mut [T; BLOCK_CELLS]),
    ) -> Result<()> {
        let most = (self.blocks + 1) * BLOCK_CELLS;
        for index in table.len() / BLOCK_CELLS..self.list.len() {
            memory.add_page(table, (BLOCK_CELLS, most), blank.clone())?;
            if index > 0 {
                fill(&self.list[index], &mut table.as_chunks_mut().0[index]);
            }
        }
        Ok(())
    }

    /// Lets an answer find its pages.
    pub fn index(&self, memory: &mut Memory) -> Result<PageIndex> {
        let blocks = || self.list[1..].iter().map(|page| block_of(page.corner));
        let around = Rect::around(blocks()).unwrap_or_default();
        let mut pages = memory.filled(around.rows() * around.cols(), 0)?;
        for (page, Pos { row, col }) in (1..).zip(blocks()) {
            pages[(row - around.first.row) * around.cols() + col - around.first.col] = page;
        }
        Ok(PageIndex { blocks: around, pages })
    }

    #[inline(always)]
    fn page_of(&self, node: Node) -> &Page {
        &self.list[node as usize / BLOCK_CELLS]
    }
}
