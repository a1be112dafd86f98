//! Pictures: one pixel a cell, or a drawn maze.

#[cfg(feature = "pictures")]
mod bmp;
#[cfg(feature = "png")]
mod drawn;
#[cfg(feature = "pictures")]
mod gif;
#[cfg(feature = "pictures")]
mod jpeg;
#[cfg(feature = "pictures")]
mod netpbm;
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

use signature::{Kind, other_format};

use crate::model::{Error, WarningKind};
use crate::read::invalid;
use crate::read::map::Map;
use crate::read::options::MapReader;

pub(super) fn begins(head: &[u8]) -> bool {
    Kind::of(head).is_some() || other_format(head).is_some()
}

fn kind_of(head: &[u8]) -> Result<Kind, Error> {
    const READ: &str = "PNG, JPEG, GIF, BMP or PGM";
    Kind::of(head).ok_or_else(|| {
        let cause = match other_format(head) {
            Some(name) => format!(
                "this is not a map in a format that is read: it is a picture in {name}; \
                 save it as {READ}"
            ),
            None => format!("this is not a {READ} picture"),
        };
        invalid(cause).diagnosed(WarningKind::NotAMap)
    })
}

#[cfg(feature = "png")]
pub(super) fn read(input: &mut dyn BufRead, reader: &MapReader) -> Result<Map, Error> {
    use std::io::Read;

    use crate::read::format::Format;

    // Eight bytes are the largest pixel; the rest is room for filters and other chunks.
    let longest = (reader.max_cells as u64 + (1 << 22)) * 9;
    let mut file = Vec::new();
    input.take(super::HEAD as u64).read_to_end(&mut file)?;
    let kind = kind_of(&file)?;
    input.take(longest).read_to_end(&mut file).map_err(|error| match error.kind() {
        std::io::ErrorKind::OutOfMemory => super::lines::out_of_memory(),
        _ => error.into(),
    })?;
    file.shrink_to_fit();
    let decode = |show: pixels::ShowRow| match kind {
        Kind::Png => png::decode(&file, reader.max_cells, show),
        #[cfg(feature = "pictures")]
        Kind::Jpeg => jpeg::decode(&file, reader.max_cells, show),
        #[cfg(feature = "pictures")]
        Kind::Gif => gif::decode(&file, reader.max_cells, show),
        #[cfg(feature = "pictures")]
        Kind::Bmp => bmp::decode(&file, reader.max_cells, show),
        #[cfg(feature = "pictures")]
        Kind::Pgm => netpbm::decode(&file, reader.max_cells, show),
        #[cfg(not(feature = "pictures"))]
        _ => Err(needs_feature(kind)),
    };
    let format = if kind == Kind::Png { Format::Png } else { Format::Picture };
    let sheet = crate::read::sheet::Sheet::new(reader, format);
    if reader.maze { drawn::read(decode, sheet) } else { painter::read(decode, sheet) }
}

#[cfg(not(feature = "png"))]
pub(super) fn read(input: &mut dyn BufRead, _: &MapReader) -> Result<Map, Error> {
    Err(needs_feature(kind_of(input.fill_buf()?)?))
}

#[cfg(not(feature = "pictures"))]
fn needs_feature(kind: Kind) -> Error {
    let feature = if kind == Kind::Png { "png" } else { "pictures" };
    let cause = format!("to read a {}, build wallbreak with its feature `{feature}`", kind.name());
    invalid(cause)
}
