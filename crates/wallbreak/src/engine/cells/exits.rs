//! The steps that the rules allow from a cell, and those that need no look.

use super::pages::Page;
use crate::engine::job::Request;
use crate::model::{Corners, Grid, Moves};
use crate::storage::{BLOCK_CELLS, BLOCK_SIDE, STEPS, STRAIGHT_STEPS, step_bit};

/// Each bit of a byte, moved to the low bit of its own byte.
pub(super) static SPREAD: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | (byte as u64 & 1);
        byte += 1;
    }
    table
};

/// The tiles across a block and one more on each side.
const TILES: usize = BLOCK_SIDE / 8 + 2;

/// One kind of cell in and around a block: all ones for a cell of that kind. Loops over its rows
/// compile to vector instructions.
pub(super) struct Plane([[u8; 8 * TILES]; BLOCK_SIDE + 2]);

impl Plane {
    /// `cells` gives the word of a tile.
    #[inline(always)]
    pub fn of(grid: &Grid, page: &Page, cells: impl Fn(usize) -> u64) -> Self {
        let (stride, mut rows) = (grid.stride(), [[0; 8 * TILES]; BLOCK_SIDE + 2]);
        let first = grid.locate(page.corner).tile - stride - 1;
        for (down, start) in (first..grid.tiles().len()).step_by(stride).take(TILES).enumerate() {
            for right in 0..TILES.min(stride - page.corner.col / 8) {
                for (row, byte) in (8 * down..).zip(cells(start + right).to_le_bytes()) {
                    if let Some(row) = rows.get_mut(row.wrapping_sub(7)) {
                        row.as_chunks_mut().0[right] =
                            (SPREAD[usize::from(byte)] * 0xff).to_le_bytes();
                    }
                }
            }
        }
        Self(rows)
    }

    /// For each cell of the block, the steps that end on this kind.
    pub fn steps(&self, steps: &mut [u8; BLOCK_CELLS]) {
        for (row, steps) in steps.as_chunks_mut::<BLOCK_SIDE>().0.iter_mut().enumerate() {
            *steps = [0; BLOCK_SIDE];
            for (step, (down, right)) in STEPS.into_iter().enumerate() {
                let ends = &self.0[(row + 1).wrapping_add_signed(down)][(8 + right) as usize..];
                steps.iter_mut().zip(ends).for_each(|(steps, end)| *steps |= end & 1 << step);
            }
        }
    }
}

/// Replaces each cell's steps onto open cells by all the steps that the rules allow it.
pub(super) fn apply_rules(request: &Request, steps: &mut [u8; BLOCK_CELLS]) {
    // A loop for each rule compiles to vector instructions.
    let mut apply = |corners: Corners| {
        steps.iter_mut().for_each(|steps| *steps = corners.allowed_steps(*steps))
    };
    match (request.moves, request.corners) {
        (Moves::Four, _) => steps.fill(STRAIGHT_STEPS),
        (_, Corners::BothOpen) => apply(Corners::BothOpen),
        (_, Corners::OneOpen) => apply(Corners::OneOpen),
        (_, Corners::Ignore) => steps.fill(!0),
    }
}

/// A byte for each step: the steps that a label need not try after it, given those that its parent could
/// take onto open cells and onto walls. The parent and its neighbours must all cost 1.
///
/// ```text
///   x x d      p is the parent, and c the cell. The parent gets to each x in one step, which two
///   p c .      cannot beat. It gets to each d as cheaply through an open x, by a last step that
///   x x d      is straight and so is never left out for a tie.
/// ```
#[inline(always)]
pub(super) fn needless(open: u8, walls: u8) -> u64 {
    static TABLES: [[[u8; 8]; 256]; 2] = {
        let (mut tables, mut index) = ([[[0; 8]; 256]; 2], 0);
        while index < 8 * 256 {
            let (step, steps) = (index % 8, index / 8);
            let reached = seen_after(step, steps as u8);
            tables[0][steps][step] =
                reached | Corners::OneOpen.allowed_steps(reached) & !STRAIGHT_STEPS;
            tables[1][steps][step] = reached | 1 << (step ^ 1);
            index += 1;
        }
        tables
    };
    let row = |table: usize, steps: u8| u64::from_le_bytes(TABLES[table][usize::from(steps)]);
    row(0, open) | row(1, walls)
}

/// The ends of `steps`, as steps from the end of `step`.
const fn seen_after(step: usize, steps: u8) -> u8 {
    let (mut seen, mut other) = (0, 0);
    while other < 8 {
        if steps >> other & 1 == 1 {
            seen |= step_bit(STEPS[other].0 - STEPS[step].0, STEPS[other].1 - STEPS[step].1);
        }
        other += 1;
    }
    seen
}
