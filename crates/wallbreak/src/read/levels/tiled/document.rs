//! What is needed of Tiled's files. The fields have the names of its JSON format.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::properties::Properties;

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled map")]
pub(super) struct Document<'a> {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub orientation: Option<String>,
    pub width: usize,
    pub height: usize,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub staggeraxis: Option<String>,
    pub staggerindex: Option<String>,
    pub hexsidelength: u32,
    pub infinite: bool,
    pub tilesets: Vec<Tileset>,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer<'a> {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub class: Option<String>,
    pub properties: Properties,
    /// Of an image layer.
    pub image: Option<String>,
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: String,
    pub compression: String,
    #[serde(borrow)]
    pub data: Option<Data<'a>>,
    pub chunks: Vec<Chunk<'a>>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer<'a>>,
}

#[derive(Deserialize)]
pub(super) struct Chunk<'a> {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    #[serde(borrow)]
    pub data: Data<'a>,
}

/// Tiles as the file has them. They are decoded only when needed.
pub(super) enum Data<'a> {
    /// CSV or base64.
    Text(String),
    JsonArray(&'a str),
    /// From one XML element each.
    Ids(Vec<u32>),
}

impl<'de: 'a, 'a> Deserialize<'de> for Data<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        if !json.starts_with('"') {
            return Ok(Self::JsonArray(json));
        }
        serde_json::from_str(json).map(Self::Text).map_err(de::Error::custom)
    }
}

/// What an object leaves out comes from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: Option<u32>,
    pub name: Option<String>,
    /// Tiled 1.9 calls it `class`; every other version, `type`.
    pub class: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<Vertex>>,
    pub polyline: Option<Vec<Vertex>>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Vertex {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub object: Object,
    pub tileset: Option<Tileset>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, expecting = "a tileset")]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub image: Option<String>,
    pub objectalignment: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tileoffset: Option<Vertex>,
    /// Before Tiled 1.2, the properties of tiles were kept apart from them.
    #[serde(deserialize_with = "keyed")]
    pub tileproperties: BTreeMap<u32, Properties>,
    #[serde(deserialize_with = "listed_or_keyed")]
    pub tiles: Vec<Tile>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    pub class: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub properties: Properties,
    /// Its collision shapes.
    pub objectgroup: Option<Shapes>,
    /// In a collection of images, each tile has its own size: that of its image, or of a part.
    pub image: Option<String>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Shapes {
    pub objects: Vec<Object>,
}

impl Tile {
    pub fn collision_shapes(&self) -> &[Object] {
        self.objectgroup.as_ref().map_or(&[], |shapes| &shapes.objects)
    }
}

/// Some programs write an empty list where nothing is keyed.
fn keyed<'de, D: Deserializer<'de>>(json: D) -> Result<BTreeMap<u32, Properties>, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(json)?.get()).unwrap_or_default())
}

/// Before Tiled 1.2, the tiles were keyed by their id.
fn listed_or_keyed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    let json = <&RawValue>::deserialize(deserializer)?.get();
    if json.starts_with('[') {
        return serde_json::from_str(json).map_err(de::Error::custom);
    }
    let keyed: BTreeMap<u32, Tile> = serde_json::from_str(json).map_err(de::Error::custom)?;
    Ok(keyed.into_iter().map(|(id, tile)| Tile { id, ..tile }).collect())
}
