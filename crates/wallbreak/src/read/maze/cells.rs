//! Gives each cell of the lattice its meaning.

use super::drawing::Drawing;
use super::lattice::{Lattice, Part};
use super::{check, reading};
use crate::model::{Error, ErrorKind, Pos, count};
use crate::read::invalid;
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
    check_strokes(&lattice)?;
    if sheet.is_guessing() && may_be_framed(&lattice, &markers) {
        let cause = "a corridor runs round the whole maze; crop any frame, name light walls with the \
                     rules `128..255=wall` and `other=open`, or name the format to read it as it is";
        return Err(sheet.ambiguity(cause));
    }
    for row in 0..lattice.rows() {
        for col in 0..lattice.cols() {
            let marked = mark_at(&markers, (row, col));
            sheet.push(marked.unwrap_or_else(|| ground(&lattice, &dot, row, col)))?;
        }
        sheet.end_row()?;
    }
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

fn check_strokes(lattice: &Lattice) -> Result<(), Error> {
    let mut partial = check::partial_walls(lattice);
    let cause = if let Some(first) = partial.next() {
        let (walls, first) = (count(partial.count() + 1, "wall"), lattice.middle(first));
        format!("it has {walls} only partly drawn, the first near {first} in the drawing")
    } else if let Some(room) = check::parted_rooms(lattice).next() {
        format!("a stroke near {} in the drawing runs through a room", lattice.middle(room))
    } else {
        return Ok(());
    };
    Err(invalid(format!("found no maze that is clear: {cause}; finish or erase that")))
}

/// Whether the outer wall may be a frame, or the dark ground round light walls. Neither has a gap,
/// and the corridor inside them holds no marker, unless that stands before a whole maze.
fn may_be_framed(lattice: &Lattice, marks: &Marks) -> bool {
    let side = lattice.rows().min(lattice.cols());
    if side < 9 {
        return false;
    }
    // Light walls, taken for corridors, are broken only at the two gaps, and thinner than the ground.
    let has_thick_walls = lattice.cell(2, 2).len() > lattice.cell(1, 1).len();
    let has_two_breaks =
        lattice.ring(1).filter(|&(row, col)| lattice.is_wall(row, col)).count() <= 2;
    let most_walls = if side >= 21 { 0.03 } else { 0.0 };
    (lattice.wall_share(lattice.ring(1)) <= most_walls || has_thick_walls && has_two_breaks)
        && lattice.gaps(0) == 0
        && match lattice.ring(1).filter(|&cell| mark_at(marks, cell).is_some()).count() {
            0 => true,
            1 => false,
            _ => lattice.gaps(2) == 2,
        }
}
