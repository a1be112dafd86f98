//! Holds a solver's answers to the oracle's.

use wallbreak::{Grid, Query, Route, Solver};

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
    assert_eq!(replay_to_goal(grid, query, route), expected, "{grid:?}{query:?}");
    let cost = solver.shortest_cost(grid, query).unwrap();
    assert_eq!(cost.map(shown), expected.map(|(_, cost)| cost.shown()), "{grid:?}{query:?}");
}
