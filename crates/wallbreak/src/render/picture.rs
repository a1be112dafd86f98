//! The PNG pictures. Marks differ in shape as well as in colour.

use std::fmt;
use std::io::{self, Write};

use super::Palette;
use super::canvas::{Canvas, Colour, Shape};
use crate::model::{Cell, Distances, Error, Grid, Pos, Query, Route, Shortcuts};

/// An answer drawn over its map, at most 4096 pixels a side. Needs the crate's feature `render`.
///
/// # Errors
/// Drawing fails if a position is off the grid, as with an answer about another one.
///
/// ```
/// use wallbreak::{Budget, Grid, Picture, Pos, Query, Solver};
///
/// let grid: Grid = "1 3\n010".parse()?;
/// let query = Query::new(Pos::xy(0, 0), Pos::xy(2, 0), Budget::at_most(1));
/// let route = Solver::new().shortest(&grid, &query)?;
/// let mut png = Vec::new();
/// Picture::route(&grid, &query, route.as_ref())?.write_png(&mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), wallbreak::Error>(())
/// ```
pub struct Picture(Canvas);

impl Picture {
    /// The starts and the goals, and any route with its broken walls.
    pub fn route(grid: &Grid, query: &Query, route: Option<&Route>) -> Result<Self, Error> {
        let mut canvas = Canvas::new(grid, |pos| ground(grid, pos));
        if let Some(route) = route {
            route.cells().iter().try_for_each(|&pos| grid.check(pos))?;
            route.broken_walls().iter().for_each(|&wall| canvas.fill(wall, Palette::BROKEN));
            canvas.line(route.cells(), Palette::ROUTE);
            canvas.mark_all(route.broken_walls(), Shape::Diamond, Palette::BROKEN);
        }
        Self::with_ends(canvas, grid, query)
    }

    /// A heat map, with the starts or the goals that the distances are measured from.
    pub fn distances(grid: &Grid, distances: &Distances) -> Result<Self, Error> {
        let farthest = distances.reached().map(|(_, cost)| cost).max().unwrap_or_default();
        let canvas = Canvas::new(grid, |pos| match distances.get(pos) {
            None => ground(grid, pos),
            Some(cost) => {
                let share = cost.to_f64() / farthest.to_f64().max(1.0);
                Palette::heated_cell(grid.get(pos).unwrap_or(Cell::SOLID), share)
            }
        });
        Self::with_ends(canvas, grid, &distances.query)
    }

    /// Every shortcut coloured by what it saves, and the `top` best marked.
    pub fn shortcuts(
        grid: &Grid,
        query: &Query,
        shortcuts: &Shortcuts,
        top: usize,
    ) -> Result<Self, Error> {
        let mut canvas = Canvas::new(grid, |pos| ground(grid, pos));
        let mut costs = shortcuts.iter().map(|shortcut| shortcut.cost().to_f64());
        let best = costs.next().unwrap_or(0.0);
        let worst =
            shortcuts.baseline().map(|cost| cost.to_f64()).or(costs.next_back()).unwrap_or(best);
        let diamond = canvas.marker(Shape::Diamond, top.min(shortcuts.iter().len()));
        // The best come last, to lie on top.
        for (rank, shortcut) in shortcuts.iter().enumerate().rev() {
            grid.check(shortcut.wall())?;
            let share = (shortcut.cost().to_f64() - best) / (worst - best).max(f64::EPSILON);
            let colour = Palette::heat(share);
            canvas.fill(shortcut.wall(), colour);
            if rank < top {
                canvas.mark(shortcut.wall(), diamond, colour);
            }
        }
        Self::with_ends(canvas, grid, query)
    }

    /// Writes the picture as a PNG file. It fails only if `out` does.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let Canvas { width, height, pixels, .. } = &self.0;
        let mut encoder = png::Encoder::new(out, *width as u32, *height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(pixels.as_flattened())?;
            writer.finish()
        });
        written.map_err(|error| match error {
            png::EncodingError::IoError(error) => error,
            error => io::Error::other(error),
        })
    }

    fn with_ends(mut canvas: Canvas, grid: &Grid, query: &Query) -> Result<Self, Error> {
        query.starts().iter().chain(query.goals()).try_for_each(|&pos| grid.check(pos))?;
        canvas.mark_all(query.goals(), Shape::Square, Palette::GOAL);
        canvas.mark_all(query.starts(), Shape::Disc, Palette::START);
        Ok(Self(canvas))
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture")
            .field("width", &self.0.width)
            .field("height", &self.0.height)
            .finish_non_exhaustive()
    }
}

fn ground(grid: &Grid, pos: Pos) -> Colour {
    Palette::cell(grid.get(pos).unwrap_or(Cell::SOLID))
}
