//! The tiles of the chosen layers, and the part of the plane that the map takes.

use super::decode;
use super::document::{Chunk, Document, Layer};
use crate::model::{Error, ErrorKind, Grid};
use crate::read::invalid;
use crate::read::levels::scene::Patch;
use crate::read::levels::shape::Shape;
use crate::read::spelling::named;

/// Cells that chunks may hold beyond the limit, since those at a map's edge are partly empty.
const PADDING: usize = 1 << 22;

/// A rectangle in Tiled's own cell coordinates. `right` and `bottom` lie just outside.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub left: i64,
    pub top: i64,
    right: i64,
    bottom: i64,
}

impl Bounds {
    /// The sides must have passed a size check.
    fn new(left: i64, top: i64, cols: usize, rows: usize) -> Self {
        Self { left, top, right: left + cols as i64, bottom: top + rows as i64 }
    }

    fn of(chunk: &Chunk) -> Self {
        Self::new(chunk.x.into(), chunk.y.into(), chunk.width, chunk.height)
    }

    /// The cells around shapes.
    pub fn around(
        shapes: impl Iterator<Item = Shape>,
        max_cells: usize,
    ) -> Result<Option<Self>, Error> {
        let cell = |at: f64| i64::from(at as i32);
        let of_shape = |shape: Shape| {
            let [[left, right], [top, bottom]] = shape.extents().map(|[low, high]| {
                [cell(low.floor()), cell(high.ceil()).max(cell(low.floor()) + 1)]
            });
            Self { left, top, right, bottom }
        };
        let bounds = shapes.map(of_shape).reduce(Self::union);
        bounds.map(|bounds| bounds.check(max_cells).map(|()| bounds)).transpose()
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn rows(self) -> usize {
        usize::try_from(self.bottom - self.top).unwrap_or(usize::MAX)
    }

    pub fn cols(self) -> usize {
        usize::try_from(self.right - self.left).unwrap_or(usize::MAX)
    }

    fn check(self, max_cells: usize) -> Result<(), Error> {
        Grid::check_size(self.rows(), self.cols(), max_cells)
    }
}

pub(super) fn of_fixed_map(
    map: &Document,
    chosen: &[&Layer],
    max_cells: usize,
) -> Result<(Bounds, Vec<Patch>), Error> {
    let (rows, cols) = (map.height, map.width);
    Grid::check_size(rows, cols, max_cells)?;
    let patch = |layer: &Layer| {
        let size = (layer.width.unwrap_or(cols), layer.height.unwrap_or(rows));
        if size != (cols, rows) {
            return Err(invalid(format!(
                "it is {}x{}, but the map is {cols}x{rows}",
                size.0, size.1
            )));
        }
        let data = layer.data.as_ref().ok_or_else(|| invalid("it has no data"))?;
        Ok(Patch {
            top: 0,
            left: 0,
            cols,
            values: decode::ids(data, layer, rows * cols)?,
            names: 0,
        })
    };
    let patches = chosen.iter().map(|layer| patch(layer).map_err(|error| blame(layer, error)));
    Ok((Bounds::new(0, 0, cols, rows), patches.collect::<Result<_, _>>()?))
}

/// Crops to the tiles of `all` layers, so that a cell keeps its position whichever are chosen.
/// `None` if there are none.
pub(super) fn of_infinite_map(
    all: &[&Layer],
    chosen: &[&Layer],
    max_cells: usize,
) -> Result<Option<(Bounds, Vec<Patch>)>, Error> {
    check_chunks(all, max_cells)?;
    let mut bounds: Option<Bounds> = None;
    for (layer, chunk) in chunks(all) {
        if let Some(used) = used_part(chunk, &chunk_ids(layer, chunk)?) {
            bounds.insert(bounds.map_or(used, |bounds| bounds.union(used))).check(max_cells)?;
        }
    }
    let Some(bounds) = bounds else { return Ok(None) };
    let mut patches = Vec::new();
    for (layer, chunk) in chunks(chosen) {
        let (values, place) = (chunk_ids(layer, chunk)?, Bounds::of(chunk));
        let (top, left) = (place.top - bounds.top, place.left - bounds.left);
        if values.iter().any(|&id| id != 0) {
            patches.push(Patch { top, left, cols: chunk.width, values, names: 0 });
        }
    }
    Ok(Some((bounds, patches)))
}

/// Refuses what is too large by the chunks' own word, before any is expanded.
fn check_chunks(layers: &[&Layer], max_cells: usize) -> Result<(), Error> {
    let mut total = 0_usize;
    for layer in layers {
        if layer.data.is_some() {
            return Err(blame(
                layer,
                invalid("the map is infinite, but this data is not in chunks"),
            ));
        }
        let mut cells = 0_usize;
        for chunk in &layer.chunks {
            Grid::check_size(chunk.height, chunk.width, max_cells.max(PADDING))
                .map_err(|error| blame(layer, error))?;
            cells = cells.saturating_add(chunk.width * chunk.height);
        }
        if cells > max_cells + PADDING {
            let cause = format!("its chunks pass the limit of {max_cells} cells");
            return Err(blame(layer, Error::new(ErrorKind::SizeLimit, cause)));
        }
        total = total.saturating_add(cells);
    }
    // A few chunks are quick to look into, and may fit once they are cropped.
    let outline = chunks(layers).map(|(_, chunk)| Bounds::of(chunk)).reduce(Bounds::union);
    match outline.filter(|_| total > PADDING) {
        Some(outline) if outline.check(max_cells + PADDING).is_err() => outline.check(max_cells),
        _ => Ok(()),
    }
}

fn chunks<'l, 'a>(
    layers: &[&'l Layer<'a>],
) -> impl Iterator<Item = (&'l Layer<'a>, &'l Chunk<'a>)> {
    layers.iter().flat_map(|&layer| layer.chunks.iter().map(move |chunk| (layer, chunk)))
}

fn chunk_ids(layer: &Layer, chunk: &Chunk) -> Result<Vec<u32>, Error> {
    decode::ids(&chunk.data, layer, chunk.width * chunk.height).map_err(|error| {
        blame(layer, error.within(&format!("the chunk at x {}, y {}", chunk.x, chunk.y)))
    })
}

fn used_part(chunk: &Chunk, ids: &[u32]) -> Option<Bounds> {
    let rows = ids.chunks(chunk.width).zip(i64::from(chunk.y)..).filter_map(|(row, y)| {
        let first = row.iter().position(|&id| id != 0)?;
        let last = row.iter().rposition(|&id| id != 0)?;
        Some(Bounds::new(i64::from(chunk.x) + first as i64, y, last - first + 1, 1))
    });
    rows.reduce(Bounds::union)
}

fn blame(layer: &Layer, error: Error) -> Error {
    error.within(&format!("layer {}", named(&layer.name)))
}
