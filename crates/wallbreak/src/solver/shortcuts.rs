//! The worth of every single wall, from two tables of costs: as far as the wall, and on from it.
//!
//! The two halves cannot cross where it matters: cutting out the loop would give a cheaper route
//! without a break, and then the wall is no shortcut.

use super::questions::Engine;
use crate::engine::{Direction, Memory, Request};
use crate::model::{Cell, Cost, Error, Grid, Moves, Pos, ShortcutList, Shortcuts};
use crate::storage::{CostTable, Keys, Patch, STEPS, STRAIGHT_STEPS, set_bits};

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Shortcuts, Error> {
    let (grid, unbroken) = (request.grid, Request { budget: 0, ..request });
    let outward = engine.costs(unbroken, Direction::Forward)?;
    let baseline = request.goals.iter().filter_map(|&goal| outward.get(goal)).min();
    let shortcuts = |list| Shortcuts { baseline, cols: grid.cols(), list };
    let starts = request.bounds(request.starts).unwrap_or_default();
    if baseline
        == request.goals.iter().map(|&goal| request.moves.across(starts.gap_from(goal))).min()
    {
        return Ok(shortcuts(ShortcutList::Steps(Vec::new())));
    }
    let onward = engine.costs(unbroken, Direction::Backward)?;
    let may_break = |wall: Pos| {
        (request.budget > 0 && !grid.has_strengths()
            || u64::from(grid.strength(wall)) <= request.budget)
            && request.starts.binary_search(&wall).is_err()
    };
    let (memory, place) =
        (&mut engine.context.memory, |wall: Pos| wall.row * grid.cols() + wall.col);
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
) -> Result<Vec<T>, Error> {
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
    let (grid, cost) = (request.grid, request.grid.cost(wall).into());
    let from = |&(down, right): &(isize, isize)| outward.get(wall.offset(down, right));
    let straight =
        STEPS[..4].iter().filter_map(from).min().map(|from| from.plus(Cost::from(1).times(cost)));
    if request.moves == Moves::Four {
        return straight;
    }
    let is_open =
        |&(down, right): &_| grid.get(wall.offset(down, right)).is_some_and(Cell::is_open);
    let open = STEPS[..4].iter().rfold(0, |open, step| 2 * open + u8::from(is_open(step)));
    let allowed = set_bits((request.corners.allowed_steps(open) & !STRAIGHT_STEPS).into());
    let diagonals = allowed.filter_map(|step| from(&STEPS[step]));
    diagonals.map(|from| from.plus(request.moves.across((1, 1)).times(cost))).chain(straight).min()
}
