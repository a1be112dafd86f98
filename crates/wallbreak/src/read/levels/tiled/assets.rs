//! Tilesets and templates. One that cannot be read is an error only to whoever needs it.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::rc::Rc;

use super::decode::without_flips;
use super::document::{Object, Tileset};
use super::parse;
use crate::model::Error;
use crate::read::levels::files::Folder;
use crate::read::levels::shape::Point;
use crate::read::options::MapReader;

/// The most bytes of all the tilesets and templates of a map.
const SIZE_LIMIT: u64 = 256 << 20;

/// What a tileset says about its tiles.
#[derive(Default)]
pub(super) struct Tiles {
    /// By the id within the tileset.
    pub classes: HashMap<u32, Rc<str>>,
    /// Where in a tile object's box its position lies, from 0 to 1.
    pub anchor: Option<Point>,
}

/// A tileset, and an id within it.
pub(super) type TileRef = (Rc<Tiles>, u32);

pub(super) struct Template {
    pub object: Object,
    pub tile: Option<TileRef>,
}

pub(super) struct Assets<'a> {
    folder: Folder<'a>,
    /// By their first global id. Each is loaded when one of its tiles is asked for.
    tilesets: BTreeMap<u32, (&'a Tileset, Option<Rc<Tiles>>)>,
    files: HashMap<String, Rc<Tiles>>,
    templates: HashMap<String, Option<Rc<Template>>>,
    /// The first of each that was asked for in vain.
    pub tileset_error: Option<Error>,
    pub template_error: Option<Error>,
}

impl<'a> Assets<'a> {
    pub fn new(tilesets: &'a [Tileset], options: &'a MapReader) -> Self {
        let (files, templates, tileset_error, template_error) = Default::default();
        let tilesets = tilesets.iter().map(|set| (set.firstgid, (set, None))).collect();
        let folder = Folder::new(options, SIZE_LIMIT);
        Self { folder, tilesets, files, templates, tileset_error, template_error }
    }

    pub fn tile(&mut self, gid: u32) -> Option<TileRef> {
        let gid = without_flips(gid);
        let (&first, (tileset, loaded)) = self.tilesets.range(..=gid).next_back()?;
        let (tileset, loaded) = (*tileset, loaded.clone());
        let tiles = loaded.unwrap_or_else(|| self.load(tileset, Path::new("")));
        self.tilesets.insert(first, (tileset, Some(tiles.clone())));
        Some((tiles, gid - first))
    }

    /// The classes in the tilesets loaded so far.
    pub fn classes(&self) -> impl Iterator<Item = &str> {
        let inline = self.tilesets.values().filter(|(tileset, _)| tileset.source.is_none());
        let tiles = inline.filter_map(|(_, tiles)| tiles.as_ref()).chain(self.files.values());
        tiles.flat_map(|tiles| tiles.classes.values().map(|class| &**class))
    }

    pub fn template(&mut self, name: &str) -> Option<Rc<Template>> {
        if let Some(known) = self.templates.get(name) {
            return known.clone();
        }
        let file = self.folder.parse("template", name, parse::template);
        let file = file.map_err(|error| _ = self.template_error.get_or_insert(error)).ok();
        let template = file.map(|file| {
            // A template numbers its tile by its own tileset, which it names from its own folder.
            let tile = file.tileset.zip(file.object.gid).and_then(|(tileset, gid)| {
                let id = without_flips(gid).checked_sub(tileset.firstgid)?;
                Some((self.load(&tileset, Path::new(name).parent()?), id))
            });
            Rc::new(Template { object: file.object, tile })
        });
        self.templates.insert(name.to_owned(), template.clone());
        template
    }

    fn load(&mut self, tileset: &Tileset, from: &Path) -> Rc<Tiles> {
        let Some(source) = &tileset.source else { return Rc::new(Tiles::new(tileset)) };
        let name = from.join(source).to_string_lossy().into_owned();
        let tiles = self.files.entry(name).or_insert_with_key(|name| {
            let file = self.folder.parse("tileset", name, parse::tileset);
            let file = file.map_err(|error| _ = self.tileset_error.get_or_insert(error));
            Rc::new(file.map(|file| Tiles::new(&file)).unwrap_or_default())
        });
        tiles.clone()
    }
}

impl Tiles {
    fn new(tileset: &Tileset) -> Self {
        let classes = tileset.tiles.iter().filter_map(|tile| {
            Some((tile.id, tile.class.as_deref().or(tile.kind.as_deref())?.into()))
        });
        let anchor = match tileset.objectalignment.as_str() {
            "topleft" => Some([0.0, 0.0]),
            "top" => Some([0.5, 0.0]),
            "topright" => Some([1.0, 0.0]),
            "left" => Some([0.0, 0.5]),
            "center" => Some([0.5, 0.5]),
            "right" => Some([1.0, 0.5]),
            "bottomleft" => Some([0.0, 1.0]),
            "bottom" => Some([0.5, 1.0]),
            "bottomright" => Some([1.0, 1.0]),
            _ => None,
        };
        Self { classes: classes.collect(), anchor }
    }
}
