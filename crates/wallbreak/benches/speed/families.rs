//! The twelve families: corner to corner, and between random ends.

use fastrand::Rng;
use wallbreak::{Budget, Query, Solver};

use crate::support::maps::WallMap;
use crate::support::peers::{PlainBfs, astar};
use crate::support::timing::{Table, time, time_in_turns};
use crate::support::trips;

const TRIPS: usize = 20;

pub fn corners(maps: &[WallMap], budget: u64) {
    let mut table = Table::new(
        &format!("Four moves, budget {budget}, in ms"),
        &["cost only", "plain BFS", "x BFS", "with route", "A*", "x A*"],
    );
    let (mut solver, mut bfs) = (Solver::new(), PlainBfs::default());
    for map in maps {
        let (grid, query) = (map.grid(), map.query(Budget::at_most(budget)));
        let (cost, cost_ms) = time(|| solver.shortest_cost(&grid, &query).unwrap());
        let (steps, bfs_ms) = time(|| bfs.steps(map, &query));
        let (route, route_ms) = time(|| solver.shortest(&grid, &query).unwrap());
        let (peer, astar_ms) = time(|| astar(map, &query));
        assert_eq!(cost.and_then(|cost| cost.as_integer()), steps, "{}", map.name);
        assert_eq!(route.map(|route| route.steps() as u64), steps, "{}", map.name);
        assert_eq!(peer, steps.map(|steps| steps as f64), "{}", map.name);
        let row = [cost_ms, bfs_ms, bfs_ms / cost_ms, route_ms, astar_ms, astar_ms / route_ms];
        table.row(&map.name, &row);
    }
    table.summarise();
}

pub fn random_ends(maps: &[WallMap], budget: u64, rng: &mut Rng) {
    let mut table = Table::new(
        &format!("Four moves, budget {budget}, whole routes between random ends, in ms"),
        &["wallbreak", "plain BFS", "x BFS"],
    );
    let (mut solver, mut bfs) = (Solver::new(), PlainBfs::default());
    for map in maps {
        let set = trips::random(map.clone(), TRIPS, rng);
        let mut steps = [Vec::new(), Vec::new()];
        let [ours, theirs] = time_in_turns(|at| {
            let trip = |&(start, goal): &_| {
                let query = Query::new(start, goal, Budget::at_most(budget));
                match at {
                    0 => Some(solver.shortest(&set.grid, &query).unwrap()?.steps() as u64),
                    _ => bfs.steps(map, &query),
                }
            };
            steps[at] = set.trips.iter().map(trip).collect();
        });
        assert_eq!(steps[0], steps[1], "{}", map.name);
        table.row(&map.name, &[ours / TRIPS as f64, theirs / TRIPS as f64, theirs / ours]);
    }
    table.summarise();
}
