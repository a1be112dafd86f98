//! Puts the layers and the entities of levels into a scene.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::document::{Definitions, Entity, Layer, Node, Reference, Tile};
use super::project::Place;
use crate::model::{Error, ErrorKind, Grid};
use crate::read::invalid;
use crate::read::levels::choice::Menu;
use crate::read::levels::rules::{Names, REFERENCE, ValueRules, property_symbols};
use crate::read::levels::scene::{Patch, Scene, Stamp, check_offset, tally};
use crate::read::levels::shape::{Form, Point, Shape, corners};
use crate::read::levels::syntax::{from_json, json_numbers, json_scalar};
use crate::read::options::MapReader;
use crate::read::rule::Meaning;
use crate::read::spelling::named;

/// The value of a tile of a tile layer. It is so high that rules for IntGrid values leave it alone.
fn value_of_tile(id: u32) -> u32 {
    u32::MAX - id.min(u32::MAX / 2)
}

pub(super) struct Assembly<'s, 'n> {
    defs: &'s Definitions,
    options: &'s MapReader,
    names: &'s mut Names<'n>,
    pub scene: Scene,
    /// The side of a cell in pixels, from the first layer on.
    grid_size: Option<u32>,
    pub has_one_grid: bool,
    /// The tile layer that was taken because no other had tiles.
    implied_layer: Option<String>,
}

impl<'s, 'n> Assembly<'s, 'n> {
    pub fn new(defs: &'s Definitions, options: &'s MapReader, names: &'s mut Names<'n>) -> Self {
        let scene = Scene::default();
        Self {
            defs,
            options,
            names,
            scene,
            grid_size: None,
            has_one_grid: true,
            implied_layer: None,
        }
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
            let offset = [layer.offset_x - base.offset_x, layer.offset_y - base.offset_y];
            let offset = offset.map(|pixels| pixels / f64::from(base.grid_size));
            check_offset(offset, &layer.identifier, &base.identifier)
                .map_err(|error| error.with_choices(menu.labels().to_vec()))?;
            self.add_layer(layer, corner)?;
            self.check_tile_size(layer)?;
        }
        self.add_entities(level, Some((base, corner)))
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
        self.add_entities(level, None)?;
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
                let is_between = |pixels: &i64| (side + 1..3 * side).contains(&(pixels % side * 4));
                if pixels.iter().any(is_between) {
                    let cause =
                        "a level lies between the cells of the world; move it, or read one alone";
                    return Err(Error::new(ErrorKind::MissingLevel, cause));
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
            for (value, symbols) in self.defs.value_names(&layer.identifier) {
                let count = tally.get(&value).copied().unwrap_or(0);
                rules.extend(
                    self.names
                        .notice(symbols.into_iter().flatten(), count)
                        .map(|rule| (value, rule)),
                );
            }
        }
        let mut counts = BTreeMap::<u32, u64>::new();
        for tile in layer.tiles() {
            let pixels = tile.px.ok_or_else(|| layer.blame(too_old()))?;
            let [x, y] = pixels.map(|pixels| (pixels / f64::from(layer.grid_size)).round() as i64);
            // A level that was made smaller may keep the tiles that it lost.
            if (0..layer.cols as i64).contains(&x) && (0..layer.rows as i64).contains(&y) {
                let values = vec![value_of_tile(tile.id)];
                patches.push(Patch { top: top + y, left: left + x, cols: 1, values, names });
                *counts.entry(tile.id).or_default() += 1;
            }
        }
        let tileset = self.defs.tileset_of(layer).filter(|_| !layer.is_int_grid());
        for (id, tags) in tileset.map(|tileset| tileset.tags()).unwrap_or_default() {
            let rule = self.names.notice(tags, counts.get(&id).copied().unwrap_or(0));
            rules.extend(rule.map(|rule| (value_of_tile(id), rule)));
        }
        sets.push(rules);
        Ok(())
    }

    /// For the layer that was added last.
    fn check_tile_size(&self, layer: &Layer) -> Result<(), Error> {
        if self
            .defs
            .tileset_of(layer)
            .is_none_or(|tileset| tileset.tile_grid_size <= layer.grid_size)
        {
            return Ok(());
        }
        let mut rules = ValueRules::new(&self.options.legend, &self.scene.names);
        for tile in layer.tiles() {
            if rules.verdict(self.scene.names.len() - 1, value_of_tile(tile.id))?.meaning
                != Meaning::OPEN
            {
                let cause = "its tiles are larger than its grid, and cover several cells each; \
                             paint the walls on an IntGrid layer, or choose another";
                return Err(layer.blame(invalid(cause)));
            }
        }
        Ok(())
    }

    /// Without the layer that gives the grid and the level's corner, they are only counted.
    fn add_entities(
        &mut self,
        level: &Node,
        place: Option<(&Layer, [usize; 2])>,
    ) -> Result<(), Error> {
        // The first layer is the topmost.
        for layer in level.layer_instances.iter().flatten().rev() {
            for entity in &layer.entities {
                let (mut fields, references) = entity.symbols_and_references()?;
                let labels =
                    [&entity.identifier, &layer.identifier].into_iter().chain(&entity.tags);
                let symbols = labels
                    .chain(&fields)
                    .map(String::as_str)
                    .chain(references.first().map(|_| REFERENCE));
                let rule = self.names.notice(symbols, 1);
                let Some((base, corner)) = place.filter(|_| rule.is_some() || entity.px.is_some())
                else {
                    continue;
                };
                let (shape, foot) = entity.place(layer, base, corner)?;
                self.scene.places.insert(entity.iid.clone(), foot.unwrap_or(shape.middle()));
                if let Some(rule) = rule {
                    fields.retain(|field| field.contains(':'));
                    fields.extend(self.options.world.then(|| format!("in {}", level.identifier)));
                    self.scene.stamps.push(Stamp {
                        rule,
                        shape,
                        foot,
                        references,
                        details: fields,
                    });
                }
            }
        }
        Ok(())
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

    /// Those of an IntGrid layer only dress its values.
    fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().chain(&self.auto_tiles).take_while(|_| !self.is_int_grid())
    }

    fn blame(&self, error: Error) -> Error {
        error.within(&format!("layer {}", named(&self.identifier)))
    }
}

impl Entity<'_> {
    /// Those of its fields. A list has one for each of its items.
    fn symbols_and_references(&self) -> Result<(Vec<String>, Vec<String>), Error> {
        let mut symbols = Vec::new();
        let mut references = Vec::new();
        for field in &self.fields {
            let Some(value) = field.value else { continue };
            let is_list = value.get().starts_with('[');
            let items: Vec<&RawValue> = if is_list { from_json(value.get())? } else { vec![value] };
            let objects = items.iter().filter(|item| item.get().starts_with('{'));
            references.extend(
                objects.filter_map(|item| Some(from_json::<Reference>(item.get()).ok()?.entity)),
            );
            for text in items.into_iter().filter_map(|item| json_scalar(item.get())) {
                symbols.extend(property_symbols(&field.name, &text));
            }
        }
        Ok((symbols, references))
    }

    /// Its box, and the middle of the cell that it stands in.
    fn place(
        &self,
        layer: &Layer,
        base: &Layer,
        corner: [usize; 2],
    ) -> Result<(Shape, Option<Point>), Error> {
        let [x, y] = self.px.ok_or_else(|| layer.blame(too_old()))?;
        let offset = [layer.offset_x - base.offset_x, layer.offset_y - base.offset_y];
        let side = f64::from(base.grid_size);
        let to_cells = |point: Point| {
            [0, 1].map(|axis| (point[axis] + offset[axis]) / side + corner[axis] as f64)
        };
        let (left, top) = (x - self.pivot[0] * self.width, y - self.pivot[1] * self.height);
        let points = corners([left, top], [left + self.width, top + self.height]);
        let foot =
            self.cell.map(|cell| to_cells(cell.map(|at| (at + 0.5) * f64::from(layer.grid_size))));
        Ok((Shape::new(Form::Box, points, to_cells), foot))
    }
}
