//! The fast paths: searches that rely on square cells, and on steps that go only to the cells around.
//!
//! Each gives the same cost and breaks as the general search. Nothing outside this folder may assume
//! that geometry, and nothing in it may run unless a function below says so.

mod backtrack;
mod bearings;
mod bit_floods;
mod breadth_first;
mod dijkstra;
mod flat_breadth_first;
mod jumps;
mod replacement;
mod tile_stack;
mod tiles;

pub(crate) use bit_floods::BitFloods;
pub(crate) use breadth_first::BreadthFirst;
pub(crate) use dijkstra::Dijkstra;
pub(crate) use flat_breadth_first::FlatBreadthFirst;
pub(crate) use jumps::Jumps;
pub(crate) use replacement::replacement_paths;
pub(crate) use tiles::Tiles;

use super::{Job, Request, Thresholds, Want};

pub(crate) fn may_run(request: &Request, thresholds: &Thresholds) -> bool {
    thresholds.fast_paths && request.space().is_plain_square()
}

/// Dijkstra's search takes its steps from a graph, and needs the geometry only to trace a route. So
/// its tables of costs serve hexagons and fences too.
pub(crate) fn dijkstra_may_run(job: &Job, thresholds: &Thresholds) -> bool {
    thresholds.fast_paths && job.want == Want::Costs && !job.space().has_listed_steps()
}
