//! The ways in and out of a maze.

use crate::model::{Cell, Grid, Pos};

/// The runs of open cells around the border, each in order. The top-left cell is not open, so no
/// run wraps around.
pub(super) fn find(grid: &Grid) -> Vec<Vec<Pos>> {
    let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
    let mut ring: Vec<Pos> = (0..=right).map(|col| Pos::row_col(0, col)).collect();
    ring.extend((1..=bottom).map(|row| Pos::row_col(row, right)));
    if bottom > 0 && right > 0 {
        ring.extend((0..right).rev().map(|col| Pos::row_col(bottom, col)));
        ring.extend((1..bottom).rev().map(|row| Pos::row_col(row, 0)));
    }
    let runs = ring.split(|&pos| !grid.get(pos).is_some_and(Cell::is_open));
    runs.filter(|run| !run.is_empty()).map(<[Pos]>::to_vec).collect()
}
