//! A flood over tiles, 64 cells to a word operation.
//!
//! A wave has one number of breaks left, and enters only the cells whose marks that beats.
//!
//! A wall or a special cell is marked when a wave gets beside it, and entered by the later wave
//! that has paid for it. Entering costs the same from every side, so marking it early loses nothing.

use super::breaks_left::{BreaksLeft, FIRST_DIGIT, TileWords, WAITING};
use super::steps::Steps;
use crate::engine::fast::bearings::Bearing;
use crate::engine::fast::tile_stack::TileStack;
use crate::memory::Memory;
use crate::model::{Grid, Result};
use crate::storage::{LEFT_EDGE, Patch, RIGHT_EDGE, Tile};

/// A fresh page of memory faults twice if it is read before it is written, as marks are. A route across
/// the map comes to most of their pages, so marks of up to this many words are written once beforehand.
const WORDS_WRITTEN_AHEAD: usize = 1 << 16;

/// What a wave keeps while the search pauses.
#[derive(Default)]
pub(super) struct WaveState {
    marks: Vec<u64>,
    /// The `N` of the marks.
    words: usize,
    /// The tiles that have waiting cells, each once.
    waiting: TileStack,
    /// The tiles that have a mark, so that cleaning up costs no more than the search did.
    touched: TileStack,
    /// Ordinary walls that are marked but not yet paid for.
    walls: Vec<Patch>,
}

impl WaveState {
    pub fn reset(&mut self, grid: &Grid, words: usize, memory: &mut Memory) -> Result<()> {
        match self.words {
            2 => self.clear_marks(2),
            3 => self.clear_marks(3),
            words => self.clear_marks(words),
        }
        self.walls.clear();
        self.words = words;
        let len = grid.tiles().len() * words;
        let is_fresh = self.marks.len() < len;
        let marks = memory.lend(&mut self.marks, len)?;
        if is_fresh && len <= WORDS_WRITTEN_AHEAD {
            std::hint::black_box(marks).fill(0);
        }
        self.waiting.fit(grid, memory)?;
        self.touched.fit(grid, memory)
    }

    pub fn touched_tiles(&self) -> usize {
        self.touched.len()
    }

    pub fn words(&self) -> usize {
        self.words
    }

    /// Inlined, so that the usual sizes need no call to fill memory.
    #[inline(always)]
    fn clear_marks(&mut self, words: usize) {
        while let Some(tile) = self.waiting.pop().or_else(|| self.touched.pop()) {
            self.marks[tile * words..][..words].fill(0);
        }
    }
}

pub(super) struct Wave<'a, const N: usize> {
    terrain: &'a [Tile],
    special: &'a [u64],
    stride: usize,
    marks: &'a mut [TileWords<N>],
    waiting: &'a mut TileStack,
    touched: &'a mut TileStack,
    walls: &'a mut Vec<Patch>,
    breaks_left: BreaksLeft<N>,
    /// All ones while the budget allows another break.
    may_break: u64,
}

impl<'a, const N: usize> Wave<'a, N> {
    #[inline(always)]
    pub fn new(grid: &'a Grid, state: &'a mut WaveState) -> Self {
        let terrain = grid.tiles();
        Self {
            terrain,
            special: grid.special(),
            stride: grid.stride(),
            marks: &mut state.marks.as_chunks_mut().0[..terrain.len()],
            waiting: &mut state.waiting,
            touched: &mut state.touched,
            walls: &mut state.walls,
            breaks_left: BreaksLeft::new(0),
            may_break: 0,
        }
    }

    #[inline(always)]
    pub fn set_breaks_left(&mut self, breaks: u64, may_break: bool) {
        self.breaks_left = BreaksLeft::new(breaks);
        self.may_break = if may_break { !0 } else { 0 };
    }

    #[inline(always)]
    pub fn has_walls_to_break(&self) -> bool {
        !self.walls.is_empty()
    }

    /// Enters the ordinary walls that the last wave got beside.
    #[inline(always)]
    pub fn break_walls(&mut self) {
        for index in 0..self.walls.len() {
            self.enqueue(self.walls[index]);
        }
        self.walls.clear();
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

    /// Spreads a tile's waiting cells as far as `steps` and ordinary ground allow, and on to the
    /// edges of the next tiles. Returns the cells entered, and the special ones to be paid for.
    #[inline(always)]
    pub fn flood(
        &mut self,
        tile: usize,
        steps: Steps,
        bearing: Bearing,
        memory: &mut Memory,
    ) -> Result<(u64, u64)> {
        let Tile { open, wall } = self.terrain[tile];
        let special = self.special.get(tile).copied().unwrap_or(0);
        let beaten = self.beaten(tile);
        let free = open & !special & beaten;
        let waiting = std::mem::take(&mut self.marks[tile][WAITING]);
        // Only a cell that is paid for waits while it has a mark already.
        let mut cells = waiting & (free | !beaten);
        let mut around = steps.inside(cells);
        while around & free & !cells != 0 {
            cells |= around & free;
            around = steps.inside(cells);
        }
        let marked = (waiting | around) & (open | wall & self.may_break) & beaten;
        self.mark(Patch { tile, cells: marked });
        if self.may_break != 0 {
            // Taken back if empty, since a branch on that would be unpredictable.
            let walls = marked & wall & !special;
            memory.push(self.walls, Patch { tile, cells: walls })?;
            self.walls.truncate(self.walls.len() - usize::from(walls == 0));
        }
        // The last tile in is the first out. Heading along the longer axis keeps both directions
        // useful for longest, so on easy ground the wave runs nearly straight to its target.
        let patch = Patch { tile, cells };
        if bearing.is_mostly_vertical() {
            self.spill_sideways(patch, steps);
            self.spill_vertically(patch, steps);
        } else {
            self.spill_vertically(patch, steps);
            self.spill_sideways(patch, steps);
        }
        Ok((cells, marked & special))
    }

    /// Drops whatever was still to be visited.
    pub fn halt(&mut self) {
        while let Some(tile) = self.waiting.pop() {
            self.marks[tile][WAITING] = 0;
        }
        self.walls.clear();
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
        let cells = cells & (open | wall & self.may_break) & self.beaten(tile);
        self.enqueue(Patch { tile, cells });
    }

    #[inline(always)]
    pub fn enqueue(&mut self, Patch { tile, cells }: Patch) {
        let before = self.marks[tile][WAITING];
        self.marks[tile][WAITING] = before | cells;
        self.waiting.push_if((before == 0) & (cells != 0), tile);
    }

    /// The cells of a tile whose marks this wave beats.
    #[inline(always)]
    pub fn beaten(&self, tile: usize) -> u64 {
        self.breaks_left.beats(&self.marks[tile])
    }

    /// Marks cells with this wave's breaks left.
    #[inline(always)]
    pub fn mark(&mut self, Patch { tile, cells }: Patch) {
        let reached = self.marks[tile][FIRST_DIGIT..].iter().fold(0, |any, digit| any | digit);
        self.touched.push_if((reached == 0) & (cells != 0), tile);
        self.breaks_left.mark(&mut self.marks[tile], cells);
    }
}
