//! The blocks of the grid that a search has come to, and the way from each cell to its neighbours.
//!
//! Each such block gets a page in every table of the search. A cell is known by its *index* in
//! those tables: its page times `BLOCK_CELLS`, plus its place in the block.

use std::ops::Range;

use super::targets::Targets;
use super::{Job, Memory};
use crate::model::{Grid, Pos, Result};
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE, PageIndex, Rect, STEPS, block_of, offset_in_block};

#[derive(Clone, Copy, Default)]
pub(super) struct Page {
    pub corner: Pos,
    /// Where the costs and the strengths of its block begin in the grid.
    pub first_slot: usize,
    may_have_target: bool,
}

/// What each of the eight steps adds to the index of a cell.
pub(super) type Offsets = [u32; 8];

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

/// The offsets of a cell whose neighbours are all in its own page.
pub(super) const INNER_OFFSETS: Offsets = {
    let mut offsets = [0; 8];
    let mut step = 0;
    while step < 8 {
        offsets[step] = (STEPS[step].0 * BLOCK_SIDE as isize + STEPS[step].1) as u32;
        step += 1;
    }
    offsets
};

#[inline(always)]
pub(super) const fn is_inner(cell: u32) -> bool {
    PART_OF[cell as usize % BLOCK_CELLS] as usize == PARTS / 2
}

/// The indices from the first neighbour of an inner cell to its last. Slicing a table to these
/// takes one bounds check for all of them.
#[inline(always)]
pub(super) fn span(cell: u32) -> Range<usize> {
    let first = (cell - SPAN_MIDDLE) as usize;
    first..first + 2 * SPAN_MIDDLE as usize + 1
}

/// Where a cell is in its own span.
pub(super) const SPAN_MIDDLE: u32 = BLOCK_SIDE as u32 + 1;

/// A table's values at the neighbours of a cell.
#[inline(always)]
pub(super) fn around<T: Copy>(table: &[T], cell: u32, offsets: &Offsets) -> [T; 8] {
    let gather = |table: &[T], cell: u32, offsets: &Offsets| {
        std::array::from_fn(|step| table[cell.wrapping_add(offsets[step]) as usize])
    };
    match is_inner(cell) {
        true => gather(&table[span(cell)], SPAN_MIDDLE, &INNER_OFFSETS),
        false => gather(table, cell, offsets),
    }
}

#[derive(Default)]
pub(super) struct Pages {
    /// Page 0 is all solid, and stands for what is off the map.
    list: Vec<Page>,
    /// For each part of each page; zeros until the part is linked.
    offsets: Vec<[Offsets; PARTS]>,
    /// For each block of the grid, its page or 0.
    by_block: Vec<u32>,
    blocks: usize,
    pub targets: Targets,
}

impl Pages {
    pub fn reset(&mut self, job: &Job, memory: &mut Memory) -> Result<()> {
        let grid = job.request.grid;
        self.list.drain(..).for_each(|page| self.by_block[page.first_slot / BLOCK_CELLS] = 0);
        self.offsets.clear();
        self.targets.reset(grid, job.targets(), memory)?;
        self.blocks = grid.blocks().0 * grid.blocks().1;
        memory.lend(&mut self.by_block, self.blocks)?;
        memory.push(&mut self.offsets, Default::default())?;
        memory.push(&mut self.list, Page::default())
    }

    /// The cells of all pages.
    pub fn area(&self) -> usize {
        (self.list.len() - 1) * BLOCK_CELLS
    }

    #[inline(always)]
    pub fn pos(&self, cell: u32) -> Pos {
        let corner = self.page_of(cell).corner;
        let cell = cell as usize;
        Pos::row_col(corner.row + cell / BLOCK_SIDE % BLOCK_SIDE, corner.col + cell % BLOCK_SIDE)
    }

    /// Where the cost and the strength of a cell are in the grid.
    #[inline(always)]
    pub fn slot(&self, cell: u32) -> usize {
        self.page_of(cell).first_slot + cell as usize % BLOCK_CELLS
    }

    #[inline(always)]
    pub fn is_target(&self, cell: u32, grid: &Grid) -> bool {
        self.page_of(cell).may_have_target && self.targets.meet(grid.locate(self.pos(cell)))
    }

    /// Whether the neighbours of a cell have pages.
    #[inline(always)]
    pub fn is_linked(&self, cell: u32) -> bool {
        self.offsets(cell)[0] != 0
    }

    #[inline(always)]
    pub fn offsets(&self, cell: u32) -> &Offsets {
        if is_inner(cell) {
            return &INNER_OFFSETS;
        }
        let page = cell as usize / BLOCK_CELLS;
        let part = PART_OF[cell as usize % BLOCK_CELLS];
        &self.offsets.as_flattened()[page * PARTS + usize::from(part)]
    }

    /// Gives pages to the blocks of a cell's neighbours. True if it was not linked yet, and tables
    /// may need to be [loaded](Self::load).
    #[inline(always)]
    pub fn link(&mut self, cell: u32, grid: &Grid, memory: &mut Memory) -> Result<bool> {
        if self.is_linked(cell) {
            Ok(false)
        } else {
            self.note_offsets(cell, grid, memory).map(|()| true)
        }
    }

    #[cold]
    fn note_offsets(&mut self, cell: u32, grid: &Grid, memory: &mut Memory) -> Result<()> {
        let page = cell as usize / BLOCK_CELLS;
        let part = PART_OF[cell as usize % BLOCK_CELLS];
        let pos = self.pos(cell);
        for (step, (down, right)) in STEPS.into_iter().enumerate() {
            let neighbour = pos.offset(down, right);
            self.offsets[page][usize::from(part)][step] = match block_of(neighbour) == block_of(pos)
            {
                true => INNER_OFFSETS[step],
                false => self.add(neighbour, grid, memory)?.wrapping_sub(cell),
            };
        }
        Ok(())
    }

    /// The index of `pos`. Its block gets a page if it has none.
    #[inline]
    pub fn add(&mut self, pos: Pos, grid: &Grid, memory: &mut Memory) -> Result<u32> {
        let Pos { row, col } = block_of(pos);
        let (rows, cols) = grid.blocks();
        if row >= rows || col >= cols {
            return Ok(offset_in_block(pos) as u32);
        }
        let block = row * cols + col;
        if self.by_block[block] == 0 {
            let corner = Pos::row_col(row * BLOCK_SIDE, col * BLOCK_SIDE);
            let last = Pos::row_col(corner.row + BLOCK_SIDE - 1, corner.col + BLOCK_SIDE - 1);
            let may_have_target = self.targets.bounds.gap(Rect { first: corner, last }) == (0, 0);
            let page = Page { corner, first_slot: block * BLOCK_CELLS, may_have_target };
            memory.push(&mut self.offsets, Default::default())?;
            memory.push(&mut self.list, page)?;
            self.by_block[block] = self.list.len() as u32 - 1;
        }
        Ok(self.by_block[block] * BLOCK_CELLS as u32 + offset_in_block(pos) as u32)
    }

    /// Gives `table` the pages that it lacks. Each begins as `blank`, and page 0 stays so.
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
    fn page_of(&self, cell: u32) -> &Page {
        &self.list[cell as usize / BLOCK_CELLS]
    }
}
