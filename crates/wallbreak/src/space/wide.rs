//! A walker that covers a square of cells. Its position is the top left one.
//!
//! ```text
//!   o o s      A walker of size 2 steps from the cells o and x to the cells x and n.
//!   o x n      It newly covers each n, and its corners sweep the two cells s.
//!   s n n
//! ```

use super::{Direction, Move, STEPS, Space, Stride};
use crate::model::{Grid, Pos};

fn covered(pos: Pos, size: usize) -> impl Iterator<Item = Pos> {
    (pos.row..pos.row + size)
        .flat_map(move |row| (pos.col..pos.col + size).map(move |col| Pos { row, col }))
}

/// Shows the cells under `to` that are not under its neighbour `from`: a row, a column, or both.
#[inline(always)]
fn for_newly_covered(from: Pos, to: Pos, size: usize, mut visit: impl FnMut(Pos)) {
    let front_row = front(from.row, to.row, size);
    if from.row != to.row {
        (to.col..to.col + size).for_each(|col| visit(Pos::row_col(front_row, col)));
    }
    if from.col != to.col {
        let rows = (to.row..to.row + size).filter(|&row| from.row == to.row || row != front_row);
        rows.for_each(|row| visit(Pos::row_col(row, front(from.col, to.col, size))));
    }
}

/// The row or column of the walker that leads, as it moves along that axis.
fn front(from: usize, to: usize, size: usize) -> usize {
    if to > from { to + size - 1 } else { to }
}

/// What a step spends; `None` if it would cover a solid cell.
#[inline(always)]
fn breaks_of_step(grid: &Grid, from: Pos, to: Pos, size: usize) -> Option<u32> {
    let (mut breaks, mut is_blocked) = (0, false);
    for_newly_covered(from, to, size, |cell| {
        breaks += u32::from(grid.strength(cell));
        is_blocked |= grid.is_solid(cell);
    });
    (!is_blocked).then_some(breaks)
}

/// The walls that each step of a route newly covers.
pub(crate) fn walls_under_wide_route(
    grid: &Grid,
    route: &[Pos],
    size: usize,
) -> impl Iterator<Item = Pos> {
    route.windows(2).flat_map(move |step| {
        let mut walls = Vec::new();
        for_newly_covered(step[0], step[1], size, |cell| {
            walls.extend(grid.is_wall(cell).then_some(cell))
        });
        walls
    })
}

fn is_on_map(space: Space, pos: Pos) -> bool {
    let last = space.size as isize - 1;
    space.grid.contains(pos) && space.grid.contains(pos.offset(last, last))
}

pub(super) fn can_stand(space: Space, pos: Pos) -> bool {
    is_on_map(space, pos) && !covered(pos, space.size).any(|cell| space.grid.is_solid(cell))
}

/// The steps that leave a place where it can stand or, backward, that enter it.
pub(super) fn moves(
    space: Space<'_>,
    pos: Pos,
    direction: Direction,
) -> impl Iterator<Item = Move> {
    let Space { grid, size, .. } = space;
    let steps = &STEPS[..if space.diagonal_stride().is_some() { 8 } else { 4 }];
    steps.iter().filter_map(move |&(down, right)| {
        let other = pos.offset(down, right);
        if !is_on_map(space, other) {
            return None;
        }
        let outward = breaks_of_step(grid, pos, other, size)?;
        let (from, to, breaks) = match direction {
            Direction::Forward => (pos, other, outward),
            Direction::Backward => (other, pos, breaks_of_step(grid, other, pos, size)?),
        };
        let stride = space.diagonal_stride().filter(|_| down != 0 && right != 0);
        if breaks > 0 && !space.may_enter_walls || stride.is_some() && !may_sweep(space, from, to) {
            return None;
        }
        let cost = if grid.has_costs() {
            covered(to, size).map(|cell| grid.cost(cell)).max()?
        } else {
            1
        };
        Some(Move {
            other,
            stride: stride.unwrap_or(Stride::Straight),
            toll: Some((cost.into(), breaks)),
        })
    })
}

fn may_sweep(space: Space, from: Pos, to: Pos) -> bool {
    let front = |from, to| front(from, to, space.size);
    let swept = [
        Pos::row_col(front(from.row, to.row), front(to.col, from.col)),
        Pos::row_col(front(to.row, from.row), front(from.col, to.col)),
    ];
    let [one, other] = swept.map(|cell| u64::from(space.grid.is_open(cell)));
    space.corners.allows(one, other) != 0
}
