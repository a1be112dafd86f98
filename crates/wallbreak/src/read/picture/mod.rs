//! Pictures: one pixel a cell, or a drawn maze.

#[cfg(feature = "pictures")]
mod codecs;
#[cfg(feature = "png")]
mod drawn;
#[cfg(feature = "png")]
mod painter;
#[cfg(feature = "png")]
mod pixels;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "png")]
mod rules;
mod signature;

use std::io::BufRead;

use signature::Kind;

use crate::model::{Error, ErrorKind};
use crate::read::format::Format;
use crate::read::map::Map;
use crate::read::options::MapReader;

pub(super) fn begins(head: &[u8]) -> bool {
    Kind::of(head).is_some()
}

#[cfg(feature = "png")]
pub(super) fn read(input: &mut dyn BufRead, reader: &MapReader) -> Result<Map, Error> {
    use std::io::Read;

    // Eight bytes are the largest pixel; the rest is room for filters and other chunks.
    let longest = (reader.max_cells as u64 + (1 << 22)) * 9;
    let mut file = Vec::new();
    input.take(4096).read_to_end(&mut file)?;
    let kind = Kind::of(&file).ok_or_else(|| {
        Error::new(ErrorKind::InvalidMap, "this is not a PNG, JPEG, GIF, BMP or PGM picture")
    })?;
    input.take(longest).read_to_end(&mut file)?;
    let decode = |show: pixels::ShowRow| match kind {
        Kind::Png => png::decode(&file, reader.max_cells, show),
        #[cfg(feature = "pictures")]
        _ => codecs::decode(&file, kind, reader.max_cells, show),
        #[cfg(not(feature = "pictures"))]
        _ => Err(needs_feature(kind)),
    };
    let format = if kind == Kind::Png { Format::Png } else { Format::Picture };
    let sheet = crate::read::sheet::Sheet::new(reader, format);
    if reader.maze { drawn::read(decode, sheet) } else { painter::read(decode, sheet) }
}

#[cfg(not(feature = "png"))]
pub(super) fn read(input: &mut dyn BufRead, reader: &MapReader) -> Result<Map, Error> {
    let named = if reader.format == Some(Format::Png) { Kind::Png } else { Kind::Jpeg };
    Err(needs_feature(Kind::of(input.fill_buf()?).unwrap_or(named)))
}

#[cfg(not(feature = "pictures"))]
fn needs_feature(kind: Kind) -> Error {
    let feature = if kind == Kind::Png { "png" } else { "pictures" };
    let cause = format!("to read a {}, build wallbreak with its feature `{feature}`", kind.name());
    Error::new(ErrorKind::InvalidMap, cause)
}
