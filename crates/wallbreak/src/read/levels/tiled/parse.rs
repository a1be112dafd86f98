//! Maps, tilesets and templates, from XML or JSON. A map may name files of either kind.

use serde::de::IgnoredAny;

use super::document::{
    Chunk, Data, Document, Layer, Object, Properties, Shapes, Template, Tile, Tileset, Vertex,
};
use super::xml::Element;
use crate::model::Error;
use crate::read::invalid;
use crate::read::levels::syntax::{from_json, named};

pub(super) fn map(text: &str) -> Result<Document<'_>, Error> {
    let map = if is_xml(text) { map_from(Element::parse(text)?)? } else { from_json(text)? };
    match map.kind.as_deref() {
        None | Some("map") => Ok(map),
        Some(kind) => Err(invalid(format!("this is a {}, not a Tiled map", named(kind)))),
    }
}

pub(super) fn tileset(text: &str) -> Result<Tileset, Error> {
    if is_xml(text) { tileset_from(&root(text, "tileset")?) } else { from_json(text) }
}

pub(super) fn template(text: &str) -> Result<Template, Error> {
    if !is_xml(text) {
        return from_json(text);
    }
    let root = root(text, "template")?;
    let object = root.children_named("object").next().ok_or_else(|| invalid("it has no object"))?;
    let tileset = root.children_named("tileset").next().map(tileset_from).transpose()?;
    Ok(Template { object: object_from(object)?, tileset })
}

fn is_xml(text: &str) -> bool {
    text.trim_ascii_start().starts_with('<')
}

fn root<'a>(text: &'a str, name: &str) -> Result<Element<'a>, Error> {
    let root = Element::parse(text)?;
    if root.name == name { Ok(root) } else { Err(invalid(format!("it is not a {name}"))) }
}

fn map_from(map: Element) -> Result<Document, Error> {
    if map.name != "map" {
        return Ok(Document { kind: Some(map.name), ..Document::default() });
    }
    Ok(Document {
        kind: None,
        orientation: map.string("orientation"),
        width: map.number("width")?.unwrap_or(0),
        height: map.number("height")?.unwrap_or(0),
        tilewidth: map.required("tilewidth")?,
        tileheight: map.required("tileheight")?,
        infinite: map.number::<u8>("infinite")?.is_some_and(|flag| flag != 0),
        tilesets: map.children_named("tileset").map(tileset_from).collect::<Result<_, _>>()?,
        layers: layers_from(map.children)?,
    })
}

fn layers_from(elements: Vec<Element>) -> Result<Vec<Layer>, Error> {
    let mut layers = Vec::new();
    for element in elements {
        let mut layer = Layer {
            kind: element.name.clone(),
            name: element.string("name").unwrap_or_default(),
            offsetx: element.number("offsetx")?.unwrap_or(0.0),
            offsety: element.number("offsety")?.unwrap_or(0.0),
            ..Layer::default()
        };
        match element.name.as_str() {
            "group" => layer.layers = layers_from(element.children)?,
            "objectgroup" => {
                let objects = element.children_named("object").map(object_from);
                layer.objects = objects.collect::<Result<_, _>>()?;
            }
            "layer" => add_tiles(&mut layer, element)?,
            _ => continue,
        }
        layers.push(layer);
    }
    Ok(layers)
}

fn add_tiles<'a>(layer: &mut Layer<'a>, element: Element<'a>) -> Result<(), Error> {
    layer.kind = "tilelayer".to_owned();
    (layer.width, layer.height) = (element.number("width")?, element.number("height")?);
    let Some(data) = element.children.into_iter().find(|child| child.name == "data") else {
        return Ok(());
    };
    layer.encoding = data.string("encoding").unwrap_or_default();
    layer.compression = data.string("compression").unwrap_or_default();
    let tiles =
        |text, ids| if layer.encoding.is_empty() { Data::Ids(ids) } else { Data::Text(text) };
    for chunk in data.children.into_iter().filter(|child| child.name == "chunk") {
        layer.chunks.push(Chunk {
            x: chunk.required("x")?,
            y: chunk.required("y")?,
            width: chunk.required("width")?,
            height: chunk.required("height")?,
            data: tiles(chunk.text, chunk.ids),
        });
    }
    if !data.ids.is_empty() || !data.text.trim_ascii().is_empty() {
        layer.data = Some(tiles(data.text, data.ids));
    }
    Ok(())
}

fn object_from(object: &Element) -> Result<Object, Error> {
    let vertices = |name| object.children_named(name).next().map(vertices_from).transpose();
    Ok(Object {
        name: object.string("name"),
        class: object.string("class"),
        kind: object.string("type"),
        x: object.number("x")?.unwrap_or(0.0),
        y: object.number("y")?.unwrap_or(0.0),
        width: object.number("width")?,
        height: object.number("height")?,
        rotation: object.number("rotation")?,
        gid: object.number("gid")?,
        template: object.string("template"),
        ellipse: object.children_named("ellipse").next().is_some(),
        polygon: vertices("polygon")?,
        polyline: vertices("polyline")?,
        properties: properties_from(object),
    })
}

fn properties_from(owner: &Element) -> Properties {
    let pair = |property: &Element| {
        // Only a text of several lines is written inside the element, and no rule can give that.
        (property.string("name").unwrap_or_default(), property.string("value"))
    };
    let all = owner.children_named("properties").flat_map(|list| list.children_named("property"));
    Properties(all.map(pair).collect())
}

fn vertices_from(outline: &Element) -> Result<Vec<Vertex>, Error> {
    let vertex = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(Vertex { x: outline.parse_number("points", x)?, y: outline.parse_number("points", y)? })
    };
    outline.string("points").unwrap_or_default().split_whitespace().map(vertex).collect()
}

fn tileset_from(tileset: &Element) -> Result<Tileset, Error> {
    let offset = |offset: &Element| -> Result<_, Error> {
        Ok(Vertex { x: offset.number("x")?.unwrap_or(0.0), y: offset.number("y")?.unwrap_or(0.0) })
    };
    Ok(Tileset {
        firstgid: tileset.number("firstgid")?.unwrap_or(0),
        source: tileset.string("source"),
        objectalignment: tileset.string("objectalignment").unwrap_or_default(),
        tilewidth: tileset.number("tilewidth")?.unwrap_or(0.0),
        tileheight: tileset.number("tileheight")?.unwrap_or(0.0),
        tileoffset: tileset.children_named("tileoffset").next().map(offset).transpose()?,
        tiles: tileset.children_named("tile").map(tile_from).collect::<Result<_, _>>()?,
        ..Tileset::default()
    })
}

fn tile_from(tile: &Element) -> Result<Tile, Error> {
    let image =
        |side| tile.children_named("image").next().map_or(Ok(None), |image| image.number(side));
    let shapes = |group: &Element| Shapes {
        objects: group.children_named("object").map(|_| IgnoredAny).collect(),
    };
    Ok(Tile {
        id: tile.required("id")?,
        class: tile.string("class"),
        kind: tile.string("type"),
        properties: properties_from(tile),
        objectgroup: tile.children_named("objectgroup").next().map(shapes),
        imagewidth: image("width")?,
        imageheight: image("height")?,
        width: tile.number("width")?,
        height: tile.number("height")?,
    })
}
