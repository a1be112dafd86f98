//! The blocks of the grid that a search has come to, and the way from each cell to its neighbours.
//!
//! A cell is known by its index: its page times `BLOCK_CELLS`, plus its offset. Inside a page, a
//! step adds a constant to that. A step out of a page also adds the page's shift for that side.

use crate::engine::memory::Memory;
use crate::engine::targets::Targets;
use crate::model::{Error, Grid, Pos};
use crate::storage::{
    BLOCK_CELLS, BLOCK_SIDE, PageIndex, Rect, STEPS, block_of, offset_in_block, set_bits,
};

const SIDE: isize = BLOCK_SIDE as isize;
/// The 3x3 blocks around a page are its *sides*, in reading order. This one is the page itself.
const OWN_SIDE: isize = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Page {
    pub corner: Pos,
    /// Where its block's costs and strengths begin in the grid.
    pub first_slot: usize,
    pub may_have_target: bool,
    /// A bit for each side whose shift is known.
    linked: u16,
    /// Nine are used. A power of two needs no bounds check.
    shifts: [u32; 16],
}

#[derive(Default)]
pub(super) struct Pages {
    /// Page 0 is all solid, and stands for what is off the map.
    list: Vec<Page>,
    /// For each block of the grid, its page or 0.
    by_block: Vec<u32>,
    targets: Option<Rect>,
}

impl Pages {
    pub fn reset(
        &mut self,
        grid: &Grid,
        targets: Option<&Targets>,
        memory: &mut Memory,
    ) -> Result<(), Error> {
        self.list.drain(..).for_each(|page| self.by_block[page.first_slot / BLOCK_CELLS] = 0);
        self.targets = targets.map(|targets| targets.bounds);
        memory.lend(&mut self.by_block, grid.blocks().0 * grid.blocks().1)?;
        memory.push(&mut self.list, Page::default())
    }

    pub fn list(&self) -> &[Page] {
        &self.list
    }

    pub fn cells(&self) -> usize {
        (self.list.len() - 1).max(1) * BLOCK_CELLS
    }

    #[inline(always)]
    pub fn of(&self, cell: u32) -> &Page {
        &self.list[cell as usize / BLOCK_CELLS]
    }

    #[inline(always)]
    pub fn pos(&self, cell: u32) -> Pos {
        let (corner, cell) = (self.of(cell).corner, cell as usize);
        Pos::row_col(corner.row + cell / BLOCK_SIDE % BLOCK_SIDE, corner.col + cell % BLOCK_SIDE)
    }

    /// Where the cell's cost and strength are in the grid.
    #[inline(always)]
    pub fn slot(&self, cell: u32) -> usize {
        self.of(cell).first_slot + cell as usize % BLOCK_CELLS
    }

    #[inline(always)]
    pub fn is_target(&self, cell: u32, grid: &Grid, targets: &Targets) -> bool {
        self.of(cell).may_have_target && targets.meet(grid.locate(self.pos(cell)))
    }

    /// The index of `pos`. Its block gets a page if it has none.
    pub fn add(&mut self, grid: &Grid, pos: Pos, memory: &mut Memory) -> Result<u32, Error> {
        let block = grid.slot(pos) / BLOCK_CELLS;
        if self.by_block[block] == 0 {
            let corner =
                Pos::xy(pos.col / BLOCK_SIDE * BLOCK_SIDE, pos.row / BLOCK_SIDE * BLOCK_SIDE);
            let cells = Rect { first: corner, last: corner.offset(SIDE - 1, SIDE - 1) };
            let page = Page {
                corner,
                first_slot: block * BLOCK_CELLS,
                may_have_target: self.targets.is_some_and(|targets| targets.gap(cells) == (0, 0)),
                linked: 1 << OWN_SIDE,
                shifts: [0; 16],
            };
            memory.push(&mut self.list, page)?;
            self.by_block[block] = self.list.len() as u32 - 1;
        }
        Ok(self.by_block[block] * BLOCK_CELLS as u32 + offset_in_block(pos) as u32)
    }

    /// Whether all eight neighbours are in the cell's own page.
    #[inline(always)]
    pub fn is_inner(cell: u32) -> bool {
        // Adding 1 to the row and to the column turns the last into 0 and the first into 1.
        const SIDE: u32 = BLOCK_SIDE as u32;
        ((cell + 1) & (SIDE - 2) != 0) & ((cell + SIDE) & ((SIDE - 2) * SIDE) != 0)
    }

    /// The first `N` neighbours of an inner cell, in the order of `STEPS`.
    #[inline(always)]
    pub fn inner_neighbours<const N: usize>(cell: u32) -> [u32; N] {
        std::array::from_fn(|step| cell.wrapping_add((STEPS[step].0 * SIDE + STEPS[step].1) as u32))
    }

    /// The same for any cell; `None` if the cell must first be linked.
    #[inline(always)]
    pub fn neighbours<const N: usize>(&self, cell: u32) -> Option<[u32; N]> {
        const SIDE: u32 = BLOCK_SIDE as u32;
        let (page, mut cells) = (self.of(cell), Self::inner_neighbours(cell));
        if N == 4 {
            let (row, col) = (cell / SIDE % SIDE, cell % SIDE);
            let crossings =
                [(row == 0, 1), (row == SIDE - 1, 7), (col == 0, 3), (col == SIDE - 1, 5)];
            for (cell, (crosses, side)) in cells.iter_mut().zip(crossings) {
                if crosses {
                    *cell = (page.linked >> side & 1 == 1)
                        .then(|| cell.wrapping_add(page.shifts[side]))?;
                }
            }
            return Some(cells);
        }
        let sides = Sides::of(cell);
        for (cell, side) in cells.iter_mut().zip(sides.by_step) {
            *cell = cell.wrapping_add(page.shifts[usize::from(side) % 16]);
        }
        (sides.all & !page.linked == 0).then_some(cells)
    }

    /// Gives pages to the blocks of a cell's neighbours.
    #[cold]
    pub fn link(&mut self, cell: u32, grid: &Grid, memory: &mut Memory) -> Result<(), Error> {
        let own = cell as usize / BLOCK_CELLS;
        for side in set_bits((Sides::of(cell).all & !self.list[own].linked).into()) {
            let (down, right) = (side as isize / 3 - 1, side as isize % 3 - 1);
            let corner = self.list[own].corner.offset(down * SIDE, right * SIDE);
            let first = if grid.contains(corner) { self.add(grid, corner, memory)? } else { 0 };
            // Where its first cell would be if the constant steps went on past the edge.
            let continued = (own * BLOCK_CELLS).wrapping_add_signed((down * SIDE + right) * SIDE);
            self.list[own].shifts[side] = first.wrapping_sub(continued as u32);
            self.list[own].linked |= 1 << side;
        }
        Ok(())
    }

    /// Gives `values` the pages that it lacks. Each begins as `blank`, and page 0 stays so.
    #[inline(always)]
    pub fn load<T: Clone>(
        &self,
        values: &mut Vec<T>,
        blank: T,
        grid: &Grid,
        memory: &mut Memory,
        mut fill: impl FnMut(&Page, &mut [T; BLOCK_CELLS]),
    ) -> Result<(), Error> {
        let most = (grid.blocks().0 * grid.blocks().1 + 1) * BLOCK_CELLS;
        for index in values.len() / BLOCK_CELLS..self.list.len() {
            memory.add_page(values, (BLOCK_CELLS, most), blank.clone())?;
            if index > 0 {
                fill(&self.list[index], &mut values.as_chunks_mut().0[index]);
            }
        }
        Ok(())
    }

    /// Lets an answer find its pages.
    pub fn index(&self, memory: &mut Memory) -> Result<PageIndex, Error> {
        let blocks = || self.list[1..].iter().map(|page| block_of(page.corner));
        let around = Rect::around(blocks()).unwrap_or_default();
        let mut pages = memory.filled(around.rows() * around.cols(), 0)?;
        for (page, Pos { row, col }) in (1..).zip(blocks()) {
            pages[(row - around.first.row) * around.cols() + col - around.first.col] = page;
        }
        Ok(PageIndex { blocks: around, pages })
    }
}

/// For a cell, the side that each step ends in.
#[derive(Clone, Copy)]
struct Sides {
    by_step: [u8; 8],
    /// A bit for each of them.
    all: u16,
}

impl Sides {
    #[inline(always)]
    fn of(cell: u32) -> &'static Self {
        let place = |at: u32| usize::from(at != 0) + usize::from(at == SIDE as u32 - 1);
        &BY_PLACE[3 * place(cell / SIDE as u32 % SIDE as u32) + place(cell % SIDE as u32)]
    }
}

/// For a cell in the first row, a middle one or the last, and likewise for columns.
static BY_PLACE: [Sides; 9] = {
    let (mut table, mut index) = ([Sides { by_step: [0; 8], all: 0 }; 9], 0);
    while index < 9 * 8 {
        let (place, (down, right)) = (index / 8, STEPS[index % 8]);
        // A step leaves the page only if it goes the way that the cell is from the middle.
        let (row, col) = (place as isize / 3 - 1, place as isize % 3 - 1);
        let side = OWN_SIDE + 3 * ((row + down) / 2) + (col + right) / 2;
        table[place].by_step[index % 8] = side as u8;
        table[place].all |= 1 << side;
        index += 1;
    }
    table
};
