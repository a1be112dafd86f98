//! The worth of every single wall, from two tables of costs: as far as the wall, and on from it.
//!
//! The two halves cannot cross where it matters: cutting out the loop would give a cheaper route
//! without a break, and then the wall is no shortcut.

use super::shortest::Engine;
use crate::engine::{Direction, Memory, Request};
use crate::model::{Cost, Grid, Moves, Pos, Result, ShortcutList, Shortcuts};
use crate::storage::{CostTable, Keys, Patch, STEPS, set_bits};

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Shortcuts> {
    let grid = request.grid;
    let unbroken = Request { budget: 0, ..request };
    let baseline = engine.best_arrival(unbroken)?.map(|arrival| arrival.cost);
    let shortcuts = |list| Shortcuts { baseline, cols: grid.cols(), list };
    let starts = request.bounds(request.starts).unwrap_or_default();
    if baseline
        == request.goals.iter().map(|&goal| request.moves.across(starts.gap_from(goal))).min()
    {
        return Ok(shortcuts(ShortcutList::Steps(Vec::new())));
    }
    // Neither half of a shortcut costs more than the baseline does.
    let max_cost =
        baseline.map_or(request.max_cost, |cost| cost.to_f64().ceil().min(request.max_cost));
    let outward = engine.costs(Request { max_cost, ..unbroken }, Direction::Forward)?;
    let onward = engine.costs(Request { max_cost, ..unbroken }, Direction::Backward)?;
    let may_break = |wall: Pos| {
        (request.budget > 0 && !grid.has_strengths()
            || u64::from(grid.strength(wall)) <= request.budget)
            && request.starts.binary_search(&wall).is_err()
    };
    let memory = &mut engine.context.memory;
    let place = |wall: Pos| wall.row * grid.cols() + wall.col;
    if let (Keys::U32(there), Keys::U32(on), Moves::Four) =
        (&outward.keys, &onward.keys, request.moves)
    {
        // Costs that fit half a word need no more.
        let to_beat = baseline.map_or(u64::from(u32::MAX), |baseline| baseline.whole as u64);
        let to_beat = to_beat.min((request.max_cost as u64).saturating_add(1));
        let entry = |wall: Pos| {
            let beside =
                outward.index.slots_beside(wall).map(|slot| there[slot]).into_iter().min()?;
            let cost = u64::from(beside)
                + u64::from(grid.cost(wall))
                + u64::from(on[onward.index.slot(wall)]);
            (cost < to_beat && may_break(wall)).then(|| cost << 32 | place(wall) as u64)
        };
        return sorted(grid, &onward, memory, entry).map(ShortcutList::Steps).map(shortcuts);
    }
    let entry = |wall: Pos| {
        let cost = onward.get(wall)?.plus(cost_into(wall, &request, &outward)?);
        let saves =
            baseline.is_none_or(|baseline| cost < baseline) && cost.to_f64() <= request.max_cost;
        (saves && may_break(wall)).then(|| (cost, place(wall) as u32))
    };
    sorted(grid, &onward, memory, entry).map(ShortcutList::Costs).map(shortcuts)
}

/// The entries of the walls in the blocks that a table covers.
fn sorted<T: Ord>(
    grid: &Grid,
    table: &CostTable,
    memory: &mut Memory,
    entry: impl Fn(Pos) -> Option<T>,
) -> Result<Vec<T>> {
    let mut list = Vec::new();
    for (_, tile) in table.index.corners().flat_map(|corner| grid.tiles_of_block(corner)) {
        let walls = Patch { tile, cells: grid.tiles()[tile].wall }.positions(grid);
        walls.filter_map(&entry).try_for_each(|entry| memory.push_passing(&mut list, entry))?;
    }
    list.sort_unstable();
    Ok(list)
}

/// The least cost of a route that ends by breaking `wall`, and breaks nothing else.
#[inline(always)]
fn cost_into(wall: Pos, request: &Request, outward: &CostTable) -> Option<Cost> {
    let cost = request.grid.cost(wall).into();
    let by_step = set_bits(request.allowed_steps(wall).into()).filter_map(|step| {
        let (down, right) = STEPS[step];
        let length = request.moves.across((down.unsigned_abs(), right.unsigned_abs()));
        Some(outward.get(wall.offset(down, right))?.plus(length.times(cost)))
    });
    by_step.min()
}
