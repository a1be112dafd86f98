//! What both editors' files come down to, and how that becomes rows of cells.

use std::collections::{BTreeSet, HashMap};
use std::io::BufRead;
use std::ops::Range;

use super::files::{read_text, size_limit};
use super::rules::{Stamp, ValueRules};
use super::shape::Shape;
use super::syntax::named;
use crate::model::{Error, ErrorKind, Warning, WarningKind, count};
use crate::read::format::Format;
use crate::read::map::Map;
use crate::read::options::MapReader;
use crate::read::rule::{Marker, Meaning, Rule};
use crate::read::sheet::Sheet;

pub(super) struct Scene {
    pub rows: usize,
    pub cols: usize,
    /// Later patches lie on top.
    pub patches: Vec<Patch>,
    /// The rules that give values by name, in sets that the patches refer to.
    pub names: Vec<HashMap<u32, Rule>>,
    /// Later objects lie on top.
    pub stamps: Vec<Stamp>,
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
    fn rows(&self) -> Range<usize> {
        let bottom = self.top + (self.values.len() / self.cols) as i64;
        self.top.max(0) as usize..bottom.max(0) as usize
    }

    /// The column and the value of each tile in a row of the scene.
    fn tiles(&self, row: usize) -> impl Iterator<Item = (usize, u32)> {
        let values = &self.values[(row as i64 - self.top) as usize * self.cols..][..self.cols];
        let tiles = (self.left..).zip(values).filter(|&(_, &value)| value != 0);
        tiles.map(|(col, &value)| (col as usize, value))
    }
}

/// Reads a whole file with an editor's `parse`, and draws it.
pub(super) fn read(
    input: &mut dyn BufRead,
    options: &MapReader,
    format: Format,
    parse: fn(&str, &mut Sheet) -> Result<Scene, Error>,
) -> Result<Map, Error> {
    let mut sheet = Sheet::new(options, format);
    let scene = parse(&read_text(input, size_limit(options.max_cells))?, &mut sheet)?;
    scene.draw(&mut sheet)?;
    sheet.finish()
}

pub(super) fn offset_warning(layer: &str, first: &str) -> Warning {
    let (layer, first) = (named(layer), named(first));
    let cause = format!(
        "layer {layer} is drawn at an offset from {first}, but their cells are read as aligned"
    );
    Warning::new(WarningKind::Doubtful, cause)
}

impl Scene {
    /// Works a row at a time, so that the gaps of an infinite map take no memory.
    fn draw(mut self, sheet: &mut Sheet) -> Result<(), Error> {
        let stamps = settle(std::mem::take(&mut self.stamps), self.rows, self.cols, sheet)?;
        let mut value_rules = ValueRules::new(sheet.symbols.legend, &self.names);
        let mut patches_by_row = Sweep::new(self.patches.iter().map(Patch::rows));
        let mut stamps_by_row = Sweep::new(stamps.iter().map(|(shape, _)| shape.rows(self.rows)));
        let mut tiles = vec![(0, 0); self.cols];
        let (mut starts, mut objects) = (Overlay::default(), Overlay::default());
        for row in 0..self.rows {
            tiles.fill((0, 0));
            for patch in patches_by_row.at(row).map(|index| &self.patches[index]) {
                patch.tiles(row).for_each(|(col, value)| tiles[col] = (patch.names, value));
            }
            starts.clear(self.cols);
            objects.clear(self.cols);
            for (shape, meaning) in stamps_by_row.at(row).rev().map(|index| &stamps[index]) {
                let is_start = meaning.marker == Some(Marker::Start);
                let overlay = if is_start { &mut starts } else { &mut objects };
                overlay.put_under(shape.cols(row, self.cols), *meaning);
            }
            for (col, &(names, value)) in tiles.iter().enumerate() {
                let below =
                    objects.cells[col].map_or_else(|| value_rules.meaning(names, value), Ok);
                let below = below.map_err(|error| error.within(&format!("cell {row},{col}")))?;
                // A start does not hide a goal that it stands on.
                if starts.cells[col].is_some() && below.marker == Some(Marker::Goal) {
                    sheet.mark(Marker::Goal, below.name)?;
                }
                sheet.push(starts.cells[col].unwrap_or(below))?;
            }
            sheet.end_row()?;
        }
        Ok(())
    }
}

/// Shrinks starts and small objects to a cell, drops those off the map, and puts markers on top.
fn settle(
    stamps: Vec<Stamp>,
    rows: usize,
    cols: usize,
    sheet: &mut Sheet,
) -> Result<Vec<(Shape, Meaning)>, Error> {
    let (mut inside, mut outside) = (Vec::new(), Vec::new());
    for Stamp { symbol, rule, mut shape } in stamps {
        let blame = |error: Error| error.within(&format!("the object {}", named(&symbol)));
        let meaning = rule.meaning(None).map_err(blame)?;
        if meaning.marker == Some(Marker::Start) || !shape.covers_a_cell(rows, cols) {
            shape = shape.middle_cell();
        }
        if shape.covers_a_cell(rows, cols) {
            inside.push((shape, meaning));
        } else {
            outside.push((symbol, meaning));
        }
    }
    for marker in [Marker::Start, Marker::Goal].map(Some) {
        let lost = outside.iter().find(|(_, meaning)| meaning.marker == marker);
        // Else a corner would take its place.
        if let Some((symbol, _)) = lost.filter(|_| inside.iter().all(|(_, m)| m.marker != marker)) {
            let cause = format!("the object {} lies outside the map", named(symbol));
            return Err(Error::new(ErrorKind::OffMap, cause));
        }
    }
    if let Some((first, _)) = outside.first() {
        let (objects, first) = (count(outside.len(), "object"), named(first));
        sheet.warnings.push(Warning::new(
            WarningKind::Skipped,
            format!("skipped {objects} outside the map, such as {first}"),
        ));
    }
    inside.sort_by_key(|(_, meaning)| meaning.marker.is_some());
    Ok(inside)
}

/// Tells which of some ranges hold a row, as the rows go by.
struct Sweep {
    /// The next to begin is last.
    waiting: Vec<(Range<usize>, usize)>,
    /// The index and the end of each range that has begun.
    active: BTreeSet<(usize, usize)>,
}

impl Sweep {
    fn new(ranges: impl Iterator<Item = Range<usize>>) -> Self {
        let mut waiting: Vec<_> = ranges.zip(0..).collect();
        waiting.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
        Self { waiting, active: BTreeSet::new() }
    }

    fn at(&mut self, row: usize) -> impl DoubleEndedIterator<Item = usize> {
        while let Some((range, index)) = self.waiting.pop_if(|(range, _)| range.start <= row) {
            self.active.insert((index, range.end));
        }
        self.active.retain(|&(_, end)| row < end);
        self.active.iter().map(|&(index, _)| index)
    }
}

/// The objects over one row, added from the top down, so that no cell is written twice.
#[derive(Default)]
struct Overlay {
    cells: Vec<Option<Meaning>>,
    /// For a covered cell, a later column with no uncovered cell before it.
    skip_to: Vec<usize>,
}

impl Overlay {
    fn clear(&mut self, cols: usize) {
        self.cells.clear();
        self.cells.resize(cols, None);
        self.skip_to.resize(cols, 0);
    }

    fn put_under(&mut self, span: Range<usize>, meaning: Meaning) {
        let mut col = span.start;
        while col < span.end {
            let next = if self.cells[col].is_some() { self.skip_to[col] } else { col + 1 };
            self.cells[col].get_or_insert(meaning);
            self.skip_to[col] = next.max(span.end);
            col = next;
        }
    }
}
