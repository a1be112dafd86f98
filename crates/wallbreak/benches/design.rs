//! The designer's questions, each beside the simplest thing that it must be compared with.
//!
//! `cargo bench --bench design -- [twelve] [blocking] [growth] [reinforce] [side=N] [seed=N]`

mod support;

use fastrand::Rng;
use support::Arguments;
use support::maps::{self, WallMap};
use support::timing::{Table, time, time_in_turns};
use wallbreak::{Budget, Cell, Cost, Grid, Moves, Pos, Query, Solver};

fn main() {
    let args = Arguments::parse(&["twelve", "blocking", "growth", "reinforce"]);
    let rng = || Rng::with_seed(args.setting("seed", 1) as u64);
    if args.wants("twelve") {
        beside_searches(&args.twelve());
    }
    if args.wants("blocking") {
        beside_blocking_each_cell(&mut rng());
    }
    if args.wants("growth") {
        beside_simpler_cases(&mut rng());
    }
    if args.wants("reinforce") {
        reinforce_a_base(&mut rng());
    }
}

fn beside_searches(maps: &[WallMap]) {
    let mut table = Table::new(
        "In ms and over the time of a plain search: zones at any budget over distances, a whole \
         corridor at budget 2 over a field, chokepoints at budget 0 over distances",
        &["zones", "x distances", "corridor", "x field", "chokepoints", "x distances"],
    );
    let solver = &mut Solver::new();
    for map in maps {
        let grid = map.grid();
        let any = map.query(Budget::UNLIMITED);
        let [zones, distances] = time_in_turns(|turn| match turn {
            0 => _ = solver.zones(&grid, &any).unwrap(),
            _ => _ = solver.distances(&grid, &any).unwrap(),
        });
        let needed = solver.breaks_needed(&grid, &any).unwrap();
        assert_eq!(solver.zones(&grid, &any).unwrap().get(any.goals()[0]), needed);

        let two = far_apart(solver, &grid, 2);
        let anywhere = two.clone().with_within(f64::INFINITY);
        let [corridor, field] = time_in_turns(|turn| match turn {
            0 => _ = solver.corridor(&grid, &anywhere).unwrap(),
            _ => _ = solver.field(&grid, &two).unwrap(),
        });
        let cost = solver.shortest_cost(&grid, &two).unwrap();
        let cells = solver.corridor(&grid, &anywhere).unwrap().unwrap();
        assert_eq!(cells.reached().map(|(_, cost)| cost).min(), cost);

        let none = far_apart(solver, &grid, 0);
        let [chokepoints, unbroken] = time_in_turns(|turn| match turn {
            0 => _ = solver.chokepoints(&grid, &none).unwrap(),
            _ => _ = solver.distances(&grid, &none).unwrap(),
        });
        let list = solver.chokepoints(&grid, &none).unwrap().unwrap();
        for at in list.iter().step_by(list.iter().len() / 20 + 1) {
            assert_eq!(cost_without(solver, &mut grid.clone(), &none, at.cell()), at.cost());
        }
        let pairs = [(zones, distances), (corridor, field), (chokepoints, unbroken)];
        table.row(&map.name, pairs.map(|(ms, plain)| [ms, ms / plain]).as_flattened());
    }
    table.summarise_slowdowns();
}

/// Some maps have no route between their corners, so this crosses the largest area in reach of a
/// cell on the diagonal.
fn far_apart(solver: &mut Solver, grid: &Grid, breaks: u64) -> Query {
    let budget = Budget::at_most(breaks);
    let mut area_of = |start| {
        let distances = solver.distances(grid, &Query::without_goal(start, budget)).unwrap();
        let farthest = distances.reached().max_by_key(|&(_, cost)| cost).unwrap().0;
        (distances.reached().count(), farthest)
    };
    let diagonal = (0..grid.rows()).step_by(grid.rows() / 20).map(|at| Pos::xy(at, at));
    let open = diagonal.filter(|&pos| grid.get(pos) == Some(Cell::OPEN));
    let (_, start) = open.map(&mut area_of).max().unwrap();
    Query::new(start, area_of(start).1, budget)
}

fn cost_without(solver: &mut Solver, grid: &mut Grid, query: &Query, pos: Pos) -> Option<Cost> {
    let cell = grid.get(pos).unwrap();
    grid.set(pos, Cell::SOLID).unwrap();
    let cost = solver.shortest_cost(grid, query).unwrap();
    grid.set(pos, cell).unwrap();
    cost
}

fn beside_blocking_each_cell(rng: &mut Rng) {
    let mut table = Table::new(
        "Chokepoints at budget 2 on 256x256, and blocking each cell of the route in turn",
        &["route", "found", "ms", "x blocking"],
    );
    let solver = &mut Solver::new();
    for make in [maps::caves, maps::rooms].repeat(4) {
        let map = make(256, rng);
        let mut grid = map.grid();
        let query = far_apart(solver, &grid, 2);
        let route = solver.shortest(&grid, &query).unwrap().unwrap();
        let mut answers = [Vec::new(), Vec::new()];
        let [ms, blocking] = time_in_turns(|turn| {
            answers[turn] = if turn == 0 {
                let list = solver.chokepoints(&grid, &query).unwrap().unwrap();
                list.iter().map(|at| (at.cell(), at.cost())).collect()
            } else {
                let blocked = |&pos| (pos, cost_without(solver, &mut grid, &query, pos));
                let costs = route.cells()[1..route.steps()].iter().map(blocked);
                costs.filter(|&(_, cost)| cost != Some(route.cost())).collect()
            };
        });
        answers.iter_mut().for_each(|list| list.sort());
        assert_eq!(answers[0], answers[1]);
        table.row(&map.name, &[route.steps() as f64, answers[0].len() as f64, ms, blocking / ms]);
    }
    table.summarise();
}

fn beside_simpler_cases(rng: &mut Rng) {
    let mut table = Table::new("In ms, and over the time of a simpler case", &["ms", "x simpler"]);
    let solver = &mut Solver::new();
    let caves = maps::caves(1000, rng);
    let grid = caves.grid();
    let plain = far_apart(solver, &grid, 2);
    let limited = plain.clone().with_max_cost(3000);
    let [check, distances] = time_in_turns(|turn| match turn {
        0 => _ = solver.check(&grid, &limited).unwrap(),
        _ => _ = solver.distances(&grid, &plain).unwrap(),
    });
    let needed = solver.tradeoff(&grid, &limited.clone().with_budget(Budget::UNLIMITED)).unwrap()
        [0]
    .breaks();
    assert_eq!(solver.check(&grid, &limited).unwrap().goals()[0].breaks_needed(), Some(needed));
    table.row("check within a limit", &[check, check / distances]);

    let mut maze = maps::maze(299, rng).grid();
    let simplest = far_apart(solver, &maze, 0);
    let with_a_break = simplest.clone().with_budget(Budget::at_most(1));
    let queries = [simplest.clone(), simplest.with_moves(Moves::Octile), with_a_break];
    let times: [f64; 3] =
        time_in_turns(|turn| _ = solver.chokepoints(&maze, &queries[turn]).unwrap());
    for query in &queries {
        let list = solver.chokepoints(&maze, query).unwrap().unwrap();
        for at in list.iter().step_by(list.iter().len() / 20 + 1) {
            assert_eq!(cost_without(solver, &mut maze, query, at.cell()), at.cost());
        }
    }
    table.row("chokepoints, octile", &[times[1], times[1] / times[0]]);
    table.row("chokepoints, budget 1", &[times[2], times[2] / times[0]]);
}

fn reinforce_a_base(rng: &mut Rng) {
    let mut table = Table::new(
        "Reinforce a base in the middle of caves against the whole border",
        &["budget", "walls", "ms"],
    );
    let solver = &mut Solver::new();
    for side in [256, 1000] {
        let base = side * 7 / 16..side * 9 / 16;
        let grid = maps::caves(side, rng).fill(base.clone(), base.clone(), false).grid();
        let goals = base.clone().flat_map(|row| base.clone().map(move |col| Pos { row, col }));
        let border = (0..side).flat_map(|at| [0, side - 1].map(|edge| (at, edge)));
        let starts = border.flat_map(|(at, edge)| [Pos::xy(at, edge), Pos::xy(edge, at)]);
        for breaks in [0, 2] {
            let query = Query::towards(goals.clone(), Budget::at_most(breaks))
                .with_more_starts(starts.clone());
            let (plan, ms) = time(|| solver.reinforce(&grid, &query).unwrap());
            let mut built = grid.clone();
            plan.walls().iter().for_each(|&wall| built.set(wall, Cell::WALL).unwrap());
            assert_eq!(solver.shortest_cost(&built, &query).unwrap(), None);
            table.row(&format!("{side}x{side}"), &[breaks as f64, plan.walls().len() as f64, ms]);
        }
    }
}
