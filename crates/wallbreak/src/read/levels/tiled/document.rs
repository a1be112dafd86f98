//! What is needed of Tiled's files. The fields have the names of its JSON format.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use crate::read::levels::shape::Point;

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
    Text(Cow<'a, str>),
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
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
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
    #[serde(alias = "polyline")]
    pub polygon: Option<Outline>,
}

/// Two opposite corners of the box around a polygon or a polyline.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "Vec<Vertex>")]
pub(super) struct Outline(pub Point, pub Point);

impl From<Vec<Vertex>> for Outline {
    fn from(vertices: Vec<Vertex>) -> Self {
        let corner = |pick: fn(f64, f64) -> f64| {
            let points = vertices.iter().map(|vertex| [vertex.x, vertex.y]);
            points.reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]).unwrap_or_default()
        };
        Self(corner(f64::min), corner(f64::max))
    }
}

#[derive(Deserialize)]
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
    pub objectalignment: String,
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
