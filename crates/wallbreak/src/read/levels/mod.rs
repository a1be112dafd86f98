//! The files of level editors.

use std::io::BufRead;

use crate::model::{Error, ErrorKind};
use crate::read::format::Format;
use crate::read::map::Map;
use crate::read::options::MapReader;

/// The editor whose file begins with these bytes.
pub(super) fn format_of(_head: &[u8]) -> Option<Format> {
    None
}

pub(super) fn read(_: &mut dyn BufRead, _: &MapReader, format: Format) -> Result<Map, Error> {
    let feature = if format == Format::Tiled { "tiled" } else { "ldtk" };
    let cause = format!("to read this level, build wallbreak with its feature `{feature}`");
    Err(Error::new(ErrorKind::InvalidMap, cause))
}
