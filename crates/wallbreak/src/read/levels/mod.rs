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

use crate::model::{Error, ErrorKind, Warning, WarningKind};
use crate::read::contents::Contents;
use crate::read::format::Format;
use crate::read::map::Map;
use crate::read::options::MapReader;

/// A warning for each option that this format has no use for.
pub(super) fn unused_options(options: &MapReader, format: Format) -> impl Iterator<Item = Warning> {
    let is_level = matches!(format, Format::Tiled | Format::Ldtk);
    [
        (!is_level && !options.layers.is_empty(), "only Tiled and LDtk files have layers"),
        (format != Format::Ldtk && options.level.is_some(), "only LDtk projects have levels"),
        (format != Format::Ldtk && options.world, "only LDtk projects have worlds"),
        (is_level && options.maze, "a level editor's file is no drawn maze"),
    ]
    .into_iter()
    .filter(|&(is_unused, _)| is_unused)
    .map(|(_, cause)| {
        Warning::new(WarningKind::UnusedOption, format!("{cause}, so that option is not used"))
    })
}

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

pub(super) fn inspect(
    input: &mut dyn BufRead,
    options: &MapReader,
    format: Format,
) -> Result<Contents, Error> {
    let grid = read(input, options, format)?.into_grid();
    let (size, (levels, layers, symbols)) = (Some((grid.rows(), grid.cols())), Default::default());
    Ok(Contents { format, size, levels, layers, symbols })
}
