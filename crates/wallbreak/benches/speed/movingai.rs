//! The scenarios of the MovingAI benchmarks. Times are the mean of a query, with its route.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Corners, Grid, Moves, Pos, Query, Solver};

use crate::support::peers::{PlainBfs, astar};
use crate::support::timing::{Table, time, time_in_turns};
use crate::support::trips::{Set, places};

pub fn four_moves(sets: &[Set]) {
    let mut table =
        Table::new("MovingAI, four moves, budget 1, in ms", &["wallbreak", "plain BFS", "x BFS"]);
    let mut bfs = PlainBfs::default();
    for set in sets {
        let peer = |query: &Query| bfs.steps(&set.map, query).map(|steps| steps as f64);
        set.race(&mut table, (1, Moves::Four, Corners::BothOpen), peer);
    }
    table.summarise();
}

pub fn octile(sets: &[Set], budget: u64) {
    let title = format!("MovingAI, octile, budget {budget}, in ms");
    let mut table = Table::new(&title, &["wallbreak", "A*", "x A*"]);
    for set in sets {
        let peer = |query: &Query| astar(&set.map, query);
        set.race(&mut table, (budget, Moves::Octile, Corners::BothOpen), peer);
    }
    table.summarise();
}

/// Before each query a wall somewhere falls, and the one that fell before is built again.
pub fn edits(sets: &[Set]) {
    let mut table = Table::new(
        "MovingAI, octile, budget 1, an edit before each query, in ms",
        &["alone", "edited", "x alone", "new grid", "x alone"],
    );
    for set in sets {
        let (queries, walls) =
            (set.queries((1, Moves::Octile, Corners::BothOpen)), places(&set.grid, Cell::WALL));
        let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new());
        let mut cost =
            |grid: &Grid, query| Some(solver.shortest(grid, query).unwrap()?.cost().to_f64());
        let (mut grid, mut fallen, mut last_cost) = (set.grid.clone(), walls[0], None);
        let times = time_in_turns(|at| {
            for query in &queries {
                match at {
                    0 => _ = cost(&set.grid, query),
                    1 => {
                        grid.set(fallen, Cell::WALL).unwrap();
                        fallen = walls[rng.usize(..walls.len())];
                        grid.set(fallen, Cell::OPEN).unwrap();
                        last_cost = cost(&grid, query);
                    }
                    _ => _ = cost(&set.grid.clone(), query),
                }
            }
        });
        let mut map = set.map.clone();
        map.walls[fallen.row * map.cols + fallen.col] = false;
        let last = &queries[queries.len() - 1..];
        check(last, &vec![last_cost], [astar(&map, &last[0])]);
        let [alone, edited, new] = times.map(|ms| ms / queries.len() as f64);
        table.row(&set.map.name, &[alone, edited, edited / alone, new, new / alone]);
    }
    table.summarise_slowdowns();
}

type Rules = (u64, Moves, Corners);
type Costs = Vec<Option<f64>>;

impl Set {
    fn race(&self, table: &mut Table, rules: Rules, peer: impl FnMut(&Query) -> Option<f64>) {
        let queries = self.queries(rules);
        let ((ours, our_ms), (theirs, their_ms)) = (self.solve(&queries), answer(&queries, peer));
        check(&queries, &ours, theirs);
        table.row(&self.map.name, &[our_ms, their_ms, their_ms / our_ms]);
    }

    fn queries(&self, (budget, moves, corners): Rules) -> Vec<Query> {
        let query = |&(from, to): &(Pos, Pos)| {
            Query::new(from, to, Budget::at_most(budget)).with_moves(moves).with_corners(corners)
        };
        self.trips.iter().map(query).collect()
    }

    fn solve(&self, queries: &[Query]) -> (Costs, f64) {
        let mut solver = Solver::new();
        answer(queries, |query| Some(solver.shortest(&self.grid, query).unwrap()?.cost().to_f64()))
    }
}

/// The costs, and the mean time of a query.
fn answer(queries: &[Query], mut solve: impl FnMut(&Query) -> Option<f64>) -> (Costs, f64) {
    let (costs, ms) = time(|| queries.iter().map(&mut solve).collect());
    (costs, ms / queries.len() as f64)
}

fn check(queries: &[Query], ours: &Costs, theirs: impl IntoIterator<Item = Option<f64>>) {
    for ((ours, theirs), query) in ours.iter().zip(theirs).zip(queries) {
        let (ours, theirs) = (ours.unwrap_or(-1.0), theirs.unwrap_or(-1.0));
        assert!((ours - theirs).abs() <= 1e-9 * ours.abs(), "{ours}, {theirs}: {query:?}");
    }
}
