//! Pictures: one pixel a cell, or a drawn maze.

#[cfg(feature = "pictures")]
mod damage;
#[cfg(feature = "pictures")]
mod decode;
#[cfg(feature = "pictures")]
mod doubts;
#[cfg(feature = "pictures")]
mod drawn;
#[cfg(feature = "pictures")]
mod painter;
#[cfg(feature = "pictures")]
mod pixels;
#[cfg(feature = "pictures")]
mod rules;
mod signature;

use std::io::BufRead;

use signature::Kind;

use crate::model::{Diagnosis, Error};
use crate::read::lines::read_up_to;
use crate::read::{Map, MapReader, invalid};

pub(super) const FORMATS: &str = "PNG, JPEG, GIF, BMP or PGM";

pub(super) fn begins(head: &[u8]) -> bool {
    Kind::of(head).is_some()
}

pub(super) fn read(input: &mut dyn BufRead, reader: &MapReader) -> Result<Map, Error> {
    let head = read_up_to(input, super::HEAD as u64)?;
    let Some(kind) = Kind::of(&head) else {
        super::signature::refuse_foreign(&head)?;
        return Err(
            invalid(format!("this is not a {FORMATS} picture")).diagnosed(Diagnosis::NotAMap)
        );
    };
    read_rest(head, input, kind, reader)
}

#[cfg(feature = "pictures")]
fn read_rest(
    mut file: Vec<u8>,
    input: &mut dyn BufRead,
    kind: Kind,
    reader: &MapReader,
) -> Result<Map, Error> {
    use std::io::Read;

    // Eight bytes are the largest pixel; the rest is room for filters and other chunks.
    let longest = (reader.max_cells as u64 + (1 << 22)) * 9;
    input.take(longest).read_to_end(&mut file)?;
    let raster = decode::Raster::decode(&file, kind, reader.max_cells)?;
    drop(file);
    let sheet = super::sheet::Sheet::new(reader, super::Format::Picture);
    if reader.maze { drawn::read(&raster, sheet) } else { painter::read(&raster, sheet) }
}

#[cfg(not(feature = "pictures"))]
fn read_rest(_: Vec<u8>, _: &mut dyn BufRead, kind: Kind, _: &MapReader) -> Result<Map, Error> {
    Err(invalid(format!("to read a {}, build wallbreak with its feature `pictures`", kind.name())))
}
