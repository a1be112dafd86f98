//! The PNG pictures. Marks differ in shape as well as in colour.

use std::fmt;
use std::io::{self, Write};

use super::canvas::{Canvas, Colour, Shape, out_of_memory};
use super::{Palette, design, layout, passages};
use crate::{Answer, Cell, Cost, Distances, Error, Grid, Pos, Query, Route, Shortcuts};

/// The ground that a wide walker passes over.
const TRAIL: Colour = [205, 228, 245];

/// An answer drawn over its map, whose longer side is at most 4096 pixels, apart from any key. Needs the crate's feature `render`.
///
/// # Errors
/// Drawing fails if a position is off the grid, as with an answer about another one, or if the
/// system refuses the memory.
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
    /// Any answer to `query`, with the starts and the goals.
    ///
    /// | Answer | What is drawn |
    /// |---|---|
    /// | A route | as [`route`](Self::route) |
    /// | Distances | a heat map, with the starts or the goals that they are measured from |
    /// | Shortcuts | as [`shortcuts`](Self::shortcuts), with the ten best marked |
    /// | Zones | open cells in one colour for each number of breaks, with a key below the map |
    /// | A check | a diamond on each cell of a goal that fails; any items and doors, the longest order in numbers, and ground out of reach in violet |
    /// | A corridor | its cells, dark where the route through them is cheap, and its walls in orange |
    /// | Chokepoints | diamonds: orange where no route is left, else dark where they add most |
    /// | A reinforcement | a diamond on each wall to build |
    /// | A tradeoff, no route | only the ends |
    pub fn answer(grid: &Grid, query: &Query, answer: &Answer) -> Result<Self, Error> {
        let canvas = match answer {
            Answer::Distances(distances) => return Self::distances(grid, distances),
            Answer::Shortcuts(shortcuts) => return Self::shortcuts(grid, query, shortcuts, 10),
            Answer::Check(check) => return design::check(grid, query, check).map(Self),
            Answer::Zones(zones) => design::zones(grid, query, zones)?,
            Answer::Corridor(corridor) => design::corridor(grid, query, corridor)?,
            Answer::Chokepoints(chokepoints) => design::chokepoints(grid, query, chokepoints)?,
            Answer::Reinforcement(found) => design::new_walls(grid, query, found.walls())?,
            _ => return Self::route(grid, query, answer.route()),
        };
        Self::with_ends(canvas, grid, query)
    }

    /// The starts and the goals, and any route with its broken walls. A link that it takes is an arc of dots.
    pub fn route(grid: &Grid, query: &Query, route: Option<&Route>) -> Result<Self, Error> {
        let mut canvas = Canvas::new(grid, query, |pos| ground(grid, pos))?;
        if let Some(route) = route {
            route.cells().iter().try_for_each(|&pos| grid.check(pos))?;
            layout::trail(grid, route, query.size()).for_each(|cell| canvas.fill(cell, TRAIL));
            route.broken_walls().iter().for_each(|&wall| canvas.fill(wall, Palette::BROKEN));
            for stretch in layout::stretches(grid, route) {
                canvas.line(stretch, query.size(), Palette::ROUTE);
            }
            let radius = canvas.line_radius();
            passages::arcs(&mut canvas, &layout::jumps(grid, route), radius, Palette::ROUTE);
            canvas.mark_all(route.broken_walls(), Shape::Diamond, Palette::BROKEN);
        }
        Self::with_ends(canvas, grid, query)
    }

    fn distances(grid: &Grid, distances: &Distances) -> Result<Self, Error> {
        let farthest = distances.reached().map(|(_, cost)| cost).max().unwrap_or_default();
        let share = |cost: Cost| cost.to_f64() / farthest.to_f64().max(1.0);
        let canvas = Canvas::new(grid, &distances.query, |pos| match distances.get(pos) {
            None => ground(grid, pos),
            Some(cost) => Palette::heated_cell(grid.get(pos).unwrap_or(Cell::SOLID), share(cost)),
        })?;
        Self::with_ends(canvas, grid, &distances.query)
    }

    /// Every shortcut coloured by what it saves, and the `top` best marked.
    pub fn shortcuts(
        grid: &Grid,
        query: &Query,
        shortcuts: &Shortcuts,
        top: usize,
    ) -> Result<Self, Error> {
        let mut canvas = Canvas::new(grid, query, |pos| ground(grid, pos))?;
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

    /// The bytes of a PNG file. It fails only if the system refuses the memory.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut png = Growing(Vec::new());
        self.write_png(&mut png).map_err(|_| out_of_memory())?;
        Ok(png.0)
    }

    /// Writes the picture as a PNG file. It fails only if `out` does.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let Canvas { width, height, pixels, .. } = &self.0;
        let mut out = Watched { out, failure: None };
        let mut encoder = png::Encoder::new(&mut out, *width as u32, *height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| {
            let mut rows = writer.stream_writer_with_size(1 << 16)?;
            rows.write_all(pixels.as_flattened())?;
            rows.finish()?;
            writer.finish()
        });
        out.failure.map_or_else(|| written.map_err(io::Error::other), Err)
    }

    fn with_ends(mut canvas: Canvas, grid: &Grid, query: &Query) -> Result<Self, Error> {
        query.starts().iter().chain(query.goals()).try_for_each(|&pos| grid.check(pos))?;
        passages::draw(&mut canvas, grid);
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

/// Keeps the first failure, since the encoder passes over one in its last chunk of pixels.
struct Watched<W> {
    out: W,
    failure: Option<io::Error>,
}

impl<W> Watched<W> {
    fn attempt(&mut self, work: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        if self.failure.is_none() {
            self.failure = work(&mut self.out).err();
        }
        self.failure.as_ref().map_or(Ok(()), |_| Err(io::ErrorKind::Other.into()))
    }
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush)
    }
}

/// Bytes in memory, which fail to grow where a `Vec` would abort.
struct Growing(Vec<u8>);

impl Write for Growing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn ground(grid: &Grid, pos: Pos) -> Colour {
    Palette::cell(grid.get(pos).unwrap_or(Cell::SOLID))
}
