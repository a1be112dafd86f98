//! A small change in a map or a query must be a small change in time and memory.

mod pairs;
mod question;
mod sealed;
mod terrain;

use wallbreak::{Cell, Grid, Pos};

use crate::support::Arguments;
use crate::support::trips::{Set, places};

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

/// A copy of `grid` with `cell` at `places`.
fn with_cells(grid: &Grid, places: &[Pos], cell: Cell) -> Grid {
    let mut grid = grid.clone();
    places.iter().for_each(|&pos| grid.set(pos, cell).unwrap());
    grid
}
