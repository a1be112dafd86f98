//! Draws what a lattice reads, and compares that with the drawing.

use super::drawing::Area;
use super::fault::Fault;
use super::lattice::{Kind, Lattice, Part};

/// Whether the cells give the drawing, but for soft edges and a few marks such as letters.
pub(super) fn agrees(lattice: &Lattice) -> Result<(), Fault> {
    if lattice.rows().min(lattice.cols()) < 3 {
        return Err(Fault::NoLines);
    }
    if lattice.border_share() < 0.5 || !lattice.is_exact && !has_corner(lattice) {
        return Err(Fault::NoOuterWall);
    }
    let middle = |cell| lattice.middle(cell);
    if !lattice.is_exact {
        let (mut all, mut worst) = (0, (0, (0, 0)));
        for cell in lattice.cells() {
            let dots = differing_dots(lattice, cell);
            (all, worst) = (all + dots, worst.max((dots, cell)));
        }
        // Blocks have no rooms to write in, and fit a drawing by chance more easily.
        let one_in = if lattice.kind == Kind::Rooms { 8 } else { 50 };
        if one_in * all > lattice.drawing.ink_in(&lattice.area) {
            return Err(Fault::Differs(middle(worst.1)));
        }
        if let Some(room) = crossed_rooms(lattice).find(|&room| is_cut(lattice, room)) {
            return Err(Fault::WallInRoom(middle(room)));
        }
    }
    // Cuts at every edge give any drawing of rectangles, so the cells must be a maze's too.
    if lattice.kind == Kind::Rooms && !lattice.is_even() {
        if !lattice.has_open_rooms() {
            return Err(Fault::UnevenBlocks);
        }
        if let Some(room) = hidden_line(lattice, 0).or_else(|| hidden_line(lattice, 1)) {
            return Err(Fault::HiddenLine(middle(room)));
        }
    }
    Ok(())
}

/// A room that may be two. Where parallel corridors run unbroken through two lines of rooms, no
/// post shows between them, and only even widths could tell.
fn hidden_line(lattice: &Lattice, axis: usize) -> Option<(usize, usize)> {
    let (index, widest) = lattice.widths(axis, 1).enumerate().max_by_key(|room| room.1)?;
    let others =
        || lattice.widths(axis, 1).enumerate().filter(|room| room.0 != index).map(|room| room.1);
    let cell = |at| if axis == 0 { (2 * index + 1, at) } else { (at, 2 * index + 1) };
    let sides = (0..[lattice.cols(), lattice.rows()][axis]).step_by(2).map(cell);
    (widest > 2 * others().min()?
        && widest > others().max()? + 1
        && lattice.wall_share(sides) == 1.0)
        .then(|| cell(1))
}

/// A round maze may pass for a coarse rectangular one, but for its corners.
fn has_corner(lattice: &Lattice) -> bool {
    let (bottom, right) = (lattice.rows() - 1, lattice.cols() - 1);
    [(0, 0), (0, right), (bottom, 0), (bottom, right)]
        .into_iter()
        .any(|(r, c)| lattice.is_wall(r, c))
}

/// Whether no wall or room is in doubt.
pub(super) fn is_clean(lattice: &Lattice) -> bool {
    crossed_rooms(lattice).chain(partial_walls(lattice)).next().is_none()
}

/// The dots of a cell that are not as it is read, leaving out its rim.
fn differing_dots(lattice: &Lattice, (row, col): (usize, usize)) -> usize {
    let inside = lattice.cell(row, col).without(|len| usize::from(len > 2));
    let ink = lattice.drawing.ink_in(&inside);
    if lattice.is_wall(row, col) { inside.len() - ink } else { ink }
}

/// The cells of one part, where the drawing may differ from them.
fn inexact(lattice: &Lattice, part: Part) -> impl Iterator<Item = (usize, usize)> + use<> {
    let may_differ = lattice.kind == Kind::Rooms && !lattice.is_exact;
    may_differ.then(|| lattice.parts(part)).into_iter().flatten()
}

/// The open rooms that a stroke runs into from the side.
fn crossed_rooms(lattice: &Lattice) -> impl Iterator<Item = (usize, usize)> {
    inexact(lattice, Part::Room).filter(|&(row, col)| {
        let inside = lattice.cell(row, col).without(|len| len.min(1));
        let ink = lattice.drawing.ink_in(&inside.without(|len| len.min(1)));
        ink > 0 && lattice.drawing.ink_in(&inside) > ink && !lattice.is_wall(row, col)
    })
}

/// The crossed rooms with ink at two sides, which may be parted by it. The tip of an arrow parts none.
pub(super) fn parted_rooms(lattice: &Lattice) -> impl Iterator<Item = (usize, usize)> {
    crossed_rooms(lattice).filter(|&(row, col)| {
        let inside = lattice.cell(row, col).without(|len| len.min(1));
        let core = inside.without(|len| len.min(1));
        let across = [inside.rows.start, core.rows.end]
            .map(|row| Area { rows: row..row + 1, ..core.clone() });
        let down = [inside.cols.start, core.cols.end]
            .map(|col| Area { cols: col..col + 1, ..core.clone() });
        across.iter().chain(&down).filter(|side| lattice.drawing.ink_in(side) > 0).count() > 1
    })
}

/// Whether a straight stroke runs from one side of a room to the other, as a missed wall does.
fn is_cut(lattice: &Lattice, (row, col): (usize, usize)) -> bool {
    let room = lattice.cell(row, col);
    let core = room.without(|len| len.min(2));
    let across = core.rows.map(|row| Area { rows: row..row + 1, ..room.clone() });
    let down = core.cols.map(|col| Area { cols: col..col + 1, ..room.clone() });
    across.chain(down).any(|line| lattice.drawing.ink_in(&line) == line.len())
}

/// The places for a wall that are drawn along only a part of their length.
pub(super) fn partial_walls(lattice: &Lattice) -> impl Iterator<Item = (usize, usize)> {
    inexact(lattice, Part::Side).filter(|&(row, col)| {
        let cell = lattice.cell(row, col);
        let along = cell.without(|len| usize::from(len > 2));
        let across = cell.without(|len| len / 4);
        let runs_across = row.is_multiple_of(2);
        let length = if runs_across { along.cols } else { along.rows };
        let is_drawn = |&at: &usize| {
            let mut slice = across.clone();
            *(if runs_across { &mut slice.cols } else { &mut slice.rows }) = at..at + 1;
            lattice.share(&slice) >= 0.5
        };
        let (len, drawn) = (length.len(), length.filter(is_drawn).count());
        drawn.min(len - drawn) >= (len / 10).max(2)
    })
}
