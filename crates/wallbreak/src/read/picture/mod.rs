//! Maps drawn as pictures.

#[cfg(feature = "png")]
mod png;

use std::io::BufRead;

use crate::model::Error;
use crate::read::map::Map;
use crate::read::options::MapReader;

/// Whether the first bytes are those of a picture.
pub(super) fn begins(head: &[u8]) -> bool {
    head.starts_with(b"\x89PNG")
}

#[cfg(feature = "png")]
pub(super) fn read(input: &mut dyn BufRead, reader: &MapReader) -> Result<Map, Error> {
    let mut sheet = crate::read::sheet::Sheet::new(reader, crate::read::format::Format::Png);
    png::read(input, &mut sheet)?;
    sheet.finish()
}

#[cfg(not(feature = "png"))]
pub(super) fn read(_: &mut dyn BufRead, _: &MapReader) -> Result<Map, Error> {
    let cause = "to read a PNG, build wallbreak with its feature `png`";
    Err(Error::new(crate::ErrorKind::InvalidMap, cause))
}
