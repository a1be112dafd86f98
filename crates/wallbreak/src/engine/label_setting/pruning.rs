//! Steps that a label need not try, since its parent got to their ends as cheaply.
//!
//! ```text
//!   x x d      p is the parent, and c the label's cell. The parent gets to each x in one step, which
//!   p c .      two cannot beat. It gets to each d through an open x, as cheaply as through c. One of
//!   x x d      those two ways must stay, so it is always the one whose last step is straight.
//! ```
//!
//! This holds only where all cells cost the same.

use crate::model::Corners;
use crate::storage::{STEPS, STRAIGHT_STEPS, step_bit};

/// For each step to a child, as a bit mask: the child's needless steps. The arguments are the steps
/// that the parent could take onto open cells, and onto walls.
#[inline(always)]
pub(super) fn needless_steps(open: u8, walls: u8) -> [u8; 8] {
    static BY_OPEN_CELLS: [[u8; 8]; 256] = table(true);
    static BY_WALLS: [[u8; 8]; 256] = table(false);
    let [open, walls] =
        [BY_OPEN_CELLS[usize::from(open)], BY_WALLS[usize::from(walls)]].map(u64::from_le_bytes);
    (open | walls).to_le_bytes()
}

const fn table(are_open: bool) -> [[u8; 8]; 256] {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 8 * 256 {
        let step = index % 8;
        let parents_steps = index / 8;
        let back = 1 << (step ^ 1);
        let reached = seen_after(step, parents_steps as u8);
        let beyond =
            if are_open { Corners::OneOpen.allowed_steps(reached) & !STRAIGHT_STEPS } else { 0 };
        table[parents_steps][step] = back | reached | beyond;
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
