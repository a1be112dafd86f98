//! The files of level editors. Each is read into a scene, which is then drawn as cells.

#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod choice;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod files;
#[cfg(feature = "ldtk")]
mod ldtk;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod rules;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod scene;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod shape;
mod signature;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod syntax;
#[cfg(feature = "tiled")]
mod tiled;

use std::io::BufRead;

pub(super) use signature::format_of;

use crate::model::{Error, ErrorKind};
use crate::read::format::Format;
use crate::read::map::Map;
use crate::read::options::MapReader;

#[cfg_attr(not(any(feature = "tiled", feature = "ldtk")), allow(unused_variables))]
pub(super) fn read(
    input: &mut dyn BufRead,
    options: &MapReader,
    format: Format,
) -> Result<Map, Error> {
    match format {
        #[cfg(feature = "tiled")]
        Format::Tiled => scene::read(input, options, format, tiled::read),
        #[cfg(feature = "ldtk")]
        Format::Ldtk => scene::read(input, options, format, ldtk::read),
        _ => {
            let feature = if format == Format::Tiled { "tiled" } else { "ldtk" };
            let cause = format!("to read this level, build wallbreak with its feature `{feature}`");
            Err(Error::new(ErrorKind::InvalidMap, cause))
        }
    }
}
