//! A small change in a map or a query must be a small change in time and memory.

mod pairs;
mod question;
mod sealed;
mod terrain;

use wallbreak::{Cell, Grid, Pos};

use crate::movingai::Set;
use crate::support::Arguments;

const MUD: Cell = Cell::OPEN.with_cost(3);
const STRONG_WALL: Cell = Cell::wall(2);

pub fn run(args: &Arguments, movingai: &[Set]) {
    let seed = args.setting("seed", 1) as u64;
    terrain::run("512x512", &terrain::random_sets(args.setting("scenarios", 60), seed), seed);
    if !movingai.is_empty() {
        terrain::run("MovingAI", movingai, seed);
    }
    sealed::run(seed);
    pairs::run(args.setting("side", 1000), seed, args.text("pair").unwrap_or(""));
}

/// The places of the cells that equal `cell`, in reading order.
fn places(grid: &Grid, cell: Cell) -> Vec<Pos> {
    let all = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos { row, col }));
    all.filter(|&pos| grid.get(pos) == Some(cell)).collect()
}

/// A copy of `grid` with `cell` at `places`.
fn with_cells(grid: &Grid, places: &[Pos], cell: Cell) -> Grid {
    let mut grid = grid.clone();
    places.iter().for_each(|&pos| grid.set(pos, cell).unwrap());
    grid
}
