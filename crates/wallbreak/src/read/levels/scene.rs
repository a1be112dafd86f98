//! What both editors' files come down to.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use super::shape::{Point, Shape};
use crate::model::{Error, ErrorKind, Moves};
use crate::read::rule::Rule;
use crate::read::spelling::named;

#[derive(Default)]
pub(super) struct Scene {
    pub rows: usize,
    pub cols: usize,
    /// The rows and the columns of each level. All else is solid.
    pub floors: Vec<(Range<usize>, Range<usize>)>,
    /// Later patches lie on top.
    pub patches: Vec<Patch>,
    /// The rules that give values by name, in sets that the patches refer to.
    pub names: Vec<BTreeMap<u32, Rule>>,
    /// Later objects lie on top.
    pub stamps: Vec<Stamp>,
    /// Where each object stands that another could refer to, by its id.
    pub places: BTreeMap<String, Point>,
    pub moves: Option<Moves>,
    pub named_files: Vec<PathBuf>,
}

/// An object that a rule names.
pub(super) struct Stamp {
    pub rule: Rule,
    pub shape: Shape,
    /// Where the editor says that it stands, if not at the middle of its shape.
    pub foot: Option<Point>,
    /// The ids of the objects that it refers to.
    pub references: Vec<String>,
    /// Its own name, its fields or the like.
    pub details: Vec<String>,
}

/// A rectangle of a layer's values. Only zeros lie outside the scene.
pub(super) struct Patch {
    pub top: i64,
    pub left: i64,
    pub cols: usize,
    pub values: Vec<u32>,
    pub names: usize,
}

impl Patch {
    pub fn rows(&self) -> Range<usize> {
        let bottom = self.top + (self.values.len() / self.cols) as i64;
        self.top.max(0) as usize..bottom.max(0) as usize
    }

    /// The column and the value of each tile in a row of the scene.
    pub fn tiles(&self, row: usize) -> impl Iterator<Item = (usize, u32)> {
        let values = &self.values[(row as i64 - self.top) as usize * self.cols..][..self.cols];
        let tiles = (self.left..).zip(values).filter(|&(_, &value)| value != 0);
        tiles.map(|(col, &value)| (col as usize, value))
    }
}

/// How often each value but 0 occurs.
pub(super) fn tally(patches: &[Patch]) -> BTreeMap<u32, u64> {
    let mut counts = BTreeMap::new();
    let runs = patches.iter().flat_map(|patch| patch.values.chunk_by(u32::eq));
    for run in runs.filter(|run| run[0] != 0) {
        *counts.entry(run[0]).or_default() += run.len() as u64;
    }
    counts
}

/// A small offset is only for looks. A larger one, in cells, may move the tiles or stand for height.
pub(super) fn check_offset(offset: Point, layer: &str, first: &str) -> Result<(), Error> {
    if offset.iter().all(|cells| cells.abs() < 0.5) {
        return Ok(());
    }
    let cause = format!(
        "layer {} is drawn at an offset of half a cell or more from {}; remove that, or choose only one",
        named(layer),
        named(first)
    );
    Err(Error::new(ErrorKind::MissingLayer, cause))
}
