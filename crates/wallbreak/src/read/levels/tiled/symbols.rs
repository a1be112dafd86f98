//! The symbols by which a rule can name a tile or an object.

use std::collections::BTreeSet;

use super::assets::TileRef;
use super::document::{Properties, Tile};
use super::objects::Instance;
use crate::read::levels::rules::{Names, property_symbols};
use crate::read::rule::Rule;

/// Stands for every tile with a collision shape.
const COLLISION: &str = "collision";

#[derive(Default)]
pub(super) struct Symbols<'a> {
    /// A name, a class and a layer.
    labels: [Option<&'a str>; 3],
    /// Those that come from properties and collision shapes.
    pub traits: Vec<String>,
}

impl<'a> Symbols<'a> {
    pub fn of_tile(tile: &'a Tile) -> Self {
        let traits = traits([].into_iter(), Some(tile));
        Self { labels: [None, class_of(tile), None], traits }
    }

    pub fn of_object(object: &'a Instance, layer: &'a str) -> Self {
        let tile = object.tile.as_ref().and_then(TileRef::details);
        let name = object.sources().find_map(|source| source.name.as_deref());
        let classes = object.sources().flat_map(|source| [&source.class, &source.kind]);
        let class = classes.filter_map(Option::as_deref).find(|class| !class.is_empty());
        let traits = traits(object.sources().map(|source| &source.properties), tile);
        Self { labels: [name, class.or(tile.and_then(class_of)), Some(layer)], traits }
    }

    /// Records `count` things with these symbols, and gives the rule that holds for them.
    pub fn notice(&self, names: &mut Names, count: u64) -> Option<Rule> {
        let traits = self.traits.iter().map(String::as_str);
        names.notice(self.labels.into_iter().flatten().chain(traits), count)
    }
}

fn class_of(tile: &Tile) -> Option<&str> {
    tile.class.as_deref().or(tile.kind.as_deref())
}

/// Of properties with one name, the first holds. The tile's come last.
fn traits<'a>(
    own: impl Iterator<Item = &'a Properties> + Clone,
    tile: Option<&'a Tile>,
) -> Vec<String> {
    let all = own.chain(tile.map(|tile| &tile.properties));
    let mut seen = BTreeSet::new();
    let firsts = all.flat_map(|properties| &properties.0).filter(|(name, _)| seen.insert(name));
    let valued = firsts.filter_map(|(name, value)| Some(property_symbols(name, value.as_ref()?)));
    let shapes = tile.and_then(|tile| tile.objectgroup.as_ref());
    let collides = shapes.is_some_and(|shapes| !shapes.objects.is_empty());
    valued.flatten().chain(collides.then(|| COLLISION.to_owned())).collect()
}
