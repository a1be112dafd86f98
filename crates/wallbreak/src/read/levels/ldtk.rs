//! The `ldtk` format: a project, or the file of one level. See <https://ldtk.io/json>.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::choice::Menu;
use super::files::{Folder, size_limit};
use super::rules::NamedRules;
use super::scene::{Patch, Scene, offset_warning};
use super::shape::{Point, Shape};
use super::syntax::{from_json, invalid, json_numbers, named};
use crate::model::{Error, ErrorKind, Grid, Warning, WarningKind};
use crate::read::sheet::Sheet;

/// A project, a world or a level. A file may hold the first or the last.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an LDtk project or level")]
struct Node<'a> {
    identifier: String,
    defs: Definitions,
    worlds: Vec<Node<'a>>,
    levels: Vec<Node<'a>>,
    #[serde(borrow)]
    layer_instances: Option<Vec<Layer<'a>>>,
    external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    identifier: String,
    #[serde(default)]
    int_grid_values: Vec<ValueDefinition>,
}

#[derive(Deserialize)]
struct ValueDefinition {
    /// Old projects number their values from 1, in order.
    value: Option<u32>,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct Layer<'a> {
    #[serde(rename = "__identifier")]
    identifier: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    cols: usize,
    #[serde(rename = "__cHei")]
    rows: usize,
    #[serde(rename = "__gridSize")]
    grid_size: u32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    /// Parsed only if the layer is chosen.
    #[serde(rename = "intGridCsv", borrow)]
    values: Option<&'a RawValue>,
    #[serde(rename = "entityInstances", default)]
    entities: Vec<Entity>,
}

#[derive(Deserialize)]
struct Entity {
    #[serde(rename = "__identifier")]
    identifier: String,
    /// Where in the box `px` lies, from 0 to 1.
    #[serde(rename = "__pivot", default)]
    pivot: Point,
    px: Point,
    #[serde(default)]
    width: f64,
    #[serde(default)]
    height: f64,
}

pub(super) fn read(text: &str, sheet: &mut Sheet) -> Result<Scene, Error> {
    let (root, options) = (from_json::<Node>(text)?, sheet.reader);
    let mut levels: Vec<_> = root.levels.iter().map(|level| (level, "")).collect();
    // Cut short, since each of its levels keeps a copy.
    let prefix = |world: &Node| format!("{:.200}/", world.identifier);
    let prefixes: Vec<_> = root.worlds.iter().map(prefix).collect();
    for (world, prefix) in root.worlds.iter().zip(&prefixes) {
        levels.extend(world.levels.iter().map(|level| (level, prefix.as_str())));
    }
    if root.layer_instances.is_some() {
        levels.push((&root, ""));
    }
    let entries = levels.iter().map(|&(level, world)| (level.identifier.as_str(), world));
    let menu = Menu::new(ErrorKind::MissingLevel, "level", entries);
    let (level, _) = levels[menu.pick(options.level.as_deref())?];

    if let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) {
        let mut folder = Folder::new(options, size_limit(options.max_cells));
        // Only the file's own faults are blamed on it.
        return folder
            .parse("level", path, |text| Ok(read_level(&from_json(text)?, &root.defs, sheet)))?;
    }
    read_level(level, &root.defs, sheet)
}

fn read_level(level: &Node, defs: &Definitions, sheet: &mut Sheet) -> Result<Scene, Error> {
    let layers = level.layer_instances.as_deref().unwrap_or_default();
    let grids: Vec<_> = layers.iter().filter(|layer| layer.kind == "IntGrid").collect();
    let entries = grids.iter().map(|layer| (layer.identifier.as_str(), ""));
    let menu = Menu::new(ErrorKind::MissingLayer, "IntGrid layer", entries);
    let chosen: Vec<_> = menu.pick_all(&sheet.reader.layers)?.iter().map(|&i| grids[i]).collect();
    let base = chosen[0];
    Grid::check_size(base.rows, base.cols, sheet.reader.max_cells)?;

    let mut rules = NamedRules::new(sheet.symbols.legend);
    let (mut patches, mut names) = (Vec::new(), Vec::new());
    for layer in chosen {
        let name = named(&layer.identifier);
        let values = layer.values(base).map_err(|error| error.within(&format!("layer {name}")))?;
        if (layer.offset_x, layer.offset_y) != (base.offset_x, base.offset_y) {
            sheet.warnings.push(offset_warning(&layer.identifier, &base.identifier));
        }
        patches.push(Patch { top: 0, left: 0, cols: base.cols, values, names: names.len() });
        let identifiers = defs.value_names(&layer.identifier);
        names.push(
            identifiers.filter_map(|(value, name)| Some((value, rules.notice(name)?))).collect(),
        );
    }
    let mut stamps = Vec::new();
    // The first layer is the topmost.
    for layer in layers.iter().rev() {
        for entity in &layer.entities {
            stamps.extend(rules.stamp([&entity.identifier], || entity.shape(layer, base)));
        }
    }
    if let Some(symbol) = rules.unmatched().pop_first().filter(|_| defs.layers.is_empty()) {
        sheet.warnings.push(Warning::new(WarningKind::Doubtful, format!(
            "if {} names an IntGrid value, open the project: a level's file has only the numbers",
            named(symbol)
        )));
    }
    rules.warn_of_unmatched("entity of this level, nor a value of the chosen layers", sheet);
    Ok(Scene { rows: base.rows, cols: base.cols, patches, names, stamps })
}

impl Definitions {
    fn value_names(&self, layer: &str) -> impl Iterator<Item = (u32, &str)> {
        let definition = self.layers.iter().find(|definition| definition.identifier == layer);
        let values = definition.into_iter().flat_map(|layer| &layer.int_grid_values).zip(1..);
        values.filter_map(|(def, nth)| Some((def.value.unwrap_or(nth), def.identifier.as_deref()?)))
    }
}

impl Layer<'_> {
    fn values(&self, base: &Self) -> Result<Vec<u32>, Error> {
        if self.grid_size == 0 {
            return Err(invalid("its grid size is 0"));
        }
        if (self.grid_size, self.rows, self.cols) != (base.grid_size, base.rows, base.cols) {
            let base = named(&base.identifier);
            return Err(invalid(format!("its grid differs from that of {base}; choose only one")));
        }
        let old = || invalid("it has no `intGridCsv`; save the project with LDtk 0.8 or later");
        json_numbers(self.values.ok_or_else(old)?.get(), self.rows * self.cols)
    }
}

impl Entity {
    fn shape(&self, layer: &Layer, base: &Layer) -> Shape {
        let left = self.px[0] - self.pivot[0] * self.width + layer.offset_x - base.offset_x;
        let top = self.px[1] - self.pivot[1] * self.height + layer.offset_y - base.offset_y;
        let to_cells = |point: Point| point.map(|pixels| pixels / f64::from(base.grid_size));
        Shape::new([left, top], [left + self.width, top + self.height], to_cells)
    }
}
