//! Pixels over a grid, at a scale that suits its size.

use std::iter::repeat_n;
use std::ops::Range;

use crate::model::{Error, ErrorKind, Grid, Hexagons, Pos, Query};

pub type Colour = [u8; 3];

const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];

/// A small map is scaled up to about this many pixels a side.
const PLEASANT_SIDE: usize = 1000;
const LARGEST_CELL: usize = 32;
const LONGEST_SIDE: usize = 4096;
/// Hexagons are this many pixels across at the least. On a map too large for that, cells are squares.
const SMALLEST_HEXAGON: usize = 6;
/// How far apart the lines of hexagons are, as a share of their width.
const LINE_PITCH: f64 = 0.866;
const BETWEEN_HEXAGONS: Colour = [222; 3];
/// The share of the picture that marks of one kind may cover, unless each keeps to its own cell.
const MOST_COVERED: f64 = 0.25;
/// The least radius, in pixels, that leaves room for a colour inside an outline.
const LEAST_OUTLINED: f64 = 4.0;
/// A mark is black, then white and smaller, then its own colour and smaller still.
const LAYERS: Range<usize> = 0..3;

#[derive(Clone, Copy)]
pub enum Shape {
    Disc,
    Square,
    Diamond,
    Octagon,
}

/// The shape and size that all marks of one kind share.
#[derive(Clone, Copy)]
pub struct Marker {
    shape: Shape,
    radius: f64,
}

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
    /// Pixels a cell, and cells a pixel. One of the two is 1.
    pub zoom: usize,
    shrink: usize,
    hexagons: Option<Hexagons>,
}

impl Canvas {
    pub fn new(grid: &Grid, query: &Query, colour: impl Fn(Pos) -> Colour) -> Result<Self, Error> {
        let side = grid.rows().max(grid.cols());
        let zoom = (PLEASANT_SIDE / side).clamp(1, LARGEST_CELL);
        if let Some(hexagons) =
            Hexagons::of(query.moves()).filter(|_| (side + 1) * SMALLEST_HEXAGON <= LONGEST_SIDE)
        {
            return Self::of_hexagons(grid, hexagons, zoom.max(SMALLEST_HEXAGON), colour);
        }
        let shrink = side.div_ceil(LONGEST_SIDE);
        let [width, height] = [grid.cols(), grid.rows()].map(|len| (len * zoom).div_ceil(shrink));
        let mut pixels = Vec::new();
        pixels.try_reserve_exact(width * height).map_err(|_| out_of_memory())?;
        match shrink {
            1 => scale_up(grid, zoom, colour, &mut pixels),
            _ => scale_down(grid, shrink, colour, &mut pixels),
        }
        Ok(Self { width, height, pixels, zoom, shrink, hexagons: None })
    }

    fn of_hexagons(
        grid: &Grid,
        hexagons: Hexagons,
        zoom: usize,
        colour: impl Fn(Pos) -> Colour,
    ) -> Result<Self, Error> {
        let [lines, length] = hexagons.xy([grid.cols(), grid.rows()]);
        let size = [lines as f64 * LINE_PITCH + 0.35, length as f64 + 0.5];
        let [width, height] = hexagons.xy(size).map(|cells| (cells * zoom as f64).ceil() as usize);
        let mut pixels = Vec::new();
        pixels.try_reserve_exact(width * height).map_err(|_| out_of_memory())?;
        pixels.resize(width * height, BETWEEN_HEXAGONS);
        let mut canvas = Self { width, height, pixels, zoom, shrink: 1, hexagons: Some(hexagons) };
        for row in 0..grid.rows() {
            for pos in (0..grid.cols()).map(|col| Pos { row, col }) {
                canvas.fill(pos, colour(pos));
            }
        }
        Ok(canvas)
    }

    pub fn fill(&mut self, cell: Pos, colour: Colour) {
        let Some(hexagons) = self.hexagons else {
            let corner = [cell.col, cell.row].map(|place| place / self.shrink * self.zoom);
            return self.square(corner, self.zoom, colour);
        };
        let half = self.zoom as f64 * 0.485;
        self.paint(self.centre(cell), half / LINE_PITCH, colour, |offset| {
            let [aside, along] = hexagons.xy(offset);
            along.max(along / 2.0 + aside * LINE_PITCH) <= half
        });
    }

    pub fn square(&mut self, [left, top]: [usize; 2], side: usize, colour: Colour) {
        for y in top..top + side {
            self.pixels[y * self.width + left..][..side].fill(colour);
        }
    }

    /// Joins the centres of the places of a walker, which are neighbours.
    pub fn line(&mut self, cells: &[Pos], size: usize, colour: Colour) {
        let inward = size.saturating_sub(1) as f64 / 2.0 * self.zoom as f64 / self.shrink as f64;
        for pair in cells.windows(2) {
            let [from, to] =
                [pair[0], pair[1]].map(|cell| self.centre(cell).map(|place| place + inward));
            self.segment(from, to, self.line_radius(), colour);
        }
    }

    pub fn line_radius(&self) -> f64 {
        (self.zoom as f64 / 7.0).max(self.side() / 700.0).max(0.5)
    }

    /// A line that is no longer than about a cell.
    pub fn segment(&mut self, from: [f64; 2], to: [f64; 2], radius: f64, colour: Colour) {
        for step in 0..=self.zoom {
            let part = step as f64 / self.zoom as f64;
            let point = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part);
            self.stamp(point, radius, Shape::Disc, colour);
        }
    }

    /// Half the edge between two cells, as a share of the distance between their centres.
    pub fn half_edge(&self) -> f64 {
        if self.hexagons.is_some() { LINE_PITCH / 3.0 } else { 0.5 }
    }

    /// The marker for `count` marks. A few are large enough to find on any map. Many are smaller,
    /// so that they neither hide the map nor take longer to draw than it does.
    pub fn marker(&self, shape: Shape, count: usize) -> Marker {
        let pixels_each = MOST_COVERED * self.pixels.len() as f64 / count.max(1) as f64;
        // A thin picture clips its marks, which can then be longer.
        let across = pixels_each.sqrt().max(pixels_each / self.width.min(self.height) as f64);
        let radius = (self.side() / 80.0).min(across / 2.0).max(self.zoom as f64 * 0.42);
        Marker { shape, radius }
    }

    pub fn mark_all(&mut self, cells: &[Pos], shape: Shape, colour: Colour) {
        let marker = self.marker(shape, cells.len());
        cells.iter().for_each(|&cell| self.mark(cell, marker, colour));
    }

    /// Colours the cells, and puts a diamond on each so that it can be found on a large map. Diamonds
    /// that overlap share one outline.
    pub fn highlight(&mut self, cells: impl ExactSizeIterator<Item = (Pos, Colour)> + Clone) {
        cells.clone().for_each(|(cell, colour)| self.fill(cell, colour));
        let marker = self.marker(Shape::Diamond, cells.len());
        if marker.radius >= LEAST_OUTLINED {
            for layer in LAYERS {
                cells
                    .clone()
                    .for_each(|(cell, colour)| self.mark_layer(cell, marker, colour, layer));
            }
        }
    }

    /// A shape with an outline, or just the cell if the marker is too small for one.
    pub fn mark(&mut self, cell: Pos, marker: Marker, colour: Colour) {
        if marker.radius < LEAST_OUTLINED {
            return self.fill(cell, colour);
        }
        for layer in LAYERS {
            self.mark_layer(cell, marker, colour, layer);
        }
    }

    fn mark_layer(&mut self, cell: Pos, marker: Marker, colour: Colour, layer: usize) {
        let Marker { shape, radius } = marker;
        let inset = layer as f64 * (radius / 7.0).max(1.0);
        let inset =
            if matches!(shape, Shape::Diamond) { inset * 1.4 - radius * 0.2 } else { inset };
        self.stamp(self.centre(cell), radius - inset, shape, [BLACK, WHITE, colour][layer]);
    }

    fn side(&self) -> f64 {
        self.width.max(self.height) as f64
    }

    pub fn centre(&self, cell: Pos) -> [f64; 2] {
        let in_cells = match self.hexagons {
            None => [cell.col, cell.row].map(|place| (place / self.shrink) as f64 + 0.5),
            Some(hexagons) => {
                let [line, halves] = hexagons.place(cell);
                hexagons.xy([line as f64 * LINE_PITCH + 0.6, (halves + 1) as f64 / 2.0])
            }
        };
        in_cells.map(|place| place * self.zoom as f64)
    }

    pub fn stamp(&mut self, centre: [f64; 2], radius: f64, shape: Shape, colour: Colour) {
        self.paint(centre, radius, colour, |[across, down]| {
            let distance = match shape {
                Shape::Disc => (across * across + down * down).sqrt(),
                Shape::Square => across.max(down),
                Shape::Diamond => across + down,
                Shape::Octagon => across.max(down).max((across + down) * 0.7) * 1.2,
            };
            distance <= radius
        });
    }

    /// Colours the pixels within `reach` of a point whose distances across and down pass a test.
    fn paint(
        &mut self,
        [centre_x, centre_y]: [f64; 2],
        reach: f64,
        colour: Colour,
        is_inside: impl Fn([f64; 2]) -> bool,
    ) {
        let span = |centre: f64, len: usize| {
            (centre - reach) as usize..len.min((centre + reach) as usize + 1)
        };
        for y in span(centre_y, self.height) {
            for x in span(centre_x, self.width) {
                if is_inside([(x as f64 + 0.5 - centre_x).abs(), (y as f64 + 0.5 - centre_y).abs()])
                {
                    self.pixels[y * self.width + x] = colour;
                }
            }
        }
    }
}

pub fn out_of_memory() -> Error {
    Error::new(ErrorKind::OutOfMemory, "the system refused the memory to draw the picture")
}

/// Adds the pixels of a picture in which a cell is `zoom` pixels a side.
fn scale_up(grid: &Grid, zoom: usize, colour: impl Fn(Pos) -> Colour, pixels: &mut Vec<Colour>) {
    let width = grid.cols() * zoom;
    for row in 0..grid.rows() {
        let line = (0..grid.cols()).map(|col| colour(Pos { row, col }));
        match zoom {
            1 => pixels.extend(line),
            _ => pixels.extend(line.flat_map(|colour| repeat_n(colour, zoom))),
        }
        for _ in 1..zoom {
            pixels.extend_from_within(pixels.len() - width..);
        }
    }
}

/// Adds the pixels of a picture in which a pixel is `shrink` cells a side. Each is their average,
/// so that a thin wall fades and does not vanish.
fn scale_down(
    grid: &Grid,
    shrink: usize,
    colour: impl Fn(Pos) -> Colour,
    pixels: &mut Vec<Colour>,
) {
    let blocks = |len: usize| (0..len).step_by(shrink).map(move |at| at..len.min(at + shrink));
    for rows in blocks(grid.rows()) {
        pixels.extend(blocks(grid.cols()).map(|cols| {
            let mut sum = [0; 3];
            for pos in rows.clone().flat_map(|row| cols.clone().map(move |col| Pos { row, col })) {
                sum.iter_mut().zip(colour(pos)).for_each(|(sum, value)| *sum += usize::from(value));
            }
            sum.map(|sum| (sum / (rows.len() * cols.len())) as u8)
        }));
    }
}
