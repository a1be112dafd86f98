//! Holds distances and fields with initial costs to the oracle's routes between single cells.

use std::collections::BTreeMap;

use fastrand::Rng;
use wallbreak::{Budget, Grid, Pos, Query, Solver};

use super::oracle::{self, Exact, shown};

/// Uses the rules of `query`, with ends of its own.
pub fn every_table(solver: &mut Solver, grid: &Grid, query: &Query, rng: &mut Rng) {
    let (share, highest) = (rng.f64(), [3, 12, 12, 3000, u32::MAX][rng.usize(..5)]);
    let mut ends = BTreeMap::from([(Pos::default(), 1)]);
    for pos in oracle::positions(grid) {
        ends.extend((rng.f64() < share).then(|| (pos, rng.u32(..=highest))));
    }
    let rules = Query::towards([], query.budget());
    let rules =
        rules.with_moves(query.moves()).with_corners(query.corners()).with_size(query.size());
    let from = |start| (start, oracle::table(grid, &rules.clone().with_more_starts([start])));
    let tables = BTreeMap::from_iter(oracle::positions(grid).map(from));
    let whole = |cost: u32| Exact { straight: cost.into(), diagonal: 0 };
    // The cost and breaks of the best route between two cells, after an initial cost.
    let best = |from: Pos, to: Pos, initial: u32, left: u64| {
        let ways = tables[&from].get(&to)?.range(..=left);
        let best = ways.map(|(&breaks, cost)| (cost.plus(whole(initial)), breaks)).min()?;
        query.max_cost().is_none_or(|limit| best.0.shown().1 <= limit).then_some(best)
    };
    let onward =
        |pos, left| ends.iter().filter_map(|(&end, &cost)| best(pos, end, cost, left)).min();

    let asked = query.max_cost().into_iter().fold(rules.clone(), Query::with_max_cost);
    let asked = asked.with_initial(ends.clone());
    let (starts, goals) = (
        asked.clone().with_more_starts(ends.keys().copied()),
        asked.with_more_goals(ends.keys().copied()),
    );
    let distances = solver.distances(grid, &starts).unwrap();
    let to_goal = solver.distances_to_goal(grid, &goals).unwrap();
    let field = solver.field(grid, &goals).unwrap();
    for pos in oracle::positions(grid) {
        let outward = ends.iter().filter_map(|(&end, &cost)| best(end, pos, cost, u64::MAX)).min();
        for (table, expected) in [(&distances, outward), (&to_goal, onward(pos, u64::MAX))] {
            let route = table.route(grid, pos).unwrap();
            let expected = expected.map(|best| best.0.shown());
            assert_eq!(table.get(pos).map(shown), expected, "{pos} {grid:?}{goals:?}");
            assert_eq!(route.map(|route| shown(route.cost())), expected, "{pos} {grid:?}{goals:?}");
        }
    }

    for given in [0, 1, 3, u64::MAX] {
        let left = Budget::at_most(given).min(query.budget()).limit().unwrap_or(u64::MAX);
        let costs = field.costs(given).unwrap();
        for (pos, cost) in oracle::positions(grid).zip(costs) {
            let (here, context) =
                (onward(pos, left), || format!("{pos} {given} {grid:?}{goals:?}"));
            assert_eq!(cost, here.map_or(f64::INFINITY, |best| best.0.shown().1), "{}", context());
            let by = |next| {
                let (paid, spent) = oracle::step(grid, query, pos, next)?;
                let there = onward(next, left.checked_sub(spent)?)?;
                (there.0 < here?.0).then_some((there.0.plus(paid), there.1 + spent))
            };
            let mut steps = field.steps(pos, given);
            assert!(steps.is_sorted_by_key(|&next| by(next)), "{}", context());
            let stays = ends.get(&pos).is_some_and(|&cost| here == Some((whole(cost), 0)));
            let first = steps.first().copied().filter(|_| !stays);
            assert_eq!(field.next_step(pos, given), first, "{}", context());
            assert!(first.is_none_or(|next| by(next) == here), "{}", context());
            steps.sort();
            let nearer = oracle::positions(grid).filter(|&next| by(next).is_some());
            assert_eq!(steps, Vec::from_iter(nearer), "{}", context());
            let end = field.route(pos, given).map(|route| route.end());
            assert_eq!(end.and_then(|end| best(pos, end, ends[&end], left)), here, "{}", context());
        }
    }
}
