//! Holds to the oracle the paths that small maps do not take by themselves, and checks which
//! search answers which query.

mod interrupts;
mod paths;
#[path = "../../../tests/search/support/mod.rs"]
mod support;

use std::collections::BTreeSet;

use fastrand::Rng;
use support::{cases, checks, design, initial, oracle};

use super::Solver;
use crate::engine::fast::FlatBreadthFirst;
use crate::engine::{Event, Thresholds};
use crate::{Budget, Cell, Corners, Error, ErrorKind, Grid, Moves, Pos, Query};

/// Each threshold is either its usual self or tiny.
fn lowered(rng: &mut Rng) -> Thresholds {
    let usual = Thresholds::default();
    let mut pick =
        |usual: u64, low: &[u64]| if rng.bool() { usual } else { low[rng.usize(..low.len())] };
    Thresholds {
        first_turn: pick(usual.first_turn as u64, &[1, 4, 30]) as usize,
        costly_percent: pick(usual.costly_percent as u64, &[0, 100]) as usize,
        longest_turn: pick(usual.longest_turn as u64, &[1, 100]) as usize,
        restart_area_per_flood: pick(usual.restart_area_per_flood as u64, &[0, u64::MAX]) as usize,
        fast_paths: pick(1, &[0, 1, 1]) == 1,
        heuristic_percent: pick(usual.heuristic_percent as u64, &[0, 100_000]) as usize,
        shortest_turn: pick(usual.shortest_turn as u64, &[1, 8]) as usize,
        few_goals: pick(usual.few_goals as u64, &[0]) as usize,
        tile_budget: pick(usual.tile_budget, &[0, 3]),
        tile_history: pick(usual.tile_history as u64, &[0, 1]) as usize,
        tile_compaction: pick(usual.tile_compaction as u64, &[0]) as usize,
        cells_per_costly: pick(usual.cells_per_costly as u64, &[0, 0, usize::MAX as u64]) as usize,
        jump_budget: pick(usual.jump_budget, &[0, 1]),
        open_per_thin_wall: pick(usual.open_per_thin_wall as u64, &[0]) as usize,
        cells_per_jump_point: pick(usual.cells_per_jump_point as u64, &[0]) as usize,
        long_history: pick(usual.long_history as u64, &[0, 5]) as usize,
        breadth_first_budget: pick(usual.breadth_first_budget, &[0, 3]),
        flat_budget: pick(usual.flat_budget, &[0, FlatBreadthFirst::MOST_BREAKS]),
        large_budget: pick(usual.large_budget, &[0]),
        work_worth_prices: [usual.work_worth_prices, None, Some(0.01), Some(0.01)]
            [pick(0, &[1, 2, 3]) as usize],
        price_tolerance: [usual.price_tolerance, 0.0, 1.0][pick(0, &[1, 2]) as usize],
        short_route: pick(usual.short_route as u64, &[0]) as usize,
        work_worth_detours: [usual.work_worth_detours, None, Some(0.0), Some(0.0)]
            [pick(0, &[1, 2, 3]) as usize],
        narrow_cost: pick(usual.narrow_cost, &[1, 4, 1000]),
        narrow_breaks: pick(usual.narrow_breaks, &[0, 2, 9]),
        ..usual
    }
}

/// Prices take over after the first few labels.
fn with_eager_prices(thresholds: Thresholds) -> Thresholds {
    Thresholds {
        first_turn: 4,
        shortest_turn: 1,
        large_budget: 0,
        work_worth_prices: Some(0.0),
        ..thresholds
    }
}

fn events<T>(
    ask: impl Fn(&mut Solver, &Grid, &Query) -> Result<T, Error>,
    grid: &Grid,
    query: &Query,
) -> BTreeSet<Event> {
    let mut solver = Solver::new();
    ask(&mut solver, grid, query).unwrap();
    solver.engine.context.events
}

fn edited(grid: &Grid, pos: Pos, cell: Cell) -> Grid {
    design::edited(grid, &[pos], cell)
}

#[test]
fn with_lowered_thresholds_every_path_is_taken_and_agrees_with_the_oracle() {
    let mut rng = Rng::with_seed(11);
    let mut solver = Solver::new();
    let small =
        [cases::opposite_corners, cases::plain, cases::terrain, cases::sparse, cases::limited]
            .repeat(1200);
    let small = small.into_iter().map(|make| (make, &[1, 2, 5, 7, 8, 9, 12, 17][..]));
    let across_pages = [cases::terrain, cases::sparse, cases::limited].repeat(100);
    for (make, sides) in
        small.chain(across_pages.into_iter().map(|make| (make, &[3, 31, 33, 40][..])))
    {
        solver.engine.context.thresholds = lowered(&mut rng);
        let (grid, query) = make(&mut rng, sides);
        checks::every_question(&mut solver, &grid, &query);
        checks::field(&mut solver, &grid, &query, [cases::anywhere(&mut rng, &grid)].into_iter());
    }
    for _ in 0..1500 {
        solver.engine.context.thresholds = with_eager_prices(lowered(&mut rng));
        let (grid, query) = cases::hit_points(&mut rng, &[2, 5, 7, 9]);
        checks::every_question(&mut solver, &grid, &query);
    }
    // Solid cells make routes long, so that a budget above the map's sides may yet bind.
    for _ in 0..200 {
        solver.engine.context.thresholds = lowered(&mut rng);
        let kinds = [Cell::WALL, Cell::WALL, Cell::WALL, Cell::OPEN, Cell::SOLID, Cell::SOLID];
        let grid = cases::from_fn(7, 7, |_| kinds[rng.usize(..kinds.len())]);
        let query = cases::corner_to_corner(&grid, Budget::at_most(rng.u64(14..17)));
        checks::every_question(&mut solver, &grid, &query);
    }
    // Among weak walls on even ground, many routes cost the same and differ in their breaks.
    for _ in 0..200 {
        solver.engine.context.thresholds = with_eager_prices(Thresholds::default());
        let grid = cases::from_fn(9, 9, |_| match rng.u16(..9) {
            strength @ 1..6 => Cell::wall(strength),
            _ => Cell::OPEN,
        });
        let query = cases::corner_to_corner(&grid, Budget::UNLIMITED).with_moves(Moves::King);
        let query = query.with_corners(Corners::OneOpen);
        let budget = Budget::at_most(rng.u64(..=oracle::cheapest_breaks(&grid, &query)));
        let query = query.with_budget(budget);
        checks::shortest(&mut solver, &grid, &query, &oracle::table(&grid, &query));
    }
    for make in [cases::plain, cases::terrain, cases::limited].repeat(300) {
        solver.engine.context.thresholds = lowered(&mut rng);
        let (grid, query) = make(&mut rng, &[1, 3, 4, 5, 7]);
        design::every_question(&mut solver, &grid, &query, [0.0, 3.0][rng.usize(..2)]);
    }
    for make in [cases::plain, cases::terrain, cases::limited].repeat(200) {
        solver.engine.context.thresholds = lowered(&mut rng);
        let (grid, query) = make(&mut rng, &[1, 3, 4, 6]);
        initial::every_table(&mut solver, &grid, &query, &mut rng);
    }
    let taken = &solver.engine.context.events;
    assert_eq!(
        Vec::from_iter(Event::ALL.iter().filter(|event| !taken.contains(event))),
        [&Event::Reach; 0]
    );
}

#[test]
fn prices_are_exact_where_the_answer_is_far_above_their_bound() {
    let mut rng = Rng::with_seed(15);
    let mut solver = Solver::new();
    let mut wide_gaps = 0;
    solver.engine.context.thresholds = with_eager_prices(Thresholds::default());
    for sides in [&[7, 9, 12]; 1800] {
        let (grid, query) = cases::hit_points(&mut rng, sides);
        let points = oracle::tradeoff(
            &oracle::table(&grid, &query.clone().with_budget(Budget::UNLIMITED)),
            query.goals(),
        );
        let within = points.partition_point(|point| Budget::at_most(point.0) <= query.budget());
        solver.engine.context.events.clear();
        checks::shortest(&mut solver, &grid, &query, &oracle::table(&grid, &query));
        let Some([answer, next]) =
            points.get(within.wrapping_sub(1)..).and_then(<[_]>::first_chunk)
        else {
            continue;
        };

        // No price gives a bound above the line from the answer to the next point.
        let [cost, cheaper] = [answer, next].map(|point| point.1.shown().1);
        let unspent = (query.budget().limit().unwrap() - answer.0) as f64;
        let gap = (cost - cheaper) * unspent / (next.0 - answer.0) as f64;
        let by_prices = solver.engine.context.events.contains(&Event::PricesFoundShortest);
        wide_gaps += usize::from(by_prices && gap > 0.1 * cost);

        let query = query.with_budget(Budget::UNLIMITED).with_max_cost(cost);
        let fewest = solver.fewest_breaks(&grid, &query).unwrap().unwrap();
        assert_eq!(checks::replay(&grid, &query, &fewest), *answer, "{grid:?}{query:?}");
    }
    assert!(wide_gaps > 30, "{wide_gaps}");
}

#[test]
fn a_memory_limit_that_has_no_room_for_prices_leaves_the_answer_as_it_is() {
    let snake = cases::snake(101, 100, Cell::WALL);
    for moves in [Moves::Four, Moves::Octile] {
        let query = cases::corner_to_corner(&snake, Budget::at_most(21)).with_moves(moves);
        let expected =
            oracle::tradeoff(&oracle::table(&snake, &query), query.goals()).pop().unwrap();
        let mut by_prices = BTreeSet::new();
        for limit in (1..60).map(|step| step * step * 1000) {
            let [with, without] = [Some(0.0), None].map(|work_worth_prices| {
                let mut solver = Solver::with_memory_limit(limit);
                solver.engine.context.thresholds.work_worth_prices = work_worth_prices;
                let cost = solver.shortest_cost(&snake, &query).map_err(|error| error.kind());
                (cost, solver.engine.context.events.contains(&Event::PricesFoundShortest))
            });
            match with.0 {
                Ok(cost) => assert_eq!(cost.map(oracle::shown), Some(expected.1.shown())),
                refusal => assert_eq!([refusal, without.0], [Err(ErrorKind::MemoryLimit); 2]),
            }
            by_prices.extend(with.0.map(|_| with.1));
        }
        assert_eq!(by_prices, [false, true].into(), "{moves}");
    }
}

#[test]
fn without_fast_paths_the_general_search_answers_every_question() {
    let mut rng = Rng::with_seed(18);
    let mut solver = Solver::new();
    let makers = [cases::plain, cases::terrain, cases::sparse, cases::limited, cases::hit_points];
    for (round, make) in makers.repeat(300).into_iter().enumerate() {
        let thresholds = if rng.bool() { Thresholds::default() } else { lowered(&mut rng) };
        solver.engine.context.thresholds = Thresholds { fast_paths: false, ..thresholds };
        let is_across_pages = round % 31 == 0;
        let (grid, query) =
            make(&mut rng, if is_across_pages { &[3, 33, 34] } else { &[1, 3, 4, 5, 7] });
        checks::every_question(&mut solver, &grid, &query);
        checks::field(&mut solver, &grid, &query, [cases::anywhere(&mut rng, &grid)].into_iter());
        if !is_across_pages {
            design::every_question(&mut solver, &grid, &query, [0.0, 3.0][rng.usize(..2)]);
            initial::every_table(&mut solver, &grid, &query, &mut rng);
        }
    }
    let fast_paths = [
        Event::Reach,
        Event::Tiles,
        Event::Jumps,
        Event::BreadthFirst,
        Event::FlatBreadthFirst,
        Event::Dijkstra,
        Event::ReplacementPaths,
    ];
    let ran = &solver.engine.context.events;
    assert!(ran.is_disjoint(&fast_paths.into()), "{ran:?}");
}

#[test]
fn shared_detours_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(19);
    let mut solver = Solver::new();
    solver.engine.context.thresholds.short_route = 0;
    solver.engine.context.thresholds.work_worth_detours = Some(0.0);
    let mut shared = 0;
    for make in [cases::terrain, cases::sparse, cases::limited, cases::hit_points].repeat(200) {
        let (grid, query) = make(&mut rng, &[3, 6, 9, 11]);
        solver.engine.context.events.clear();
        design::chokepoints(&mut solver, &grid, &query);
        shared += usize::from(solver.engine.context.events.contains(&Event::Detours));
    }
    assert!(shared > 150, "{shared}");
}

#[test]
fn a_king_steps_straight_where_that_is_as_good() {
    let empty = Grid::filled(5, 9, Cell::OPEN).unwrap();
    let one_costly = edited(&empty, Pos::xy(0, 0), Cell::OPEN.with_cost(2));
    let costly_edge =
        cases::from_fn(5, 9, |pos| Cell::OPEN.with_cost(if pos.row == 0 { 5 } else { 1 }));
    let mostly_costly =
        cases::from_fn(15, 9, |pos| Cell::OPEN.with_cost(if pos.row < 5 { 1 } else { 3 }));
    let mud = Grid::filled(5, 9, Cell::OPEN.with_cost(2)).unwrap();
    let row = Vec::from_iter((0..9).map(|col| Pos::row_col(2, col)));
    for grid in [empty, one_costly, costly_edge, mostly_costly, mud] {
        for (fast_paths, budget) in [true, false]
            .into_iter()
            .flat_map(|fast| [0, 1, 20, u64::MAX].map(|budget| (fast, budget)))
        {
            let mut solver = Solver::new();
            solver.engine.context.thresholds.fast_paths = fast_paths;
            let query = Query::new(row[0], row[8], Budget::at_most(budget)).with_moves(Moves::King);
            let field = solver.field(&grid, &query).unwrap();
            let routes = [
                solver.shortest(&grid, &query).unwrap(),
                solver.fewest_breaks(&grid, &query).unwrap(),
                solver.distances(&grid, &query).unwrap().route(&grid, row[8]).unwrap(),
                solver.distances_to_goal(&grid, &query).unwrap().route(&grid, row[0]).unwrap(),
                field.route(row[0], budget),
            ];
            for (question, route) in routes.into_iter().enumerate() {
                assert_eq!(
                    route.unwrap().cells(),
                    row,
                    "{question} {fast_paths} {grid:?}{query:?}"
                );
            }
            assert_eq!(
                field.steps(row[0], budget),
                [row[1], Pos::row_col(1, 1), Pos::row_col(3, 1)]
            );
        }
    }
}
