//! Turns a scene into rows of cells. It works in runs, so that empty land costs next to nothing.

use std::ops::Range;

use super::rules::ValueRules;
use super::scene::{Scene, Stamp};
use super::shape::Shape;
use super::sweep::{Overlay, Sweep};
use crate::model::{Cell, Error, ErrorKind, NamedEnd, Pos, Warning, WarningKind, count};
use crate::read::features::FeaturedObject;
use crate::read::invalid;
use crate::read::lines::out_of_memory;
use crate::read::rule::{Marker, MarkerName, Meaning};
use crate::read::sheet::Sheet;
use crate::read::spelling::{named, printable};

/// The starts and goals may cover so many cells in all, or as many as the map has.
const LEAST_MARKED_CELLS_LIMIT: usize = 1 << 22;

/// An object on the map.
struct Object<'a> {
    symbol: &'a str,
    meaning: Meaning,
    shape: Shape,
    references: Vec<String>,
    details: Vec<String>,
    /// Gathered only if it is an end, or has features.
    cells: Vec<Pos>,
}

impl Object<'_> {
    fn lists_cells(&self) -> bool {
        self.meaning.marker.is_some() || self.meaning.features != 0
    }
}

/// One row at a time, with buffers that serve them all.
#[derive(Default)]
struct Row {
    index: usize,
    /// The column, the set of names and the value of each tile. Later ones lie on top.
    tiles: Vec<(usize, usize, u32)>,
    marks: Vec<(usize, Marker, MarkerName)>,
    /// Those that the rules of starts and goals give.
    costs: Overlay<u16>,
    runs: Vec<(Cell, usize)>,
    /// The tiles with features, each with the order of its rule.
    featured: Vec<(u32, Pos)>,
}

pub(super) fn draw(mut scene: Scene, sheet: &mut Sheet) -> Result<(), Error> {
    let (rows, cols) = (scene.rows, scene.cols);
    let mut objects = settle(std::mem::take(&mut scene.stamps), rows, cols, sheet)?;
    check_marked_cells(&objects, rows, cols)?;
    let mut rules = ValueRules::new(sheet.symbols.legend, &scene.names);
    let mut floors_by_row = Sweep::new(scene.floors.iter().map(|(rows, _)| rows.clone()));
    let mut patches_by_row = Sweep::new(scene.patches.iter().map(|patch| patch.rows()));
    let mut objects_by_row = Sweep::new(objects.iter().map(|object| object.shape.rows(rows)));
    let mut row = Row::default();
    for index in 0..rows {
        row.index = index;
        let (mut floor, mut cover) = (Overlay::default(), Overlay::default());
        for level in floors_by_row.at(index) {
            if floor.paint(scene.floors[level].1.clone(), ()) {
                let cause = format!(
                    "two levels overlap in row {index} of the world; part them, or read one alone"
                );
                return Err(Error::new(ErrorKind::MissingLevel, cause));
            }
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
    sheet.featured.cells = row.featured;
    objects.into_iter().for_each(|object| hand_over(object, &scene, sheet));
    sheet.settings.moves = scene.moves;
    sheet.named_files = scene.named_files;
    Ok(())
}

fn hand_over(object: Object, scene: &Scene, sheet: &mut Sheet) {
    let Object { symbol, meaning, references, mut details, cells, .. } = object;
    let mut end = NamedEnd::new(Some(symbol), cells);
    if meaning.features != 0 {
        let is_link = sheet.symbols.legend.features[&meaning.features].link.is_some();
        let cell = |&[x, y]: &[f64; 2]| {
            let is_on_map =
                (0.0..scene.cols as f64).contains(&x) && (0.0..scene.rows as f64).contains(&y);
            is_on_map.then(|| Pos::xy(x as usize, y as usize))
        };
        let places = Vec::from_iter(references.iter().filter_map(|id| cell(scene.places.get(id)?)));
        if is_link && places.len() < references.len() {
            let cause = format!("skipped a link from {} that leads off this map", named(symbol));
            sheet.warnings.push(Warning::new(WarningKind::Skipped, cause));
        }
        let leads_to = (!references.is_empty()).then_some(places);
        sheet.featured.objects.push(FeaturedObject {
            rule: meaning.features,
            cells: end.cells().to_vec(),
            leads_to,
        });
    }
    if let Some(marker) = meaning.marker {
        details.retain(|detail| !detail.is_empty() && detail != symbol);
        end.details = (!details.is_empty()).then(|| printable(&details.join(", "), 48));
        let ends = if marker == Marker::Start { &mut sheet.starts } else { &mut sheet.goals };
        ends.objects.push(end);
    }
}

impl Row {
    fn add_object(
        &mut self,
        object: &mut Object,
        cover: &mut Overlay<Meaning>,
        cols: usize,
    ) -> Result<(), Error> {
        for span in object.shape.spans(self.index, cols) {
            // A start or a goal lies on whatever is there, and changes at most its cost.
            if object.meaning.marker.is_none() {
                cover.paint(span.clone(), Meaning { features: 0, ..object.meaning });
            } else if let Some(cost) = object.meaning.cell.cost().filter(|&cost| cost > 1) {
                self.costs.paint(span.clone(), cost);
            }
            if object.lists_cells() {
                object.cells.try_reserve(span.len()).map_err(|_| out_of_memory())?;
                object.cells.extend(span.clone().map(|col| Pos::row_col(self.index, col)));
            }
            if let Some(marker) = object.meaning.marker {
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
            let (cost, cost_end) = self.costs.at(col);
            let stacked = self.tiles[next_tile..].iter().take_while(|tile| tile.0 == col).count();
            let stack = &self.tiles[next_tile..][..stacked];
            next_tile += stacked;
            let tiles_end = match stack {
                [] => self.tiles.get(next_tile).map_or(cols, |tile| tile.0),
                _ => col + 1,
            };
            let end = tiles_end.min(floor_end).min(cover_end).min(cost_end).min(cols);
            let meaning = match cover {
                Some(cover) => cover,
                None if floor.is_none() && stack.is_empty() => Meaning::SOLID,
                None => rules
                    .of_stack(stack.iter().map(|&(_, names, value)| (names, value)))
                    .map_err(|error| error.within(&format!("cell {},{col}", self.index)))?,
            };
            self.add_run(col..end, meaning, cost);
            col = end;
        }
        self.tiles.clear();
        self.costs = Overlay::default();
        Ok(())
    }

    fn add_run(&mut self, span: Range<usize>, meaning: Meaning, cost: Option<u16>) {
        if let Some(marker) = meaning.marker {
            self.mark(span.clone(), marker, meaning.name);
        }
        if meaning.features != 0 {
            self.featured
                .extend(span.clone().map(|col| (meaning.features, Pos::row_col(self.index, col))));
        }
        let cell = cost.map_or(meaning.cell, |cost| meaning.cell.with_cost(cost));
        match self.runs.last_mut() {
            Some((last, len)) if *last == cell => *len += span.len(),
            _ => self.runs.push((cell, span.len())),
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

/// Fits the objects to the grid, and drops those off the map.
fn settle<'a>(
    stamps: Vec<Stamp>,
    rows: usize,
    cols: usize,
    sheet: &mut Sheet<'a>,
) -> Result<Vec<Object<'a>>, Error> {
    let (mut inside, mut outside) = (Vec::new(), Vec::new());
    for Stamp { rule, shape, foot, references, details } in stamps {
        let symbol = sheet.symbols.legend.symbol_of(rule);
        let blame = |error: Error| error.within(&format!("the object {}", named(symbol)));
        let meaning = rule.meaning(None).map_err(blame)?;
        let shape = match meaning.marker {
            Some(Marker::Start) => foot.map_or_else(|| shape.middle_cell(), Shape::cell_under),
            _ => shape.thickened(rows, cols),
        };
        let list = if shape.covers_a_cell(rows, cols) { &mut inside } else { &mut outside };
        list.push(Object { symbol, meaning, shape, references, details, cells: Vec::new() });
    }
    for Object { symbol, meaning, .. } in &outside {
        if let Some(marker) = meaning.marker.filter(|&marker| !sheet.has_own_ends(marker)) {
            return Err(invalid(format!(
                "the {} {} lies outside the map",
                marker.noun(),
                named(symbol)
            )));
        }
    }
    if let Some(first) = outside.first() {
        let (objects, first) = (count(outside.len(), "object"), named(first.symbol));
        let cause = format!("skipped {objects} outside the map, such as {first}");
        sheet.warnings.push(Warning::new(WarningKind::Skipped, cause));
    }
    Ok(inside)
}

/// Each start and goal lists its own cells, so many large ones on top of each other could fill any memory.
fn check_marked_cells(objects: &[Object], rows: usize, cols: usize) -> Result<(), Error> {
    let limit = (rows * cols).max(LEAST_MARKED_CELLS_LIMIT);
    let mut cells = 0;
    for Object { shape, .. } in objects.iter().filter(|object| object.lists_cells()) {
        cells += shape
            .rows(rows)
            .flat_map(|row| shape.spans(row, cols))
            .map(|span| span.len())
            .sum::<usize>();
        if cells > limit {
            let cause = format!(
                "added up, the starts, goals, links and the like pass the limit of {limit} cells"
            );
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        }
    }
    Ok(())
}
