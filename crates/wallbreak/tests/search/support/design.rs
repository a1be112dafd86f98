//! Holds the designer's questions to plain oracles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use wallbreak::{Budget, Cell, Grid, Pos, Query, Solver};

use super::oracle::{self, Exact, Table, shown, with_ends};

pub fn every_question(solver: &mut Solver, grid: &Grid, query: &Query, within: f64) {
    let table = oracle::table(grid, query);
    zones(solver, grid, query, &table);
    check(solver, grid, query);
    corridor(solver, grid, query, &table, within);
    if query.size() > 1 {
        return;
    }
    chokepoints(solver, grid, query);
    if query.max_cost().is_none() {
        let plan = solver.reinforce(grid, query).unwrap();
        assert_eq!(keeps_out(grid, query, plan.walls()), plan.is_found(), "{grid:?}{query:?}");
    }
}

pub fn keeps_out(grid: &Grid, query: &Query, walls: &[Pos]) -> bool {
    oracle::breaks_needed(&edited(grid, walls, Cell::WALL), query)
        .is_none_or(|needed| Budget::at_most(needed) > query.budget())
}

pub fn zones(solver: &mut Solver, grid: &Grid, query: &Query, table: &Table) {
    let expected = table.iter().map(|(&pos, costs)| (pos, *costs.keys().next().unwrap()));
    let zones = solver.zones(grid, query).unwrap();
    assert_eq!(Vec::from_iter(zones.reached()), Vec::from_iter(expected), "{grid:?}{query:?}");
}

fn check(solver: &mut Solver, grid: &Grid, query: &Query) {
    let check = solver.check(grid, query).unwrap();
    assert_eq!(Vec::from_iter(check.goals().iter().map(|goal| goal.at())), query.goals());
    for goal in check.goals().iter().take(3) {
        let alone = with_ends(query, query.starts(), &[goal.at()]);
        let needed = oracle::breaks_needed(grid, &alone);
        let fits = needed.is_some_and(|needed| Budget::at_most(needed) <= query.budget());
        assert_eq!((goal.breaks_needed(), goal.is_ok()), (needed, fits), "{grid:?}{alone:?}");
        let why = solver.why_no_route(grid, &alone).unwrap();
        assert_eq!(goal.reason(), why.map(|why| why.to_string()), "{grid:?}{alone:?}");
    }
}

fn corridor(solver: &mut Solver, grid: &Grid, query: &Query, table: &Table, within: f64) {
    let corridor = solver.corridor(grid, &query.clone().with_within(within)).unwrap();
    let baseline = oracle::tradeoff(table, query.goals()).last().map(|&(_, cost)| cost);
    assert_eq!(corridor.as_ref().map(|it| shown(it.baseline())), baseline.map(Exact::shown));
    let (Some(corridor), Some(baseline)) = (corridor, baseline) else { return };
    let through = |pos: Pos, ways_there: &BTreeMap<u64, Exact>| {
        let onward = oracle::table(grid, &with_ends(query, &[pos], query.goals()));
        let ways_on = oracle::tradeoff(&onward, query.goals());
        let pairs = ways_there.iter().flat_map(|there| ways_on.iter().map(move |on| (there, on)));
        let fitting = pairs.filter(|(there, on)| Budget::at_most(there.0 + on.0) <= query.budget());
        let best = fitting.map(|(there, on)| there.1.plus(on.1)).min()?;
        let is_in_limit = query.max_cost().is_none_or(|limit| best.shown().1 <= limit);
        (is_in_limit && best.minus(baseline).shown().1 <= within).then(|| (pos, best.shown()))
    };
    assert_eq!(
        Vec::from_iter(corridor.reached().map(|(pos, cost)| (pos, shown(cost)))),
        Vec::from_iter(table.iter().filter_map(|(&pos, ways)| through(pos, ways))),
        "{grid:?}{query:?} within {within}"
    );
}

/// Makes each cell of the map solid in turn.
pub fn chokepoints(solver: &mut Solver, grid: &Grid, query: &Query) {
    let cost = |grid: &Grid| {
        oracle::tradeoff(&oracle::table(grid, query), query.goals()).last().map(|&(_, cost)| cost)
    };
    let expected = cost(grid).map(|baseline| {
        let cells = oracle::positions(grid)
            .filter(|pos| !is_end(query, *pos) && !grid.no_build().contains(pos));
        let blocked = cells.map(|pos| (pos, cost(&edited(grid, &[pos], Cell::SOLID))));
        let mut list = Vec::from_iter(blocked.filter(|&(_, cost)| cost != Some(baseline)));
        list.sort_by_key(|&(pos, cost)| (cost.is_some(), Reverse(cost), pos));
        let entry = |(pos, cost): (Pos, Option<Exact>)| {
            (pos, cost.map(Exact::shown), cost.map(|cost| cost.minus(baseline).shown()))
        };
        (baseline.shown(), Vec::from_iter(list.into_iter().map(entry)))
    });
    let found = solver.chokepoints(grid, query).unwrap().map(|list| {
        let entries = list.iter().map(|at| (at.cell(), at.cost().map(shown), at.adds().map(shown)));
        (shown(list.baseline()), Vec::from_iter(entries))
    });
    assert_eq!(found, expected, "{grid:?}{query:?}");
}

pub fn is_end(query: &Query, pos: Pos) -> bool {
    query.starts().contains(&pos) || query.goals().contains(&pos)
}

pub fn edited(grid: &Grid, cells: &[Pos], cell: Cell) -> Grid {
    let mut grid = grid.clone();
    cells.iter().for_each(|&pos| grid.set(pos, cell).unwrap());
    grid
}
