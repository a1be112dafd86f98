//! Bytes to a [`Map`]. Imports only the model.
//!
//! `text`, `picture` and `levels` each read one family of formats, and none imports another. The
//! files beside them, and `maze`, are the pieces that they share.

mod contents;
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
mod rule;
mod sheet;
mod spelling;
mod symbols;
mod text;

use std::io::{BufRead, Read};
use std::str::FromStr;

pub use contents::{Contents, SymbolCount};
pub use format::Format;
pub use legend::Legend;
use lines::read_up_to;
pub use map::{Ends, Map};
pub use options::MapReader;

use crate::model::{Error, Grid};

/// The bytes in which a format's signature is looked for.
const HEAD: usize = 4096;

impl MapReader {
    /// Reads one map, to the end of the input.
    ///
    /// # Errors
    /// If the input cannot be read, is no map, can be read in two ways, or passes a limit.
    pub fn read(&self, mut input: impl BufRead) -> Result<Map, Error> {
        let head = read_up_to(&mut input, HEAD as u64)?;
        // A terminal reports its end only once, so it must not be asked again.
        let rest = input.take(if head.len() < HEAD { 0 } else { u64::MAX });
        let mut map = self.read_by_signature(&head, &mut head.as_slice().chain(rest))?;
        map.warnings.extend(levels::unused_options(self, map.format));
        Ok(map)
    }

    /// `input` still begins with `head`.
    fn read_by_signature(&self, head: &[u8], input: &mut dyn BufRead) -> Result<Map, Error> {
        let signed =
            || picture::begins(head).then_some(Format::Picture).or_else(|| levels::format_of(head));
        match self.format.or_else(signed) {
            Some(Format::Png | Format::Picture) => picture::read(input, self),
            Some(format @ (Format::Tiled | Format::Ldtk)) => levels::read(input, self, format),
            _ => {
                text::refuse_foreign(head)?;
                text::read(input, self, head.len() < HEAD)
            }
        }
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
