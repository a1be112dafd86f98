//! Gives each cell of the lattice its meaning.

use super::drawing::Drawing;
use super::lattice::{Lattice, Part};
use super::{check, reading};
use crate::model::{Error, ErrorKind, Pos, Warning, WarningKind, count};
use crate::read::rule::{Marker, Meaning};
use crate::read::sheet::Sheet;

/// Cells and their markers, in reading order.
type Marks = Vec<((usize, usize), Meaning)>;

/// Fills the sheet from a drawing. `dot` gives the meaning of one of its pixels or characters.
pub(in crate::read) fn read(
    drawing: &Drawing,
    dot: impl Fn(usize, usize) -> Meaning,
    sheet: &mut Sheet,
) -> Result<(), Error> {
    let lattice = reading::on_page(drawing)?;
    let markers = markers(&lattice, &dot)?;
    for row in 0..lattice.rows() {
        for col in 0..lattice.cols() {
            let marked = mark_at(&markers, (row, col));
            sheet.push(marked.unwrap_or_else(|| ground(&lattice, &dot, row, col)))?;
        }
        sheet.end_row()?;
    }
    sheet.warnings.extend(
        doubts(&lattice, &markers)
            .into_iter()
            .map(|cause| Warning::new(WarningKind::Doubtful, cause)),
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
fn markers(lattice: &Lattice, dot: impl Fn(usize, usize) -> Meaning) -> Result<Marks, Error> {
    let whole = lattice.drawing.whole();
    let (mut found, mut on_walls) = (Marks::new(), Vec::new());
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
            found.push(((row, col), mark));
        }
    }
    for (marker, name) in [(Some(Marker::Start), "start"), (Some(Marker::Goal), "goal")] {
        if let Some((_, pos)) = on_walls.iter().find(|(kind, _)| *kind == marker)
            && !found.iter().any(|(_, mark)| mark.marker == marker)
        {
            let cause = format!("the {name} is marked on or behind the wall at {pos}");
            return Err(Error::new(ErrorKind::InvalidMap, cause));
        }
    }
    // A blot that spills from a room into its passages marks only the room.
    let is_spilt = |&(row, col): &(usize, usize), mark: &Meaning| {
        let has_it = |cell: (usize, usize)| {
            Part::at(cell.0, cell.1) == Part::Room && mark_at(&found, cell) == Some(*mark)
        };
        lattice.cell(row, col).len() > 1 && lattice.beside(row, col).any(has_it)
    };
    Ok(Vec::from_iter(found.iter().copied().filter(|(cell, mark)| !is_spilt(cell, mark))))
}

fn mark_at(marks: &Marks, cell: (usize, usize)) -> Option<Meaning> {
    marks.binary_search_by_key(&cell, |mark| mark.0).ok().map(|at| marks[at].1)
}

fn doubts(lattice: &Lattice, marks: &Marks) -> Vec<String> {
    let mut doubts = Vec::new();
    let mut unclear = check::partial_walls(lattice);
    if let Some((row, col)) = unclear.next() {
        let (walls, first) = (count(unclear.count() + 1, "wall"), Pos::row_col(row, col));
        doubts.push(format!("the maze has {walls} only partly drawn, the first at {first}"));
    }
    if let Some((row, col)) = check::crossed_rooms(lattice).next() {
        let room = Pos::row_col(row, col);
        doubts.push(format!("a stroke runs into the room at {room}, which is read as open"));
    }
    if may_be_framed(lattice, marks) {
        let sign = "a corridor runs round the whole maze";
        doubts.push(format!(
            "{sign}; crop any frame, and name the walls by a rule if they are light"
        ));
    }
    doubts
}

/// Whether the outer wall may be a frame, or the dark ground round light walls. Neither has a gap,
/// and the corridor inside them holds no marker, unless that stands before a whole maze.
fn may_be_framed(lattice: &Lattice, marks: &Marks) -> bool {
    let side = lattice.rows().min(lattice.cols());
    // Light walls, taken for corridors, are broken only at the two gaps.
    let most_walls = if side >= 21 { 0.03 } else { 0.0 };
    side >= 9
        && lattice.wall_share(lattice.ring(1)) <= most_walls
        && lattice.gaps(0) == 0
        && match lattice.ring(1).filter(|&cell| mark_at(marks, cell).is_some()).count() {
            0 => true,
            1 => false,
            _ => lattice.gaps(2) == 2,
        }
}
