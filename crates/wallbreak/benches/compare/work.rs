//! The work that two builds are compared on: a table for each kind.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Grid, Moves, Pos, Query, Solver};

use crate::race::{Job, Race};
use crate::support::Arguments;
use crate::support::maps::{self, WallMap};
use crate::support::trips::{self, Set};

/// A question, with its answer boiled down to a number.
type Ask = fn(&mut Solver, &Grid, &Query) -> f64;

const COST: Ask = |solver, grid, query| {
    solver.shortest_cost(grid, query).unwrap().map_or(-1.0, |cost| cost.to_f64())
};
const ROUTE: Ask = |solver, grid, query| {
    let route = solver.shortest(grid, query).unwrap();
    route.map_or(-1.0, |route| route.cost().to_f64() + route.breaks() as f64 / 1024.0)
};
const FEWEST: Ask = |solver, grid, query| {
    solver.fewest_breaks(grid, query).unwrap().map_or(-1.0, |route| route.cost().to_f64())
};
const TRADEOFF: Ask = |solver, grid, query| {
    solver.tradeoff(grid, query).unwrap().iter().map(|point| point.cost().to_f64()).sum()
};
const SHORTCUTS: Ask =
    |solver, grid, query| solver.shortcuts(grid, query).unwrap().iter().len() as f64;
const DISTANCES: Ask = |solver, grid, query| {
    solver.distances(grid, query).unwrap().get(query.goals()[0]).map_or(-1.0, |cost| cost.to_f64())
};
const FIELD: Ask = |solver, grid, query| {
    let field = solver.field(grid, query).unwrap();
    field.cost(query.starts()[0], u64::MAX).map_or(-1.0, |cost| cost.to_f64())
};

const FOUR_AND_OCTILE: [Moves; 2] = [Moves::Four, Moves::Octile];

pub fn all(race: &mut Race, args: &Arguments) {
    let rng = &mut Rng::with_seed(args.setting("seed", 1) as u64);
    let twelve: Vec<_> = args.twelve().into_iter().map(|map| trips::random(map, 20, rng)).collect();
    large_budgets(race, &twelve, rng);
    families(race, &twelve);
    rasters(race, rng);
    games(race, rng);
    if let Some(folder) = &args.folder {
        movingai(race, &trips::movingai(folder, args.setting("scenarios", 60)), rng);
    }
}

fn row<'a>(name: &str, ask: Ask, grid: &'a Grid, queries: Vec<Query>) -> (String, Job<'a>) {
    let job = move |solver: &mut Solver| queries.iter().map(|query| ask(solver, grid, query)).sum();
    (name.to_owned(), Box::new(job))
}

/// Between two cells near opposite corners.
fn across(grid: &Grid, budget: u64, moves: Moves) -> Vec<Query> {
    let goal = Pos::row_col(grid.rows() - 5, grid.cols() - 5);
    vec![Query::new(Pos::row_col(2, 2), goal, Budget::at_most(budget)).with_moves(moves)]
}

fn queries(trips: &[(Pos, Pos)], budget: u64, moves: Moves) -> Vec<Query> {
    let query = |&(from, to): &_| Query::new(from, to, Budget::at_most(budget)).with_moves(moves);
    trips.iter().map(query).collect()
}

fn large_budgets(race: &mut Race, twelve: &[Set], rng: &mut Rng) {
    let family = |name| &twelve.iter().find(|set| set.map.name == name).unwrap().grid;
    // 20% walls, 10% walls of strength 3, and 20% mud.
    let mixed = maps::noise("", 1000, 30, rng).with_terrain(
        rng,
        |rng| Cell::wall(if rng.u8(..3) == 0 { 3 } else { 1 }),
        |rng| Cell::OPEN.with_cost(if rng.u8(..7) < 2 { 3 } else { 1 }),
    );
    let large = [
        ("maze, 30", family("maze"), 30),
        ("maze, 100", family("maze"), 100),
        ("snake-across, 100", family("snake-across"), 100),
        ("mixed terrain, 30", &mixed, 30),
    ];
    for moves in FOUR_AND_OCTILE {
        let rows = large.map(|(name, grid, k)| row(name, ROUTE, grid, across(grid, k, moves)));
        race.table(&format!("Large budgets, {moves}"), rows);
    }

    let wall = |rng: &mut Rng| Cell::wall(rng.u16(100..=999));
    let costly = |cell: Cell, rng: &mut Rng| cell.with_cost(rng.u16(1..=9));
    let maze = maps::maze(301, rng).with_terrain(rng, wall, |_| Cell::OPEN);
    let caves = maps::caves(500, rng);
    let caves =
        caves.with_terrain(rng, |rng| costly(wall(rng), rng), |rng| costly(Cell::OPEN, rng));
    let rows = [("maze", &maze, 5000), ("caves", &caves, 20_000)].map(|(name, grid, k)| {
        FOUR_AND_OCTILE
            .map(|moves| row(&format!("{name}, {moves}"), ROUTE, grid, across(grid, k, moves)))
    });
    race.table("Hit points", rows.into_iter().flatten());
}

fn families(race: &mut Race, twelve: &[Set]) {
    let mut table = |title: &str, ask, asked: &dyn Fn(&Set) -> Vec<Query>| {
        let rows = twelve.iter().map(|set| row(&set.map.name, ask, &set.grid, asked(set)));
        race.table(&format!("Twelve maps: {title}"), rows);
    };
    let corners = |set: &Set, budget| vec![set.map.query(Budget::at_most(budget))];
    for k in [1, 10] {
        table(&format!("the cost between corners at {k}."), COST, &|set| corners(set, k));
    }
    for (k, moves) in [0, 1, 3].into_iter().flat_map(|k| FOUR_AND_OCTILE.map(|moves| (k, moves))) {
        table(&format!("random routes, {moves} at {k}"), ROUTE, &|set| {
            queries(&set.trips, k, moves)
        });
    }
    for (k, moves) in [0, 1].into_iter().flat_map(|k| FOUR_AND_OCTILE.map(|moves| (k, moves))) {
        table(&format!("distances, {moves} at {k}"), DISTANCES, &|set| across(&set.grid, k, moves));
    }
    for (k, moves) in
        [15, 30, 100].into_iter().flat_map(|k| FOUR_AND_OCTILE.map(|moves| (k, moves)))
    {
        table(&format!("large budget, {moves} at {k}"), ROUTE, &|set| {
            queries(&set.trips[..3], k, moves)
        });
    }
    table("fields at 10", FIELD, &|set| corners(set, 10));
    table("any budget", ROUTE, &|set| corners(set, u64::MAX));
    table("fewest breaks", FEWEST, &|set| corners(set, u64::MAX));
    table("shortcuts", SHORTCUTS, &|set| corners(set, 1));
    table("trade-off up to 20", TRADEOFF, &|set| corners(set, 20));
}

fn rasters(race: &mut Race, rng: &mut Rng) {
    const SIDE: usize = 1000;
    let raster = |cost: &mut dyn FnMut(usize, usize) -> u16| {
        let cells = (0..SIDE * SIDE).map(|at| Cell::OPEN.with_cost(cost(at / SIDE, at % SIDE)));
        Grid::from_cells(SIDE, SIDE, cells).unwrap()
    };
    let wave = |at: usize, period: usize| (at % (2 * period)).abs_diff(period) * 5 / (period + 1);
    let hills = |row, col| 1 + (wave(row + col / 3, 70) + wave(col + row / 5, 45)) as u16;
    let grids = [
        ("smooth 1-9", raster(&mut { hills })),
        ("random 1-255", raster(&mut |_, _| rng.u16(1..=255))),
    ];
    let even = raster(&mut |_, _| 2);
    let rows =
        FOUR_AND_OCTILE.map(|moves| row(moves.name(), ROUTE, &even, across(&even, 1, moves)));
    race.table("Every cell at cost 2", rows);
    for (question, ask) in [("routes", ROUTE), ("distances", DISTANCES)] {
        let rows = grids.iter().flat_map(|(name, grid)| {
            [Moves::Four, Moves::Octile, Moves::King]
                .map(|moves| row(&format!("{name}, {moves}"), ask, grid, across(grid, 0, moves)))
        });
        race.table(&format!("Rasters: {question}"), rows);
    }
}

fn games(race: &mut Race, rng: &mut Rng) {
    let muddy = [5, 20, 50].map(|mud| (format!("{mud}% mud"), maps::muddy(256, mud, rng)));
    for (question, ask, k) in [("fields at 2", FIELD, 2), ("distances at 0", DISTANCES, 0)] {
        let rows = muddy.iter().flat_map(|(name, grid)| {
            FOUR_AND_OCTILE
                .map(|moves| row(&format!("{name}, {moves}"), ask, grid, across(grid, k, moves)))
        });
        race.table(&format!("Games: {question}"), rows);
    }

    let maps = [64, 4096].map(|side| maps::noise("", side, 25, rng).grid());
    let trips = maps.each_ref().map(|grid| trips::short(grid, 20, 2000, rng));
    for (question, ask, limit) in [("20 steps", ROUTE, None), ("a range of 6", DISTANCES, Some(6))]
    {
        let rows = maps.iter().zip(&trips).flat_map(|(grid, trips)| {
            FOUR_AND_OCTILE.map(|moves| {
                let queries = queries(trips, 2, moves).into_iter();
                let queries =
                    queries.map(|query| limit.into_iter().fold(query, Query::with_max_cost));
                row(&format!("side {}, {moves}", grid.rows()), ask, grid, queries.collect())
            })
        });
        race.table(&format!("Games: {question}"), rows);
    }
}

fn movingai(race: &mut Race, sets: &[Set], rng: &mut Rng) {
    for (k, moves) in [0, 1, 3].into_iter().flat_map(|k| FOUR_AND_OCTILE.map(|moves| (k, moves))) {
        let rows = sets
            .iter()
            .map(|set| row(&set.map.name, ROUTE, &set.grid, queries(&set.trips, k, moves)));
        race.table(&format!("MovingAI: {moves} at {k}"), rows);
    }
    let rows = sets.iter().map(|set| {
        let queries = queries(&set.trips, 1, Moves::Octile);
        // A copy of the map has none of the tables that searches leave in a grid.
        let unused = set.map.grid();
        let job = move |solver: &mut Solver| {
            queries.iter().step_by(3).map(|query| ROUTE(solver, &unused.clone(), query)).sum()
        };
        (set.map.name.clone(), Box::new(job) as Job)
    });
    race.table("MovingAI: the first query on a grid, octile at 1", rows);
    let with_costs = |map: &WallMap, rng: &mut Rng| {
        map.with_terrain(rng, |_| Cell::WALL, |rng| Cell::OPEN.with_cost(rng.u16(1..=9)))
    };
    let grids: Vec<_> = sets.iter().map(|set| with_costs(&set.map, rng)).collect();
    for (k, moves) in [0, 2].into_iter().flat_map(|k| FOUR_AND_OCTILE.map(|moves| (k, moves))) {
        for (question, ask, step) in [("routes", ROUTE, 6), ("distances", DISTANCES, 30)] {
            let rows = sets.iter().zip(&grids).map(|(set, grid)| {
                let queries = queries(&set.trips, k, moves).into_iter().step_by(step).collect();
                row(&set.map.name, ask, grid, queries)
            });
            race.table(&format!("MovingAI with costs: {question}, {moves} at {k}"), rows);
        }
    }
}
