//! What a game asks each frame: movement ranges, fields, and a grid from its own arrays.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Distances, Field, Grid, Layers, Pos, Query, Solver};

use crate::allocator::peak_megabytes;
use crate::support::maps::{self, WallMap, muddy};
use crate::support::peers::PlainBfs;
use crate::support::timing::{Table, time, time_in_turns};
use crate::support::{Arguments, dijkstra};

const RANGE: usize = 6;
/// So many that a large map's places do not stay in the cache.
const PLACES: usize = 20_000;
const WALKERS: usize = 200;

pub fn run(args: &Arguments) {
    let rng = &mut Rng::with_seed(args.setting("seed", 1) as u64);
    ranges(rng);
    crowd(rng);
    field_memory(&args.twelve());
    building(rng);
}

/// Far enough from the edge that it cuts no range short.
fn place(grid: &Grid, rng: &mut Rng) -> Pos {
    Pos::row_col(rng.usize(RANGE..grid.rows() - RANGE), rng.usize(RANGE..grid.cols() - RANGE))
}

fn ranges(rng: &mut Rng) {
    let mut table = Table::new(
        &format!("A range of {RANGE} at random places, in microseconds"),
        &["64x64", "4096x4096", "x small"],
    );
    for (name, mud_percent) in [("plain", 0), ("mud", 20)] {
        let grids = [64, 4096].map(|side| muddy(side, mud_percent, rng));
        for budget in [0, 2] {
            let query =
                |pos| Query::without_goal(pos, Budget::at_most(budget)).with_max_cost(RANGE as f64);
            let queries: [Vec<_>; 2] =
                grids.each_ref().map(|grid| (0..PLACES).map(|_| query(place(grid, rng))).collect());
            let mut solvers = [Solver::new(), Solver::new()];
            let times: [f64; 2] = time_in_turns(|at| {
                let range = |query| solvers[at].distances(&grids[at], query).unwrap();
                queries[at].iter().map(range).map(|range| range.reached().count()).sum::<usize>()
            });
            for ((grid, queries), solver) in grids.iter().zip(&queries).zip(&mut solvers) {
                for query in queries.iter().step_by(100) {
                    check_range(grid, query, &solver.distances(grid, query).unwrap());
                }
            }
            let [small, large] = times.map(|ms| ms * 1e3 / PLACES as f64);
            table.row(&format!("{name}, budget {budget}"), &[small, large, large / small]);
        }
    }
    table.summarise_slowdowns();
}

/// Compares with a plain search of the square around the start, which no route in range can leave.
fn check_range(grid: &Grid, query: &Query, range: &Distances) {
    let (side, start) = (2 * RANGE + 1, query.starts()[0]);
    let on_grid = |pos: Pos| Pos::row_col(start.row + pos.row - RANGE, start.col + pos.col - RANGE);
    let cells =
        (0..side * side).filter_map(|at| grid.get(on_grid(Pos::row_col(at / side, at % side))));
    let square = Grid::from_cells(side, side, cells).unwrap();
    let from_middle = Query::without_goal(Pos::row_col(RANGE, RANGE), query.budget());
    let labels = dijkstra::distances(&square, &from_middle).into_iter().flatten();
    let in_range = labels.filter_map(|label| {
        let cost = (0..=RANGE as u32).map(Into::into).find(|&cost| label.has_cost(cost))?;
        Some((on_grid(label.pos), cost))
    });
    assert!(range.reached().eq(in_range), "the range of {start}");
}

fn crowd(rng: &mut Rng) {
    let mut table = Table::new(
        &format!(
            "256x256: a field for budget 2 and {WALKERS} steps, and distances at budget 0, in ms"
        ),
        &["distances", "field", "x distances", "a route each"],
    );
    for mud_percent in [5, 20, 50] {
        let grid = muddy(256, mud_percent, rng);
        // The map's corners are clear, so the player is not walled in.
        let player = Pos::row_col(3, 3);
        let walkers: Vec<_> = (0..WALKERS).map(|_| (place(&grid, rng), rng.u64(0..=2))).collect();
        let from_player = Query::without_goal(player, Budget::at_most(0));
        let to_player = Query::towards([player], Budget::at_most(2));
        let mut solvers = [Solver::new(), Solver::new()];
        let [distances_ms, field_ms] = time_in_turns(|at| match at {
            0 => solvers[0].distances(&grid, &from_player).unwrap().rows(),
            _ => {
                let field = solvers[1].field(&grid, &to_player).unwrap();
                walkers.iter().filter_map(|&(pos, breaks)| field.next_step(pos, breaks)).count()
            }
        });
        let queries =
            walkers.iter().map(|&(pos, breaks)| Query::new(pos, player, Budget::at_most(breaks)));
        let (_, routes_ms) = time(|| {
            queries.clone().filter_map(|query| solvers[0].shortest(&grid, &query).unwrap()).count()
        });
        let field = solvers[1].field(&grid, &to_player).unwrap();
        queries.step_by(8).for_each(|query| check_walker(&grid, &query, &field));
        let row = [distances_ms, field_ms, field_ms / distances_ms, routes_ms];
        table.row(&format!("{mud_percent}% mud"), &row);
    }
    table.summarise_slowdowns();
}

fn check_walker(grid: &Grid, query: &Query, field: &Field) {
    let (start, breaks) = (query.starts()[0], query.budget().limit().unwrap());
    let route = field.route(start, breaks);
    dijkstra::assert_agrees(route.as_ref(), dijkstra::shortest(grid, query));
    let second_cell = route.and_then(|route| route.cells().get(1).copied());
    assert_eq!(field.next_step(start, breaks), second_cell);
}

fn field_memory(maps: &[WallMap]) {
    let mut table = Table::new("A field for budget 10, from a new solver", &["ms", "peak, MB"]);
    let mut bfs = PlainBfs::default();
    for map in maps {
        let (grid, query) = (map.grid(), map.query(Budget::at_most(10)));
        let towards = Query::towards(query.goals().iter().copied(), query.budget());
        let search = || Solver::new().field(&grid, &towards).unwrap();
        let (field, megabytes) = peak_megabytes(search);
        for breaks in [0, 1, 10] {
            let cost = field.cost(query.starts()[0], breaks).and_then(|cost| cost.as_integer());
            assert_eq!(cost, bfs.steps(map, &map.query(Budget::at_most(breaks))), "{}", map.name);
        }
        table.row(&map.name, &[time(search).1, megabytes]);
    }
}

fn building(rng: &mut Rng) {
    const SIDE: usize = 1000;
    let mut table = Table::new(
        "Building a 1000x1000 grid, in ms",
        &["from_layers", "from_cells", "x from_cells"],
    );
    let [walls, solid] = [20, 5].map(|percent| maps::noise("", SIDE, percent, rng).walls);
    let strengths: Vec<_> = walls.iter().map(|&wall| u16::from(wall) * rng.u16(1..=3)).collect();
    let costs: Vec<_> = walls.iter().map(|_| rng.u16(1..=3)).collect();
    let none = Layers::new();
    let all =
        none.with_walls(&walls).with_strengths(&strengths).with_costs(&costs).with_solid(&solid);
    let wall = |strength| if strength == 0 { Cell::OPEN } else { Cell::wall(strength) };
    let or_solid = |at: usize, cell| if solid[at] { Cell::SOLID } else { cell };
    let mut row = |name, layers, cell: &dyn Fn(usize) -> Cell| {
        // Made beforehand, so that only the constructor is timed.
        let cells: Vec<_> = (0..SIDE * SIDE).map(cell).collect();
        let build = |at| match at {
            0 => Grid::from_layers(SIDE, SIDE, layers).unwrap(),
            _ => Grid::from_cells(SIDE, SIDE, cells.iter().copied()).unwrap(),
        };
        assert_eq!(build(0), build(1), "{name}");
        let [layers_ms, cells_ms] = time_in_turns(build);
        table.row(name, &[layers_ms, cells_ms, cells_ms / layers_ms]);
    };
    row("walls", none.with_walls(&walls), &|at| wall(walls[at].into()));
    row("solid", none.with_solid(&solid), &|at| or_solid(at, Cell::OPEN));
    row("strengths", none.with_strengths(&strengths), &|at| wall(strengths[at]));
    row("costs", none.with_costs(&costs), &|at| Cell::OPEN.with_cost(costs[at]));
    row("all four", all, &|at| or_solid(at, wall(strengths[at]).with_cost(costs[at])));
    table.summarise();
}
