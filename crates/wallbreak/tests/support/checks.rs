//! Holds a solver's answers to the oracle's.

use wallbreak::{Cell, Grid, Moves, Pos, Query, Route, Solver};

use super::oracle::{self, Exact, Table, shown};

/// Walks a route step by step, and returns what it really spends and pays.
pub fn replay(grid: &Grid, query: &Query, route: &Route) -> (u64, Exact) {
    assert_eq!(route.cells()[0], query.start(), "{grid:?}{query:?}");
    let (mut breaks, mut cost, mut broken) = (0, Exact::default(), Vec::new());
    for pair in route.cells().windows(2) {
        let (paid, spent) = oracle::step(grid, query, pair[0], pair[1])
            .unwrap_or_else(|| panic!("illegal step {pair:?}\n{grid:?}{query:?}"));
        (breaks, cost) = (breaks + spent, cost.plus(paid));
        broken.extend((spent > 0).then_some(pair[1]));
    }
    assert_eq!(
        (route.breaks(), shown(route.cost()), route.broken_walls(), route.steps() + 1),
        (breaks, cost.shown(), &broken[..], route.cells().len()),
        "{grid:?}{query:?}"
    );
    (breaks, cost)
}

fn replay_to_goal(grid: &Grid, query: &Query, route: Option<Route>) -> Option<(u64, Exact)> {
    let route = route?;
    assert!(query.goals().contains(&route.end()), "{grid:?}{query:?}");
    Some(replay(grid, query, &route))
}

pub fn shortest(solver: &mut Solver, grid: &Grid, query: &Query, table: &Table) {
    let expected = oracle::tradeoff(table, query.goals()).last().copied();
    let route = solver.shortest(grid, query).unwrap();
    let totals = solver.shortest_totals(grid, query).unwrap();
    assert_eq!(
        totals.map(|totals| (totals.cost(), totals.steps(), totals.breaks())),
        route.as_ref().map(|route| (route.cost(), route.steps(), route.breaks())),
        "{grid:?}{query:?}"
    );
    assert_eq!(replay_to_goal(grid, query, route), expected, "{grid:?}{query:?}");
    let cost = solver.shortest_cost(grid, query).unwrap();
    assert_eq!(cost.map(shown), expected.map(|(_, cost)| cost.shown()), "{grid:?}{query:?}");
}

pub fn every_question(solver: &mut Solver, grid: &Grid, query: &Query) {
    let table = oracle::table(grid, query);
    shortest(solver, grid, query, &table);
    tradeoff_and_its_ends(solver, grid, query, &table);
    closest(solver, grid, query, &table);
    distances(solver, grid, query, &table);
    // The oracle searches once for each wall.
    if grid.rows() * grid.cols() <= 100 {
        shortcuts(solver, grid, query);
    }
}

fn tradeoff_and_its_ends(solver: &mut Solver, grid: &Grid, query: &Query, table: &Table) {
    let expected = oracle::tradeoff(table, query.goals());
    let points = solver.tradeoff(grid, query).unwrap();
    assert_eq!(
        Vec::from_iter(points.iter().map(|point| (point.breaks(), shown(point.cost())))),
        Vec::from_iter(expected.iter().map(|&(breaks, cost)| (breaks, cost.shown()))),
        "{grid:?}{query:?}"
    );
    let fewest = solver.fewest_breaks(grid, query).unwrap();
    assert_eq!(replay_to_goal(grid, query, fewest), expected.first().copied(), "{grid:?}{query:?}");

    let needed = oracle::breaks_needed(grid, query);
    assert_eq!(solver.breaks_needed(grid, query).unwrap(), needed, "{grid:?}{query:?}");
}

fn closest(solver: &mut Solver, grid: &Grid, query: &Query, table: &Table) {
    let route = solver.closest(grid, query).unwrap();
    if let Some(&best) = oracle::tradeoff(table, query.goals()).last() {
        return assert_eq!(replay_to_goal(grid, query, route), Some(best), "{grid:?}{query:?}");
    }
    let gap = |pos: Pos, goal: &Pos| {
        let (rows, cols) = (pos.row.abs_diff(goal.row) as i128, pos.col.abs_diff(goal.col) as i128);
        match query.moves() {
            Moves::Four => Exact { straight: rows + cols, diagonal: 0 },
            Moves::King => Exact { straight: rows.max(cols), diagonal: 0 },
            _ => Exact { straight: (rows - cols).abs(), diagonal: rows.min(cols) },
        }
    };
    let ways = table.iter().flat_map(|(&pos, ways)| {
        let gap = query.goals().iter().map(|goal| gap(pos, goal)).min();
        ways.iter().map(move |(&breaks, &cost)| (gap, cost, breaks, pos))
    });
    assert_eq!(
        route.map(|route| (replay(grid, query, &route), route.end())),
        ways.min().map(|(_, cost, breaks, pos)| ((breaks, cost), pos)),
        "{grid:?}{query:?}"
    );
}

fn distances(solver: &mut Solver, grid: &Grid, query: &Query, table: &Table) {
    let distances = solver.distances(grid, query).unwrap();
    for pos in oracle::positions(grid) {
        let expected =
            table.get(&pos).and_then(|ways| ways.values().min()).map(|cost| cost.shown());
        assert_eq!(distances.get(pos).map(shown), expected, "{pos} {grid:?}{query:?}");
    }
}

fn shortcuts(solver: &mut Solver, grid: &Grid, query: &Query) {
    let baseline = oracle::cost_through(grid, query, None);
    let walls = oracle::positions(grid).filter(|&pos| grid.get(pos).is_some_and(Cell::is_wall));
    let mut expected: Vec<_> = walls
        .filter_map(|wall| Some((oracle::cost_through(grid, query, Some(wall))?, wall)))
        .collect();
    expected.retain(|&(cost, _)| baseline.is_none_or(|baseline| cost < baseline));
    expected.sort();
    let saving = |cost| baseline.map(|baseline| baseline.minus(cost).shown());

    let found = solver.shortcuts(grid, query).unwrap();
    assert_eq!(found.baseline().map(shown), baseline.map(Exact::shown), "{grid:?}{query:?}");
    assert_eq!(
        Vec::from_iter(found.iter().map(|cut| (
            cut.wall(),
            shown(cut.cost()),
            cut.saves().map(shown)
        ))),
        Vec::from_iter(expected.iter().map(|&(cost, wall)| (wall, cost.shown(), saving(cost)))),
        "{grid:?}{query:?}"
    );
}
