//! The fewest walls that keep a budget out.

use std::collections::VecDeque;

use fastrand::Rng;
use wallbreak::{Budget, Cell, Corners, ErrorKind, Grid, Moves, Pos, Query, Solver};

use crate::support::design::keeps_out;
use crate::support::{cases, oracle};

/// A query with a margin and reserved cells, and the cells that may then be built on.
fn case(rng: &mut Rng, sides: &[usize], most: u64) -> (Grid, Query, Vec<Pos>) {
    let (grid, query) =
        [cases::plain, cases::terrain, cases::blocks, cases::passages][rng.usize(..4)](rng, sides);
    let query = Query::towards(query.goals().iter().copied(), query.budget())
        .with_more_starts([query.starts()[0]])
        .with_moves(query.moves())
        .with_corners(query.corners());
    let mut some =
        |most: usize| Vec::from_iter((0..rng.usize(..=most)).map(|_| cases::anywhere(rng, &grid)));
    let (starts, reserved, margin) = (some(1), some(2), usize::from(rng.u8(..5) == 0));
    let query = query.with_more_starts(starts).with_budget(Budget::at_most(rng.u64(..=most)));
    let is_near = |pos: Pos| {
        let mut ends = query.starts().iter().chain(query.goals());
        ends.any(|end| end.row.abs_diff(pos.row).max(end.col.abs_diff(pos.col)) <= margin)
    };
    let sites = oracle::positions(&grid)
        .filter(|&pos| {
            grid.get(pos).unwrap().is_open()
                && !is_near(pos)
                && !reserved.contains(&pos)
                && !grid.no_build().contains(&pos)
        })
        .collect();
    (grid, query.with_margin(margin).with_reserved(reserved), sites)
}

/// The number of walls, after checking that they may be built and do suffice.
fn checked_count(solver: &mut Solver, grid: &Grid, query: &Query, sites: &[Pos]) -> Option<usize> {
    let plan = solver.reinforce(grid, query).unwrap();
    assert_eq!(plan, Solver::new().reinforce(grid, query).unwrap());
    assert_eq!(plan.is_found(), keeps_out(grid, query, sites), "{grid:?}{query:?}");
    assert!(plan.walls().is_sorted() && plan.walls().iter().all(|wall| sites.contains(wall)));
    assert_eq!(keeps_out(grid, query, plan.walls()), plan.is_found(), "{grid:?}{query:?}");
    plan.is_found().then_some(plan.walls().len())
}

#[test]
fn on_tiny_maps_no_smaller_set_of_walls_is_enough() {
    let (mut rng, mut solver, mut built) = (Rng::with_seed(50), Solver::new(), 0);
    for _ in 0..5000 {
        let (grid, query, sites) = case(&mut rng, &[1, 3, 3, 4, 4], 2);
        let Some(count @ 1..) = checked_count(&mut solver, &grid, &query, &sites) else { continue };
        // More walls never let a route in, so only the sets with one wall less need a look.
        for set in (0_u32..1 << sites.len()).filter(|set| set.count_ones() as usize == count - 1) {
            let chosen = (0..sites.len()).filter(|site| set >> site & 1 == 1);
            let walls = Vec::from_iter(chosen.map(|site| sites[site]));
            assert!(!keeps_out(&grid, &query, &walls), "{grid:?}{query:?}{walls:?}");
        }
        built += 1;
    }
    assert!(built > 300, "{built}");
}

#[test]
fn on_larger_maps_the_walls_are_as_many_as_a_plain_flow_earns() {
    let (mut rng, mut solver, mut built) = (Rng::with_seed(51), Solver::new(), 0);
    for _ in 0..600 {
        let (grid, query, sites) = case(&mut rng, &[7, 12, 17, 25], 6);
        if let Some(count) = checked_count(&mut solver, &grid, &query, &sites) {
            assert_eq!(count as i64, best_earnings(&grid, &query, &sites), "{grid:?}{query:?}");
            built += count;
        }
    }
    assert!(built > 2000, "{built}");
}

/// Successive shortest paths by Bellman and Ford, over a list of arcs.
fn best_earnings(grid: &Grid, query: &Query, sites: &[Pos]) -> i64 {
    let way_in = |pos: Pos| 2 + 2 * (pos.row * grid.cols() + pos.col);
    let (source, sink, nodes) = (0, 1, 2 + 2 * grid.rows() * grid.cols());
    // As (head, room, cost). Each is followed by its reverse.
    let (mut arcs, mut leaving) = (Vec::new(), vec![Vec::new(); nodes]);
    let mut join = |from: usize, to: usize, room: i64, cost: i64| {
        leaving[from].push(arcs.len());
        leaving[to].push(arcs.len() + 1);
        arcs.extend([(to, room, cost), (from, 0, -cost)]);
    };
    let plenty = i64::MAX / 2;
    let has_diagonals = query.moves() != Moves::Four && query.corners() == Corners::Ignore;
    let keeps_moves = has_diagonals || cases::HEXAGONS.contains(&query.moves());
    let steps = query.clone().with_moves(if keeps_moves { query.moves() } else { Moves::Four });
    let rules = oracle::Rules::new(grid, &steps);
    for pos in oracle::positions(grid).filter(|&pos| grid.get(pos) != Some(Cell::SOLID)) {
        let (way, strength) = (way_in(pos), grid.get(pos).unwrap().strength().unwrap_or(0));
        join(way, way + 1, i64::from(sites.contains(&pos)), 0);
        join(way, way + 1, plenty, i64::from(strength) + i64::from(sites.contains(&pos)));
        for (next, ..) in rules.steps(pos) {
            join(way + 1, way_in(next), plenty, 0);
        }
        join(source, way + 1, plenty * i64::from(query.starts().contains(&pos)), 0);
        join(way + 1, sink, plenty * i64::from(query.goals().contains(&pos)), 0);
    }
    let (reward, mut earnings) = (query.budget().limit().unwrap() as i64 + 1, 0);
    loop {
        let (mut best, mut queue) = (vec![(plenty, 0); nodes], VecDeque::from([source]));
        best[source].0 = 0;
        while let Some(node) = queue.pop_front() {
            for &arc in &leaving[node] {
                let (head, room, cost) = arcs[arc];
                if room > 0 && best[node].0 + cost < best[head].0 {
                    best[head] = (best[node].0 + cost, arc);
                    queue.push_back(head);
                }
            }
        }
        if best[sink].0 >= reward {
            return earnings;
        }
        earnings += reward - best[sink].0;
        let mut node = sink;
        while node != source {
            let arc = best[node].1;
            arcs[arc].1 -= 1;
            arcs[arc ^ 1].1 += 1;
            node = arcs[arc ^ 1].0;
        }
    }
}

#[test]
fn each_odd_query_gets_its_answer_or_its_reason() {
    let grid: Grid = "...#.X.".parse().unwrap();
    let ask = |goal: usize, budget: u64| {
        let query = Query::new(Pos::xy(0, 0), Pos::xy(goal, 0), Budget::at_most(budget));
        let plan = Solver::new().reinforce(&grid, &query).unwrap();
        plan.reason().map_or(Ok(plan.walls().len()), Err)
    };
    let fails = |cause: &str| Err(format!("no walls are enough: {cause}"));
    let all_built = "with one on every cell that may be built on, a route needs";
    assert_eq!(ask(0, 0), fails("a start is a goal"));
    assert_eq!(ask(1, 0), fails(&format!("{all_built} 0 breaks, and the budget is 0")));
    assert_eq!(ask(4, 3), fails(&format!("{all_built} 3 breaks, and the budget is 3")));
    assert_eq!(ask(4, u64::MAX), fails("a budget of any breaks them all"));
    assert_eq!([ask(4, 0), ask(4, 1), ask(4, 2)], [Ok(0), Ok(1), Ok(2)]);
    assert_eq!([ask(5, 1), ask(6, u64::MAX)], [Ok(0), Ok(0)]);

    let query = Query::new(Pos::xy(0, 0), Pos::xy(4, 0), Budget::at_most(1));
    let kind = |query: Query| Solver::new().reinforce(&grid, &query).unwrap_err().kind();
    assert_eq!(kind(query.clone().with_max_cost(9)), ErrorKind::InvalidQuery);
    assert_eq!(kind(query.with_reserved([Pos::xy(7, 0)])), ErrorKind::OffMap);
}
