//! The `tiled` format. See <https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>.

mod assets;
mod decode;
mod document;
mod objects;
mod parse;
mod tiles;
mod xml;

use std::collections::{BTreeSet, HashMap};

use assets::Assets;
use document::{Document, Layer};
use objects::View;

use super::choice::Menu;
use super::rules::NamedRules;
use super::scene::{Scene, offset_warning};
use super::shape::Point;
use super::syntax::{invalid, named};
use crate::model::{Error, ErrorKind, Warning, WarningKind};
use crate::read::sheet::Sheet;

/// A layer with what its groups add to it.
struct Nested<'l, 'a> {
    layer: &'l Layer<'a>,
    parents: String,
    offset: Point,
}

pub(super) fn read(text: &str, sheet: &mut Sheet) -> Result<Scene, Error> {
    let (map, options) = (parse::map(text)?, sheet.reader);
    let isometric = is_isometric(&map)?;
    let mut layers = Vec::new();
    flatten(&map.layers, "", [0.0; 2], &mut layers);
    let tiled: Vec<_> = layers.iter().filter(|nested| nested.layer.kind == "tilelayer").collect();
    let entries = tiled.iter().map(|nested| (nested.layer.name.as_str(), nested.parents.as_str()));
    let picks =
        Menu::new(ErrorKind::MissingLayer, "tile layer", entries).pick_all(&options.layers)?;

    let all: Vec<_> = tiled.iter().map(|nested| nested.layer).collect();
    let chosen: Vec<_> = picks.iter().map(|&index| all[index]).collect();
    let (bounds, patches) = if map.infinite {
        tiles::of_infinite_map(&all, &chosen, options.max_cells)?
    } else {
        tiles::of_fixed_map(&map, &chosen, options.max_cells)?
    };
    let base = tiled[picks[0]];
    for other in picks.iter().map(|&index| tiled[index]).filter(|other| other.offset != base.offset)
    {
        sheet.warnings.push(offset_warning(&other.layer.name, &base.layer.name));
    }

    let (rows, cols, names) = (bounds.rows(), bounds.cols(), vec![HashMap::new()]);
    let mut scene = Scene { rows, cols, patches, names, stamps: Vec::new() };
    let tile = [map.tilewidth, map.tileheight].map(f64::from);
    let view = View { isometric, tile, origin: [bounds.left as f64, bounds.top as f64] };
    let assets = Assets::new(&map.tilesets, options);
    apply_named_rules(&mut scene, &layers, base.offset, &view, assets, sheet)?;
    Ok(scene)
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

fn flatten<'l, 'a>(
    layers: &'l [Layer<'a>],
    parents: &str,
    [x, y]: Point,
    flat: &mut Vec<Nested<'l, 'a>>,
) {
    for layer in layers {
        let offset = [x + layer.offsetx, y + layer.offsety];
        if layer.kind == "group" {
            // Cut short, since each layer keeps a copy.
            let parents = format!("{:.200}/", format!("{parents}{}", layer.name));
            flatten(&layer.layers, &parents, offset, flat);
        } else {
            flat.push(Nested { layer, parents: parents.to_owned(), offset });
        }
    }
}

/// Finds the objects and the classes of tiles that rules name. Nothing else opens a file.
fn apply_named_rules(
    scene: &mut Scene,
    layers: &[Nested],
    grid_offset: Point,
    view: &View,
    mut assets: Assets,
    sheet: &mut Sheet,
) -> Result<(), Error> {
    let mut rules = NamedRules::new(sheet.symbols.legend);
    if rules.is_empty() {
        return Ok(());
    }
    for Nested { layer, offset, .. } in layers {
        let offset = [offset[0] - grid_offset[0], offset[1] - grid_offset[1]];
        for object in &layer.objects {
            scene.stamps.extend(objects::stamp(object, offset, view, &mut assets, &mut rules));
        }
    }
    // A rule that no object answers to must be meant for a class of tiles.
    let for_tiles = rules.unmatched().pop_first();
    let runs = scene.patches.iter().flat_map(|patch| patch.values.chunk_by(u32::eq));
    let mut used = BTreeSet::new();
    used.extend(runs.map(|run| run[0]).filter(|&gid| gid != 0));
    for gid in used {
        let class = assets.tile(gid).and_then(|(tiles, id)| tiles.classes.get(&id).cloned());
        scene.names[0].extend(class.and_then(|class| Some((gid, rules.notice(&class)?))));
    }
    if let (Some(error), Some(symbol)) = (assets.tileset_error.take(), for_tiles) {
        let symbol = named(symbol);
        return Err(error.within(&format!("the rule for {symbol} needs the classes of the tiles")));
    }
    assets.classes().for_each(|class| _ = rules.notice(class));
    match (assets.template_error, rules.unmatched().pop_first()) {
        (Some(error), Some(symbol)) => {
            return Err(
                error.within(&format!("the rule for {} needs the templates", named(symbol)))
            );
        }
        (Some(error), None) => sheet.warnings.push(Warning::new(
            WarningKind::MissingFile,
            format!("{error}; its objects may be missed"),
        )),
        _ => {}
    }
    rules.warn_of_unmatched("object or class of tiles", sheet);
    Ok(())
}
