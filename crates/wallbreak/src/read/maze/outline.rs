//! Finds the maze on its page: the largest connected drawing, and the pieces that belong to it.

use std::ops::Range;

use super::drawing::{self, Area, Drawing};
use super::fault::Fault;

/// A maze is whole after a round or two of joining pieces; specks could go on for long.
const ROUNDS: usize = 4;

/// Dots of ink that touch, by a side or a corner.
struct Piece {
    area: Area,
    perimeter: usize,
}

/// Boxes that may hold the maze, each round the one before.
///
/// Two gaps cut a maze in two. Its halves mostly interlock, and the first box holds all pieces that
/// do. The others add what may be the maze's or the page's: pieces that lie alongside, as they do
/// when a corridor runs straight from gap to gap, and then a plain frame.
pub(super) fn boxes(drawing: &Drawing) -> Result<Vec<Area>, Fault> {
    let mut pieces = pieces(drawing);
    pieces.sort_unstable_by_key(|piece| {
        (piece.is_frame(drawing), usize::MAX - piece.size(), piece.area.corner())
    });
    let largest = pieces.first().ok_or(Fault::NoLines)?.area.clone();
    let unframed = &pieces[..pieces.partition_point(|piece| !piece.is_frame(drawing))];
    let mut area = grow(largest, unframed);
    let mut boxes = vec![area.clone()];
    for _ in 0..ROUNDS {
        let alongside = unframed.iter().filter(|piece| are_flush(&area, &piece.area));
        let larger = alongside.map(|piece| area.with(&piece.area)).filter(|larger| *larger != area);
        let Some(nearest) = larger.min_by_key(Area::len) else { break };
        area = grow(nearest, unframed);
        boxes.push(area.clone());
    }
    boxes.push(grow(area, &pieces));
    Ok(boxes)
}

fn grow(mut area: Area, pieces: &[Piece]) -> Area {
    for piece in (0..ROUNDS).flat_map(|_| pieces) {
        if overlap(&area, &piece.area) {
            area = area.with(&piece.area);
        }
    }
    area
}

fn overlap(a: &Area, b: &Area) -> bool {
    let meet = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
    meet(&a.rows, &b.rows) && meet(&a.cols, &b.cols)
}

fn are_flush(a: &Area, b: &Area) -> bool {
    let same = |a: &Range<usize>, b: &Range<usize>| {
        a.start.abs_diff(b.start).max(a.end.abs_diff(b.end)) <= (a.len() / 16).min(2)
    };
    same(&a.rows, &b.rows) || same(&a.cols, &b.cols)
}

impl Piece {
    /// How much of a drawing it is: little for a ruled line however long, or a letter however bold.
    fn size(&self) -> usize {
        self.perimeter - 2 * self.area.rows.len().max(self.area.cols.len())
    }

    /// Whether it is a closed rectangle from which no wall branches.
    fn is_frame(&self, drawing: &Drawing) -> bool {
        let Area { rows, cols } = &self.area;
        let is_full = |side: Area| drawing.ink_in(&side) == side.len();
        let across = |row: usize| Area { rows: row..row + 1, cols: cols.clone() };
        let down = |col: usize| Area { rows: rows.clone(), cols: col..col + 1 };
        let half = rows.len() + cols.len();
        (2 * half + 1..=4 * half).contains(&self.perimeter)
            && [across(rows.start), across(rows.end - 1), down(cols.start), down(cols.end - 1)]
                .into_iter()
                .all(is_full)
    }
}

/// Floods each piece, a run of ink at a time.
fn pieces(drawing: &Drawing) -> Vec<Piece> {
    let (rows, cols) = (drawing.rows, drawing.cols);
    let mut seen = vec![0_u64; (rows * cols).div_ceil(64)];
    // The run through a dot, the first time that it is asked for.
    let mut claim = |row: usize, col: usize| {
        let bit = |col: usize| ((row * cols + col) / 64, 1 << ((row * cols + col) % 64));
        if !drawing.is_ink(row, col) || seen[bit(col).0] & bit(col).1 != 0 {
            return None;
        }
        let run = drawing::widen(col..col + 1, cols, |col| drawing.is_ink(row, col));
        run.clone().for_each(|col| seen[bit(col).0] |= bit(col).1);
        Some(Area { rows: row..row + 1, cols: run })
    };
    let (mut pieces, mut runs) = (Vec::new(), Vec::new());
    for (row, col) in drawing.whole().dots() {
        let Some(first) = claim(row, col) else { continue };
        let mut piece = Piece { area: first.clone(), perimeter: 0 };
        runs.push(first);
        while let Some(run) = runs.pop() {
            piece.area = piece.area.with(&run);
            piece.perimeter += 2 + 2 * run.len();
            let beside = [run.rows.start.wrapping_sub(1), run.rows.end];
            for row in beside.into_iter().filter(|&row| row < rows) {
                piece.perimeter -= drawing.ink_in(&Area { rows: row..row + 1, ..run.clone() });
                for col in run.cols.start.saturating_sub(1)..cols.min(run.cols.end + 1) {
                    runs.extend(claim(row, col));
                }
            }
        }
        pieces.push(piece);
    }
    pieces
}
