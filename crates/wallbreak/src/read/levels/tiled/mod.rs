//! The `tiled` format. See <https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>.

mod assets;
mod decode;
mod document;
mod objects;
mod parse;
mod symbols;
mod tiles;
mod xml;

use std::collections::BTreeMap;

use assets::{Assets, TileRef};
use document::{Document, Layer};
use objects::{Instance, View};
use symbols::Symbols;
use tiles::Bounds;

use super::choice::Menu;
use super::editor::Editor;
use super::rules::{Names, symbol_of};
use super::scene::{Patch, Scene, Stamp, offset_warning, tally};
use super::shape::Point;
use super::syntax::named;
use crate::model::{Error, ErrorKind, Warning, WarningKind};
use crate::read::contents::Contents;
use crate::read::format::Format;
use crate::read::invalid;
use crate::read::options::MapReader;
use crate::read::rule::Rule;

pub(super) const EDITOR: Editor =
    Editor { format: Format::Tiled, things: "tile or object", parse: read, survey: inspect };

/// A layer with what its groups add to it.
struct Nested<'l, 'a> {
    layer: &'l Layer<'a>,
    parents: String,
    offset: Point,
}

/// The layers of a map, out of their groups.
struct Layers<'l, 'a> {
    of_tiles: Vec<Nested<'l, 'a>>,
    of_objects: Vec<Nested<'l, 'a>>,
}

fn read(
    text: &str,
    options: &MapReader,
    names: &mut Names,
    warnings: &mut Vec<Warning>,
) -> Result<Scene, Error> {
    let map = parse::map(text)?;
    let (isometric, layers) = (is_isometric(&map)?, Layers::new(&map));
    let has_only_objects = layers.of_tiles.is_empty() && !layers.of_objects.is_empty();
    let picks = match has_only_objects && names.has_rules() {
        true => layers.menu().pick_or_all(&options.layers)?,
        false => layers.menu().pick_all(&options.layers)?,
    };
    let (bounds, patches) = layers.tiles(&map, &picks, options.max_cells)?;
    let chosen: Vec<_> = picks.iter().map(|&index| &layers.of_tiles[index]).collect();
    let grid_offset = chosen.first().map_or([0.0; 2], |base| base.offset);
    for other in chosen.iter().filter(|other| other.offset != grid_offset) {
        warnings.push(offset_warning(&other.layer.name, &chosen[0].layer.name));
    }

    let (rows, cols) = (bounds.rows(), bounds.cols());
    let mut scene =
        Scene { rows, cols, floors: vec![(0..rows, 0..cols)], patches, ..Scene::default() };
    // Nothing but a rule for a name opens another file.
    if !names.has_rules() {
        return Ok(scene);
    }
    let tile = [map.tilewidth, map.tileheight].map(f64::from);
    let view = View { isometric, tile, origin: [bounds.left as f64, bounds.top as f64] };
    let mut assets = Assets::new(&map.tilesets, options);
    let mut wants_tilesets = false;
    for Nested { layer, offset, .. } in &layers.of_objects {
        let offset = [offset[0] - grid_offset[0], offset[1] - grid_offset[1]];
        for object in &layer.objects {
            let object = Instance::new(object, &mut assets)?;
            let symbols = Symbols::of_object(&object, &layer.name);
            let Some(rule) = symbols.notice(names, 1) else { continue };
            // Tiles may have the same property, and a tileset says how its objects lie.
            wants_tilesets |= symbols.traits.iter().any(|s| s == symbol_of(&options.legend, rule))
                || object.tile.as_ref().is_some_and(|tile| tile.set.is_missing);
            scene.stamps.push(Stamp { rule, shape: object.shape(offset, &view) });
        }
    }
    // A rule that no object answers to must be meant for tiles.
    let for_tiles = names.unmatched().next();
    scene.names = vec![notice_tiles(&tally(&scene.patches), &mut assets, names)?];
    assets.tiles().for_each(|tile| _ = Symbols::of_tile(tile).notice(names, 0));
    let tilesets = (assets.tileset_error, "tilesets", for_tiles, wants_tilesets);
    let templates = (assets.template_error, "templates", names.unmatched().next(), true);
    for (error, files, idle_rule, is_wanted) in [tilesets, templates] {
        match (error, idle_rule) {
            (Some(error), Some(symbol)) => {
                return Err(
                    error.within(&format!("the rule for {} needs the {files}", named(symbol)))
                );
            }
            (Some(error), None) if is_wanted => {
                let cause = format!("{error}; tiles or objects may be missed or misplaced");
                warnings.push(Warning::new(WarningKind::MissingFile, cause));
            }
            _ => {}
        }
    }
    Ok(scene)
}

fn inspect(text: &str, options: &MapReader, names: &mut Names) -> Result<Contents, Error> {
    let map = parse::map(text)?;
    is_isometric(&map)?;
    let layers = Layers::new(&map);
    let menu = layers.menu();
    let picks = menu.pick_or_all(&options.layers)?;
    let (bounds, patches) = layers.tiles(&map, &picks, options.max_cells)?;
    let (rows, cols, tally) = (bounds.rows(), bounds.cols(), tally(&patches));
    names.notice_numbers(&tally, (rows * cols) as u64 * picks.len() as u64);
    let mut assets = Assets::new(&map.tilesets, options);
    notice_tiles(&tally, &mut assets, names)?;
    for Nested { layer, .. } in &layers.of_objects {
        for object in &layer.objects {
            Symbols::of_object(&Instance::new(object, &mut assets)?, &layer.name).notice(names, 1);
        }
    }
    let (size, layers, symbols) = (Some((rows, cols)), menu.into_labels(), names.census());
    Ok(Contents { format: Format::Tiled, size, levels: Vec::new(), layers, symbols })
}

/// The rule for each global id that one names by class, property or collision shape.
fn notice_tiles(
    tally: &BTreeMap<u32, u64>,
    assets: &mut Assets,
    names: &mut Names,
) -> Result<BTreeMap<u32, Rule>, Error> {
    let mut rules = BTreeMap::new();
    for (&gid, &count) in tally {
        if let Some(tile) = assets.tile(gid)?.as_ref().and_then(TileRef::details) {
            rules.extend(Symbols::of_tile(tile).notice(names, count).map(|rule| (gid, rule)));
        }
    }
    Ok(rules)
}

fn is_isometric(map: &Document) -> Result<bool, Error> {
    match map.orientation.as_deref() {
        _ if map.tilewidth == 0 || map.tileheight == 0 => {
            Err(invalid("this is not a Tiled map: it has no `tilewidth` and `tileheight`"))
        }
        // An oblique map is an orthogonal one that is drawn slanted.
        None | Some("orthogonal" | "oblique") => Ok(false),
        Some("isometric") => Ok(true),
        Some(other) => Err(invalid(format!(
            "the map is {}, so its cells do not form a square grid; \
             only orthogonal and isometric maps can be read",
            named(other)
        ))),
    }
}

impl<'l, 'a> Layers<'l, 'a> {
    fn new(map: &'l Document<'a>) -> Self {
        let mut layers = Self { of_tiles: Vec::new(), of_objects: Vec::new() };
        layers.add(&map.layers, "", [0.0; 2]);
        layers
    }

    fn add(&mut self, layers: &'l [Layer<'a>], parents: &str, [x, y]: Point) {
        for layer in layers {
            let offset = [x + layer.offsetx, y + layer.offsety];
            let nested = Nested { layer, parents: parents.to_owned(), offset };
            match layer.kind.as_str() {
                "group" => {
                    // Cut short, since each layer keeps a copy.
                    let parents = format!("{:.200}/", format!("{parents}{}", layer.name));
                    self.add(&layer.layers, &parents, offset);
                }
                "tilelayer" => self.of_tiles.push(nested),
                _ if !layer.objects.is_empty() => self.of_objects.push(nested),
                _ => {}
            }
        }
    }

    fn menu(&self) -> Menu {
        let entries = self.of_tiles.iter().map(|l| (l.layer.name.as_str(), l.parents.as_str()));
        Menu::new(ErrorKind::MissingLayer, "tile layer", entries)
    }

    fn tiles(
        &self,
        map: &Document,
        picks: &[usize],
        max_cells: usize,
    ) -> Result<(Bounds, Vec<Patch>), Error> {
        let all: Vec<_> = self.of_tiles.iter().map(|nested| nested.layer).collect();
        let chosen: Vec<_> = picks.iter().map(|&index| all[index]).collect();
        if map.infinite {
            tiles::of_infinite_map(&all, &chosen, max_cells)
        } else {
            tiles::of_fixed_map(map, &chosen, max_cells)
        }
    }
}
