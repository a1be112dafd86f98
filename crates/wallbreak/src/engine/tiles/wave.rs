//! A flood over tiles, 64 cells to a word operation. Both tile searches are built on it.
//!
//! Each tile has `N` words of marks. Word 0 holds the cells that wait to be visited. The others
//! are the binary digits of a *rank* for each cell: 0 if it was never reached, and higher the more
//! budget was left when it was. A wave enters only cells whose rank is below its own.
//!
//! A wall is ranked when a wave knocks on it, and entered by a later wave that pays the break.

use super::compass::{Bearing, LEFT_EDGE, RIGHT_EDGE, Steps};
use crate::engine::memory::Memory;
use crate::model::{Error, Grid, Pos, Tile, set_bits};

/// Some cells of one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub tile: usize,
    pub cells: u64,
}

impl Patch {
    pub fn positions(self, grid: &Grid) -> impl Iterator<Item = Pos> {
        let corner =
            Pos::xy((self.tile % grid.stride() - 1) * 8, (self.tile / grid.stride() - 1) * 8);
        set_bits(self.cells).map(move |bit| Pos::xy(corner.col + bit % 8, corner.row + bit / 8))
    }
}

#[derive(Default)]
pub(super) struct WaveScratch {
    /// All zero between searches. The frontier borrows it too.
    pub marks: Vec<u64>,
    waiting: Vec<u32>,
    touched: Vec<u32>,
    knocked: Vec<Patch>,
}

pub(super) struct Wave<'a, const N: usize> {
    terrain: &'a [Tile],
    stride: usize,
    marks: &'a mut [[u64; N]],
    /// The tiles that have waiting cells, each once.
    waiting: Stack<'a>,
    /// The tiles that have a rank, so that cleaning up costs no more than the search did.
    touched: Stack<'a>,
    /// Walls reached but not yet paid for.
    knocked: &'a mut Vec<Patch>,
    /// This wave's rank, with each digit spread over a word. Word 0 is unused.
    rank: [u64; N],
    /// All ones while the budget allows another break.
    may_break: u64,
}

impl<'a, const N: usize> Wave<'a, N> {
    pub fn new(
        grid: &'a Grid,
        scratch: &'a mut WaveScratch,
        memory: &mut Memory,
    ) -> Result<Self, Error> {
        let terrain = grid.tiles();
        scratch.knocked.clear();
        Ok(Self {
            terrain,
            stride: grid.stride(),
            marks: memory.lend(&mut scratch.marks, terrain.len() * N)?.as_chunks_mut().0,
            waiting: Stack { slots: memory.lend(&mut scratch.waiting, terrain.len())?, len: 0 },
            touched: Stack { slots: memory.lend(&mut scratch.touched, terrain.len())?, len: 0 },
            knocked: &mut scratch.knocked,
            rank: [0; N],
            may_break: 0,
        })
    }

    #[inline(always)]
    pub fn set_rank(&mut self, rank: u64, may_break: bool) {
        for digit in 1..N {
            self.rank[digit] = (rank >> (digit - 1) & 1).wrapping_neg();
        }
        self.may_break = u64::from(may_break).wrapping_neg();
    }

    /// Puts the walker on a cell for free, even on a wall.
    pub fn start_at(&mut self, (tile, bit): (usize, u64)) {
        self.raise(tile, bit);
        self.enqueue(tile, bit);
    }

    pub fn has_knocked(&self) -> bool {
        !self.knocked.is_empty()
    }

    /// Enters the walls that the last wave knocked on.
    #[inline(always)]
    pub fn break_walls(&mut self) {
        for index in 0..self.knocked.len() {
            let Patch { tile, cells } = self.knocked[index];
            self.enqueue(tile, cells);
        }
        self.knocked.clear();
    }

    /// Moves a patch by one step, within its tile and beyond.
    #[inline(always)]
    pub fn step(&mut self, patch: Patch, steps: Steps) {
        self.offer(patch.tile, steps.inside(patch.cells));
        self.spill_vertically(patch, steps);
        self.spill_sideways(patch, steps);
    }

    #[inline(always)]
    pub fn next_tile(&mut self) -> Option<usize> {
        self.waiting.pop()
    }

    /// Spreads a tile's waiting cells as far as `steps` and open ground allow, and on to the edges
    /// of the next tiles. Returns the cells entered.
    #[inline(always)]
    pub fn flood(
        &mut self,
        tile: usize,
        steps: Steps,
        bearing: Bearing,
        memory: &mut Memory,
    ) -> Result<Patch, Error> {
        let Tile { open, wall } = self.terrain[tile];
        let below = self.ranked_below(tile);
        let waiting = std::mem::take(&mut self.marks[tile][0]);
        // Only a wall that is paid for waits while it has a rank already.
        let mut cells = waiting & (open | !below);
        let mut around = steps.inside(cells);
        while around & open & below & !cells != 0 {
            cells |= around & open & below;
            around = steps.inside(cells);
        }
        let knocked = (waiting | around) & wall & below & self.may_break;
        self.raise(tile, (cells & below) | knocked);
        if self.may_break != 0 {
            // Taken back if empty, since a branch on that would be a coin toss.
            memory.push(self.knocked, Patch { tile, cells: knocked })?;
            self.knocked.truncate(self.knocked.len() - usize::from(knocked == 0));
        }
        // The last tile in is the first out. Heading along the longer axis keeps both directions
        // useful for longest, so on easy ground the wave runs nearly straight to its target.
        let patch = Patch { tile, cells };
        if bearing.down.abs() > bearing.right.abs() {
            self.spill_sideways(patch, steps);
            self.spill_vertically(patch, steps);
        } else {
            self.spill_vertically(patch, steps);
            self.spill_sideways(patch, steps);
        }
        Ok(patch)
    }

    /// The cells of a tile that have a rank.
    #[inline(always)]
    fn reached(&self, tile: usize) -> u64 {
        self.marks[tile][1..].iter().fold(0, |any, digit| any | digit)
    }

    /// Drops whatever was still to be visited.
    pub fn halt(&mut self) {
        while let Some(tile) = self.waiting.pop() {
            self.marks[tile][0] = 0;
        }
        self.knocked.clear();
    }

    #[inline(always)]
    fn spill_vertically(&mut self, Patch { tile, cells }: Patch, steps: Steps) {
        if steps.up << 56 != 0 {
            self.offer(tile - self.stride, cells << 56);
        }
        if steps.down >> 56 != 0 {
            self.offer(tile + self.stride, cells >> 56);
        }
    }

    #[inline(always)]
    fn spill_sideways(&mut self, Patch { tile, cells }: Patch, steps: Steps) {
        if steps.left & LEFT_EDGE != 0 {
            self.offer(tile - 1, (cells & LEFT_EDGE) << 7);
        }
        if steps.right & RIGHT_EDGE != 0 {
            self.offer(tile + 1, (cells & RIGHT_EDGE) >> 7);
        }
    }

    #[inline(always)]
    fn offer(&mut self, tile: usize, cells: u64) {
        let Tile { open, wall } = self.terrain[tile];
        self.enqueue(tile, cells & (open | wall & self.may_break) & self.ranked_below(tile));
    }

    #[inline(always)]
    fn enqueue(&mut self, tile: usize, cells: u64) {
        let before = self.marks[tile][0];
        self.marks[tile][0] = before | cells;
        self.waiting.push_if((before == 0) & (cells != 0), tile);
    }

    /// Compares 64 ranks with this wave's at once, from the lowest digit up.
    #[inline(always)]
    fn ranked_below(&self, tile: usize) -> u64 {
        let (theirs, ours) = (&self.marks[tile], &self.rank);
        (1..N).fold(0, |below, digit| {
            // Where the digits differ, ours decides.
            below ^ ((ours[digit] ^ theirs[digit]) & (ours[digit] ^ below))
        })
    }

    #[inline(always)]
    fn raise(&mut self, tile: usize, cells: u64) {
        self.touched.push_if((self.reached(tile) == 0) & (cells != 0), tile);
        let (theirs, ours) = (&mut self.marks[tile], &self.rank);
        for digit in 1..N {
            theirs[digit] = (theirs[digit] & !cells) | (ours[digit] & cells);
        }
    }
}

impl<const N: usize> Drop for Wave<'_, N> {
    fn drop(&mut self) {
        self.halt();
        while let Some(tile) = self.touched.pop() {
            self.marks[tile] = [0; N];
        }
    }
}

/// A stack of distinct tiles. The solid ring is never pushed, so a slot is always free.
struct Stack<'a> {
    slots: &'a mut [u32],
    len: usize,
}

impl Stack<'_> {
    /// Writes either way: on rough ground a branch here would be a coin toss.
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, tile: usize) {
        self.slots[self.len] = tile as u32;
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len] as usize)
    }
}
