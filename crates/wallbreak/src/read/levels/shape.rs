//! The cells that an object covers. Everything is measured in cells.

use std::ops::Range;

/// `[x, y]`
pub(super) type Point = [f64; 2];

/// How far beyond the map a shape is searched for the middle of a cell.
const MARGIN: f64 = 64.0;

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "tiled"), allow(dead_code))]
pub(super) enum Form {
    /// Four corners in order. It may be turned or slanted.
    Box,
    /// The ellipse within such a box.
    Ellipse,
    Polygon,
    Polyline,
    /// Each point is the middle of one cell, in reading order.
    Cells,
}

pub(super) struct Shape {
    form: Form,
    points: Vec<Point>,
    /// The middle of the box around it, before it was turned.
    middle: Point,
}

/// The corners of the box between two opposite ones.
pub(super) fn corners([left, top]: Point, [right, bottom]: Point) -> Vec<Point> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The outline of a box of this size whose shorter sides are half circles.
#[cfg(feature = "tiled")]
pub(super) fn capsule([width, height]: Point) -> Vec<Point> {
    const POINTS_A_CORNER: u32 = 32;
    let radius = width.min(height) / 2.0;
    let centres = corners([radius; 2], [width - radius, height - radius]);
    let round_corner = |(corner, [x, y]): (u32, Point)| {
        (0..=POINTS_A_CORNER).map(move |point| {
            let quarters = f64::from(corner + 2) + f64::from(point) / f64::from(POINTS_A_CORNER);
            let (sin, cos) = (quarters * std::f64::consts::FRAC_PI_2).sin_cos();
            [x + radius * cos, y + radius * sin]
        })
    };
    (0..).zip(centres).flat_map(round_corner).collect()
}

impl Shape {
    /// `place` takes each point to the grid.
    pub fn new(form: Form, mut points: Vec<Point>, place: impl Fn(Point) -> Point) -> Self {
        // A quarter turn is not exact, and must not move an edge across the middle of a cell.
        let place = |point| place(point).map(|value| (value * 1_048_576.0).round() / 1_048_576.0);
        if points.is_empty() {
            points.push([0.0; 2]);
        }
        let middle = place([0, 1].map(|axis| extent(&points, axis)).map(|[a, b]| a.midpoint(b)));
        points.iter_mut().for_each(|point| *point = place(*point));
        Self { form, points, middle }
    }

    pub fn middle(&self) -> Point {
        self.middle
    }

    /// From the middles of cells, at least one. It stands in the cell under `middle`.
    #[cfg(feature = "tiled")]
    pub fn of_cells(mut points: Vec<Point>, middle: Point) -> Self {
        points.sort_unstable_by(|a, b| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
        points.dedup();
        Self { form: Form::Cells, points, middle }
    }

    #[cfg(feature = "tiled")]
    pub fn holds(&self, [x, y]: Point) -> bool {
        match self.form {
            Form::Ellipse => self.chord(y).is_some_and(|[left, right]| (left..right).contains(&x)),
            Form::Box | Form::Polygon => self.crossings(y).partition_point(|&at| at <= x) % 2 == 1,
            Form::Polyline | Form::Cells => false,
        }
    }

    /// The line that stands for it where it holds the middle of no cell.
    #[cfg(feature = "tiled")]
    pub fn line(&self) -> Vec<Point> {
        match self.form {
            Form::Box | Form::Ellipse => self.long_axis().to_vec(),
            Form::Polygon => [&self.points[..], &self.points[..1]].concat(),
            Form::Polyline | Form::Cells => self.points.clone(),
        }
    }

    /// The one cell under its middle.
    pub fn middle_cell(&self) -> Self {
        Self::cell_under(self.middle)
    }

    pub fn cell_under(point: Point) -> Self {
        let [x, y] = point.map(f64::floor);
        Self { form: Form::Box, points: corners([x, y], [x + 1.0, y + 1.0]), middle: point }
    }

    /// The least and the greatest x, and the same for y.
    #[cfg(feature = "tiled")]
    pub fn extents(&self) -> [[f64; 2]; 2] {
        [0, 1].map(|axis| extent(&self.points, axis))
    }

    /// What stands for it on a map of this size. A shape that slips between the middles of cells
    /// becomes the line along it, or one cell if it is no longer than that.
    pub fn thickened(mut self, rows: usize, cols: usize) -> Self {
        let has_middles = |shape: &Self, row: i64| !shape.unclipped(row as f64).is_empty();
        let near = middles(extent(&self.points, 1), -MARGIN, rows as f64 + MARGIN);
        let holds_middles = near.into_iter().any(|row| has_middles(&self, row));
        let fits_a_cell = [0, 1].iter().all(|&axis| length(extent(&self.points, axis)) <= 1.0);
        match self.form {
            _ if fits_a_cell && !holds_middles => return self.middle_cell(),
            Form::Polygon if !holds_middles => self.points.push(self.points[0]),
            Form::Box | Form::Ellipse if !holds_middles => self.points = self.long_axis().to_vec(),
            Form::Box if self.has_gaps(rows, cols) => self.points = self.long_axis().to_vec(),
            _ => return self,
        }
        Self { form: Form::Polyline, ..self }
    }

    /// Whether a slanted box holds middles only here and there, like a fence with holes.
    fn has_gaps(&self, rows: usize, cols: usize) -> bool {
        let [a, b, _, d] = self.box_corners();
        let (u, v) = (minus(b, a), minus(d, a));
        let is_thin = cross(u, v).abs() < u[0].hypot(u[1]).max(v[0].hypot(v[1]));
        let axis = self.long_axis();
        let along = usize::from(length(extent(&axis, 1)) >= length(extent(&axis, 0)));
        let points = self.points.iter().map(|point| [point[1 - along], point[along]]).collect();
        let upright = Self { points, ..*self };
        // Its slanted ends may miss a middle without leaving a hole.
        let [low, high] = extent(&axis, along);
        let mut lines = middles([low + 0.5, high - 0.5], 0.0, [cols, rows][along] as f64);
        is_thin && lines.any(|line| upright.unclipped(line as f64).is_empty())
    }

    fn box_corners(&self) -> [Point; 4] {
        [0, 1, 2, 3].map(|corner| self.points[corner])
    }

    fn long_axis(&self) -> [Point; 2] {
        let [a, b, c, d] = self.box_corners();
        let between = |p: Point, q: Point| [p[0].midpoint(q[0]), p[1].midpoint(q[1])];
        let [ab, ad] = [b, d].map(|corner| minus(corner, a)).map(|[x, y]| x.hypot(y));
        if ab >= ad { [between(a, d), between(b, c)] } else { [between(a, b), between(d, c)] }
    }

    pub fn covers_a_cell(&self, rows: usize, cols: usize) -> bool {
        self.rows(rows).any(|row| self.spans(row, cols).next().is_some())
    }

    /// Those of the map's `rows` that it may cover.
    pub fn rows(&self, rows: usize) -> Range<usize> {
        let [top, bottom] = extent(&self.points, 1);
        (top as usize).min(rows)..((bottom + 1.0) as usize).min(rows)
    }

    /// The cells that it covers in a row. Those of a polyline may overlap.
    pub fn spans(&self, row: usize, cols: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let clip = move |col: i64| col.clamp(0, cols as i64) as usize;
        let spans = self.unclipped(row as f64).into_iter();
        spans.map(move |span| clip(span.start)..clip(span.end)).filter(|span| !span.is_empty())
    }

    fn unclipped(&self, row: f64) -> Vec<Range<i64>> {
        let between = |ends| middles(ends, f64::MIN, f64::MAX);
        let mut spans: Vec<_> = match self.form {
            Form::Polyline => {
                self.points.windows(2).filter_map(|ends| passed(ends[0], ends[1], row)).collect()
            }
            Form::Cells => {
                let from_here = &self.points[self.points.partition_point(|point| point[1] < row)..];
                let in_row = from_here.iter().take_while(|point| point[1] < row + 1.0);
                in_row.map(|&[x, _]| between([x - 0.5, x + 0.5])).collect()
            }
            Form::Ellipse => self.chord(row + 0.5).map(between).into_iter().collect(),
            Form::Box | Form::Polygon => {
                self.crossings(row + 0.5).as_chunks().0.iter().copied().map(between).collect()
            }
        };
        spans.retain(|span| !span.is_empty());
        spans
    }

    /// Where a level line crosses the outline, from left to right.
    fn crossings(&self, y: f64) -> Vec<f64> {
        let edges = self.points.iter().zip(self.points.iter().cycle().skip(1));
        let crossed = edges.filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
        let mut crossings: Vec<_> = crossed.map(|(&from, &to)| x_at(from, to, y)).collect();
        crossings.sort_unstable_by(f64::total_cmp);
        crossings
    }

    /// Where a level line enters and leaves the ellipse.
    fn chord(&self, y: f64) -> Option<[f64; 2]> {
        let [a, b, _, d] = self.box_corners();
        // Its points are `middle + u cos t + v sin t`.
        let [u, v] = [b, d].map(|corner| minus(corner, a).map(|side| side / 2.0));
        let (height_squared, dy) = (u[1] * u[1] + v[1] * v[1], y - self.middle[1]);
        let x = self.middle[0] + dy * (u[0] * u[1] + v[0] * v[1]) / height_squared;
        let half = cross(u, v).abs() * (height_squared - dy * dy).sqrt() / height_squared;
        (half > 0.0).then_some([x - half, x + half])
    }
}

/// The cells of a row that a segment runs through. To touch one at a point is not enough, and a grid
/// line belongs to the cell below or to the right.
fn passed(from: Point, to: Point, row: f64) -> Option<Range<i64>> {
    let [top, bottom] = extent(&[from, to], 1);
    let [a, b] = if top == bottom {
        (top.floor() == row && from != to).then_some([from[0], to[0]])?
    } else {
        let (top, bottom) = (top.max(row), bottom.min(row + 1.0));
        (top < bottom).then(|| [top, bottom].map(|y| x_at(from, to, y)))?
    };
    let first = a.min(b).floor();
    Some(first as i64..a.max(b).ceil().max(first + 1.0) as i64)
}

fn x_at([x0, y0]: Point, [x1, y1]: Point, y: f64) -> f64 {
    x0 + (x1 - x0) * (y - y0) / (y1 - y0)
}

/// The cells from `first` to before `end` whose middle is at or after `low`, and before `high`.
fn middles([low, high]: [f64; 2], first: f64, end: f64) -> Range<i64> {
    let cell = |bound: f64| (bound - 0.5).ceil().clamp(first, end) as i64;
    cell(low)..cell(high)
}

fn extent(points: &[Point], axis: usize) -> [f64; 2] {
    let widen =
        |[low, high]: [f64; 2], point: &Point| [low.min(point[axis]), high.max(point[axis])];
    points.iter().fold([f64::INFINITY, f64::NEG_INFINITY], widen)
}

fn length([low, high]: [f64; 2]) -> f64 {
    high - low
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn cross(u: Point, v: Point) -> f64 {
    u[0] * v[1] - u[1] * v[0]
}
