//! The cells that every shortest route needs, and the best route without each.
//!
//! Only a cell that one shortest route needs can be a chokepoint. Each such *suspect* is made solid
//! in turn. If a detour costs no more, it also clears every suspect that it does not need.

mod replacement;

use std::cmp::Reverse;

use super::lane::Found;
use super::plan;
use super::shortest::Engine;
use crate::engine::{Memory, Request, Want};
use crate::model::{Cell, Chokepoints, Corners, Cost, Pos, Result};

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Option<Chokepoints>> {
    let Some(route) = engine.find(request, Want::Route)? else { return Ok(None) };
    let mut list =
        if plan::suits_replacement_paths(&request, route.cells.len(), &engine.context.thresholds) {
            replacement::dearer_without(engine, request, &route)?
        } else {
            block_in_turn(engine, request, &route)?
        };
    list.sort_unstable_by_key(|&(cell, cost)| (cost.is_some(), Reverse(cost), cell));
    Ok(Some(Chokepoints { baseline: route.totals.cost, list }))
}

fn block_in_turn(
    engine: &mut Engine,
    request: Request,
    route: &Found,
) -> Result<Vec<(Pos, Option<Cost>)>> {
    let mut suspects = cells_needed(&request, &route.cells, &mut engine.context.memory)?;
    let is_end = |pos| [request.starts, request.goals].iter().any(|ends| contains(ends, pos));
    suspects.retain(|&pos| !is_end(pos));
    let mut list = engine.context.memory.with_capacity(suspects.len())?;
    let mut grid = engine.context.memory.copy_grid(request.grid)?;
    while let Some(suspect) = suspects.pop() {
        let (cell, held) = (grid.get(suspect).unwrap_or(Cell::SOLID), engine.context.memory.held());
        grid.set(suspect, Cell::SOLID)?;
        let detour = engine.find(Request { grid: &grid, ..request }, Want::Route)?;
        grid.set(suspect, cell)?;
        match detour {
            Some(detour) if detour.totals.cost == route.totals.cost => {
                let needed = cells_needed(&request, &detour.cells, &mut engine.context.memory)?;
                suspects.retain(|&pos| contains(&needed, pos));
            }
            _ => list.push((suspect, detour.map(|detour| detour.totals.cost))),
        }
        engine.context.memory.release_to(held);
        engine.context.poll(route.cells.len())?;
    }
    Ok(list)
}

/// In reading order: the cells of a route, and the open cells without which the corner rule would
/// forbid one of its diagonal steps.
fn cells_needed(request: &Request, route: &[Pos], memory: &mut Memory) -> Result<Vec<Pos>> {
    let beside = |step: &[Pos]| {
        let (from, to) = (step[0], step[1]);
        let sides = [Pos::row_col(from.row, to.col), Pos::row_col(to.row, from.col)];
        let open = sides.map(|pos| request.grid.get(pos).is_some_and(Cell::is_open).then_some(pos));
        match (request.corners, open) {
            _ if from.row == to.row || from.col == to.col => [None; 2],
            (Corners::BothOpen, _) | (Corners::OneOpen, [None, _] | [_, None]) => open,
            _ => [None; 2],
        }
    };
    let mut cells =
        memory.collect(route.iter().copied().chain(route.windows(2).flat_map(beside).flatten()))?;
    cells.sort_unstable();
    cells.dedup();
    Ok(cells)
}

fn contains(sorted: &[Pos], pos: Pos) -> bool {
    sorted.binary_search(&pos).is_ok()
}
