//! Bytes to a [`Map`]. Imports only the model.
//!
//! Reading has three steps: detect the format, parse it strictly, and diagnose a failure or a
//! doubtful result. A doubt that could change an answer is an error, and never a warning.
//! `signature` detects the family of formats; `text` has a folder for each step.
//!
//! `text`, `picture` and `levels` each read one family of formats, and none imports another. The
//! files beside them, and `maze`, are the pieces that they share.

mod census;
mod contents;
mod ends;
mod features;
mod format;
mod gaps;
mod legend;
mod levels;
mod lines;
mod map;
mod markers;
mod maze;
mod options;
mod pack;
mod picture;
mod review;
mod rule;
mod settings;
mod sheet;
mod signature;
mod slips;
mod spelling;
mod symbols;
mod text;

use std::io::{BufRead, Read};
use std::str::FromStr;

pub use contents::{Contents, SymbolCount};
pub use ends::Ends;
pub use format::Format;
pub use legend::Legend;
pub(crate) use lines::LONGEST_LINE;
use lines::read_up_to;
pub use map::Map;
pub use options::MapReader;
pub use settings::Settings;
use signature::Family;

use crate::model::{Error, ErrorKind, Grid, Warning};

/// The bytes in which a format's signature is looked for.
const HEAD: usize = 4096;

impl MapReader {
    /// Reads one map, to the end of the input.
    ///
    /// # Errors
    /// If the input cannot be read, is no map, can be read in two ways, or passes a limit.
    pub fn read(&self, input: impl BufRead) -> Result<Map, Error> {
        let mut map = with_head(input, |head, input| self.read_by_signature(head, input))?;
        map.warnings.extend(levels::unused_options(self, map.format));
        Ok(map)
    }

    /// Lists what a file holds. It needs no rule, layer or level, but looks only at those that are chosen.
    ///
    /// ```
    /// let contents = wallbreak::MapReader::new().inspect("0,7,7".as_bytes())?;
    /// assert_eq!((&*contents.symbols[0].symbol, contents.symbols[0].count), ("7", 2));
    /// # Ok::<(), wallbreak::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`read`](Self::read), but for symbols that nothing defines and choices that are not made.
    pub fn inspect(&self, input: impl BufRead) -> Result<Contents, Error> {
        with_head(input, |head, input| {
            if let Family::Level(format) = signature::family(head, self.format)? {
                return levels::inspect(input, self, format);
            }
            let map = Self { takes_census: true, ..self.clone() }.read_by_signature(head, input)?;
            Ok(Contents {
                format: map.format,
                size: Some((map.grid.rows(), map.grid.cols())),
                levels: Vec::new(),
                layers: Vec::new(),
                symbols: map.symbol_counts,
            })
        })
    }

    /// `input` still begins with `head`.
    fn read_by_signature(&self, head: &[u8], input: &mut dyn BufRead) -> Result<Map, Error> {
        match signature::family(head, self.format)? {
            Family::Picture => picture::read(input, self),
            Family::Level(format) => levels::read(input, self, format),
            Family::Text => text::read(input, self, head.len() < HEAD),
        }
    }
}

fn invalid(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidMap, cause)
}

/// Gives `read` the first bytes of the input, and the whole of it.
fn with_head<T>(
    mut input: impl BufRead,
    read: impl FnOnce(&[u8], &mut dyn BufRead) -> Result<T, Error>,
) -> Result<T, Error> {
    let head = read_up_to(&mut input, HEAD as u64)?;
    // A terminal reports its end only once, so it must not be asked again.
    let rest = input.take(if head.len() < HEAD { 0 } else { u64::MAX });
    read(&head, &mut head.as_slice().chain(rest))
}

/// Reads a map in any text format, and keeps only its cells.
///
/// A grid has no warnings, so a title or a header row is an error here. A [`Map`] skips those.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let map: Map = text.parse()?;
        map.warnings.iter().find_map(Warning::as_lost_row).map_or(Ok(map.grid), Err)
    }
}

/// Reads a map in any text format.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        MapReader::new().read(text.as_bytes())
    }
}
