//! The files of level editors. Each is read into a scene, which is then drawn as cells.

#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod choice;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod draw;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod editor;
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
mod sweep;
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
        (
            format != Format::Picture && options.threshold.is_some(),
            "only pictures have a threshold",
        ),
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
        Format::Tiled => tiled::EDITOR.read(input, options),
        #[cfg(feature = "ldtk")]
        Format::Ldtk => ldtk::EDITOR.read(input, options),
        _ => Err(not_built(format)),
    }
}

#[cfg_attr(not(any(feature = "tiled", feature = "ldtk")), allow(unused_variables))]
pub(super) fn inspect(
    input: &mut dyn BufRead,
    options: &MapReader,
    format: Format,
) -> Result<Contents, Error> {
    match format {
        #[cfg(feature = "tiled")]
        Format::Tiled => tiled::EDITOR.inspect(input, options),
        #[cfg(feature = "ldtk")]
        Format::Ldtk => ldtk::EDITOR.inspect(input, options),
        _ => Err(not_built(format)),
    }
}

fn not_built(format: Format) -> Error {
    let feature = if format == Format::Tiled { "tiled" } else { "ldtk" };
    let cause = format!("to read this level, build wallbreak with its feature `{feature}`");
    Error::new(ErrorKind::InvalidMap, cause)
}
