//! Holds a solver's answers to the oracle's.

use wallbreak::{Budget, Cell, Grid, Moves, Pos, Query, Route, Solver};

use super::oracle::{self, Exact, Table, shown};

/// Walks a route step by step, and returns what it really spends and pays.
pub fn replay(grid: &Grid, query: &Query, route: &Route) -> (u64, Exact) {
    assert!(query.starts().contains(&route.cells()[0]), "{grid:?}{query:?}");
    let (mut breaks, mut cost, mut broken) = (0, Exact::default(), Vec::new());
    for pair in route.cells().windows(2) {
        let (paid, spent) = oracle::step(grid, query, pair[0], pair[1])
            .unwrap_or_else(|| panic!("illegal step {pair:?}\n{grid:?}{query:?}"));
        (breaks, cost) = (breaks + spent, cost.plus(paid));
        broken.extend(oracle::walls_entered(grid, query, pair[0], pair[1]));
    }
    let mut listed = route.broken_walls().to_vec();
    // The walls that a wide walker enters in one step have no order.
    if query.size() > 1 {
        listed.sort();
        broken.sort();
    }
    assert_eq!(
        (route.breaks(), shown(route.cost()), listed, route.steps() + 1),
        (breaks, cost.shown(), broken, route.cells().len()),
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
    if grid.rows() * grid.cols() <= 100 && query.size() == 1 {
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
    let why = solver.why_no_route(grid, query).unwrap().map(|why| why.breaks_needed());
    assert_eq!(why, expected.is_empty().then_some(needed), "{grid:?}{query:?}");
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
            Moves::Octile => Exact { straight: (rows - cols).abs(), diagonal: rows.min(cols) },
            Moves::King => Exact { straight: rows.max(cols), diagonal: 0 },
            moves => {
                Exact { straight: oracle::hex_distance(moves, pos, *goal).unwrap(), diagonal: 0 }
            }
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
    let (mut reached, mut floats) = (Vec::new(), vec![0.0; grid.rows() * grid.cols()]);
    distances.copy_to(&mut floats).unwrap();
    for (index, pos) in oracle::positions(grid).enumerate() {
        let best = oracle::tradeoff(table, &[pos]).last().copied();
        let expected = best.map(|(_, cost)| cost.shown());
        assert_eq!(distances.get(pos).map(shown), expected, "{pos} {grid:?}{query:?}");
        assert_eq!(floats[index], expected.map_or(f64::INFINITY, |cost| cost.1));
        reached.extend(expected.map(|cost| (pos, cost)));
        if index % (floats.len() / 8 + 1) == 0 {
            let route = distances.route(grid, pos).unwrap();
            let route = route.map(|route| (replay(grid, query, &route), route.end()));
            assert_eq!(route, best.map(|best| (best, pos)), "{pos} {grid:?}{query:?}");
        }
    }
    assert_eq!(Vec::from_iter(distances.reached().map(|(pos, cost)| (pos, shown(cost)))), reached);
}

/// From each of `starts` and for every budget, holds the field and the distances to the goals to a
/// search of the oracle from there.
pub fn field(solver: &mut Solver, grid: &Grid, query: &Query, starts: impl Iterator<Item = Pos>) {
    let field = solver.field(grid, query).unwrap();
    let to_goal = solver.distances_to_goal(grid, query).unwrap();
    for start in starts {
        let query = &oracle::with_ends(query, &[start], query.goals());
        let points = oracle::tradeoff(&oracle::table(grid, query), query.goals());
        let route = to_goal.route(grid, start).unwrap();
        assert_eq!(replay_to_goal(grid, query, route), points.last().copied(), "{grid:?}{query:?}");
        assert_eq!(to_goal.get(start).map(shown), points.last().map(|best| best.1.shown()));

        for budget in (0..=points.last().map_or(0, |best| best.0) + 1).chain([u64::MAX]) {
            let best = points.iter().rfind(|point| point.0 <= budget).copied();
            let context = || format!("{budget} left {grid:?}{query:?}");
            assert_eq!(
                field.cost(start, budget).map(shown),
                best.map(|best| best.1.shown()),
                "{}",
                context()
            );
            assert_eq!(
                replay_to_goal(grid, query, field.route(start, budget)),
                best,
                "{}",
                context()
            );

            let (mut pos, mut cost) = (start, Exact::default());
            let mut left = Budget::at_most(budget).min(query.budget()).limit().unwrap_or(u64::MAX);
            while let Some(next) = field.next_step(pos, left) {
                let (paid, spent) = oracle::step(grid, query, pos, next).expect("a legal step");
                (pos, cost, left) =
                    (next, cost.plus(paid), left.checked_sub(spent).expect("in budget"));
            }
            let has_arrived = query.goals().contains(&pos) && oracle::can_stand(grid, query, pos);
            assert_eq!(has_arrived.then_some(cost), best.map(|best| best.1), "{}", context());
        }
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
