//! Where objects lie on a hexagonal map.
//!
//! The cells lie in *lines*, rows or columns, of which every second one is shifted by half a cell.

use super::document::Document;
use crate::model::Moves;
use crate::read::levels::shape::{Point, Shape};

/// All is measured in the widths and heights of a tile.
#[derive(Clone, Copy)]
pub(super) struct Hexagons {
    /// The axis that counts lines: 1 for rows, and 0 for columns.
    across: usize,
    shifts_odd: bool,
    /// From one line to the next.
    pitch: f64,
    /// In pixels.
    tile: Point,
}

impl Hexagons {
    pub fn of(map: &Document) -> Self {
        let tile = [map.tilewidth, map.tileheight].map(f64::from);
        let across = usize::from(map.staggeraxis.as_deref() != Some("x"));
        let pitch = (1.0 + (f64::from(map.hexsidelength) / tile[across]).min(1.0)) / 2.0;
        Self { across, shifts_odd: map.staggerindex.as_deref() != Some("even"), pitch, tile }
    }

    /// For a grid whose first cell is `origin`.
    pub fn moves(self, origin: Point) -> Moves {
        match (self.across, self.is_shifted(origin[self.across])) {
            (1, false) => Moves::HexOddR,
            (1, true) => Moves::HexEvenR,
            (_, false) => Moves::HexOddQ,
            (_, true) => Moves::HexEvenQ,
        }
    }

    /// The cells that a shape covers, counted from `origin`, on a grid of `size` columns and rows.
    pub fn cover(self, shape: &Shape, origin: Point, size: Point) -> Shape {
        let extents = shape.extents();
        let [first, last] = [0, 1].map(|end| self.cell_under(extents.map(|extent| extent[end])));
        let near = |axis: usize| {
            let (low, high) = (origin[axis], origin[axis] + size[axis] - 1.0);
            ((first[axis] - 1.0).max(low) as i64..=(last[axis] + 1.0).min(high) as i64)
                .map(|at| at as f64)
        };
        let around = near(1).flat_map(|y| near(0).map(move |x| [x, y]));
        let mut cells = Vec::from_iter(around.filter(|&cell| shape.holds(self.middle_of(cell))));
        let foot = self.cell_under(shape.middle());
        if cells.is_empty() {
            cells.push(foot);
            if extents.iter().any(|[low, high]| high - low > 1.0) {
                cells = self.cells_along(&shape.line(), size[0] + size[1]);
            }
        }
        let on_grid = |cell: Point| [0, 1].map(|axis| cell[axis] - origin[axis] + 0.5);
        Shape::of_cells(cells.into_iter().map(on_grid).collect(), on_grid(foot))
    }

    /// A stretch that is `longest` or more cannot lie on the map, and gets no more samples.
    fn cells_along(self, line: &[Point], longest: f64) -> Vec<Point> {
        const SAMPLES_A_TILE: f64 = 16.0;
        let mut cells = vec![self.cell_under(line[0])];
        for &[from, to] in line.windows(2).filter_map(|ends| <&[Point; 2]>::try_from(ends).ok()) {
            let samples =
                ((to[0] - from[0]).hypot(to[1] - from[1]).min(longest) * SAMPLES_A_TILE).ceil();
            for share in (1..=samples as u64).map(|sample| sample as f64 / samples) {
                let cell = self
                    .cell_under([0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])));
                if cells.last() != Some(&cell) {
                    cells.push(cell);
                }
            }
        }
        cells
    }

    fn is_shifted(self, line: f64) -> bool {
        (line.rem_euclid(2.0) == 1.0) == self.shifts_odd
    }

    fn shift(self, line: f64) -> f64 {
        if self.is_shifted(line) { 0.5 } else { 0.0 }
    }

    fn middle_of(self, cell: Point) -> Point {
        let line = cell[self.across];
        [0, 1].map(|axis| {
            0.5 + if axis == self.across {
                line * self.pitch
            } else {
                cell[axis] + self.shift(line)
            }
        })
    }

    /// Of the two lines around a point, the cell whose middle is nearest, as in Tiled.
    fn cell_under(self, point: Point) -> Point {
        let before = ((point[self.across] - 0.5) / self.pitch).floor();
        let [one, other] = [before, before + 1.0].map(|line| {
            [0, 1].map(|axis| {
                if axis == self.across { line } else { (point[axis] - self.shift(line)).floor() }
            })
        });
        let distance = |cell| {
            let [x, y] =
                [0, 1].map(|axis| (self.middle_of(cell)[axis] - point[axis]) * self.tile[axis]);
            x.hypot(y)
        };
        if distance(one) < distance(other) { one } else { other }
    }
}
