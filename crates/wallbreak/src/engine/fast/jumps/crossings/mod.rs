//! The places where breaking through beats walking round, for octile moves under `both-open`.
//!
//! A *crossing* leaves an open cell, passes through walls, and comes out on an open cell more cheaply
//! than any walk nearby does. A best route breaks walls only in crossings:
//!
//! ```text
//!   . . a . .      From a to b is a crossing: 2 through the wall, and 6 round it.
//!   . # # # .
//!   . . b . .      c . .      From c to d is none, since walking round the corner costs 2 too.
//!                  # d .      So thick walls have no crossings.
//! ```
//!
//! They are found for a tile when a search first looks there, and forgotten after an edit nearby.

mod find;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use find::{Finder, RADIUS};

use crate::memory::refused;
use crate::model::{Grid, Pos, Result};
use crate::space::STEPS;
use crate::storage::transpose;

/// The most walls in a crossing, and so the largest budget that crossings serve.
pub(super) const MOST_WALLS: usize = 3;

/// One shape of crossing, and the cells of a tile at which it begins.
#[derive(Clone, Copy, Default)]
pub(super) struct Crossing {
    pub cells: u64,
    pub path: Path,
}

/// A few steps: four bits for each, the last one lowest, each its index plus one.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Path(u16);

impl Path {
    pub fn steps(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        let len = (u16::BITS - self.0.leading_zeros()).div_ceil(4);
        (0..len).rev().map(move |at| usize::from(self.0 >> (4 * at) & 15) - 1)
    }
}

impl Crossing {
    fn steps(self) -> impl ExactSizeIterator<Item = usize> {
        self.path.steps()
    }

    fn then(self, step: usize, cells: u64) -> Self {
        Self { cells, path: Path(self.path.0 << 4 | (step as u16 + 1)) }
    }
}

/// The crossings through up to some number of walls. All solvers share it, and fill it in.
pub(super) struct CrossingMap {
    walls: usize,
    tiles: Vec<OnceLock<Box<[Crossing]>>>,
    /// A bit for each cell that is known to begin no crossing: along the columns, and along the rows.
    /// They let a scan pass 64 cells at once.
    clear: [Lines; 2],
}

struct Lines {
    words: Vec<AtomicU64>,
    words_a_line: usize,
}

impl CrossingMap {
    /// What it takes before it has found any.
    pub fn bytes(grid: &Grid) -> usize {
        (16 + size_of::<OnceLock<Box<[Crossing]>>>()) * grid.tiles().len()
    }

    pub fn new(grid: &Grid, walls: usize) -> Result<Self> {
        let lines = |count: usize, len: usize| {
            let words_a_line = len.div_ceil(64);
            defaults(count.next_multiple_of(8) * words_a_line)
                .map(|words| Lines { words, words_a_line })
        };
        let clear = [lines(grid.cols(), grid.rows())?, lines(grid.rows(), grid.cols())?];
        Ok(Self { walls, tiles: defaults(grid.tiles().len())?, clear })
    }

    /// Forgets the crossings that an edit at `pos` may change.
    pub fn cell_changed(&mut self, grid: &Grid, pos: Pos) {
        for corner in grid.tile_corners_near(pos, RADIUS) {
            if self.tiles[grid.locate(corner).tile].take().is_some() {
                self.for_each_line(corner, !0, |word, bits| {
                    word.store(word.load(Relaxed) & !bits, Relaxed)
                });
            }
        }
    }

    /// The crossings that begin at `pos`.
    #[inline]
    pub fn from(&self, grid: &Grid, pos: Pos) -> impl Iterator<Item = Path> {
        let here = grid.locate(pos);
        let crossings = self.tiles[here.tile].get_or_init(|| {
            let found = Finder::crossings(grid, here.tile, self.walls);
            let clear = !found.iter().fold(0, |any, crossing| any | crossing.cells);
            self.for_each_line(grid.corner_of(here.tile), clear, |word, bits| {
                _ = word.fetch_or(bits, Relaxed)
            });
            found.into()
        });
        crossings
            .iter()
            .filter(move |crossing| crossing.cells & here.cells != 0)
            .map(|crossing| crossing.path)
    }

    #[inline(always)]
    pub fn begins_at(&self, grid: &Grid, pos: Pos) -> bool {
        self.clear[1].word(pos.row, pos.col).load(Relaxed) >> (pos.col % 64) & 1 == 0
            && self.is_confirmed(grid, pos)
    }

    /// How many straight steps lead from `pos` to the first cell where one begins, up to `len`.
    #[inline(always)]
    pub fn first_along(&self, grid: &Grid, pos: Pos, step: usize, len: usize) -> Option<usize> {
        let (down, right) = STEPS[step];
        let lines = &self.clear[step / 2];
        let (line, from) = if step < 2 { (pos.col, pos.row) } else { (pos.row, pos.col) };
        let mut steps = 1;
        while steps <= len {
            let at = from.wrapping_add_signed((down + right) * steps as isize);
            let word = lines.word(line, at).load(Relaxed);
            let (clear, in_word) = match down + right {
                1 => ((word >> (at % 64)).trailing_ones(), 64 - at % 64),
                _ => ((word << (63 - at % 64)).leading_ones(), at % 64 + 1),
            };
            steps += clear as usize;
            if (clear as usize) < in_word && steps <= len {
                if self
                    .is_confirmed(grid, pos.offset(down * steps as isize, right * steps as isize))
                {
                    return Some(steps);
                }
                steps += 1;
            }
        }
        None
    }

    /// A cell that is not known to be clear may only lie in a tile that no search has looked at.
    #[inline(never)]
    fn is_confirmed(&self, grid: &Grid, pos: Pos) -> bool {
        self.from(grid, pos).next().is_some()
    }

    /// Visits the word of each row and each column of a tile, with the bits that `cells` has there.
    fn for_each_line(&self, corner: Pos, cells: u64, visit: impl Fn(&AtomicU64, u64)) {
        let sides = [(corner.col, corner.row, transpose(cells)), (corner.row, corner.col, cells)];
        for (lines, (first, at, cells)) in self.clear.iter().zip(sides) {
            for (line, byte) in (first..).zip(cells.to_le_bytes()) {
                visit(lines.word(line, at), u64::from(byte) << (at % 64));
            }
        }
    }
}

impl Lines {
    #[inline(always)]
    fn word(&self, line: usize, at: usize) -> &AtomicU64 {
        &self.words[line * self.words_a_line + at / 64]
    }
}

fn defaults<T: Default>(len: usize) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).map_err(|_| refused())?;
    list.resize_with(len, T::default);
    Ok(list)
}
