//! Bytes to a [`Map`]: one file a format, and the pieces that they share. Imports only the model.

mod ascii;
mod contest;
mod detect;
mod fields;
mod gaps;
mod headings;
mod legend;
mod lines;
mod list;
mod map;
mod matrix;
mod movingai;
mod pack;
#[cfg(feature = "png")]
mod png;
mod sheet;
mod symbols;
mod titles;

use std::io::{BufRead, Read};
use std::str::FromStr;

pub use legend::Legend;
use lines::{Lines, read_up_to};
pub use map::Map;
use sheet::Sheet;

use crate::model::{Error, Grid};

/// The ways to write a map down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `N M` or `N M K`, then N rows of digits, joined or spaced. 0 is open and 1 a wall.
    Contest,
    /// Values with no header: joined digits, CSV, or nested lists. 0 is open and 1 a wall.
    Matrix,
    /// One character a cell: `.` and space are open, `#` and `█` walls, `X` solid, `S`, `A` and `@`
    /// the start, and `E`, `G` and `B` goals.
    Ascii,
    /// The maps of the MovingAI benchmarks: `.`, `G` and `S` are open; `@`, `O`, `T` and `W` walls.
    MovingAi,
    /// One pixel a cell, dark for a wall. Needs the crate's feature `png`.
    Png,
}

/// Reads maps. It tells the format from the content, and prefers an error to a guess.
///
/// Time and memory grow in proportion to the input; a header alone allocates nothing large.
///
/// ```
/// use wallbreak::{Budget, MapReader};
///
/// let map = MapReader::new().read("2 3 5\r\n010\r\n000\r\n".as_bytes())?;
/// assert_eq!((map.grid().rows(), map.grid().cols()), (2, 3));
/// assert_eq!(map.budget(), Some(Budget::at_most(5)));
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MapReader {
    format: Option<Format>,
    legend: Legend,
    max_cells: usize,
    #[cfg_attr(not(feature = "png"), allow(dead_code))]
    threshold: u8,
}

impl Default for MapReader {
    fn default() -> Self {
        Self { format: None, legend: Legend::new(), max_cells: Grid::MAX_CELLS, threshold: 128 }
    }
}

impl MapReader {
    /// A reader of any format, with the default symbols.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the format, which settles doubt.
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Adds to or overrides the format's default symbols.
    #[must_use]
    pub fn with_legend(self, legend: Legend) -> Self {
        Self { legend, ..self }
    }

    /// Lowers the size limit from [`Grid::MAX_CELLS`].
    #[must_use]
    pub fn with_max_cells(self, cells: usize) -> Self {
        Self { max_cells: cells.min(Grid::MAX_CELLS), ..self }
    }

    /// Sets the brightness below which a pixel of a PNG is a wall; 128 unless given.
    #[must_use]
    pub fn with_threshold(self, threshold: u8) -> Self {
        Self { threshold, ..self }
    }

    /// Reads one map, to the end of the input.
    ///
    /// # Errors
    /// If the input cannot be read, is no map, can be read in two ways, or passes a limit.
    pub fn read(&self, mut input: impl BufRead) -> Result<Map, Error> {
        let signature = read_up_to(&mut input, 4)?;
        let mut input = signature.as_slice().chain(input);
        match self.format {
            Some(Format::Png) => self.read_picture(&mut input),
            None if signature == b"\x89PNG" => self.read_picture(&mut input),
            _ => self.read_text(&mut input),
        }
    }

    fn read_text(&self, input: &mut dyn BufRead) -> Result<Map, Error> {
        let lines = &mut Lines::new(input, self.max_cells);
        let head = lines.peek()?;
        if matches!(self.format, None | Some(Format::Matrix)) && list::begins(head, &self.legend) {
            let mut sheet = Sheet::new(self, Format::Matrix);
            list::read(lines, &mut sheet)?;
            return sheet.finish();
        }
        let titles = titles::count(head, &self.legend);
        let format =
            self.format.map_or_else(|| detect::format(&head[titles..], &self.legend), Ok)?;
        let mut sheet = Sheet::new(self, format);
        let title = titles::skip(lines, titles, &mut sheet)?;
        match format {
            Format::Contest => contest::read(lines, &mut sheet),
            Format::Ascii => ascii::read(lines, &mut sheet),
            Format::MovingAi => movingai::read(lines, &mut sheet),
            _ => matrix::read(lines, &mut sheet, title.as_ref()),
        }?;
        sheet.finish()
    }

    #[cfg(feature = "png")]
    fn read_picture(&self, input: &mut dyn BufRead) -> Result<Map, Error> {
        let mut sheet = Sheet::new(self, Format::Png);
        png::read(input, &mut sheet)?;
        sheet.finish()
    }

    #[cfg(not(feature = "png"))]
    fn read_picture(&self, _: &mut dyn BufRead) -> Result<Map, Error> {
        let cause = "to read a PNG, build wallbreak with its feature `png`";
        Err(Error::new(crate::ErrorKind::InvalidMap, cause))
    }
}

/// Reads a map in any text format, and keeps only its cells.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Map::into_grid)
    }
}

/// Reads a map in any text format.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        MapReader::new().read(text.as_bytes())
    }
}
