//! Notices a drawn maze that was read dot for dot.

use super::drawing::{Dots, Drawing};
use super::lattice::Part;
use super::reading;
use crate::model::{Cell, Grid, Pos, Warning, WarningKind};

/// A warning, if the grid is a maze with a margin, or with walls or rooms wider than a cell.
pub(in crate::read) fn advice(grid: &Grid) -> Option<Warning> {
    let is_ink = |row, col| !grid.get(Pos::row_col(row, col)).is_none_or(Cell::is_open);
    if !is_worth_a_look(grid.rows(), grid.cols(), is_ink) {
        return None;
    }
    let drawing = Drawing::new(grid.rows(), grid.cols(), Dots::Strokes, is_ink).ok()?;
    let lattice = reading::within(&drawing, &drawing.crop(&drawing.whole()).ok()?).ok()?;
    let (rows, cols) = (lattice.rows(), lattice.cols());
    if rows.min(cols) < 5 || rows.max(cols) < 7 || (rows, cols) == (grid.rows(), grid.cols()) {
        return None;
    }
    let walls_among = |part: Part| {
        let is_inner = |row, col| (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
        let cells = lattice.cells();
        lattice.wall_share(cells.filter(|&(r, c)| is_inner(r, c) && Part::at(r, c) == part))
    };
    let is_maze = lattice.border_share() >= 0.75
        && (0.2..0.7).contains(&walls_among(Part::Side))
        && (rows * cols == lattice.area.len() || walls_among(Part::Room) < 0.25);
    let fault = if lattice.area == drawing.whole() {
        "its walls or rooms are several cells wide"
    } else {
        "a route may run through its margin"
    };
    is_maze.then(|| {
        Warning::new(WarningKind::DrawnMaze, format!("this looks like a drawn maze, and {fault}"))
    })
}

/// Rules out most maps from their top-left corner, so that they are not gone through again.
fn is_worth_a_look(rows: usize, cols: usize, is_ink: impl Fn(usize, usize) -> bool) -> bool {
    const CORNER: usize = 48;
    let is_wall_or_margin = |ink: usize, len: usize| ink == 0 || 4 * ink >= len;
    let top = (0..cols).filter(|&col| is_ink(0, col)).count();
    let left = (0..rows).filter(|&row| is_ink(row, 0)).count();
    // Walls and corridors that are one cell wide, both down and across, show that nothing is scaled.
    let is_thin = |(ink, down, across): (bool, usize, usize)| {
        let inside = |len: usize| 1..CORNER.min(len - 1);
        inside(rows).flat_map(|row| inside(cols).map(move |col| (row, col))).any(|(row, col)| {
            is_ink(row, col) == ink
                && is_ink(row - down, col - across) != ink
                && is_ink(row + down, col + across) != ink
        })
    };
    let has_margin = || {
        top == 0
            || left == 0
            || !(0..cols).any(|col| is_ink(rows - 1, col))
            || !(0..rows).any(|row| is_ink(row, cols - 1))
    };
    let kinds = [(false, 0, 1), (false, 1, 0), (true, 0, 1), (true, 1, 0)];
    is_wall_or_margin(top, cols)
        && is_wall_or_margin(left, rows)
        && (has_margin() || !kinds.into_iter().all(is_thin))
}
