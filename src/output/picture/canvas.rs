//! Pixels over a grid, at a scale that suits its size.

use wallbreak::{Grid, Pos};

use super::{BLACK, WHITE};

pub type Colour = [u8; 3];

/// A small map is scaled up to about this many pixels a side.
const PLEASANT_SIDE: usize = 1000;
const LARGEST_CELL: usize = 32;
const LONGEST_SIDE: usize = 4096;

#[derive(Clone, Copy)]
pub enum Shape {
    Disc,
    Square,
    Diamond,
}

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
    /// Pixels a cell, and cells a pixel. One of the two is 1.
    zoom: usize,
    shrink: usize,
}

impl Canvas {
    pub fn new(grid: &Grid, colour: impl Fn(Pos) -> Colour) -> Self {
        let side = grid.rows().max(grid.cols());
        let zoom = (PLEASANT_SIDE / side).clamp(1, LARGEST_CELL);
        let shrink = side.div_ceil(LONGEST_SIDE);
        let [width, height] = [grid.cols(), grid.rows()].map(|len| (len * zoom).div_ceil(shrink));
        let cells = |pixel: usize, len: usize| {
            pixel * shrink / zoom..len.min(pixel * shrink / zoom + shrink)
        };
        // An average, so that a thin wall fades and does not vanish.
        let average = |y, x| {
            let (rows, cols) = (cells(y, grid.rows()), cells(x, grid.cols()));
            let (count, mut sum) = (rows.len() * cols.len(), [0; 3]);
            for pos in rows.flat_map(|row| cols.clone().map(move |col| Pos { row, col })) {
                sum.iter_mut().zip(colour(pos)).for_each(|(sum, value)| *sum += usize::from(value));
            }
            sum.map(|sum| (sum / count) as u8)
        };
        let pixels =
            (0..width * height).map(|index| average(index / width, index % width)).collect();
        Self { width, height, pixels, zoom, shrink }
    }

    pub fn fill(&mut self, cell: Pos, colour: Colour) {
        self.stamp(self.centre(cell), self.zoom as f64 / 2.0, Shape::Square, colour);
    }

    /// Joins the centres of neighbouring cells.
    pub fn line(&mut self, cells: &[Pos], colour: Colour) {
        let radius = (self.zoom as f64 / 7.0).max(self.side() / 700.0).max(0.5);
        for pair in cells.windows(2) {
            let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
            for step in 0..=self.zoom {
                let part = step as f64 / self.zoom as f64;
                let point = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part);
                self.stamp(point, radius, Shape::Disc, colour);
            }
        }
    }

    /// A shape with an outline, large enough to find on any map.
    pub fn mark(&mut self, cell: Pos, shape: Shape, colour: Colour) {
        let radius = (self.zoom as f64 * 0.42).max(self.side() / 80.0);
        let rim = (radius / 7.0).max(1.0);
        for (inset, colour) in [(0.0, BLACK), (rim, WHITE), (2.0 * rim, colour)] {
            let inset =
                if matches!(shape, Shape::Diamond) { inset * 1.4 - radius * 0.2 } else { inset };
            self.stamp(self.centre(cell), radius - inset, shape, colour);
        }
    }

    fn side(&self) -> f64 {
        self.width.max(self.height) as f64
    }

    fn centre(&self, cell: Pos) -> [f64; 2] {
        [cell.col, cell.row].map(|place| ((place / self.shrink) as f64 + 0.5) * self.zoom as f64)
    }

    fn stamp(&mut self, [centre_x, centre_y]: [f64; 2], radius: f64, shape: Shape, colour: Colour) {
        let span = |centre: f64, len: usize| {
            (centre - radius) as usize..len.min((centre + radius) as usize + 1)
        };
        for y in span(centre_y, self.height) {
            for x in span(centre_x, self.width) {
                let (across, down) =
                    ((x as f64 + 0.5 - centre_x).abs(), (y as f64 + 0.5 - centre_y).abs());
                let distance = match shape {
                    Shape::Disc => (across * across + down * down).sqrt(),
                    Shape::Square => across.max(down),
                    Shape::Diamond => across + down,
                };
                if distance <= radius {
                    self.pixels[y * self.width + x] = colour;
                }
            }
        }
    }
}
