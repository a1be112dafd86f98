//! Gives each cell of the lattice its meaning.

use std::collections::BTreeMap;

use super::drawing::Drawing;
use super::lattice::{Lattice, Part};
use crate::model::{Error, ErrorKind, Pos, Warning, WarningKind, count};
use crate::read::rule::{Marker, Meaning};
use crate::read::sheet::Sheet;

/// Fills the sheet from a drawing. `dot` gives the meaning of one of its pixels or characters.
pub(in crate::read) fn read(
    drawing: &Drawing,
    dot: impl Fn(usize, usize) -> Meaning,
    sheet: &mut Sheet,
) -> Result<(), Error> {
    let lattice = Lattice::find(drawing).ok_or_else(|| {
        let cause = "found no maze: it needs an outer wall, and upright walls in rows and columns";
        Error::new(ErrorKind::InvalidMap, cause)
    })?;
    let markers = markers(&lattice, &dot)?;
    for row in 0..lattice.rows() {
        for col in 0..lattice.cols() {
            let marked = markers.get(&(row, col)).copied();
            sheet.push(marked.unwrap_or_else(|| ground(&lattice, &dot, row, col)))?;
        }
        sheet.end_row()?;
    }
    sheet.warnings.extend(
        doubts(&lattice).into_iter().map(|cause| Warning::new(WarningKind::Doubtful, cause)),
    );
    Ok(())
}

/// A wall or open ground, with the strength or the cost that a rule gives its dots.
fn ground(
    lattice: &Lattice,
    dot: impl Fn(usize, usize) -> Meaning,
    row: usize,
    col: usize,
) -> Meaning {
    /// In a cell of text, any one character may carry the rule.
    const FEW_DOTS: usize = 8;
    let plain = if lattice.is_wall(row, col) { Meaning::WALL } else { Meaning::OPEN };
    let area = lattice.cell(row, col);
    let area = if area.len() > FEW_DOTS { area.without(|len| (len - 1) / 2) } else { area };
    let mut meanings = area.dots().map(|(row, col)| dot(row, col));
    let is_ruled = |meaning: &Meaning| {
        *meaning != plain
            && meaning.marker.is_none()
            && meaning.cell.is_open() == plain.cell.is_open()
    };
    meanings.find(is_ruled).unwrap_or(plain)
}

/// The marked cells. A marker in the margin belongs to the gap that it stands before.
fn markers(
    lattice: &Lattice,
    dot: impl Fn(usize, usize) -> Meaning,
) -> Result<BTreeMap<(usize, usize), Meaning>, Error> {
    let whole = lattice.drawing.whole();
    let (mut found, mut on_walls) = (BTreeMap::new(), Vec::new());
    for (row, col) in lattice.cells() {
        let mut area = lattice.cell(row, col);
        for (range, index, len, all) in [
            (&mut area.rows, row, lattice.rows(), &whole.rows),
            (&mut area.cols, col, lattice.cols(), &whole.cols),
        ] {
            range.start = if index == 0 { all.start } else { range.start };
            range.end = if index == len - 1 { all.end } else { range.end };
        }
        let mut marks = area.dots().map(|(row, col)| dot(row, col)).filter(|m| m.marker.is_some());
        let Some(mark) = marks.next() else { continue };
        let pos = Pos::row_col(row, col);
        if lattice.is_wall(row, col) {
            on_walls.push((mark.marker, pos));
        } else if marks.any(|other| other.marker != mark.marker) {
            let cause = format!("the maze marks both a start and a goal in the cell {pos}");
            return Err(Error::new(ErrorKind::InvalidMap, cause));
        } else {
            found.insert((row, col), mark);
        }
    }
    for (marker, name) in [(Some(Marker::Start), "start"), (Some(Marker::Goal), "goal")] {
        if let Some((_, pos)) = on_walls.iter().find(|(kind, _)| *kind == marker)
            && !found.values().any(|mark| mark.marker == marker)
        {
            let cause = format!("the {name} is marked on or behind the wall at {pos}");
            return Err(Error::new(ErrorKind::InvalidMap, cause));
        }
    }
    // A blot that spills from a room into its passages marks only the room.
    let is_spilt = |&(row, col): &(usize, usize), mark: &Meaning| {
        let has_it = |cell: (usize, usize)| {
            Part::at(cell.0, cell.1) == Part::Room && found.get(&cell) == Some(mark)
        };
        lattice.cell(row, col).len() > 1 && lattice.beside(row, col).any(has_it)
    };
    Ok(found.iter().filter(|(cell, mark)| !is_spilt(cell, mark)).map(|(&c, &m)| (c, m)).collect())
}

fn doubts(lattice: &Lattice) -> Vec<String> {
    let mut doubts = Vec::new();
    let mut unclear = lattice.partial_walls();
    if let Some((row, col)) = unclear.next() {
        let (walls, first) = (count(unclear.count() + 1, "wall"), Pos::row_col(row, col));
        doubts.push(format!("the maze has {walls} only partly drawn, the first at {first}"));
    }
    if let Some((row, col)) = lattice.crossed_rooms().next() {
        let room = Pos::row_col(row, col);
        doubts.push(format!("a stroke runs into the room at {room}, which is read as open"));
    }
    // Light walls, taken for corridors, are broken only at the two gaps.
    let side = lattice.rows().min(lattice.cols());
    if side >= 9 && lattice.wall_share(lattice.ring(1)) <= if side >= 21 { 0.03 } else { 0.0 } {
        let sign = "a corridor runs round the whole maze";
        doubts.push(format!(
            "{sign}; crop any frame, and name the walls by a rule if they are light"
        ));
    }
    doubts
}
