//! The scenarios of the MovingAI benchmarks. Times are the mean of a query, with its route.

use std::fs;
use std::path::Path;

use wallbreak::{Budget, Cell, Corners, Grid, Moves, Pos, Query, Solver};

use crate::support::maps::WallMap;
use crate::support::peers::{PlainBfs, astar};
use crate::support::timing::{Table, time};

pub struct Set {
    pub map: WallMap,
    pub grid: Grid,
    pub trips: Vec<(Pos, Pos)>,
}

/// Each `.map.scen` file with its map. Scenarios are sorted by length, so `count` of them are
/// taken at even steps.
pub fn load(folder: &Path, count: usize) -> Vec<Set> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "scen"));
    paths.sort();
    let set = |path: &Path| {
        let file = path.with_extension("");
        let grid: Grid = fs::read_to_string(&file).unwrap().parse().unwrap();
        let is_wall = |row, col| grid.get(Pos { row, col }) == Some(Cell::WALL);
        let name = file.file_stem().unwrap().to_string_lossy();
        let map = WallMap::new(&name, grid.rows(), grid.cols(), is_wall);
        let trip = |line: &str| {
            let numbers: Vec<usize> = line
                .split_whitespace()
                .rev()
                .skip(1)
                .take(4)
                .map_while(|n| n.parse().ok())
                .collect();
            let [to_y, to_x, from_y, from_x] = numbers[..] else { return None };
            Some((Pos::xy(from_x, from_y), Pos::xy(to_x, to_y)))
        };
        let all: Vec<_> = fs::read_to_string(path).unwrap().lines().filter_map(trip).collect();
        let trips = all.iter().copied().step_by(all.len().div_ceil(count)).collect();
        Set { map, grid, trips }
    };
    paths.iter().map(|path| set(path)).collect()
}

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
