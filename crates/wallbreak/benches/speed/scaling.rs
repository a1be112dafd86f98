//! How time follows the size of the map, and the budget.

use fastrand::Rng;
use wallbreak::{Budget, Grid, MapReader, Moves, Pos, Query, Solver};

use crate::support::maps::{WallMap, noise};
use crate::support::peers::{PlainBfs, astar};
use crate::support::timing::{Table, time, time_for};

pub fn reader() {
    let mut table = Table::new("Reading from memory, 30% walls", &["MB", "ms", "GB/s"]);
    for side in [1000, 10_000] {
        let map = noise("", side, 30, &mut Rng::with_seed(1));
        let grid = map.grid();
        let texts = [
            ("contest", map.contest_text()),
            ("ascii", spelt(&map, [".", "#"])),
            ("CSV", spelt(&map, ["0,", "1,"])),
        ];
        for (name, text) in texts {
            let (read, ms) = time_for(2.0, || MapReader::new().read(&text[..]).unwrap());
            assert!(read.grid() == &grid);
            let megabytes = text.len() as f64 / 1e6;
            table.row(&format!("{name} {side}"), &[megabytes, ms, megabytes / ms]);
        }
    }
}

fn spelt(map: &WallMap, symbols: [&str; 2]) -> Vec<u8> {
    let row = |row: &[bool]| {
        row.iter().map(|&wall| symbols[usize::from(wall)]).collect::<String>() + "\n"
    };
    map.walls.chunks(map.cols).map(row).collect::<String>().into_bytes()
}

/// Routes of 20 steps with two breaks, each somewhere else on the map, on one solver.
pub fn game() {
    let mut table = Table::new("A game's query, in microseconds", &["64x64", "4096x4096", "ratio"]);
    for moves in [Moves::Four, Moves::Octile] {
        let [small, large] = [64, 4096].map(|side| short_routes(side, moves));
        table.row(&format!("{moves:?}"), &[small, large, large / small]);
    }
}

fn short_routes(side: usize, moves: Moves) -> f64 {
    let mut rng = Rng::with_seed(2);
    let map = noise("", side, 25, &mut rng);
    let (grid, mut solver, mut queries) = (map.grid(), Solver::new(), Vec::new());
    while queries.len() < 1000 {
        let start = Pos::xy(rng.usize(..side - 20), rng.usize(..side - 20));
        let goal = Pos::xy(start.col + rng.usize(..=20), start.row + rng.usize(..=20));
        let query = Query::new(start, goal, Budget::at_most(2)).with_moves(moves);
        if let Some(route) =
            solver.shortest(&grid, &query).unwrap().filter(|route| route.steps() == 20)
        {
            assert!((astar(&map, &query).unwrap() - route.cost().to_f64()).abs() < 1e-6);
            queries.push(query);
        }
    }
    let steps =
        |solver: &mut Solver, query| solver.shortest(&grid, query).unwrap().unwrap().steps();
    let (total, ms) = time(|| queries.iter().map(|query| steps(&mut solver, query)).sum::<usize>());
    assert_eq!(total, 20 * queries.len());
    ms * 1e3 / queries.len() as f64
}

pub fn growth() {
    let mut table =
        Table::new("38% walls, by side and budget, in ms", &["cost only", "plain BFS", "x BFS"]);
    let by_side = [100, 300, 1000, 3000].map(|side| (side, 1));
    for (side, budget) in by_side.into_iter().chain([3, 10, 30, 100].map(|budget| (1000, budget))) {
        let map = noise("", side, 38, &mut Rng::with_seed(3));
        let (grid, query): (Grid, _) = (map.grid(), map.query(Budget::at_most(budget)));
        let (mut solver, mut bfs) = (Solver::new(), PlainBfs::default());
        let (cost, ms) = time(|| solver.shortest_cost(&grid, &query).unwrap());
        let (steps, bfs_ms) = time(|| bfs.steps(&map, &query));
        assert_eq!(cost.and_then(|cost| cost.as_integer()), steps);
        table.row(&format!("{side}, budget {budget}"), &[ms, bfs_ms, bfs_ms / ms]);
    }
}
