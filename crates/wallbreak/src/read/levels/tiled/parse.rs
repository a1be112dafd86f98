//! Maps, tilesets and templates, from XML or JSON. A map may name files of either kind.

use super::document::{
    Chunk, Data, Document, Layer, Object, Shapes, Template, Tile, Tileset, Vertex,
};
use super::properties::Properties;
use super::xml::{self, Element};
use crate::model::Error;
use crate::read::invalid;
use crate::read::levels::syntax::from_json;
use crate::read::spelling::named;

/// Keeps the recursion over groups within any stack.
const DEEPEST_GROUP: usize = 100;

pub(super) fn map(text: &str) -> Result<Document<'_>, Error> {
    let map = if is_xml(text) { from_xml(text, map_from)? } else { from_json(text)? };
    match map.kind.as_deref() {
        None | Some("map") => Ok(map),
        Some(kind) => Err(invalid(format!("this is a {}, not a Tiled map", named(kind)))),
    }
}

pub(super) fn tileset(text: &str) -> Result<Tileset, Error> {
    if is_xml(text) {
        from_xml(text, |root| tileset_from(expect(root, "tileset")?))
    } else {
        from_json(text)
    }
}

pub(super) fn template(text: &str) -> Result<Template, Error> {
    if is_xml(text) {
        from_xml(text, |root| template_from(expect(root, "template")?))
    } else {
        from_json(text)
    }
}

fn is_xml(text: &str) -> bool {
    text.trim_ascii_start().starts_with('<')
}

fn from_xml<T>(text: &str, convert: impl Fn(Element) -> Result<T, Error>) -> Result<T, Error> {
    // XML allows nothing in front of its declaration, but pasted text often has blank lines there.
    convert(Element(xml::parse(text.trim_ascii_start())?.root_element()))
}

fn expect<'a>(root: Element<'a>, name: &str) -> Result<Element<'a>, Error> {
    if root.name() == name { Ok(root) } else { Err(invalid(format!("it is not a {name}"))) }
}

fn template_from(template: Element) -> Result<Template, Error> {
    let object = template.child("object").ok_or_else(|| invalid("it has no object"))?;
    let tileset = template.child("tileset").map(tileset_from).transpose()?;
    Ok(Template { object: object_from(object)?, tileset })
}

fn map_from(map: Element) -> Result<Document<'static>, Error> {
    if map.name() != "map" {
        return Ok(Document { kind: Some(map.name().to_owned()), ..Document::default() });
    }
    Ok(Document {
        kind: None,
        orientation: map.string("orientation"),
        width: map.number("width")?.unwrap_or(0),
        height: map.number("height")?.unwrap_or(0),
        tilewidth: map.required("tilewidth")?,
        tileheight: map.required("tileheight")?,
        staggeraxis: map.string("staggeraxis"),
        staggerindex: map.string("staggerindex"),
        hexsidelength: map.number("hexsidelength")?.unwrap_or(0),
        infinite: map.number::<u8>("infinite")?.is_some_and(|flag| flag != 0),
        tilesets: map.children_named("tileset").map(tileset_from).collect::<Result<_, _>>()?,
        layers: layers_from(map, 0)?,
    })
}

fn layers_from(parent: Element, depth: usize) -> Result<Vec<Layer<'static>>, Error> {
    if depth > DEEPEST_GROUP {
        return Err(parent.fault(format!("it nests groups more than {DEEPEST_GROUP} deep")));
    }
    let mut layers = Vec::new();
    for element in parent.children() {
        let mut layer = Layer {
            kind: element.name().to_owned(),
            name: element.string("name").unwrap_or_default(),
            class: element.string("class"),
            properties: Properties::of_owner(element, 0),
            offsetx: element.number("offsetx")?.unwrap_or(0.0),
            offsety: element.number("offsety")?.unwrap_or(0.0),
            ..Layer::default()
        };
        match element.name() {
            "group" => layer.layers = layers_from(element, depth + 1)?,
            "objectgroup" => layer.objects = objects_from(element)?,
            "imagelayer" => layer.image = image_of(element),
            "layer" => add_tiles(&mut layer, element)?,
            _ => continue,
        }
        layers.push(layer);
    }
    Ok(layers)
}

fn add_tiles(layer: &mut Layer, element: Element) -> Result<(), Error> {
    layer.kind = "tilelayer".to_owned();
    layer.width = element.number("width")?;
    layer.height = element.number("height")?;
    let Some(data) = element.child("data") else { return Ok(()) };
    layer.encoding = data.string("encoding").unwrap_or_default();
    layer.compression = data.string("compression").unwrap_or_default();
    for chunk in data.children_named("chunk") {
        layer.chunks.push(Chunk {
            x: chunk.required("x")?,
            y: chunk.required("y")?,
            width: chunk.required("width")?,
            height: chunk.required("height")?,
            data: data_from(chunk, &layer.encoding)?,
        });
    }
    layer.data = match data_from(data, &layer.encoding)? {
        Data::Ids(ids) if ids.is_empty() => None,
        Data::Text(text) if text.trim_ascii().is_empty() => None,
        tiles => Some(tiles),
    };
    Ok(())
}

fn data_from(data: Element, encoding: &str) -> Result<Data<'static>, Error> {
    if !encoding.is_empty() {
        return Ok(Data::Text(data.text()));
    }
    let id = |tile: Element| Ok(tile.number("gid")?.unwrap_or(0));
    data.children_named("tile").map(id).collect::<Result<_, _>>().map(Data::Ids)
}

fn object_from(object: Element) -> Result<Object, Error> {
    let vertices = |name| object.child(name).map(vertices_from).transpose();
    Ok(Object {
        id: object.number("id")?,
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
        ellipse: object.child("ellipse").is_some(),
        capsule: object.child("capsule").is_some(),
        polygon: vertices("polygon")?,
        polyline: vertices("polyline")?,
        properties: Properties::of_owner(object, 0),
    })
}

fn image_of(owner: Element) -> Option<String> {
    owner.child("image")?.string("source")
}

fn objects_from(group: Element) -> Result<Vec<Object>, Error> {
    group.children_named("object").map(object_from).collect()
}

fn vertices_from(outline: Element) -> Result<Vec<Vertex>, Error> {
    let vertex = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(Vertex { x: outline.parse_number("points", x)?, y: outline.parse_number("points", y)? })
    };
    outline.string("points").unwrap_or_default().split_whitespace().map(vertex).collect()
}

fn tileset_from(tileset: Element) -> Result<Tileset, Error> {
    let offset = |offset: Element| -> Result<_, Error> {
        Ok(Vertex { x: offset.number("x")?.unwrap_or(0.0), y: offset.number("y")?.unwrap_or(0.0) })
    };
    Ok(Tileset {
        firstgid: tileset.number("firstgid")?.unwrap_or(0),
        source: tileset.string("source"),
        image: image_of(tileset),
        objectalignment: tileset.string("objectalignment").unwrap_or_default(),
        tilewidth: tileset.number("tilewidth")?.unwrap_or(0.0),
        tileheight: tileset.number("tileheight")?.unwrap_or(0.0),
        tileoffset: tileset.child("tileoffset").map(offset).transpose()?,
        tiles: tileset.children_named("tile").map(tile_from).collect::<Result<_, _>>()?,
        ..Tileset::default()
    })
}

fn tile_from(tile: Element) -> Result<Tile, Error> {
    let image = |side| tile.child("image").map_or(Ok(None), |image| image.number(side));
    let shapes = tile.child("objectgroup").map(objects_from).transpose()?;
    Ok(Tile {
        id: tile.required("id")?,
        class: tile.string("class"),
        kind: tile.string("type"),
        properties: Properties::of_owner(tile, 0),
        objectgroup: shapes.map(|objects| Shapes { objects }),
        image: image_of(tile),
        imagewidth: image("width")?,
        imageheight: image("height")?,
        width: tile.number("width")?,
        height: tile.number("height")?,
    })
}
