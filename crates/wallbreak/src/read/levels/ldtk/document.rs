//! What is needed of LDtk's files.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::read::levels::shape::Point;

/// A project, a world or a level. A file may hold the first or the last.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an LDtk project or level")]
pub(super) struct Node<'a> {
    pub identifier: String,
    pub defs: Definitions,
    pub worlds: Vec<Node<'a>>,
    pub levels: Vec<Node<'a>>,
    #[serde(borrow)]
    pub layer_instances: Option<Vec<Layer<'a>>>,
    pub external_rel_path: Option<String>,
    pub world_layout: Option<String>,
    pub world_x: i32,
    pub world_y: i32,
    pub world_depth: i32,
}

#[derive(Default, Deserialize)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub identifier: String,
    #[serde(default)]
    pub int_grid_values: Vec<ValueDefinition>,
}

#[derive(Deserialize)]
pub(super) struct ValueDefinition {
    /// Old projects number their values from 1, in order.
    pub value: Option<u32>,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub cols: usize,
    #[serde(rename = "__cHei")]
    pub rows: usize,
    #[serde(rename = "__gridSize")]
    pub grid_size: u32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: f64,
    /// Parsed only if the layer is chosen.
    #[serde(rename = "intGridCsv", borrow)]
    pub values: Option<&'a RawValue>,
    #[serde(rename = "gridTiles", default)]
    pub tiles: Vec<Tile>,
    #[serde(rename = "autoLayerTiles", default)]
    pub auto_tiles: Vec<Tile>,
    #[serde(rename = "entityInstances", default, borrow)]
    pub entities: Vec<Entity<'a>>,
}

#[derive(Deserialize)]
pub(super) struct Entity<'a> {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    /// Where in the box `px` lies, from 0 to 1.
    #[serde(rename = "__pivot", default)]
    pub pivot: Point,
    /// Very old projects have none.
    pub px: Option<Point>,
    #[serde(default)]
    pub width: f64,
    #[serde(default)]
    pub height: f64,
    #[serde(rename = "fieldInstances", default, borrow)]
    pub fields: Vec<Field<'a>>,
}

#[derive(Deserialize)]
pub(super) struct Field<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__value", borrow)]
    pub value: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub px: Option<Point>,
}

impl Definitions {
    pub fn value_names(&self, layer: &str) -> impl Iterator<Item = (u32, &str)> {
        let definition = self.layers.iter().find(|definition| definition.identifier == layer);
        let values = definition.into_iter().flat_map(|layer| &layer.int_grid_values).zip(1..);
        values.filter_map(|(def, nth)| Some((def.value.unwrap_or(nth), def.identifier.as_deref()?)))
    }
}
