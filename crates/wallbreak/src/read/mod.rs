//! Bytes to a [`Map`]: one file a format, and the pieces that they share. Imports only the model.

mod contest;
mod fields;
mod legend;
mod lines;
mod map;
mod pack;
mod sheet;
mod symbols;

use std::io::BufRead;
use std::str::FromStr;

pub use legend::Legend;
use lines::Lines;
pub use map::Map;
use sheet::Sheet;

use crate::model::{Error, Grid};

/// The ways to write a map down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `N M` or `N M K`, then N rows of digits, joined or spaced. 0 is open and 1 a wall.
    Contest,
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
}

impl Default for MapReader {
    fn default() -> Self {
        Self { format: None, legend: Legend::new(), max_cells: Grid::MAX_CELLS }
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

    /// Reads one map, to the end of the input.
    ///
    /// # Errors
    /// If the input cannot be read, is no map, can be read in two ways, or passes a limit.
    pub fn read(&self, mut input: impl BufRead) -> Result<Map, Error> {
        self.read_text(&mut input)
    }

    fn read_text(&self, input: &mut dyn BufRead) -> Result<Map, Error> {
        let mut sheet = Sheet::new(self, Format::Contest);
        contest::read(&mut Lines::new(input, self.max_cells), &mut sheet)?;
        sheet.finish()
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
