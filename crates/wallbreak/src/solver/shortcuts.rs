//! The worth of every single wall, from two distance fields: as far as the wall, and on from it.
//!
//! The two halves cannot cross where it matters: cutting out the loop would give a cheaper route
//! without a break, and then the wall is no shortcut.

use super::engines::Engines;
use crate::engine::exits::{Exit, Exits};
use crate::engine::memory::Memory;
use crate::model::DistanceTable::Steps;
use crate::model::{Budget, Cost, Distances, Error, Grid, Pos, Query, ShortcutList, Shortcuts};

pub(super) fn find(engines: &mut Engines, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
    let unbroken = query.clone().with_budget(Budget::at_most(0));
    let outward = engines.distances_from_start(grid, &unbroken)?;
    let baseline = query.goals().iter().filter_map(|&goal| outward.get(goal)).min();
    let beeline =
        query.goals().iter().map(|&goal| query.moves().between(query.start(), goal)).min();
    if baseline == beeline {
        return Ok(Shortcuts {
            baseline,
            cols: grid.cols(),
            list: ShortcutList::Steps(Vec::new()),
        });
    }
    let onward = engines.distances_to_goal(grid, &unbroken)?;
    let may_break =
        |wall: Pos| wall != query.start() && u64::from(grid.strength(wall)) <= query.budget().0;

    let list = if let (Steps(there), Steps(on)) = (&outward.table, &onward.table) {
        let to_beat = baseline.map_or(u32::MAX.into(), |baseline| baseline.whole as u64);
        sorted(grid, &mut engines.memory, |wall| {
            let least = |table| least_around(table, outward.stride, wall);
            let steps = least(there) + 2 + least(on);
            (steps < to_beat && may_break(wall)).then(|| steps << 32 | grid.place(wall) as u64)
        })
        .map(ShortcutList::Steps)?
    } else {
        sorted(grid, &mut engines.memory, |wall| {
            let cost = cost_through(wall, grid, query, [&outward, &onward])?;
            let saves = baseline.is_none_or(|baseline| cost < baseline);
            (saves && may_break(wall)).then(|| (cost, grid.place(wall) as u32))
        })
        .map(ShortcutList::Costs)?
    };
    Ok(Shortcuts { baseline, cols: grid.cols(), list })
}

fn sorted<T: Ord>(
    grid: &Grid,
    memory: &mut Memory,
    entry: impl Fn(Pos) -> Option<T>,
) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    grid.each_wall(|wall| {
        entry(wall).map_or(Ok(()), |entry| memory.push_passing(&mut list, entry))
    })?;
    list.sort_unstable();
    Ok(list)
}

/// The fewest steps to any of four neighbours. Each row of the table ends in entries that are out
/// of reach, which stand for both sides of the map.
#[inline(always)]
fn least_around(table: &[u32], stride: usize, pos: Pos) -> u64 {
    let at = pos.row * stride + pos.col;
    let steps = |index: usize| table.get(index).copied().unwrap_or(u32::MAX);
    let vertical = steps(at.wrapping_sub(stride)).min(steps(at + stride));
    vertical.min(steps(at.wrapping_sub(1))).min(steps(at + 1)).into()
}

fn cost_through(
    wall: Pos,
    grid: &Grid,
    query: &Query,
    [outward, onward]: [&Distances; 2],
) -> Option<Cost> {
    let diagonal = query.moves().between(Pos::xy(0, 0), Pos::xy(1, 1));
    let step = |exit: Exit, into: Pos| {
        if exit.is_diagonal() { diagonal } else { Cost::from(1) }.times(grid.cost(into).into())
    };
    let exits = Exits::of(grid, wall, query);
    // Among the walls around may be the start.
    let ways_in = Exit::each(exits.open | exits.wall)
        .filter_map(|exit| Some(outward.get(exit.from(wall))?.plus(step(exit, wall))));
    let way_in = ways_in.min()?;
    if query.goals().binary_search(&wall).is_ok() {
        return Some(way_in);
    }
    let ways_on = Exit::each(exits.open).filter_map(|exit| {
        let next = exit.from(wall);
        Some(onward.get(next)?.plus(step(exit, next)))
    });
    Some(way_in.plus(ways_on.min()?))
}
