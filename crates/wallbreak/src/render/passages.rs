//! Links and fences, in a picture.

use super::Palette;
use super::canvas::{Canvas, Colour, Shape};
use crate::model::{Grid, Pos};

/// More links than this get marks at their ends and no arcs, which would hide the map.
const MOST_ARCS: usize = 100;

pub fn draw(canvas: &mut Canvas, grid: &Grid) {
    for fence in grid.fences() {
        let (from, to) = (canvas.centre(fence.from), canvas.centre(fence.to));
        let radius = (canvas.zoom as f64 / 16.0).max(0.5);
        let [one_end, other_end] =
            [-1.0, 1.0].map(|side| point(from, to, 0.5, side * canvas.half_edge()));
        canvas.segment(one_end, other_end, radius, Palette::FENCE);
        if fence.one_way {
            // An arrow shows the direction that is still free.
            let tip = point(from, to, 0.25, 0.0);
            for side in [-0.2, 0.2] {
                canvas.segment(point(from, to, 0.5, side), tip, radius, Palette::FENCE);
            }
        }
    }
    let links = Vec::from_iter(grid.links().map(|link| [link.from, link.to]));
    arcs(canvas, &links, canvas.line_radius() / 2.5, Palette::LINK);
    canvas.mark_all(links.as_flattened(), Shape::Octagon, Palette::LINK);
}

/// Joins each pair of cells by an arc of dots, which cannot be taken for a walk.
pub fn arcs(canvas: &mut Canvas, pairs: &[[Pos; 2]], radius: f64, colour: Colour) {
    if pairs.len() > MOST_ARCS {
        return;
    }
    let radius = radius.max(1.0);
    for &[a, b] in pairs {
        let (from, to) = (canvas.centre(a.min(b)), canvas.centre(a.max(b)));
        let dots = ((to[0] - from[0]).hypot(to[1] - from[1]) / (4.0 * radius)).ceil();
        for part in (1..dots as usize).map(|dot| dot as f64 / dots) {
            canvas.stamp(
                point(from, to, part, 0.5 * part * (1.0 - part)),
                radius,
                Shape::Disc,
                colour,
            );
        }
    }
}

/// The point that lies so far `along` the line between two others and so far `aside`, both as shares of
/// its length.
fn point(from: [f64; 2], to: [f64; 2], along: f64, aside: f64) -> [f64; 2] {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    [from[0] + across * along - down * aside, from[1] + down * along + across * aside]
}
