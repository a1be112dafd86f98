//! The choices that a [`MapReader`] holds, which every format consults.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::format::Format;
use super::legend::Legend;
use crate::model::Grid;

/// Reads maps. It tells the format from the content, and prefers an error to a guess.
///
/// Time and memory grow in proportion to the input; a header alone allocates nothing large.
///
/// ```
/// use wallbreak::{Budget, MapReader};
///
/// let map = MapReader::new().read("2 3 5\r\n010\r\n000\r\n".as_bytes())?;
/// assert_eq!((map.grid().rows(), map.grid().cols()), (2, 3));
/// assert_eq!(map.budget(), Some(Budget::at_most(5)));
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MapReader {
    pub(super) format: Option<Format>,
    pub(super) legend: Legend,
    /// Whether symbols are counted, and need no rule.
    pub(super) takes_census: bool,
    pub(super) max_cells: usize,
    pub(super) threshold: Option<u8>,
    /// For starts and for goals, whether those of the map play no part.
    pub(super) has_own_ends: [bool; 2],
    pub(super) maze: bool,
    pub(super) layers: Vec<String>,
    pub(super) level: Option<String>,
    pub(super) world: bool,
    #[cfg_attr(not(any(feature = "tiled", feature = "ldtk")), allow(dead_code))]
    pub(super) folder: Option<PathBuf>,
    pub(super) files: BTreeMap<String, Vec<u8>>,
}

impl Default for MapReader {
    fn default() -> Self {
        Self {
            format: None,
            legend: Legend::new(),
            takes_census: false,
            max_cells: Grid::MAX_CELLS,
            threshold: None,
            has_own_ends: [false; 2],
            maze: false,
            layers: Vec::new(),
            level: None,
            world: false,
            folder: None,
            files: BTreeMap::new(),
        }
    }
}

impl MapReader {
    /// A reader of any format, with the default symbols.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the format, which settles whether the input is meant cell by cell in that format.
    #[must_use]
    pub fn with_format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Adds to or overrides the format's default symbols.
    #[must_use]
    pub fn with_legend(self, legend: Legend) -> Self {
        Self { legend, ..self }
    }

    /// Lowers the size limit from [`Grid::MAX_CELLS`].
    #[must_use]
    pub fn with_max_cells(self, cells: usize) -> Self {
        Self { max_cells: cells.min(Grid::MAX_CELLS), ..self }
    }

    /// Sets the brightness below which a pixel of a picture is a wall; 128 unless given.
    #[must_use]
    pub fn with_threshold(self, threshold: u8) -> Self {
        Self { threshold: Some(threshold), ..self }
    }

    /// Says that the caller brings its own `starts` or `goals`, or needs none. A doubt about those of
    /// the map then cannot change an answer, and is no error.
    #[must_use]
    pub fn with_own_ends(self, starts: bool, goals: bool) -> Self {
        Self { has_own_ends: [starts, goals], ..self }
    }

    /// Reads a drawn maze, as a picture or as text: one cell for each room, wall and post.
    #[must_use]
    pub fn with_maze(self, maze: bool) -> Self {
        Self { maze, ..self }
    }

    /// Picks the tile layers of a Tiled map, or the IntGrid and tile layers of an LDtk level. The
    /// last one with a tile in a cell decides. A file with only one such layer needs no choice.
    #[must_use]
    pub fn with_layers(self, layers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { layers: layers.into_iter().map(Into::into).collect(), ..self }
    }

    /// Picks the level of an LDtk project. A project with only one needs no choice.
    #[must_use]
    pub fn with_level(self, level: impl Into<String>) -> Self {
        Self { level: Some(level.into()), ..self }
    }

    /// Reads all the levels of an LDtk world as one grid, each at its place, with solid cells between
    /// them. Of several worlds or depths, it takes that of the [level](Self::with_level).
    #[must_use]
    pub fn with_world(self, world: bool) -> Self {
        Self { world, ..self }
    }

    /// Says where to look for the files that a map names, such as tilesets, and from where upwards for
    /// a Tiled project. Without it, no file is opened.
    #[must_use]
    pub fn with_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Gives the content of a file that a map may name, such as a tileset, for a program that has
    /// no folder. `name` is its path from the map's folder, or just the last part of that path. A
    /// file that is given is not looked for in the [folder](Self::with_folder).
    #[must_use]
    pub fn with_file(mut self, name: impl Into<String>, content: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name.into(), content.into());
        self
    }
}
