//! The PNG pictures. Marks differ in shape as well as in colour, and the colours are Okabe and
//! Ito's and viridis, which colour-blind readers can tell apart.

mod canvas;
mod target;

use canvas::{Canvas, Colour, Shape};
pub use target::Target;
use wallbreak::{Cell, Distances, Grid, Pos, Route, Shortcuts};

use crate::input::Problem;

const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];
const ROUTE: Colour = [0, 114, 178];
const BROKEN: Colour = [213, 94, 0];
const START: Colour = [0, 158, 115];
const GOAL: Colour = [240, 228, 66];

pub fn route(problem: &Problem, route: Option<&Route>) -> Canvas {
    let mut canvas = Canvas::new(&problem.grid, |pos| ground(&problem.grid, pos));
    if let Some(route) = route {
        route.broken_walls().iter().for_each(|&wall| canvas.fill(wall, BROKEN));
        canvas.line(route.cells(), ROUTE);
        canvas.mark_all(route.broken_walls(), Shape::Diamond, BROKEN);
    }
    mark_ends(&mut canvas, problem);
    canvas
}

pub fn distances(problem: &Problem, distances: &Distances) -> Canvas {
    let mut canvas = heat_map(&problem.grid, distances);
    canvas.mark_all(problem.query.starts(), Shape::Disc, START);
    canvas
}

pub fn distances_to_goal(problem: &Problem, distances: &Distances) -> Canvas {
    let mut canvas = heat_map(&problem.grid, distances);
    canvas.mark_all(problem.query.goals(), Shape::Square, GOAL);
    canvas
}

fn heat_map(grid: &Grid, distances: &Distances) -> Canvas {
    let farthest = distances.reached().map(|(_, cost)| cost).max().unwrap_or_default();
    Canvas::new(grid, |pos| match distances.get(pos) {
        None => ground(grid, pos),
        Some(cost) => {
            let heat = viridis(cost.to_f64() / farthest.to_f64().max(1.0));
            // A wall in reach is shaded, so that the map still shows through.
            if grid.get(pos).is_some_and(Cell::is_wall) {
                heat.map(|value| value / 5 * 3)
            } else {
                heat
            }
        }
    })
}

/// Every shortcut is coloured by what it saves, and the `top` best are marked.
pub fn shortcuts(problem: &Problem, shortcuts: &Shortcuts, top: usize) -> Canvas {
    let mut canvas = Canvas::new(&problem.grid, |pos| ground(&problem.grid, pos));
    let mut costs = shortcuts.iter().map(|shortcut| shortcut.cost().to_f64());
    let best = costs.next().unwrap_or(0.0);
    let worst =
        shortcuts.baseline().map(|cost| cost.to_f64()).or(costs.next_back()).unwrap_or(best);
    let diamond = canvas.marker(Shape::Diamond, top.min(shortcuts.iter().len()));
    // The best come last, to lie on top.
    for (rank, shortcut) in shortcuts.iter().enumerate().rev() {
        let colour = viridis((shortcut.cost().to_f64() - best) / (worst - best).max(f64::EPSILON));
        canvas.fill(shortcut.wall(), colour);
        if rank < top {
            canvas.mark(shortcut.wall(), diamond, colour);
        }
    }
    mark_ends(&mut canvas, problem);
    canvas
}

fn mark_ends(canvas: &mut Canvas, problem: &Problem) {
    canvas.mark_all(problem.query.goals(), Shape::Square, GOAL);
    canvas.mark_all(problem.query.starts(), Shape::Disc, START);
}

fn ground(grid: &Grid, pos: Pos) -> Colour {
    let cell = grid.get(pos).unwrap_or(Cell::SOLID);
    match (cell.strength(), cell.cost()) {
        (_, None) => [40; 3],
        (Some(1), _) => [170; 3],
        (Some(_), _) => [115; 3],
        (None, Some(1)) => WHITE,
        (None, _) => [238, 221, 187],
    }
}

/// Dark purple at 0, yellow at 1.
fn viridis(share: f64) -> Colour {
    colorous::VIRIDIS.eval_continuous(share).into_array()
}
