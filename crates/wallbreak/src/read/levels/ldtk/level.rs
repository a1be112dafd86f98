//! Puts the layers and the entities of levels into a scene.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::document::{Definitions, Entity, Layer, Node};
use super::project::Place;
use crate::model::{Error, ErrorKind, Grid, Warning, WarningKind};
use crate::read::invalid;
use crate::read::levels::choice::Menu;
use crate::read::levels::rules::{Names, property_symbols};
use crate::read::levels::scene::{Patch, Scene, Stamp, offset_warning, tally};
use crate::read::levels::shape::{Form, Point, Shape, corners};
use crate::read::levels::syntax::{from_json, json_numbers, json_scalar, named};
use crate::read::options::MapReader;

/// The value of every tile of a tile layer. Rules for the values of IntGrid layers leave it alone.
const TILE: u32 = u32::MAX;

pub(super) struct Assembly<'s, 'n> {
    defs: &'s Definitions,
    options: &'s MapReader,
    names: &'s mut Names<'n>,
    pub scene: Scene,
    pub doubts: Vec<Warning>,
    /// The side of a cell in pixels, from the first layer on.
    grid_size: Option<u32>,
    pub has_one_grid: bool,
    /// The tile layer that was taken because no other had tiles.
    implied_layer: Option<String>,
}

impl<'s, 'n> Assembly<'s, 'n> {
    pub fn new(defs: &'s Definitions, options: &'s MapReader, names: &'s mut Names<'n>) -> Self {
        let (scene, doubts, grid_size, implied_layer) = Default::default();
        Self { defs, options, names, scene, doubts, grid_size, has_one_grid: true, implied_layer }
    }

    pub fn add(&mut self, level: &Node, place: Place) -> Result<(), Error> {
        let (layers, menu) = layers_with_cells(level);
        let chosen = self.choose(&layers, &menu)?;
        let base = chosen[0];
        let corner = self.claim(base, place)?;
        for layer in chosen {
            if !self.shares_grid(layer) || (layer.rows, layer.cols) != (base.rows, base.cols) {
                let base = named(&base.identifier);
                let cause = format!("its grid differs from that of {base}; choose only one");
                return Err(layer.blame(invalid(cause)));
            }
            if (layer.offset_x, layer.offset_y) != (base.offset_x, base.offset_y) {
                self.doubt(offset_warning(&layer.identifier, &base.identifier));
            }
            self.add_layer(layer, corner)?;
        }
        self.add_entities(level, |entity, layer| entity.shape(layer, base, corner).map(Some))
    }

    /// Counts what a level holds, in all its layers unless some are chosen, and lists the layers.
    pub fn survey(&mut self, level: &Node, place: Place) -> Result<Vec<String>, Error> {
        let (layers, menu) = layers_with_cells(level);
        let picks = menu.pick_or_all(&self.options.layers)?;
        if let Some(&first) = picks.first() {
            self.claim(layers[first], place)?;
        }
        for layer in picks.into_iter().map(|index| layers[index]) {
            self.has_one_grid &= self.shares_grid(layer);
            self.add_layer(layer, [0; 2])?;
            self.scene.patches.clear();
        }
        self.add_entities(level, |_, _| Ok(None))?;
        Ok(menu.into_labels())
    }

    /// With no choice, it is the only IntGrid layer, or else the only layer with tiles.
    fn choose<'l, 'a>(
        &mut self,
        layers: &[&'l Layer<'a>],
        menu: &Menu,
    ) -> Result<Vec<&'l Layer<'a>>, Error> {
        let those = |test: fn(&Layer) -> bool| layers.iter().copied().filter(move |l| test(l));
        let grids: Vec<_> = those(|layer| layer.is_int_grid()).take(2).collect();
        let painted: Vec<_> = those(|layer| layer.tiles().next().is_some()).take(2).collect();
        match (&self.options.layers[..], &grids[..], &painted[..]) {
            ([], [_], _) => return Ok(grids),
            ([], [], []) if !layers.is_empty() => return Ok(vec![layers[0]]),
            ([], [], [only])
                if *self.implied_layer.get_or_insert(only.identifier.clone())
                    == only.identifier =>
            {
                return Ok(painted);
            }
            _ => {}
        }
        Ok(menu.pick_all(&self.options.layers)?.into_iter().map(|index| layers[index]).collect())
    }

    fn shares_grid(&mut self, layer: &Layer) -> bool {
        *self.grid_size.get_or_insert(layer.grid_size) == layer.grid_size
    }

    /// Makes the scene large enough for a level, and gives the level's top-left cell as `[x, y]`.
    fn claim(&mut self, base: &Layer, place: Place) -> Result<[usize; 2], Error> {
        base.check(self.options.max_cells)?;
        let side = i64::from(base.grid_size);
        let [left, top] = match place {
            Place::Beside => [self.scene.cols, 0],
            Place::Below => [0, self.scene.rows],
            Place::At(pixels) => {
                if pixels.iter().any(|pixels| pixels % side != 0) {
                    let cause = "some levels lie between cells, and are moved to the nearest";
                    self.doubt(Warning::new(WarningKind::Doubtful, cause));
                }
                pixels.map(|pixels| ((pixels + side / 2) / side) as usize)
            }
        };
        let (bottom, right) = (top.saturating_add(base.rows), left.saturating_add(base.cols));
        let scene = &mut self.scene;
        (scene.rows, scene.cols) = (scene.rows.max(bottom), scene.cols.max(right));
        Grid::check_size(scene.rows, scene.cols, self.options.max_cells)?;
        scene.floors.push((top..bottom, left..right));
        Ok([left, top])
    }

    fn add_layer(&mut self, layer: &Layer, corner: [usize; 2]) -> Result<(), Error> {
        layer.check(self.options.max_cells)?;
        let Scene { patches, names: sets, .. } = &mut self.scene;
        let ([left, top], names) = (corner.map(|cell| cell as i64), sets.len());
        let mut rules = BTreeMap::new();
        if layer.is_int_grid() {
            let values = layer.values().map_err(|error| layer.blame(error))?;
            patches.push(Patch { top, left, cols: layer.cols, values, names });
            let tally = tally(&patches[patches.len() - 1..]);
            self.names.notice_numbers(&tally, (layer.rows * layer.cols) as u64);
            for (value, name) in self.defs.value_names(&layer.identifier) {
                let rule = self.names.notice([name], tally.get(&value).copied().unwrap_or(0));
                rules.extend(rule.map(|rule| (value, rule)));
            }
        }
        for pixels in layer.tiles() {
            let [x, y] = pixels.ok_or_else(|| layer.blame(too_old()))?;
            let [x, y] = [x, y].map(|pixels| (pixels / f64::from(layer.grid_size)).round() as i64);
            // A level that was made smaller may keep the tiles that it lost.
            if (0..layer.cols as i64).contains(&x) && (0..layer.rows as i64).contains(&y) {
                let (top, left) = (top + y, left + x);
                patches.push(Patch { top, left, cols: 1, values: vec![TILE], names });
            }
        }
        sets.push(rules);
        Ok(())
    }

    fn add_entities(
        &mut self,
        level: &Node,
        shape: impl Fn(&Entity, &Layer) -> Result<Option<Shape>, Error>,
    ) -> Result<(), Error> {
        // The first layer is the topmost.
        for layer in level.layer_instances.iter().flatten().rev() {
            for entity in &layer.entities {
                let fields = entity.field_symbols()?;
                let symbols = [&entity.identifier, &layer.identifier].into_iter().chain(&fields);
                if let Some(rule) = self.names.notice(symbols.map(String::as_str), 1)
                    && let Some(shape) = shape(entity, layer)?
                {
                    self.scene.stamps.push(Stamp { rule, shape });
                }
            }
        }
        Ok(())
    }

    /// The levels of a world would repeat each other.
    fn doubt(&mut self, warning: Warning) {
        if !self.doubts.contains(&warning) {
            self.doubts.push(warning);
        }
    }
}

fn layers_with_cells<'l, 'a>(level: &'l Node<'a>) -> (Vec<&'l Layer<'a>>, Menu) {
    let all = level.layer_instances.iter().flatten();
    let layers: Vec<_> = all.filter(|layer| layer.kind != "Entities").collect();
    let entries = layers.iter().map(|layer| (layer.identifier.as_str(), ""));
    let menu = Menu::new(ErrorKind::MissingLayer, "layer", entries);
    (layers, menu)
}

fn too_old() -> Error {
    invalid("its format is too old; save the project with LDtk 0.8 or later")
}

impl Layer<'_> {
    fn is_int_grid(&self) -> bool {
        self.kind == "IntGrid"
    }

    fn check(&self, max_cells: usize) -> Result<(), Error> {
        if self.grid_size == 0 {
            return Err(self.blame(invalid("its grid size is 0")));
        }
        Grid::check_size(self.rows, self.cols, max_cells)
    }

    fn values(&self) -> Result<Vec<u32>, Error> {
        json_numbers(self.values.ok_or_else(too_old)?.get(), self.rows * self.cols)
    }

    /// Where each tile lies, in pixels. Those of an IntGrid layer only dress its values.
    fn tiles(&self) -> impl Iterator<Item = Option<Point>> {
        let tiles = self.tiles.iter().chain(&self.auto_tiles);
        tiles.take_while(|_| !self.is_int_grid()).map(|tile| tile.px)
    }

    fn blame(&self, error: Error) -> Error {
        error.within(&format!("layer {}", named(&self.identifier)))
    }
}

impl Entity<'_> {
    /// A list has a symbol for each of its items.
    fn field_symbols(&self) -> Result<Vec<String>, Error> {
        let mut symbols = Vec::new();
        for field in &self.fields {
            let Some(value) = field.value else { continue };
            let is_list = value.get().starts_with('[');
            let items: Vec<&RawValue> = if is_list { from_json(value.get())? } else { vec![value] };
            for text in items.into_iter().filter_map(|item| json_scalar(item.get())) {
                symbols.extend(property_symbols(&field.name, &text));
            }
        }
        Ok(symbols)
    }

    fn shape(&self, layer: &Layer, base: &Layer, corner: [usize; 2]) -> Result<Shape, Error> {
        let [x, y] = self.px.ok_or_else(|| layer.blame(too_old()))?;
        let left = x - self.pivot[0] * self.width + layer.offset_x - base.offset_x;
        let top = y - self.pivot[1] * self.height + layer.offset_y - base.offset_y;
        let side = f64::from(base.grid_size);
        let to_cells = |point: Point| [0, 1].map(|axis| point[axis] / side + corner[axis] as f64);
        let points = corners([left, top], [left + self.width, top + self.height]);
        Ok(Shape::new(Form::Box, points, to_cells))
    }
}
