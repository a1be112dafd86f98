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

/// The cells under `to` that are not under its neighbour `from`: a row, a column, or both.
fn newly_covered(from: Pos, to: Pos, size: usize) -> impl Iterator<Item = Pos> + Clone {
    let front =
        |from: usize, to: usize| (from != to).then(|| if to > from { to + size - 1 } else { to });
    let (front_row, front_col) = (front(from.row, to.row), front(from.col, to.col));
    let row = front_row
        .into_iter()
        .flat_map(move |row| (to.col..to.col + size).map(move |col| Pos { row, col }));
    let col = front_col
        .into_iter()
        .flat_map(move |col| (to.row..to.row + size).map(move |row| Pos { row, col }));
    row.chain(col.filter(move |pos| Some(pos.row) != front_row))
}

/// The walls that each step of a route newly covers.
pub(crate) fn walls_under_wide_route(
    grid: &Grid,
    route: &[Pos],
    size: usize,
) -> impl Iterator<Item = Pos> {
    route
        .windows(2)
        .flat_map(move |step| newly_covered(step[0], step[1], size))
        .filter(|&pos| grid.is_wall(pos))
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
        if !is_on_map(space, other)
            || newly_covered(pos, other, size).any(|cell| grid.is_solid(cell))
        {
            return None;
        }
        let (from, to) = if direction == Direction::Forward { (pos, other) } else { (other, pos) };
        let stride = space.diagonal_stride().filter(|_| down != 0 && right != 0);
        let breaks: u32 =
            newly_covered(from, to, size).map(|cell| u32::from(grid.strength(cell))).sum();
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
    let front = |from: usize, to: usize| if to > from { to + space.size - 1 } else { to };
    let swept = [
        Pos::row_col(front(from.row, to.row), front(to.col, from.col)),
        Pos::row_col(front(to.row, from.row), front(from.col, to.col)),
    ];
    let [one, other] = swept.map(|cell| u64::from(space.grid.is_open(cell)));
    space.corners.allows(one, other) != 0
}
