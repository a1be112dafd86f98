//! The map unpacked for the searches that go cell by cell, a page at a time.

use super::pages::{Offsets, Page, Pages, around};
use super::{Job, Memory, Request};
use crate::model::{Grid, Moves, Result};
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE, STEPS, Tile, set_bits};

/// What it takes to enter a cell.
#[derive(Clone, Copy)]
pub(super) struct Toll {
    pub cost: u16,
    /// 0 for an open cell.
    pub strength: u16,
}

#[derive(Default)]
pub(super) struct Terrain {
    /// From each cell, as bit masks: the steps that the rules allow onto open cells, and onto walls.
    pub open_steps: Vec<u8>,
    pub wall_steps: Vec<u8>,
    /// Not loaded where the job `is_uniform`.
    pub tolls: Vec<Toll>,
}

impl Terrain {
    pub fn clear(&mut self) {
        self.open_steps.clear();
        self.wall_steps.clear();
        self.tolls.clear();
    }

    /// What each step from a cell pays. A step pays for the cell that the walker
    /// enters, and searching backward, that is the cell itself.
    #[inline(always)]
    pub fn tolls_of_steps(&self, job: &Job, cell: u32, offsets: &Offsets) -> [Toll; 8] {
        if job.is_backward() {
            [self.tolls[cell as usize]; 8]
        } else {
            around(&self.tolls, cell, offsets)
        }
    }

    pub fn load(&mut self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<()> {
        pages.load(&mut self.open_steps, 0, memory, |page, steps| {
            unpack_steps(job, page, |tile| tile.open, steps)
        })?;
        pages.load(&mut self.wall_steps, 0, memory, |page, steps| {
            if job.may_reach_walls() {
                unpack_steps(job, page, |tile| tile.wall, steps);
            }
        })?;
        if job.is_uniform() && job.keep.price() == 0 {
            return Ok(());
        }
        pages.load(&mut self.tolls, Toll { cost: 1, strength: 0 }, memory, |page, tolls| {
            let grid = job.request.grid;
            for_each_wall(grid, page, |place, strength| tolls[place].strength = strength);
            let surplus = grid.costs().values().get(page.first_slot..).unwrap_or_default();
            tolls.iter_mut().zip(surplus).for_each(|(toll, surplus)| toll.cost += surplus);
        })
    }
}

/// Calls `visit` with the place of each wall in a page, and its strength.
#[inline(always)]
pub(super) fn for_each_wall(grid: &Grid, page: &Page, mut visit: impl FnMut(usize, u16)) {
    for (first, tile) in grid.tiles_of_block(page.corner) {
        for bit in set_bits(grid.tiles()[tile].wall) {
            let place = (first + bit / 8 * BLOCK_SIDE + bit % 8) % BLOCK_CELLS;
            visit(place, grid.strengths().get(page.first_slot + place));
        }
    }
}

/// For each cell of a page, the steps that the rules allow and that end on a `kind` of cell.
pub(super) fn unpack_steps(
    job: &Job,
    page: &Page,
    kind: impl Fn(Tile) -> u64,
    steps: &mut [u8; BLOCK_CELLS],
) {
    let Request { grid, moves, corners, .. } = job.request;
    for (first, tile) in grid.tiles_of_block(page.corner) {
        let open = grid.around(tile, |tile| grid.tiles()[tile].open);
        let enterable = grid.around(tile, |tile| kind(grid.tiles()[tile]));
        let cells_by_step = STEPS.map(|(down, right)| {
            let (row, col) = ((down + 1) as usize, (right + 1) as usize);
            enterable[row][col]
                & match (moves, corners) {
                    _ if down == 0 || right == 0 => !0,
                    (Moves::Four, _) => 0,
                    (_, corners) => corners.allows(open[row][1], open[1][col]),
                }
        });
        for (row, eight) in bytes_of_cells(cells_by_step).into_iter().enumerate() {
            steps[first + row * BLOCK_SIDE..][..8].copy_from_slice(&eight);
        }
    }
}

/// Turns eight words, each with a bit for every cell of a tile, into eight rows with a byte for
/// every cell. Bit `i` of a cell's byte is its bit in word `i`.
#[inline(always)]
fn bytes_of_cells(words: [u64; 8]) -> [[u8; 8]; 8] {
    /// Each bit of a byte, moved to the low bit of its own byte.
    static SPREAD: [u64; 256] = {
        let (mut table, mut byte) = ([0; 256], 1);
        while byte < 256 {
            table[byte] = table[byte / 2] << 8 | (byte as u64 & 1);
            byte += 1;
        }
        table
    };
    std::array::from_fn(|row| {
        let spread = |word: &u64| SPREAD[usize::from(word.to_le_bytes()[row])];
        words.iter().rfold(0, |bytes, word| 2 * bytes + spread(word)).to_le_bytes()
    })
}
