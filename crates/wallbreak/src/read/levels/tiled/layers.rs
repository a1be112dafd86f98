//! The layers of a map, out of their groups.

use super::document::{Document, Layer};
use crate::model::ErrorKind;
use crate::read::levels::choice::Menu;
use crate::read::levels::shape::Point;

/// A layer with what its groups add to it.
pub(super) struct Nested<'l, 'a> {
    pub layer: &'l Layer<'a>,
    parents: String,
    /// In pixels.
    pub offset: Point,
}

#[derive(Default)]
pub(super) struct Layers<'l, 'a> {
    pub of_tiles: Vec<Nested<'l, 'a>>,
    pub of_objects: Vec<Nested<'l, 'a>>,
    pub pictures: Vec<&'l str>,
}

impl<'l, 'a> Layers<'l, 'a> {
    pub fn new(map: &'l Document<'a>) -> Self {
        let mut layers = Self::default();
        layers.add(&map.layers, "", [0.0; 2]);
        layers
    }

    fn add(&mut self, layers: &'l [Layer<'a>], parents: &str, [x, y]: Point) {
        for layer in layers {
            let offset = [x + layer.offsetx, y + layer.offsety];
            let nested = Nested { layer, parents: parents.to_owned(), offset };
            match layer.kind.as_str() {
                "group" => {
                    // Cut short, since each layer keeps a copy.
                    let parents = format!("{:.200}/", format!("{parents}{}", layer.name));
                    self.add(&layer.layers, &parents, offset);
                }
                "tilelayer" => self.of_tiles.push(nested),
                "imagelayer" => self.pictures.extend(layer.image.as_deref()),
                _ => self.of_objects.push(nested),
            }
        }
    }

    pub fn menu(&self) -> Menu {
        let entries = self.of_tiles.iter().map(|l| (l.layer.name.as_str(), l.parents.as_str()));
        Menu::new(ErrorKind::MissingLayer, "tile layer", entries)
    }
}
