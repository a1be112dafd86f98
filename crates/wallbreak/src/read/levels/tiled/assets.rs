//! Tilesets and templates. One that cannot be read is an error only to whoever needs it.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use super::decode::without_flips;
use super::document::{Object, Tile, Tileset, Vertex};
use super::parse;
use crate::model::{Error, ErrorKind};
use crate::read::levels::files::{Folder, Part};
use crate::read::levels::shape::Point;
use crate::read::options::MapReader;

/// The most bytes of all the tilesets and templates of a map.
const SIZE_LIMIT: u64 = 256 << 20;
const TILESET: Part = Part { noun: "tileset", extensions: &["tsx", "tsj", "json", "xml"] };
const TEMPLATE: Part = Part { noun: "template", extensions: &["tx", "tj", "json", "xml"] };

/// What a tileset says about its tiles.
#[derive(Default)]
pub(super) struct Tiles {
    /// By the id within the tileset.
    tiles: BTreeMap<u32, Tile>,
    /// Where in a tile object's box its position lies, from 0 to 1.
    pub anchor: Option<Point>,
    /// In pixels, as is the offset at which the tiles are drawn. It is 0 if not known.
    size: Point,
    pub offset: Point,
    /// Whether its file could not be read.
    pub is_missing: bool,
}

/// A tile of a tileset.
#[derive(Clone)]
pub(super) struct TileRef {
    pub set: Rc<Tiles>,
    id: u32,
}

pub(super) struct Template {
    pub object: Object,
    pub tile: Option<TileRef>,
}

pub(super) struct Assets<'a> {
    pub folder: Folder<'a>,
    /// By their first global id. Each is loaded when one of its tiles is asked for.
    tilesets: BTreeMap<u32, (&'a Tileset, Option<Rc<Tiles>>)>,
    files: BTreeMap<String, Rc<Tiles>>,
    templates: BTreeMap<String, Option<Rc<Template>>>,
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

    pub fn tile(&mut self, gid: u32) -> Result<Option<TileRef>, Error> {
        let gid = without_flips(gid);
        let Some((&first, (tileset, loaded))) = self.tilesets.range(..=gid).next_back() else {
            return Ok(None);
        };
        let (tileset, loaded) = (*tileset, loaded.clone());
        let set = loaded.map_or_else(|| self.load(tileset, Path::new("")), Ok)?;
        self.tilesets.insert(first, (tileset, Some(set.clone())));
        Ok(Some(TileRef { set, id: gid - first }))
    }

    /// Loads the tilesets that no tile has asked for, too.
    pub fn load_all(&mut self) -> Result<(), Error> {
        let firsts = Vec::from_iter(self.tilesets.keys().copied());
        firsts.into_iter().try_for_each(|first| self.tile(first).map(drop))
    }

    /// The tiles in the tilesets loaded so far.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        let inline = self.tilesets.values().filter(|(tileset, _)| tileset.source.is_none());
        let sets = inline.filter_map(|(_, tiles)| tiles.as_ref()).chain(self.files.values());
        sets.flat_map(|set| set.tiles.values())
    }

    pub fn template(&mut self, name: &str) -> Result<Option<Rc<Template>>, Error> {
        if let Some(known) = self.templates.get(name) {
            return Ok(known.clone());
        }
        let file = self.folder.parse(TEMPLATE, name, parse::template);
        let mut template = None;
        if let Some(file) = set_aside(file, &mut self.template_error)? {
            // A template numbers its tile by its own tileset, which it names from its own folder.
            let mut tile = None;
            if let Some((tileset, gid)) = file.tileset.zip(file.object.gid)
                && let Some(id) = without_flips(gid).checked_sub(tileset.firstgid)
                && let Some(folder) = Path::new(name).parent()
            {
                tile = Some(TileRef { set: self.load(&tileset, folder)?, id });
            }
            template = Some(Rc::new(Template { object: file.object, tile }));
        }
        self.templates.insert(name.to_owned(), template.clone());
        Ok(template)
    }

    fn load(&mut self, tileset: &Tileset, from: &Path) -> Result<Rc<Tiles>, Error> {
        let Some(source) = &tileset.source else {
            return Ok(Rc::new(self.tiles_of(tileset, from)));
        };
        let name = from.join(source).to_string_lossy().into_owned();
        if let Some(known) = self.files.get(&name) {
            return Ok(known.clone());
        }
        let file = self.folder.parse(TILESET, &name, parse::tileset);
        let tiles = match set_aside(file, &mut self.tileset_error)? {
            Some(file) => self.tiles_of(&file, Path::new(&name).parent().unwrap_or(from)),
            None => Tiles { is_missing: true, ..Tiles::default() },
        };
        Ok(self.files.entry(name).or_insert(Rc::new(tiles)).clone())
    }

    /// `home` is the folder of the tileset's file.
    fn tiles_of(&mut self, tileset: &Tileset, home: &Path) -> Tiles {
        let pictures = tileset.tiles.iter().map(|tile| &tile.image).chain([&tileset.image]);
        pictures.flatten().for_each(|picture| self.folder.note(home.join(picture)));
        Tiles::new(tileset)
    }
}

/// Keeps the first error for later, unless it is a lack of memory.
fn set_aside<T>(result: Result<T, Error>, first: &mut Option<Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(error),
        result => Ok(result.map_err(|error| _ = first.get_or_insert(error)).ok()),
    }
}

impl TileRef {
    /// There is none if the tileset says nothing about it.
    pub fn details(&self) -> Option<&Tile> {
        self.set.tiles.get(&self.id)
    }

    /// Whether it is larger than a `cell`, and a collision shape reaches the middle of another. A tile
    /// stands on its cell's bottom-left corner.
    pub fn collides_beyond(&self, cell: Point) -> bool {
        let (size, offset) = (self.size(), self.set.offset);
        let corner = [offset[0], offset[1] + cell[1] - size[1]];
        let is_beyond = |shape: &Object| {
            let far = [shape.width, shape.height].map(|side| side.unwrap_or(0.0));
            let outline = shape
                .polygon
                .iter()
                .chain(&shape.polyline)
                .flatten()
                .map(|&Vertex { x, y }| [x, y]);
            outline.chain([[0.0; 2], far]).any(|[x, y]| {
                let cells =
                    [(corner[0] + shape.x + x) / cell[0], (corner[1] + shape.y + y) / cell[1]];
                cells.iter().any(|at| !(-0.5..=1.5).contains(at))
            })
        };
        (size[0] > cell[0] || size[1] > cell[1])
            && self.details().is_some_and(|tile| tile.collision_shapes().iter().any(is_beyond))
    }

    /// The size of its picture in pixels, or 0.
    pub fn size(&self) -> Point {
        let own = self.details().map_or([None; 2], |tile| {
            [tile.width.or(tile.imagewidth), tile.height.or(tile.imageheight)]
        });
        [0, 1].map(|axis| own[axis].unwrap_or(self.set.size[axis]))
    }
}

impl Tiles {
    fn new(tileset: &Tileset) -> Self {
        let mut tiles = BTreeMap::new();
        for tile in &tileset.tiles {
            tiles.insert(tile.id, tile.clone());
        }
        for (&id, properties) in &tileset.tileproperties {
            tiles.entry(id).or_default().properties = properties.clone();
        }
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
        let Vertex { x, y } = tileset.tileoffset.unwrap_or_default();
        let size = [tileset.tilewidth, tileset.tileheight];
        Self { tiles, anchor, size, offset: [x, y], is_missing: false }
    }
}
