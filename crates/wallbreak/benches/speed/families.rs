//! The twelve families, corner to corner.

use wallbreak::{Budget, Solver};

use crate::support::maps::WallMap;
use crate::support::peers::{PlainBfs, astar};
use crate::support::timing::{Table, time};

pub fn run(maps: &[WallMap], budget: u64) {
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
