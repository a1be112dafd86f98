//! The route that gets nearest to a goal.

use super::nearest;
use super::shortest::Engine;
use crate::engine::Request;
use crate::model::{Result, Route};
use crate::space::Direction;
use crate::storage::Patch;

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Option<Route>> {
    if let Some(route) = engine.shortest(request)? {
        return Ok(Some(route));
    }
    let area = cells_in_reach(engine, request)?;
    let nearest = nearest::cells(&request, &area, &mut engine.context)?;
    let Some(mut best) = engine.shortest(Request { goals: &nearest, ..request })? else {
        return Ok(None);
    };
    // The search may end at any of the best cells, but ties go to reading order. The cells before
    // `passed` are known to be worse. The first try takes all the rest, since ties are rare.
    let max_cost = request.max_cost.min(best.cost.to_f64().ceil() + 1.0);
    let mut passed = 0;
    let mut parts = 1;
    loop {
        let doubtful = &nearest[passed..nearest.partition_point(|&pos| pos < best.end())];
        if doubtful.is_empty() {
            return Ok(Some(best));
        }
        let goals = &doubtful[..doubtful.len().div_ceil(parts)];
        let mut route =
            engine.shortest(Request { goals, budget: best.breaks, max_cost, ..request })?;
        match route.as_mut().filter(|route| route.cost == best.cost) {
            Some(route) => std::mem::swap(route, &mut best),
            None => passed += goals.len(),
        }
        if let Some(Route { cells, broken_walls, .. }) = route {
            engine.context.memory.discard(cells);
            engine.context.memory.discard(broken_walls);
        }
        parts = 2;
    }
}

fn cells_in_reach(engine: &mut Engine, request: Request) -> Result<Vec<Patch>> {
    if request.max_cost >= request.space().highest_cost() {
        return engine.reach.cells(&request, &mut engine.context);
    }
    let table = engine.costs(request, Direction::Forward)?;
    engine.context.memory.patches_of(&table, request.grid)
}
