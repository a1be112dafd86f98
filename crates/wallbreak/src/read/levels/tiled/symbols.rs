//! The symbols by which a rule can name a tile or an object.

use std::collections::BTreeMap;

use super::assets::TileRef;
use super::document::{Layer, Tile};
use super::objects::Instance;
use super::properties::{CustomTypes, DEEPEST, Property};
use crate::model::{Error, ErrorKind};
use crate::read::levels::rules::{Names, REFERENCE, property_symbols};
use crate::read::rule::Rule;

/// Stands for every tile with a collision shape.
const COLLISION: &str = "collision";
/// Classes within classes multiply, so a small project could otherwise take for ever.
const MOST_PROPERTIES: usize = 10_000;

pub(super) struct Symbols<'a> {
    types: &'a CustomTypes,
    /// Those that no tile can have: an object's name, and the name and the class of its layer.
    pub own_labels: Vec<&'a str>,
    /// Those that come from classes, properties and collision shapes.
    traits: Vec<String>,
    /// The ids of the objects that it refers to.
    pub references: Vec<String>,
    properties_seen: usize,
}

impl<'a> Symbols<'a> {
    pub fn of_tile(tile: &'a Tile, types: &'a CustomTypes) -> Result<Self, Error> {
        let mut symbols = Self {
            types,
            own_labels: Vec::new(),
            traits: Vec::new(),
            references: Vec::new(),
            properties_seen: 0,
        };
        symbols.add_traits(Vec::new(), None, Some(tile), &[])?;
        Ok(symbols)
    }

    pub fn of_object(
        object: &'a Instance,
        layer: &'a Layer,
        types: &'a CustomTypes,
    ) -> Result<Self, Error> {
        let name = first_set(object.sources().map(|source| &source.name));
        let own_labels =
            name.into_iter().chain([&*layer.name]).chain(layer.class.as_deref()).collect();
        let mut symbols = Self {
            types,
            own_labels,
            traits: Vec::new(),
            references: Vec::new(),
            properties_seen: 0,
        };
        let class = first_set(object.sources().flat_map(|source| [&source.class, &source.kind]));
        let lists = object.sources().map(|source| &source.properties.0[..]).collect();
        let of_layer = [&layer.properties.0[..], symbols.defaults(layer.class.as_deref())];
        symbols.add_traits(
            lists,
            class,
            object.tile.as_ref().and_then(TileRef::details),
            &of_layer,
        )?;
        Ok(symbols)
    }

    /// Records `count` things with these symbols, and gives the rule that holds for them.
    pub fn notice(&self, names: &mut Names, count: u64) -> Option<Rule> {
        names.notice(
            self.own_labels.iter().copied().chain(self.traits.iter().map(String::as_str)),
            count,
        )
    }

    fn defaults(&self, class: Option<&str>) -> &'a [Property] {
        class.and_then(|class| self.types.get(class)).map_or(&[], |class| &class.members.0)
    }

    /// A thing's own properties go before its tile's, those before its class's, and those before its layer's.
    fn add_traits(
        &mut self,
        mut lists: Vec<&'a [Property]>,
        class: Option<&str>,
        tile: Option<&'a Tile>,
        of_layer: &[&'a [Property]],
    ) -> Result<(), Error> {
        let class = class.or(tile.and_then(|tile| first_set([&tile.class, &tile.kind])));
        self.traits.extend(class.map(str::to_owned));
        if tile.is_some_and(|tile| !tile.collision_shapes().is_empty()) {
            self.traits.push(COLLISION.to_owned());
        }
        lists.extend(tile.map(|tile| &tile.properties.0[..]));
        lists.push(self.defaults(class));
        lists.extend(of_layer);
        self.add_properties(&lists, 0)
    }

    /// Of properties with one name, the first holds.
    fn add_properties(&mut self, lists: &[&'a [Property]], depth: usize) -> Result<(), Error> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for property in lists.iter().copied().flatten() {
            by_name.entry(&*property.name).or_default().push(property);
        }
        by_name
            .into_iter()
            .try_for_each(|(name, versions)| self.add_property(name, &versions, depth))
    }

    /// The members of a class count by their own names, and each item of a list by the list's.
    fn add_property(
        &mut self,
        name: &str,
        versions: &[&'a Property],
        depth: usize,
    ) -> Result<(), Error> {
        self.properties_seen += 1;
        if self.properties_seen > MOST_PROPERTIES || depth >= DEEPEST {
            let cause = format!(
                "a tile or an object passes the limit of {MOST_PROPERTIES} properties, {DEEPEST} deep"
            );
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        }
        let custom_type = versions.iter().find_map(|version| version.custom_type.as_deref());
        if let Some(value) = &versions[0].value {
            // An id of 0 refers to nothing.
            if versions.iter().any(|version| version.is_reference) && value != "0" {
                self.references.push(value.clone());
                self.traits.push(REFERENCE.to_owned());
            }
            self.add_value(name, value, custom_type);
            return Ok(());
        }
        versions[0]
            .items
            .iter()
            .try_for_each(|item| self.add_property(name, &[item], depth + 1))?;
        let members = versions.iter().map(|version| &version.members[..]);
        self.add_properties(&Vec::from_iter(members.chain([self.defaults(custom_type)])), depth + 1)
    }

    /// An enum may hold several values, with commas between them. Within a class, JSON does not say
    /// what is an enum, but prose has spaces.
    fn add_value(&mut self, name: &str, value: &str, custom_type: Option<&str>) {
        let may_be_several = value.contains(',') && (custom_type.is_some() || !value.contains(' '));
        let parts = value.split(',').filter(|_| may_be_several);
        let enum_names = custom_type
            .and_then(|name| self.types.get(name))
            .into_iter()
            .flat_map(|it| it.names_of(value));
        for value in [value].into_iter().chain(parts).chain(enum_names) {
            self.traits.extend(property_symbols(name, value));
        }
    }
}

/// An empty text leaves the matter to a template or a tile.
fn first_set<'t>(texts: impl IntoIterator<Item = &'t Option<String>>) -> Option<&'t str> {
    texts.into_iter().filter_map(Option::as_deref).find(|text| !text.is_empty())
}
