//! Notices a drawn maze that was read dot for dot.

use super::drawing::{Dots, Drawing};
use super::lattice::{Kind, Lattice, Part};
use super::reading;
use crate::model::{Cell, Diagnosis, Error, Pos};
use crate::read::{Format, Map, sheet::Sheet};

/// The error for a sheet that may prove to be [drawn](is_drawn).
pub(in crate::read) fn doubt(sheet: &Sheet) -> Error {
    let cause = "this looks like a drawn maze, with a margin or with rooms of several dots; \
                 naming the format reads each dot as a cell";
    sheet.ambiguity(cause).diagnosed(Diagnosis::DrawnMaze)
}

/// Whether the map is a maze with a margin, or with walls or rooms wider than a cell.
pub(in crate::read) fn is_drawn(map: &Map) -> bool {
    let grid = map.grid();
    let is_ink = |row, col| !grid.get(Pos::row_col(row, col)).is_none_or(Cell::is_open);
    if !is_worth_a_look(grid.rows(), grid.cols(), is_ink) {
        return false;
    }
    let is_picture = map.format() == Format::Picture;
    let dots = if is_picture { Dots::Pixels } else { Dots::Strokes };
    let Ok(drawing) = Drawing::new(grid.rows(), grid.cols(), dots, is_ink) else { return false };
    let Ok(lattice) = reading::on_page(&drawing) else { return false };
    let has_markers = !map.start_markers().is_empty() || !map.goal_markers().is_empty();
    let is_no_level = if is_picture {
        is_picture_of_maze(&lattice)
    } else {
        is_typed_maze(&lattice, has_markers)
    };
    is_no_level && has_walls_of_maze(&lattice)
}

/// A few small rooms are more likely a level, and so is a small building on open ground.
fn is_picture_of_maze(lattice: &Lattice) -> bool {
    let cells = lattice.rows() * lattice.cols();
    let whole = lattice.drawing.whole().len();
    let has_many_rooms = lattice.rows().min(lattice.cols()) >= 7;
    cells < whole
        && whole <= 8 * lattice.area.len()
        && (has_many_rooms || lattice.area.len() >= 16 * cells)
}

/// Typed mazes have rooms of one size, and mostly make up for narrow characters with wide rooms.
fn is_typed_maze(lattice: &Lattice, has_markers: bool) -> bool {
    let room = lattice.cell(1, 1);
    let is_enlarged = lattice.rows() * lattice.cols() < lattice.area.len();
    is_enlarged && lattice.is_regular() && (room.cols.len() > room.rows.len() || !has_markers)
}

fn has_walls_of_maze(lattice: &Lattice) -> bool {
    let (rows, cols) = (lattice.rows(), lattice.cols());
    let walls_among = |part: Part| {
        let is_inner = |row, col| (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
        let cells = lattice.cells();
        lattice.wall_share(cells.filter(|&(r, c)| is_inner(r, c) && Part::at(r, c) == part))
    };
    let is_of_blocks = lattice.kind != Kind::Rooms;
    rows.min(cols) >= 5
        && rows.max(cols) >= 7
        && lattice.border_share() >= 0.75
        && (0.2..0.7).contains(&walls_among(Part::Side))
        && (is_of_blocks || walls_among(Part::Room) < 0.25)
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
