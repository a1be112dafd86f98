//! Steps that need not follow a step, since its start gets to their ends as cheaply by another way.
//!
//! ```text
//!   x x d      A step has led from p to c. From p, each x takes one step, which two cannot beat. Each d
//!   p c .      is as cheap through an open x as through c. One of those two ways must stay, so it is
//!   x x d      always the one whose last step is straight.
//! ```
//!
//! This holds only on a plain square grid whose cells all cost the same.

use super::{STEPS, STRAIGHT_STEPS, step_bit};
use crate::model::Corners;

/// A set of steps from one node.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Needless(pub(super) u8);

/// What is needless after each step from a cell, given all its steps and those that end on open cells.
#[inline(always)]
pub(super) fn after_each_step(all: u8, to_open_cells: u8) -> [u8; 8] {
    static NEXT_DOOR: [[u8; 8]; 256] = table(false);
    static BEYOND: [[u8; 8]; 256] = table(true);
    let next_door = u64::from_le_bytes(NEXT_DOOR[usize::from(all)]);
    let beyond = u64::from_le_bytes(BEYOND[usize::from(to_open_cells)]);
    (next_door | beyond).to_le_bytes()
}

/// For each set of steps from p, and each step to c: the steps from c to the cells that the drawing
/// marks d, or else to those that it marks x and p.
const fn table(is_beyond: bool) -> [[u8; 8]; 256] {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 8 * 256 {
        let steps = index / 8;
        let step = index % 8;
        let back = 1 << (step ^ 1);
        let next_door = seen_after(step, steps as u8);
        // A d is a diagonal with an open x beside it, which is the test of this rule, whatever the query's is.
        let beyond = Corners::OneOpen.allowed_steps(next_door) & !STRAIGHT_STEPS;
        table[steps][step] = if is_beyond { beyond } else { next_door | back };
        index += 1;
    }
    table
}

/// The ends of `steps`, as steps from the end of `step`.
const fn seen_after(step: usize, steps: u8) -> u8 {
    let mut seen = 0;
    let mut other = 0;
    while other < 8 {
        if steps >> other & 1 == 1 {
            seen |= step_bit(STEPS[other].0 - STEPS[step].0, STEPS[other].1 - STEPS[step].1);
        }
        other += 1;
    }
    seen
}
