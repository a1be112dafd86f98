//! The worth of every single wall, from two distance fields: as far as the wall, and on from it.
//!
//! The two halves cannot cross where it matters: cutting out the loop would give a cheaper route
//! without a break, and then the wall is no shortcut.

use super::engines::Engines;
use crate::engine::exits::{Exit, Exits};
use crate::model::{Budget, Cost, Error, Grid, Pos, Query, Shortcuts};

pub(super) fn find(engines: &mut Engines, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
    let unbroken = query.clone().with_budget(Budget::at_most(0));
    let outward = engines.distances_from_start(grid, &unbroken)?;
    let onward = engines.distances_to_goal(grid, &unbroken)?;
    let baseline = query.goals().iter().filter_map(|&goal| outward.get(goal)).min();

    let diagonal = query.moves().between(Pos::xy(0, 0), Pos::xy(1, 1));
    let step = |exit: Exit, into: Pos| {
        if exit.is_diagonal() { diagonal } else { Cost::from(1) }.times(grid.cost(into).into())
    };
    let cost_through = |wall: Pos| {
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
    };

    let mut walls = Vec::new();
    for wall in grid.walls() {
        if wall != query.start()
            && u64::from(grid.strength(wall)) <= query.budget().0
            && let Some(cost) = cost_through(wall)
            && baseline.is_none_or(|baseline| cost < baseline)
        {
            engines.memory.push_passing(&mut walls, (cost, wall.row as u32, wall.col as u32))?;
        }
    }
    walls.sort_unstable();
    Ok(Shortcuts { baseline, walls })
}
