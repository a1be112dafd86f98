//! The cells that an object's box covers.

use std::ops::Range;

/// `[x, y]`
pub(super) type Point = [f64; 2];

/// A box, which may be turned or slanted: its corners in order, measured in cells.
pub(super) struct Shape([Point; 4]);

impl Shape {
    /// The box between two opposite corners, with `place` taking each corner to the grid.
    pub fn new([left, top]: Point, [right, bottom]: Point, place: impl Fn(Point) -> Point) -> Self {
        // A quarter turn is not exact, and must not move an edge across the middle of a cell.
        let snap = |value: f64| (value * 1_048_576.0).round() / 1_048_576.0;
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
        Self(corners.map(|corner| place(corner).map(snap)))
    }

    /// The one cell under the middle of the box.
    pub fn middle_cell(&self) -> Self {
        let [x, y] = [0, 1].map(|axis| self.0[0][axis].midpoint(self.0[2][axis]).floor());
        Self::new([x, y], [x + 1.0, y + 1.0], |corner| corner)
    }

    pub fn covers_a_cell(&self, rows: usize, cols: usize) -> bool {
        self.rows(rows).any(|row| !self.cols(row, cols).is_empty())
    }

    /// Those of the map's `rows` whose middle line crosses the box.
    pub fn rows(&self, rows: usize) -> Range<usize> {
        middles_between(self.0.iter().map(|&[_, y]| y), rows)
    }

    /// The cells of a row whose middle is in the box. Its top and left edges belong to it.
    pub fn cols(&self, row: usize, cols: usize) -> Range<usize> {
        let y = row as f64 + 0.5;
        let crossings = (0..4).filter_map(|corner| {
            let ([x0, y0], [x1, y1]) = (self.0[corner], self.0[(corner + 1) % 4]);
            ((y0 <= y) != (y1 <= y)).then(|| x0 + (x1 - x0) * (y - y0) / (y1 - y0))
        });
        middles_between(crossings, cols)
    }
}

fn middles_between(bounds: impl Iterator<Item = f64> + Clone, len: usize) -> Range<usize> {
    let first_from = |bound: f64| ((bound - 0.5).ceil() as usize).min(len);
    let low = bounds.clone().fold(f64::INFINITY, f64::min);
    first_from(low)..first_from(bounds.fold(f64::NEG_INFINITY, f64::max))
}
