//! The map, and the ways to build, read and edit it.

mod builder;
mod cost_counts;
mod derived;
mod fences;
mod layers;
mod links;
mod lookup;
mod methods;
mod no_build;
mod placements;
mod words;

pub(crate) use builder::GridBuilder;
use derived::Derived;
pub(crate) use derived::SearchTables;
pub(crate) use fences::{ByStep, Fences};
pub use layers::Layers;
pub(crate) use links::Links;
pub(crate) use words::{count, size};

use crate::storage::{Surplus, Tile};

/// A rectangular map of [`Cell`](crate::Cell)s, with any [links](Self::link) and [fences](Self::fence).
///
/// It takes two bits a cell. The first cost above 1 adds two bytes a cell, and so does the first
/// strength above 1. Routes with diagonals add six bits a cell, and five for each of the first three
/// breaks. All solvers share those, and edits keep them up to date. To read a map from a file see
/// [`MapReader`](crate::MapReader); `parse` does that with the defaults.
///
/// ```
/// use wallbreak::{Cell, Grid, Pos};
///
/// let mut grid = Grid::filled(2, 3, Cell::OPEN)?;
/// grid.set(Pos::row_col(0, 1), Cell::WALL)?;
/// assert_eq!(grid, "2 3\n010\n000".parse()?);
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) special: Vec<u64>,
    pub(crate) costs: Surplus,
    pub(crate) strengths: Surplus,
    pub(crate) links: Links,
    pub(crate) fences: Fences,
    /// A word for each tile, or none.
    no_build: Vec<u64>,
    placements: Vec<super::Placement>,
    derived: Derived,
}

impl Grid {
    /// A grid without costs or strengths.
    pub(crate) fn from_tiles(rows: usize, cols: usize, tiles: Vec<Tile>) -> Self {
        Self {
            rows,
            cols,
            tiles,
            special: Vec::new(),
            costs: Surplus::default(),
            strengths: Surplus::default(),
            links: Links::default(),
            fences: Fences::default(),
            no_build: Vec::new(),
            placements: Vec::new(),
            derived: Derived::default(),
        }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.cols, &self.tiles, &self.costs, &self.strengths)
            == (other.rows, other.cols, &other.tiles, &other.costs, &other.strengths)
            && self.links.leaving == other.links.leaving
            && self.fences == other.fences
            && self.no_build() == other.no_build()
            && self.placements == other.placements
    }
}

impl Eq for Grid {}
