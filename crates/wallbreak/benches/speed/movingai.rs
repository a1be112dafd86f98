//! The scenarios of the MovingAI benchmarks. Times are the mean of a query, with its route.

use std::fs;
use std::path::Path;

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use wallbreak::{Budget, Cell, Corners, Grid, Moves, Pos, Query, Solver};

use crate::support::maps::Plan;
use crate::support::peers::{PlainBfs, astar};
use crate::support::timing::{Table, time};

pub struct Set {
    plan: Plan,
    grid: Grid,
    trips: Vec<(Pos, Pos)>,
}

/// Each `.map.scen` file with its map. Scenarios are sorted by length, so `count` of them are
/// taken at even steps.
pub fn load(folder: &Path, count: usize) -> Vec<Set> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "scen"));
    paths.sort();
    let set = |path: &Path| {
        let map = path.with_extension("");
        let grid: Grid = fs::read_to_string(&map).unwrap().parse().unwrap();
        let is_wall = |row, col| grid.get(Pos { row, col }) == Some(Cell::WALL);
        let name = map.file_stem().unwrap().to_string_lossy();
        let plan = Plan::new(&name, grid.rows(), grid.cols(), is_wall);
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
        Set { plan, grid, trips }
    };
    paths.iter().map(|path| set(path)).collect()
}

pub fn four_moves(sets: &[Set]) {
    let mut table =
        Table::new("MovingAI, four moves, budget 1, in ms", &["wallbreak", "plain BFS", "x BFS"]);
    let mut bfs = PlainBfs::default();
    for set in sets {
        let peer = |query: &Query| bfs.steps(&set.plan, query).map(|steps| steps as f64);
        set.race(&mut table, (1, Moves::Four, Corners::BothOpen), 0.0, peer);
    }
    table.summarise();
}

pub fn octile(sets: &[Set], budget: u64) {
    let title = format!("MovingAI, octile, budget {budget}, in ms");
    let mut table = Table::new(&title, &["wallbreak", "A*", "x A*"]);
    for set in sets {
        let peer = |query: &Query| astar(&set.plan, query);
        set.race(&mut table, (budget, Moves::Octile, Corners::BothOpen), 1e-9, peer);
    }
    table.summarise();
}

/// The peer's tables of jump points and components are built beforehand, and not timed.
pub fn jump_points(sets: &[Set]) {
    let title = "MovingAI, octile, corners ignored, budget 0, in ms";
    let mut table = Table::new(title, &["wallbreak", "JPS", "x JPS"]);
    for set @ Set { plan, .. } in sets {
        let mut grid = PathingGrid::new(plan.cols, plan.rows, false);
        for (place, &wall) in plan.walls.iter().enumerate() {
            grid.set((place % plan.cols) as i32, (place / plan.cols) as i32, wall);
        }
        // With its improved pruning, which is the default, it misses shortest routes.
        grid.improved_pruning = false;
        grid.initialize();
        grid.generate_components();
        let peer = |query: &Query| {
            let point = |pos: Pos| Point::new(pos.col as i32, pos.row as i32);
            let path =
                grid.get_path_single_goal(point(query.start()), point(query.goals()[0]), false)?;
            let length = |step: &[Point]| f64::from(step[0].manhattan_distance(&step[1])).sqrt();
            Some(path.windows(2).map(length).sum())
        };
        // It takes 99/70 for the root of 2.
        set.race(&mut table, (0, Moves::Octile, Corners::Ignore), 1e-4, peer);
    }
    table.summarise();
}

impl Set {
    fn race(
        &self,
        table: &mut Table,
        (budget, moves, corners): (u64, Moves, Corners),
        tolerance: f64,
        mut peer: impl FnMut(&Query) -> Option<f64>,
    ) {
        let query = |&(from, to): &(Pos, Pos)| {
            Query::new(from, to, Budget::at_most(budget)).with_moves(moves).with_corners(corners)
        };
        let queries: Vec<Query> = self.trips.iter().map(query).collect();
        let mut solver = Solver::new();
        let mut solve = |query| Some(solver.shortest(&self.grid, query).unwrap()?.cost().to_f64());
        let (ours, our_ms) = time(|| queries.iter().map(&mut solve).collect::<Vec<_>>());
        let (theirs, their_ms) = time(|| queries.iter().map(&mut peer).collect::<Vec<_>>());
        for ((ours, theirs), query) in ours.into_iter().zip(theirs).zip(&queries) {
            let (ours, theirs) = (ours.unwrap_or(-1.0), theirs.unwrap_or(-1.0));
            assert!((ours - theirs).abs() <= tolerance * ours.abs(), "{ours}, {theirs}: {query:?}");
        }
        let count = queries.len() as f64;
        table.row(&self.plan.name, &[our_ms / count, their_ms / count, their_ms / our_ms]);
    }
}
