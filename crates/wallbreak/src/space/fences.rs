//! Fences: steps that are stopped, whatever the budget.
//!
//! A diagonal step has two ways round it, each of two straight steps. The corner rule counts the cell
//! on a way as open only if neither of its steps is fenced, and under any rule one way must be unfenced.

use super::{Direction, STEPS, Space, step_bit};
use crate::model::{ByStep, Corners};

/// For each of the `STEPS`, the cells of a tile whose step is not stopped. Backward, a cell's step is
/// the one into it.
pub(super) fn allowed_steps(space: Space, tile: usize, direction: Direction) -> ByStep {
    let grid = space.grid;
    let stopped = match direction {
        Direction::Forward => &grid.fences.exits,
        Direction::Backward => &grid.fences.entries,
    };
    let mut allowed = stopped[tile].map(|cells| !cells);
    if space.diagonal_stride().is_none() {
        return allowed;
    }
    let open = grid.around(tile, |tile| grid.tiles()[tile].open);
    let index = |(down, right)| step_bit(down, right).trailing_zeros() as usize;
    let beside = |cells: [[u64; 3]; 3], (down, right): (isize, isize)| {
        cells[(down + 1) as usize][(right + 1) as usize]
    };
    let way_round = |first, second| {
        let second_is_stopped =
            beside(grid.around(tile, |tile| stopped[tile][index(second)]), first);
        let is_open = if space.corners == Corners::Ignore { !0 } else { beside(open, first) };
        !stopped[tile][index(first)] & !second_is_stopped & is_open
    };
    for (step, (down, right)) in STEPS.into_iter().enumerate().skip(4) {
        let (one, other) = (way_round((down, 0), (0, right)), way_round((0, right), (down, 0)));
        allowed[step] &= space.corners.allows(one, other) & (one | other);
    }
    allowed
}
