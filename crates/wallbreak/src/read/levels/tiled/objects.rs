//! Where an object lies on the grid.

use std::rc::Rc;

use super::assets::{Assets, Template, TileRef};
use super::document::{Object, Vertex};
use super::hexagons::Hexagons;
use crate::model::Error;
use crate::read::levels::shape::{Form, Point, Shape, capsule, corners};

/// How the editor draws the grid.
pub(super) struct View {
    pub isometric: bool,
    pub hexagons: Option<Hexagons>,
    /// A tile's width and height in pixels.
    pub tile: Point,
    /// The map's top-left cell, in Tiled's own cell coordinates.
    pub origin: Point,
    /// Its columns and rows; 0 until they are known.
    pub size: Point,
}

/// An object with its template and its tile.
pub(super) struct Instance<'a> {
    own: &'a Object,
    template: Option<Rc<Template>>,
    pub tile: Option<TileRef>,
}

impl<'a> Instance<'a> {
    pub fn new(own: &'a Object, assets: &mut Assets) -> Result<Self, Error> {
        let template = own.template.as_ref().map_or(Ok(None), |name| assets.template(name))?;
        let tile = match own.gid {
            Some(gid) => assets.tile(gid)?,
            None => template.as_ref().and_then(|template| template.tile.clone()),
        };
        Ok(Self { own, template, tile })
    }

    /// The object itself, and then its template's, which lends what it leaves out.
    pub fn sources(&self) -> impl Iterator<Item = &Object> + Clone {
        [self.own].into_iter().chain(self.template.as_ref().map(|template| &template.object))
    }

    /// Its layer is drawn `offset` pixels from the grid.
    pub fn shape(&self, offset: Point, view: &View) -> Shape {
        let number = |get: fn(&Object) -> Option<f64>| self.sources().find_map(get).unwrap_or(0.0);
        let size = [number(|object| object.width), number(|object| object.height)];
        let is_tile = self.sources().any(|object| object.gid.is_some());
        let outline = self.sources().find_map(|object| {
            let polygon = object.polygon.as_ref().map(|vertices| (Form::Polygon, vertices));
            polygon.or(object.polyline.as_ref().map(|vertices| (Form::Polyline, vertices)))
        });
        let (form, points) = match outline {
            _ if is_tile => (Form::Box, view.footprint(size, self.tile.as_ref())),
            Some((form, vertices)) => {
                (form, vertices.iter().map(|&Vertex { x, y }| [x, y]).collect())
            }
            None if self.sources().any(|o| o.ellipse) => (Form::Ellipse, corners([0.0; 2], size)),
            None if self.sources().any(|o| o.capsule) => (Form::Polygon, capsule(size)),
            None => (Form::Box, corners([0.0; 2], size)),
        };
        let (sin, cos) = number(|object| object.rotation).to_radians().sin_cos();
        let [left, top] = view.to_screen([self.own.x, self.own.y]);
        let shape = Shape::new(form, points, |point| {
            // A tile's picture stands upright, while a shape lies on the ground.
            let [x, y] = if is_tile { point } else { view.to_screen(point) };
            view.to_cells([
                left + offset[0] + x * cos - y * sin,
                top + offset[1] + x * sin + y * cos,
            ])
        });
        view.hexagons
            .map(|hexagons| hexagons.cover(&shape, view.origin, view.size))
            .unwrap_or(shape)
    }
}

impl View {
    /// The ground that a tile object takes, in pixels from its position: its whole picture, or on an
    /// isometric map the diamond at the picture's foot.
    fn footprint(&self, size: Point, tile: Option<&TileRef>) -> Vec<Point> {
        let anchor = tile.and_then(|tile| tile.set.anchor);
        let anchor = anchor.unwrap_or([if self.isometric { 0.5 } else { 0.0 }, 1.0]);
        let (picture, offset) = tile.map_or_else(Default::default, |t| (t.size(), t.set.offset));
        let or = |side: f64, other: f64| if side == 0.0 { other } else { side };
        let [(left, width), (top, height)] = [0, 1].map(|axis| {
            // Old files give a tile object no size.
            let side = or(size[axis], or(picture[axis], self.tile[axis]));
            (offset[axis] * side / or(picture[axis], side) - anchor[axis] * side, side)
        });
        let (right, bottom) = (left + width, top + height);
        if !self.isometric {
            return corners([left, top], [right, bottom]);
        }
        let depth = height.min(width * self.tile[1] / self.tile[0]);
        let (x, y) = (left.midpoint(right), bottom - depth / 2.0);
        vec![[x, bottom - depth], [right, y], [x, bottom], [left, y]]
    }

    /// On an isometric map, objects are measured along the grid's axes, a tile's height to a cell.
    fn to_screen(&self, [x, y]: Point) -> Point {
        let [width, height] = self.tile;
        if self.isometric { [(x - y) * width / height / 2.0, (x + y) / 2.0] } else { [x, y] }
    }

    fn to_cells(&self, [x, y]: Point) -> Point {
        let (x, y) = (x / self.tile[0], y / self.tile[1]);
        let [col, row] = if self.isometric { [y + x, y - x] } else { [x, y] };
        // Hexagons take a shape from here, in tiles.
        let origin = if self.hexagons.is_some() { [0.0; 2] } else { self.origin };
        [col - origin[0], row - origin[1]]
    }
}
