//! The map unpacked for the searches that go cell by cell, a page at a time.

use super::pages::{Offsets, Page, Pages, around};
use super::{Job, Memory, Request};
use crate::model::{Grid, Moves, Pos, Result};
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
    /// Both are 0 until its tile is unpacked.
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

    /// Makes sure that the steps from a cell are known. A search with a heuristic comes to few of a
    /// page's tiles, so each is unpacked on its own.
    #[inline(always)]
    pub fn unpack(&mut self, job: &Job, cell: u32, pages: &Pages) {
        if self.open_steps[cell as usize] | self.wall_steps[cell as usize] == 0 {
            self.unpack_tile(job, cell as usize, pages.pos(cell));
        }
    }

    #[inline(never)]
    fn unpack_tile(&mut self, job: &Job, cell: usize, pos: Pos) {
        let first = cell - pos.row % 8 * BLOCK_SIDE - pos.col % 8;
        let tile = job.request.grid.locate(pos).tile;
        write_tile(
            &mut self.open_steps[first..],
            steps_of_tile(&job.request, tile, |tile| tile.open),
        );
        if job.may_reach_walls() {
            write_tile(
                &mut self.wall_steps[first..],
                steps_of_tile(&job.request, tile, |tile| tile.wall),
            );
        }
    }

    pub fn load(&mut self, job: &Job, pages: &Pages, memory: &mut Memory) -> Result<()> {
        pages.load(&mut self.open_steps, 0, memory, |_, _| {})?;
        pages.load(&mut self.wall_steps, 0, memory, |_, _| {})?;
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

/// For each cell of a tile, row by row: the steps that the rules allow and that end on a `kind` of cell.
#[inline(always)]
fn steps_of_tile(request: &Request, tile: usize, kind: impl Fn(Tile) -> u64) -> [u64; 8] {
    let Request { grid, moves, corners, .. } = *request;
    let open = grid.around(tile, |tile| grid.tiles()[tile].open);
    let ends = grid.around(tile, |tile| kind(grid.tiles()[tile]));
    bytes_of_cells::<8>(std::array::from_fn(|step| {
        let (row, col) = ((STEPS[step].0 + 1) as usize, (STEPS[step].1 + 1) as usize);
        match moves {
            _ if step < 4 => ends[row][col],
            Moves::Four => 0,
            _ => ends[row][col] & corners.allows(open[row][1], open[1][col]),
        }
    }))
}

/// Fills in those steps for each cell of a page.
pub(super) fn unpack_steps(job: &Job, page: &Page, kind: impl Fn(Tile) -> u64, steps: &mut [u8]) {
    for (first, tile) in job.request.grid.tiles_of_block(page.corner) {
        write_tile(&mut steps[first..], steps_of_tile(&job.request, tile, &kind));
    }
}

#[inline(always)]
fn write_tile(table: &mut [u8], rows: [u64; 8]) {
    let table = &mut table[..7 * BLOCK_SIDE + 8];
    (0..8).for_each(|row| table[row * BLOCK_SIDE..][..8].copy_from_slice(&rows[row].to_le_bytes()));
}

/// Turns words with a bit for each cell of a tile into eight rows with a byte for each cell. Bit `i`
/// of a cell's byte is its bit in word `i`.
#[inline(always)]
pub(super) fn bytes_of_cells<const N: usize>(words: [u64; N]) -> [u64; 8] {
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
