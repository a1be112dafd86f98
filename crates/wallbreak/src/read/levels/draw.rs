//! Turns a scene into rows of cells. It works in runs, so that empty land costs next to nothing.

use std::ops::Range;

use super::rules::{ValueRules, symbol_of};
use super::scene::{Scene, Stamp};
use super::shape::Shape;
use super::sweep::{Overlay, Sweep};
use super::syntax::named;
use crate::model::{Cell, Error, ErrorKind, NamedEnd, Pos, Warning, WarningKind, count};
use crate::read::lines::out_of_memory;
use crate::read::rule::{Marker, MarkerName, Meaning};
use crate::read::sheet::Sheet;

/// The starts and goals may cover so many cells in all, or as many as the map has.
const LEAST_MARKED_CELLS_LIMIT: usize = 1 << 22;

/// An object on the map.
struct Object<'a> {
    symbol: &'a str,
    meaning: Meaning,
    shape: Shape,
    /// Only starts and goals gather their cells.
    cells: Vec<Pos>,
}

/// One row at a time, with buffers that serve them all.
#[derive(Default)]
struct Row {
    index: usize,
    /// The column, the set of names and the value of each tile. Later ones lie on top.
    tiles: Vec<(usize, usize, u32)>,
    marks: Vec<(usize, Marker, MarkerName)>,
    runs: Vec<(Cell, usize)>,
}

pub(super) fn draw(mut scene: Scene, sheet: &mut Sheet) -> Result<(), Error> {
    let (rows, cols) = (scene.rows, scene.cols);
    let mut objects = settle(std::mem::take(&mut scene.stamps), rows, cols, sheet)?;
    check_marked_cells(&objects, rows, cols)?;
    let mut rules = ValueRules::new(sheet.symbols.legend, &scene.names);
    let mut floors_by_row = Sweep::new(scene.floors.iter().map(|(rows, _)| rows.clone()));
    let mut patches_by_row = Sweep::new(scene.patches.iter().map(|patch| patch.rows()));
    let mut objects_by_row = Sweep::new(objects.iter().map(|object| object.shape.rows(rows)));
    let (mut row, mut levels_overlap) = (Row::default(), false);
    for index in 0..rows {
        row.index = index;
        let (mut floor, mut cover) = (Overlay::new(), Overlay::new());
        for level in floors_by_row.at(index) {
            levels_overlap |= floor.paint(scene.floors[level].1.clone(), ());
        }
        for patch in patches_by_row.at(index).map(|patch| &scene.patches[patch]) {
            row.tiles.extend(patch.tiles(index).map(|(col, value)| (col, patch.names, value)));
        }
        for object in objects_by_row.at(index) {
            row.add_object(&mut objects[object], &mut cover, cols)?;
        }
        row.flatten(&floor, &cover, &mut rules, cols)?;
        row.write(sheet)?;
    }
    if levels_overlap {
        let cause = "some levels of the world overlap; the later one's tiles lie on top";
        sheet.warnings.push(Warning::new(WarningKind::Doubtful, cause));
    }
    for Object { symbol, meaning, cells, .. } in objects {
        let Some(marker) = meaning.marker else { continue };
        let ends = if marker == Marker::Start { &mut sheet.starts } else { &mut sheet.goals };
        ends.objects.push(NamedEnd::new(Some(symbol), cells));
    }
    Ok(())
}

impl Row {
    fn add_object(
        &mut self,
        object: &mut Object,
        cover: &mut Overlay<Meaning>,
        cols: usize,
    ) -> Result<(), Error> {
        for span in object.shape.spans(self.index, cols) {
            cover.paint(span.clone(), object.meaning);
            if let Some(marker) = object.meaning.marker {
                object.cells.try_reserve(span.len()).map_err(|_| out_of_memory())?;
                object.cells.extend(span.clone().map(|col| Pos::row_col(self.index, col)));
                self.mark(span, marker, MarkerName::OfObject);
            }
        }
        Ok(())
    }

    fn mark(&mut self, span: Range<usize>, marker: Marker, name: MarkerName) {
        self.marks.extend(span.map(|col| (col, marker, name)));
    }

    /// Lays the objects over the tiles, and the tiles over the floor.
    fn flatten(
        &mut self,
        floors: &Overlay<()>,
        covers: &Overlay<Meaning>,
        rules: &mut ValueRules,
        cols: usize,
    ) -> Result<(), Error> {
        self.tiles.sort_by_key(|&(col, ..)| col);
        let (mut col, mut next_tile) = (0, 0);
        while col < cols {
            let ((floor, floor_end), (cover, cover_end)) = (floors.at(col), covers.at(col));
            let stretch_end = cols.min(floor_end).min(cover_end);
            while col < stretch_end {
                let mut top = floor.map(|()| (0, 0));
                let mut end =
                    self.tiles.get(next_tile).map_or(cols, |tile| tile.0).min(stretch_end);
                while let Some(&(_, names, value)) =
                    self.tiles.get(next_tile).filter(|t| t.0 == col)
                {
                    (top, end, next_tile) = (Some((names, value)), col + 1, next_tile + 1);
                }
                let below =
                    top.map_or(Ok(Meaning::SOLID), |(set, value)| rules.meaning(set, value));
                let below = below
                    .or_else(|error| cover.map(|_| Meaning::OPEN).ok_or(error))
                    .map_err(|error| error.within(&format!("cell {},{col}", self.index)))?;
                self.add_run(col..end, below, cover);
                col = end;
            }
        }
        self.tiles.clear();
        Ok(())
    }

    fn add_run(&mut self, span: Range<usize>, below: Meaning, cover: Option<Meaning>) {
        let top = cover.unwrap_or(below);
        // A start hides no marked tile, and a goal hides no other goal.
        let shows = |&marker: &Marker| [Some(Marker::Start), Some(marker)].contains(&top.marker);
        if let Some(marker) = below.marker.filter(shows) {
            self.mark(span.clone(), marker, below.name);
        }
        match self.runs.last_mut() {
            Some((cell, len)) if *cell == top.cell => *len += span.len(),
            _ => self.runs.push((top.cell, span.len())),
        }
    }

    fn write(&mut self, sheet: &mut Sheet) -> Result<(), Error> {
        // A cell is marked once. Objects keep their names themselves, so a tile's comes first.
        self.marks.sort_unstable_by_key(|&(col, marker, name)| {
            (col, marker == Marker::Goal, name == MarkerName::OfObject)
        });
        self.marks.dedup_by_key(|&mut (col, marker, _)| (col, marker));
        for (col, marker, name) in self.marks.drain(..) {
            let ends = if marker == Marker::Start { &mut sheet.starts } else { &mut sheet.goals };
            ends.push(Pos::row_col(self.index, col), name)?;
        }
        sheet.add_runs(&self.runs)?;
        self.runs.clear();
        Ok(())
    }
}

/// Fits the objects to the grid, drops those off the map, and puts goals and then starts on top.
fn settle<'a>(
    stamps: Vec<Stamp>,
    rows: usize,
    cols: usize,
    sheet: &mut Sheet<'a>,
) -> Result<Vec<Object<'a>>, Error> {
    let (mut inside, mut outside) = (Vec::new(), Vec::new());
    for Stamp { rule, shape } in stamps {
        let symbol = symbol_of(sheet.symbols.legend, rule);
        let blame = |error: Error| error.within(&format!("the object {}", named(symbol)));
        let meaning = rule.meaning(None).map_err(blame)?;
        let is_start = meaning.marker == Some(Marker::Start);
        let shape = if is_start { shape.middle_cell() } else { shape.thickened(rows, cols) };
        let list = if shape.covers_a_cell(rows, cols) { &mut inside } else { &mut outside };
        list.push(Object { symbol, meaning, shape, cells: Vec::new() });
    }
    for marker in [Marker::Start, Marker::Goal].map(Some) {
        let is_marked = |object: &&Object| object.meaning.marker == marker;
        // Else a corner would take its place.
        if let (Some(lost), None) = (outside.iter().find(is_marked), inside.iter().find(is_marked))
        {
            let cause = format!("the object {} lies outside the map", named(lost.symbol));
            return Err(Error::new(ErrorKind::OffMap, cause));
        }
    }
    if let Some(first) = outside.first() {
        let (objects, first) = (count(outside.len(), "object"), named(first.symbol));
        let cause = format!("skipped {objects} outside the map, such as {first}");
        sheet.warnings.push(Warning::new(WarningKind::Skipped, cause));
    }
    inside.sort_by_key(|object| object.meaning.marker.map(|marker| marker == Marker::Start));
    Ok(inside)
}

/// Each start and goal lists its own cells, so many large ones on top of each other could fill any memory.
fn check_marked_cells(objects: &[Object], rows: usize, cols: usize) -> Result<(), Error> {
    let limit = (rows * cols).max(LEAST_MARKED_CELLS_LIMIT);
    let mut cells = 0;
    for Object { shape, .. } in objects.iter().filter(|object| object.meaning.marker.is_some()) {
        cells += shape
            .rows(rows)
            .flat_map(|row| shape.spans(row, cols))
            .map(|span| span.len())
            .sum::<usize>();
        if cells > limit {
            let cause = format!("added up, the starts and goals pass the limit of {limit} cells");
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        }
    }
    Ok(())
}
