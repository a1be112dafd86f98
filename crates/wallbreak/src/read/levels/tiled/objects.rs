//! Where an object's box lies on the grid.

use super::assets::Assets;
use super::document::{Object, Outline};
use crate::read::levels::rules::{NamedRules, Stamp};
use crate::read::levels::shape::{Point, Shape};

/// How the editor draws the grid.
pub(super) struct View {
    pub isometric: bool,
    /// A tile's width and height in pixels.
    pub tile: Point,
    /// The map's top-left cell, in Tiled's own cell coordinates.
    pub origin: Point,
}

/// The object as a stamp, if a rule names it. Its layer is drawn `offset` pixels from the grid.
pub(super) fn stamp(
    object: &Object,
    offset: Point,
    view: &View,
    assets: &mut Assets,
    rules: &mut NamedRules,
) -> Option<Stamp> {
    let template = object.template.as_ref().and_then(|name| assets.template(name));
    let blank = Object::default();
    let base = template.as_ref().map_or(&blank, |template| &template.object);
    let tile = match object.gid {
        Some(gid) => assets.tile(gid),
        None => template.as_ref().and_then(|template| template.tile.clone()),
    };
    let name = object.name.as_deref().or(base.name.as_deref()).unwrap_or_default();
    let classes = [&object.class, &object.kind, &base.class, &base.kind];
    let class = classes.into_iter().filter_map(Option::as_deref).find(|class| !class.is_empty());
    let tile_class = tile.as_ref().and_then(|(tiles, id)| Some(&**tiles.classes.get(id)?));

    rules.stamp([name, class.or(tile_class).unwrap_or_default()], || {
        let size = [object.width.or(base.width), object.height.or(base.height)];
        let size = size.map(Option::unwrap_or_default);
        let is_tile = object.gid.or(base.gid).is_some();
        let (low, high) = match object.polygon.or(base.polygon) {
            _ if is_tile => view.tile_box(size, tile.as_ref().and_then(|(tiles, _)| tiles.anchor)),
            Some(Outline(low, high)) => (low, high),
            None => ([0.0; 2], size),
        };
        let (sin, cos) = object.rotation.or(base.rotation).unwrap_or(0.0).to_radians().sin_cos();
        let [left, top] = view.to_screen([object.x, object.y]);
        Shape::new(low, high, |corner| {
            // A tile's picture stands upright, while a shape lies on the ground.
            let [x, y] = if is_tile { corner } else { view.to_screen(corner) };
            view.to_cells([
                left + offset[0] + x * cos - y * sin,
                top + offset[1] + x * sin + y * cos,
            ])
        })
    })
}

impl View {
    fn tile_box(&self, size: Point, anchor: Option<Point>) -> (Point, Point) {
        let anchor = anchor.unwrap_or([if self.isometric { 0.5 } else { 0.0 }, 1.0]);
        // Old files give a tile object no size.
        let size = [0, 1].map(|axis| if size[axis] == 0.0 { self.tile[axis] } else { size[axis] });
        // The corners of an isometric tile's box touch the middles of its four neighbours.
        let inset = if self.isometric { 0.01 } else { 0.0 };
        let low = [0, 1].map(|axis| -anchor[axis] * size[axis] + inset);
        (low, [0, 1].map(|axis| (1.0 - anchor[axis]) * size[axis] - inset))
    }

    /// On an isometric map, objects are measured along the grid's axes, a tile's height to a cell.
    fn to_screen(&self, [x, y]: Point) -> Point {
        let [width, height] = self.tile;
        if self.isometric { [(x - y) * width / height / 2.0, (x + y) / 2.0] } else { [x, y] }
    }

    fn to_cells(&self, [x, y]: Point) -> Point {
        let (x, y) = (x / self.tile[0], y / self.tile[1]);
        let [col, row] = if self.isometric { [y + x, y - x] } else { [x, y] };
        [col - self.origin[0], row - self.origin[1]]
    }
}
