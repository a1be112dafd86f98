//! What is needed of LDtk's files.

use std::collections::BTreeMap;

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
    pub bg_rel_path: Option<String>,
    pub world_layout: Option<String>,
    pub world_x: i32,
    pub world_y: i32,
    pub world_depth: i32,
}

#[derive(Default, Deserialize)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
    #[serde(default)]
    pub tilesets: Vec<TilesetDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TilesetDefinition {
    pub uid: i64,
    pub rel_path: Option<String>,
    pub tile_grid_size: u32,
    pub enum_tags: Vec<EnumTag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub identifier: String,
    #[serde(default)]
    pub int_grid_values: Vec<ValueDefinition>,
    #[serde(default)]
    pub int_grid_values_groups: Vec<ValueGroup>,
}

#[derive(Deserialize)]
pub(super) struct ValueGroup {
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct ValueDefinition {
    /// Old projects number their values from 1, in order.
    pub value: Option<u32>,
    #[serde(rename = "groupUid")]
    pub group: Option<i64>,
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
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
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
    #[serde(default)]
    pub iid: String,
    #[serde(rename = "__tags", default)]
    pub tags: Vec<String>,
    /// The cell that it stands in, on the grid of its own layer.
    #[serde(rename = "__grid")]
    pub cell: Option<Point>,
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
pub(super) struct Reference {
    #[serde(rename = "entityIid")]
    pub entity: String,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub px: Option<Point>,
    #[serde(rename = "t", default)]
    pub id: u32,
}

impl Node<'_> {
    /// The pictures of a project's tilesets and backgrounds.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        let levels = self.worlds.iter().flat_map(|world| &world.levels).chain(&self.levels);
        let backgrounds = levels.filter_map(|level| level.bg_rel_path.as_ref());
        self.defs.tilesets.iter().filter_map(|tileset| tileset.rel_path.as_ref()).chain(backgrounds)
    }
}

impl Definitions {
    /// Each value of an IntGrid layer, with its own name and that of its group.
    pub fn value_names(&self, layer: &str) -> impl Iterator<Item = (u32, [Option<&str>; 2])> {
        let definition = self.layers.iter().find(|definition| definition.identifier == layer);
        definition.into_iter().flat_map(|layer| {
            layer.int_grid_values.iter().zip(1..).map(|(value, nth)| {
                let group = layer
                    .int_grid_values_groups
                    .iter()
                    .find(|group| Some(group.uid) == value.group);
                let group_name = group.and_then(|group| group.identifier.as_deref());
                (value.value.unwrap_or(nth), [value.identifier.as_deref(), group_name])
            })
        })
    }

    pub fn tileset_of(&self, layer: &Layer) -> Option<&TilesetDefinition> {
        self.tilesets.iter().find(|tileset| Some(tileset.uid) == layer.tileset)
    }
}

impl TilesetDefinition {
    /// The tags of each tile that has any.
    pub fn tags(&self) -> BTreeMap<u32, Vec<&str>> {
        let mut tags = BTreeMap::<_, Vec<_>>::new();
        for tag in &self.enum_tags {
            tag.tile_ids
                .iter()
                .for_each(|&id| tags.entry(id).or_default().push(&*tag.enum_value_id));
        }
        tags
    }
}
