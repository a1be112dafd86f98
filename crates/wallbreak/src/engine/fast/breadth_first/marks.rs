//! The map as one small number for each cell.

use crate::engine::targets::Targets;
use crate::engine::{Job, Keep};
use crate::space::pages::{Page, is_inner};
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE, Tile};

/// A label's breaks left, packed with three flags of its cell so that they compare as one number.
///
/// A cell's mark is that of the best label that has got beside it so far. It begins lower than any
/// label's for an open cell, at "no breaks left" for a wall, and higher than any for a solid cell.
/// So one comparison covers walls, solid cells, the edge of the map and earlier visits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(u16);

const WALL: u16 = 1;
/// The sweep does not enter this cell, and hands the label to a bucket. That is so for a cell with a
/// cost or a strength above 1, for a wall with a price, and for a target.
const BY_BUCKET: u16 = 2;
/// On the edge of its page.
const EDGE: u16 = 4;
const FLAGS: u16 = WALL | BY_BUCKET | EDGE;
const ONE_BREAK: u16 = 8;

impl Mark {
    pub const SOLID: Self = Self(u16::MAX);
    pub const MOST_BREAKS: u64 = (u16::MAX / ONE_BREAK - 1) as u64;

    #[inline(always)]
    pub fn with_breaks_left(breaks: u64) -> Self {
        Self((breaks as u16 + 1) * ONE_BREAK)
    }

    #[inline(always)]
    pub fn breaks_left(self) -> u64 {
        u64::from(self.0 / ONE_BREAK) - 1
    }

    #[inline(always)]
    pub fn goes_by_bucket(self) -> bool {
        self.0 & BY_BUCKET != 0
    }

    /// It does not go by a bucket, and is not on the edge of its page.
    #[inline(always)]
    pub fn is_plain(self) -> bool {
        self.0 & (BY_BUCKET | EDGE) == 0
    }

    #[inline(always)]
    pub fn without_flags(self) -> Self {
        Self(self.0 & !FLAGS)
    }

    #[inline(always)]
    pub fn is_wall(self) -> bool {
        self.0 & WALL != 0
    }

    /// This mark, as a label has it once its cell is paid for.
    #[inline(always)]
    pub fn paid(self) -> Self {
        Self(self.0 & !(WALL | BY_BUCKET))
    }

    /// This mark, which has no flags, with those of a cell.
    #[inline(always)]
    pub fn on(self, cell: Self) -> Self {
        Self(self.0 | cell.0 & FLAGS)
    }

    /// The same after `strength` breaks. If too few are left, the result is below
    /// every label's mark.
    #[inline(always)]
    pub fn after_paying(self, strength: u16) -> Self {
        Self(((self.0 / ONE_BREAK).saturating_sub(strength) * ONE_BREAK) | self.0 & EDGE)
    }

    /// Without flags, after an open cell or an ordinary wall is paid for.
    #[inline(always)]
    pub fn after_entering(self) -> Self {
        Self((self.0 & !FLAGS) - (self.0 & WALL) * ONE_BREAK)
    }
}

/// Fills in the marks of a page that no label has come to. They begin as solid.
pub(super) fn unpack(job: &Job, targets: &Targets, page: &Page, marks: &mut [Mark; BLOCK_CELLS]) {
    let grid = job.request.grid;
    let wall_mark = match job.keep {
        // A walker may start on a wall for free, so a backward search needs no break to get to one.
        Keep::Undominated if job.is_backward() => WALL,
        Keep::Undominated => ONE_BREAK | WALL,
        Keep::AtPrice(0) => 0,
        _ => BY_BUCKET | WALL,
    };
    for (first, tile) in grid.tiles_of_block(page.corner) {
        let Tile { open, wall } = grid.tiles()[tile];
        let by_bucket = grid.special().get(tile).copied().unwrap_or(0) | targets.in_tile(tile);
        let solid = !(open | wall);
        for (row, first) in (first..).step_by(BLOCK_SIDE).take(8).enumerate() {
            let mut eight = EDGES.as_chunks::<8>().0[first / 8 % (BLOCK_CELLS / 8)];
            add_where(&mut eight, wall.to_le_bytes()[row], wall_mark);
            // Most tiles have only open cells and ordinary walls.
            if by_bucket | solid != 0 {
                add_where(&mut eight, by_bucket.to_le_bytes()[row], BY_BUCKET);
                add_where(&mut eight, solid.to_le_bytes()[row], Mark::SOLID.0);
            }
            marks.as_chunks_mut().0[first / 8 % (BLOCK_CELLS / 8)] = eight.map(Mark);
        }
    }
}

/// Adds `bits` to the marks of those of eight cells that are in `cells`.
#[inline(always)]
fn add_where(marks: &mut [u16; 8], cells: u8, bits: u16) {
    /// For each set of cells, all ones for those in it.
    static MASKS: [[u16; 8]; 256] = {
        let mut masks = [[0; 8]; 256];
        let mut index = 0;
        while index < 8 * 256 {
            masks[index / 8][index % 8] = u16::MAX * ((index / 8) >> (index % 8) & 1) as u16;
            index += 1;
        }
        masks
    };
    marks.iter_mut().zip(MASKS[usize::from(cells)]).for_each(|(mark, mask)| *mark |= mask & bits);
}

/// The marks of a page of open cells.
static EDGES: [u16; BLOCK_CELLS] = {
    let mut marks = [0; BLOCK_CELLS];
    let mut cell = 0;
    while cell < BLOCK_CELLS {
        marks[cell] = if is_inner(cell as u32) { 0 } else { EDGE };
        cell += 1;
    }
    marks
};
