//! Chokepoints on any space, and with any budget.
//!
//! Only a cell that one shortest route needs can be a chokepoint. Each such *suspect* is made solid
//! in turn. If a detour costs no more, it also clears every suspect that it does not need. Where those
//! searches look like taking long, the suspects that are left share their [`detours`].

use crate::engine::{Request, Want, detours};
use crate::memory::Memory;
use crate::model::{Cell, Cost, Pos, Result};
use crate::solver::lane::Found;
use crate::solver::plan;
use crate::solver::shortest::Engine;
use crate::space::Direction;

/// The chokepoints, each with the cost of the best route without it.
pub(super) fn dearer_without(
    engine: &mut Engine,
    request: Request,
    route: &Found,
) -> Result<Vec<(Pos, Option<Cost>)>> {
    let baseline = route.totals.cost;
    let memory = &mut engine.context.memory;
    let mut suspects = suspects_in_order(&request, &route.cells, memory)?;
    let mut found = memory.with_capacity(suspects.len())?;
    let mut grid = memory.copy_grid(request.grid)?;
    let held = memory.held();
    let work_before = engine.context.work();
    let mut searches = 0.0;
    while let Some(suspect) = take_middle(&mut suspects) {
        let cell = grid.get(suspect).unwrap_or(Cell::SOLID);
        grid.set(suspect, Cell::SOLID)?;
        let detour = engine.find(Request { grid: &grid, ..request }, Want::Route)?;
        grid.set(suspect, cell)?;
        let context = &mut engine.context;
        match detour {
            Some(detour) if detour.totals.cost == baseline => {
                let mut needed = context.memory.collect(cells_needed(&request, &detour.cells))?;
                needed.sort_unstable();
                suspects.retain(|pos| needed.binary_search(pos).is_ok());
            }
            _ => found.push((suspect, detour.map(|detour| detour.totals.cost))),
        }
        context.memory.release_to(held);
        context.poll(suspects.len() / 8)?;
        searches += 1.0;
        let work_a_search = (context.work() - work_before) as f64 / searches;
        if plan::suits_detours(&request, work_a_search * suspects.len() as f64, &context.thresholds)
        {
            break;
        }
    }
    if !suspects.is_empty() {
        engine.context.trades_memory_for_time = true;
        let onward = match request.has_spare_budget() {
            true => {
                engine.best_routes(Request { budget: u64::MAX, ..request }, Direction::Backward)?
            }
            false => engine.all_routes(request, Direction::Backward)?,
        };
        let costs =
            detours::costs_without(request, &suspects, baseline, &onward, &mut engine.context)?;
        found.extend(suspects.into_iter().zip(costs).filter(|&(_, cost)| cost != Some(baseline)));
    }
    Ok(found)
}

/// On open ground, a detour round the middle of a route clears the most suspects.
fn take_middle(suspects: &mut Vec<Pos>) -> Option<Pos> {
    (!suspects.is_empty()).then(|| suspects.remove(suspects.len() / 2))
}

/// The cells that a route needs, but for the starts and goals: each once, in the route's order.
fn suspects_in_order(request: &Request, route: &[Pos], memory: &mut Memory) -> Result<Vec<Pos>> {
    let is_end = |pos: &Pos| {
        [request.starts, request.goals].iter().any(|ends| ends.binary_search(pos).is_ok())
    };
    let mut numbered =
        memory.collect(cells_needed(request, route).filter(|pos| !is_end(pos)).zip(0_u32..))?;
    numbered.sort_unstable();
    numbered.dedup_by_key(|&mut (pos, _)| pos);
    numbered.sort_unstable_by_key(|&(_, number)| number);
    memory.collect(numbered.iter().map(|&(pos, _)| pos))
}

fn cells_needed<'a>(
    request: &Request<'a>,
    route: &'a [Pos],
) -> impl Iterator<Item = Pos> + Clone + use<'a> {
    let space = request.space();
    route.windows(2).flat_map(move |step| space.cells_needed(step[0], step[1]))
}
