//! Maps, each with the trips to time on it.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use wallbreak::{Budget, Cell, Grid, Pos, Query, Solver};

use super::maps::WallMap;

pub struct Set {
    pub map: WallMap,
    pub grid: Grid,
    pub trips: Vec<(Pos, Pos)>,
}

/// Each `.map.scen` file with its map. Scenarios are sorted by length, so `count` of them are
/// taken at even steps.
pub fn movingai(folder: &Path, count: usize) -> Vec<Set> {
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

/// `count` trips between random open cells.
pub fn random(map: WallMap, count: usize, rng: &mut Rng) -> Set {
    let grid = map.grid();
    let open = places(&grid, Cell::OPEN);
    let mut pick = || open[rng.usize(..open.len())];
    Set { map, grid, trips: (0..count).map(|_| (pick(), pick())).collect() }
}

/// `count` trips whose route, with four moves and two breaks, takes `steps` steps.
pub fn short(grid: &Grid, steps: usize, count: usize, rng: &mut Rng) -> Vec<(Pos, Pos)> {
    let mut solver = Solver::new();
    let trips = std::iter::repeat_with(|| {
        let start = Pos::xy(rng.usize(..grid.cols() - steps), rng.usize(..grid.rows() - steps));
        (start, Pos::xy(start.col + rng.usize(..=steps), start.row + rng.usize(..=steps)))
    });
    let has_length = |&(start, goal): &(Pos, Pos)| {
        let route = solver.shortest(grid, &Query::new(start, goal, Budget::at_most(2))).unwrap();
        route.is_some_and(|route| route.steps() == steps)
    };
    trips.filter(has_length).take(count).collect()
}

/// The places of the cells that equal `cell`, in reading order.
pub fn places(grid: &Grid, cell: Cell) -> Vec<Pos> {
    let all = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos { row, col }));
    all.filter(|&pos| grid.get(pos) == Some(cell)).collect()
}
