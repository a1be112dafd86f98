//! Square cells: four moves, or eight under a corner rule.

use super::{STEPS, Space};
use crate::model::{Corners, Cost, Moves, Pos};
use crate::storage::Rect;

/// For each of the `STEPS`, the cells of a tile from which the rules allow it, wherever it ends.
#[inline(always)]
pub(super) fn allowed_steps(space: Space, tile: usize) -> [u64; 8] {
    if space.moves == Moves::Four {
        return [!0, !0, !0, !0, 0, 0, 0, 0];
    }
    let open = space.grid.around(tile, |tile| space.grid.tiles()[tile].open);
    STEPS.map(|(down, right)| match (down, right) {
        (0, _) | (_, 0) => !0,
        _ => space.corners.allows(open[(down + 1) as usize][1], open[1][(right + 1) as usize]),
    })
}

pub(super) fn are_diagonal(from: Pos, to: Pos) -> bool {
    (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) == (1, 1)
}

/// The open cells beside a diagonal step that the corner rule cannot do without.
#[inline]
pub(super) fn corners_needed(space: Space, from: Pos, to: Pos) -> [Option<Pos>; 2] {
    let beside = [Pos::row_col(from.row, to.col), Pos::row_col(to.row, from.col)];
    let open = beside.map(|pos| {
        let is_unfenced = !space.grid.is_fenced(from, pos) && !space.grid.is_fenced(pos, to);
        (space.grid.is_open(pos) && is_unfenced).then_some(pos)
    });
    match space.corners {
        Corners::BothOpen => open,
        Corners::OneOpen if open.contains(&None) => open,
        Corners::OneOpen | Corners::Ignore => [None; 2],
    }
}

/// Unless corners are ignored, a diagonal step has an open cell beside it, and two straight steps
/// through that cell break the same walls. So four moves reach whatever eight do:
///
/// ```text
///   a .        a → .
///    ↘             ↓
///   # b        #   b
/// ```
pub(super) fn moves_for_reach(moves: Moves, corners: Corners) -> Moves {
    if corners == Corners::Ignore { moves } else { Moves::Four }
}

#[inline(always)]
pub(super) fn manhattan_distance(from: Rect, to: Rect) -> Cost {
    let (rows, cols) = from.gap(to);
    Cost::of_whole((rows + cols) as u64)
}

#[inline(always)]
pub(super) fn octile_distance(from: Rect, to: Rect) -> Cost {
    let (rows, cols) = from.gap(to);
    Cost { whole: rows.abs_diff(cols) as i64, roots: rows.min(cols) as i64 }
}

#[inline(always)]
pub(super) fn king_distance(from: Rect, to: Rect) -> Cost {
    let (rows, cols) = from.gap(to);
    Cost::of_whole(rows.max(cols) as u64)
}
