//! The `tiled` format. See <https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>.

mod assets;
mod decode;
mod document;
mod hexagons;
mod layers;
mod objects;
mod parse;
mod project;
mod properties;
mod symbols;
mod tiles;
mod xml;

use std::collections::{BTreeMap, BTreeSet};

use assets::{Assets, TileRef};
use document::Document;
use hexagons::Hexagons;
use layers::{Layers, Nested};
use objects::{Instance, View};
use properties::CustomTypes;
use symbols::Symbols;
use tiles::Bounds;

use super::editor::Editor;
use super::rules::{Names, ValueRules};
use super::scene::{Patch, Scene, Stamp, check_offset, tally};
use super::shape::Point;
use crate::model::{Error, ErrorKind};
use crate::read::contents::Contents;
use crate::read::format::Format;
use crate::read::invalid;
use crate::read::options::MapReader;
use crate::read::rule::{Meaning, Rule};
use crate::read::spelling::named;

pub(super) const EDITOR: Editor = Editor { format: Format::Tiled, parse: read, survey: inspect };

/// A map, with the files that it depends on.
struct Level<'l, 'a> {
    map: &'l Document<'a>,
    options: &'l MapReader,
    layers: Layers<'l, 'a>,
    view: View,
    assets: Assets<'l>,
    types: CustomTypes,
}

fn read(text: &str, options: &MapReader, names: &mut Names) -> Result<Scene, Error> {
    let map = parse::map(text)?;
    let mut level = Level::new(&map, options)?;
    if names.ruled().next().is_some() {
        level.types = project::custom_types(options, &mut level.assets.folder)?;
    }
    let (menu, layers) = (level.layers.menu(), &level.layers);
    let picks = match layers.of_tiles.is_empty() && !layers.of_objects.is_empty() {
        true => menu.pick_or_all(&options.layers)?,
        false => menu.pick_all(&options.layers)?,
    };
    let grid_offset =
        level.common_offset(&picks).map_err(|error| error.with_choices(menu.into_labels()))?;
    let (bounds, patches) = level.tiles(&picks)?;
    let (rows, cols, tally) = (bounds.rows(), bounds.cols(), tally(&patches));
    let mut scene =
        Scene { rows, cols, floors: vec![(0..rows, 0..cols)], patches, ..Scene::default() };
    let mut object_names = BTreeSet::new();
    scene.moves = level.view.hexagons.map(|hexagons| hexagons.moves(level.view.origin));
    level.add_objects(&mut scene, grid_offset, names, &mut object_names)?;
    scene.names = vec![level.notice_tiles(&tally, names)?];
    level.check_files(names, &object_names)?;
    level.check_tile_sizes(&tally, &scene)?;
    level.assets.load_all()?;
    for tile in level.assets.tiles() {
        Symbols::of_tile(tile, &level.types)?.notice(names, 0);
    }
    level.layers.pictures.iter().for_each(|picture| level.assets.folder.note(picture));
    Ok(Scene { named_files: level.assets.folder.named_files, ..scene })
}

fn inspect(text: &str, options: &MapReader, names: &mut Names) -> Result<Contents, Error> {
    let map = parse::map(text)?;
    let mut level = Level::new(&map, options)?;
    level.types = project::custom_types(options, &mut level.assets.folder).unwrap_or_default();
    let menu = level.layers.menu();
    let picks = menu.pick_or_all(&options.layers)?;
    let (bounds, patches) = level.tiles(&picks)?;
    let (rows, cols, tally) = (bounds.rows(), bounds.cols(), tally(&patches));
    names.notice_numbers(&tally, (rows * cols) as u64 * picks.len() as u64);
    level.notice_tiles(&tally, names)?;
    level.add_objects(&mut Scene::default(), [0.0; 2], names, &mut BTreeSet::new())?;
    let (size, layers, symbols) = (Some((rows, cols)), menu.into_labels(), names.census());
    Ok(Contents { format: Format::Tiled, size, levels: Vec::new(), layers, symbols })
}

impl<'l, 'a> Level<'l, 'a> {
    fn new(map: &'l Document<'a>, options: &'l MapReader) -> Result<Self, Error> {
        let tile = [map.tilewidth, map.tileheight].map(f64::from);
        let hexagons = (map.orientation.as_deref() == Some("hexagonal")).then(|| Hexagons::of(map));
        let view = View {
            isometric: is_isometric(map)?,
            hexagons,
            tile,
            origin: [0.0; 2],
            size: [0.0; 2],
        };
        let assets = Assets::new(&map.tilesets, options);
        Ok(Self { map, options, layers: Layers::new(map), view, assets, types: CustomTypes::new() })
    }

    /// How many pixels the first chosen layer is drawn from its place.
    fn common_offset(&self, picks: &[usize]) -> Result<Point, Error> {
        let mut chosen = picks.iter().map(|&index| &self.layers.of_tiles[index]);
        let Some(first) = chosen.next() else { return Ok([0.0; 2]) };
        for other in chosen {
            let cells =
                [0, 1].map(|axis| (other.offset[axis] - first.offset[axis]) / self.view.tile[axis]);
            check_offset(cells, &other.layer.name, &first.layer.name)?;
        }
        Ok(first.offset)
    }

    /// The tiles of the chosen layers. This also sets the origin of the view.
    fn tiles(&mut self, picks: &[usize]) -> Result<(Bounds, Vec<Patch>), Error> {
        let all: Vec<_> = self.layers.of_tiles.iter().map(|nested| nested.layer).collect();
        let chosen: Vec<_> = picks.iter().map(|&index| all[index]).collect();
        let max_cells = self.options.max_cells;
        let (bounds, patches) = if !self.map.infinite {
            tiles::of_fixed_map(self.map, &chosen, max_cells)?
        } else if let Some(tiles) = tiles::of_infinite_map(&all, &chosen, max_cells)? {
            tiles
        } else {
            (self.bounds_of_objects()?, Vec::new())
        };
        self.view.origin = [bounds.left as f64, bounds.top as f64];
        self.view.size = [bounds.cols() as f64, bounds.rows() as f64];
        Ok((bounds, patches))
    }

    fn bounds_of_objects(&mut self) -> Result<Bounds, Error> {
        let mut shapes = Vec::new();
        for Nested { layer, offset, .. } in &self.layers.of_objects {
            for object in &layer.objects {
                shapes.push(Instance::new(object, &mut self.assets)?.shape(*offset, &self.view));
            }
        }
        let bounds = Bounds::around(shapes.into_iter(), self.options.max_cells)?;
        bounds.ok_or_else(|| invalid("this infinite map has no tiles and no objects"))
    }

    /// Adds the objects that rules name. `object_names` gains the symbols of those rules that give an
    /// object by its name or its layer, and so need no tileset.
    fn add_objects(
        &mut self,
        scene: &mut Scene,
        grid_offset: Point,
        names: &mut Names,
        object_names: &mut BTreeSet<String>,
    ) -> Result<(), Error> {
        let mut lacks_tileset = false;
        let has_links =
            self.options.legend.features.values().any(|features| features.link.is_some());
        for Nested { layer, offset, .. } in &self.layers.of_objects {
            let offset = [offset[0] - grid_offset[0], offset[1] - grid_offset[1]];
            for object in &layer.objects {
                let details = object
                    .name
                    .iter()
                    .cloned()
                    .chain(object.id.map(|id| format!("id {id}")))
                    .collect();
                let id = object.id.filter(|_| has_links);
                let object = Instance::new(object, &mut self.assets)?;
                scene.places.extend(
                    id.map(|id| (id.to_string(), object.shape(offset, &self.view).middle())),
                );
                let symbols = Symbols::of_object(&object, layer, &self.types)?;
                let Some(rule) = symbols.notice(names, 1) else { continue };
                object_names
                    .extend(symbols.own_labels.iter().map(|label| label.trim_ascii().to_owned()));
                lacks_tileset |= object.tile.as_ref().is_some_and(|tile| tile.set.is_missing);
                let shape = object.shape(offset, &self.view);
                scene.stamps.push(Stamp {
                    rule,
                    shape,
                    foot: None,
                    references: symbols.references,
                    details,
                });
            }
        }
        // A tileset also says how large its objects are, and how they lie.
        if lacks_tileset {
            object_names.clear();
        }
        Ok(())
    }

    /// The rule for each global id that one names by class, property or collision shape.
    fn notice_tiles(
        &mut self,
        tally: &BTreeMap<u32, u64>,
        names: &mut Names,
    ) -> Result<BTreeMap<u32, Rule>, Error> {
        let mut rules = BTreeMap::new();
        for (&gid, &count) in tally {
            if let Some(tile) = self.assets.tile(gid)?.as_ref().and_then(TileRef::details) {
                let rule = Symbols::of_tile(tile, &self.types)?.notice(names, count);
                rules.extend(rule.map(|rule| (gid, rule)));
            }
        }
        Ok(rules)
    }

    /// A file that could not be read is an error if a rule could depend on it.
    fn check_files(&mut self, names: &Names, object_names: &BTreeSet<String>) -> Result<(), Error> {
        let for_tiles = names.ruled().find(|&symbol| !object_names.contains(symbol));
        let tilesets = self.assets.tileset_error.take().zip(for_tiles);
        let templates = self.assets.template_error.take().zip(names.ruled().next());
        match tilesets.or(templates) {
            Some((error, symbol)) => {
                Err(error.within(&format!("the rule for {} may need a file", named(symbol))))
            }
            None => Ok(()),
        }
    }

    fn check_tile_sizes(&mut self, tally: &BTreeMap<u32, u64>, scene: &Scene) -> Result<(), Error> {
        let legend = &self.options.legend;
        let mut rules = ValueRules::new(legend, &scene.names);
        for &gid in tally.keys().filter(|&&gid| legend.rule_for_number(gid.into()).is_none()) {
            if self.assets.tile(gid)?.is_some_and(|tile| tile.collides_beyond(self.view.tile))
                && rules.verdict(0, gid)?.meaning != Meaning::OPEN
            {
                let cause = format!(
                    "tile {gid} is larger than the grid, and its collision shape covers several cells; \
                     place it as an object, or read it as one cell with a rule such as `{gid}=wall`"
                );
                return Err(Error::new(ErrorKind::Ambiguous, cause).about(gid.to_string()));
            }
        }
        Ok(())
    }
}

fn is_isometric(map: &Document) -> Result<bool, Error> {
    match map.orientation.as_deref() {
        _ if map.tilewidth == 0 || map.tileheight == 0 => {
            Err(invalid("this is not a Tiled map: it has no `tilewidth` and `tileheight`"))
        }
        // An oblique map is an orthogonal one that is drawn slanted.
        None | Some("orthogonal" | "oblique" | "hexagonal") => Ok(false),
        Some("isometric") => Ok(true),
        Some(other) => Err(invalid(format!(
            "the map is {}, and only orthogonal, isometric and hexagonal maps can be read",
            named(other)
        ))),
    }
}
