//! Holds to the oracle the paths that small maps do not take by themselves, and checks which
//! search answers which query.

#[path = "../../tests/search/support/mod.rs"]
mod support;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use support::{cases, checks, design, initial, oracle};

use super::Solver;
use crate::engine::corridors::Corridors;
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
        restart_percent: pick(usual.restart_percent as u64, &[0, 100_000]) as usize,
        tile_budget: pick(usual.tile_budget, &[0, 3]),
        tile_history: pick(usual.tile_history as u64, &[0, 1]) as usize,
        tile_compaction: pick(usual.tile_compaction as u64, &[0]) as usize,
        cells_per_costly: pick(usual.cells_per_costly as u64, &[0, 0, usize::MAX as u64]) as usize,
        jump_budget: pick(usual.jump_budget, &[0, 1]),
        open_per_thin_wall: pick(usual.open_per_thin_wall as u64, &[0]) as usize,
        cells_per_jump_point: pick(usual.cells_per_jump_point as u64, &[0]) as usize,
        long_history: pick(usual.long_history as u64, &[0, 5]) as usize,
        breadth_first_budget: pick(usual.breadth_first_budget, &[0, 3]),
        corridor_budget: pick(usual.corridor_budget, &[0, Corridors::MOST_BREAKS]),
        large_budget: pick(usual.large_budget, &[0]),
        work_worth_prices: [usual.work_worth_prices, None, Some(0.01), Some(0.01)]
            [pick(0, &[1, 2, 3]) as usize],
        price_tolerance: [usual.price_tolerance, 0.0, 1.0][pick(0, &[1, 2]) as usize],
        short_route: pick(usual.short_route as u64, &[0]) as usize,
        work_worth_corridor: pick(usual.work_worth_corridor as u64, &[0]) as f64,
        narrow_cost: pick(usual.narrow_cost, &[1, 4, 1000]),
        narrow_breaks: pick(usual.narrow_breaks, &[0, 2, 9]),
    }
}

/// Prices take over after the first few labels.
fn with_eager_prices(thresholds: Thresholds) -> Thresholds {
    Thresholds { first_turn: 4, large_budget: 0, work_worth_prices: Some(0.0), ..thresholds }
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
    for sides in [&[7, 9, 12]; 1200] {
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
fn a_large_budget_and_a_tight_cost_limit_are_answered_by_prices() {
    let mut rng = Rng::with_seed(16);
    let grid = cases::from_fn(120, 120, |_| match rng.u8(..10) {
        0..4 => Cell::wall(rng.u16(100..1000)),
        _ => Cell::OPEN.with_cost(rng.u16(1..10)),
    });
    for moves in [Moves::Four, Moves::Octile, Moves::King] {
        let query = cases::corner_to_corner(&grid, Budget::at_most(15_000)).with_moves(moves);
        assert!(events(Solver::shortest, &grid, &query).contains(&Event::PricesFoundShortest));
        let cost = Solver::new().shortest_cost(&grid, &query).unwrap().unwrap();
        let query = query.with_max_cost(cost.to_f64());
        assert!(events(Solver::breaks_needed, &grid, &query).contains(&Event::PricesFoundFewest));
        assert!(!events(Solver::why_no_route, &grid, &query).contains(&Event::PricesFoundFewest));
    }
}

#[test]
fn tiles_carry_on_through_sparse_terrain_and_several_goals() {
    let plain = Grid::filled(100, 100, Cell::OPEN).unwrap();
    let query = cases::corner_to_corner(&plain, Budget::at_most(1));
    let only = |events: &[Event]| BTreeSet::from_iter(events.iter().copied());
    assert_eq!(events(Solver::shortest, &plain, &query), only(&[Event::Tiles]));
    for cell in [Cell::OPEN.with_cost(3), Cell::wall(2)] {
        let met = Pos::xy(1, 0);
        let missed = Pos::xy(90, 5);
        let expected = only(&[Event::Tiles, Event::TilesSpecialCell]);
        assert_eq!(events(Solver::shortest, &edited(&plain, met, cell), &query), expected);
        assert_eq!(
            events(Solver::shortest, &edited(&plain, missed, cell), &query),
            only(&[Event::Tiles])
        );
    }
    let two_goals = query.with_more_goals([Pos::xy(99, 0)]);
    assert_eq!(
        events(Solver::shortest, &plain, &two_goals),
        only(&[Event::Tiles, Event::Backward])
    );
}

#[test]
fn jump_points_take_diagonals_without_breaks_and_follow_edits() {
    let mut rng = Rng::with_seed(13);
    let mut solver = Solver::new();
    solver.engine.context.thresholds.cells_per_costly = 0;
    let sides =
        [[&[1, 2, 7, 8, 9, 17, 30][..]; 1500].as_slice(), &[&[3, 70, 500][..]; 40]].concat();
    for sides in sides {
        let (mut grid, _) = [cases::plain, cases::sparse][rng.usize(..2)](&mut rng, sides);
        for _ in 0..if grid.rows() * grid.cols() > 10_000 { 1 } else { 6 } {
            let cell =
                [Cell::OPEN, Cell::WALL, Cell::SOLID, Cell::OPEN.with_cost(4)][rng.usize(..4)];
            let [start, goal, edit] = [(); 3].map(|()| cases::anywhere(&mut rng, &grid));
            grid.set(edit, cell).unwrap();
            grid.set(goal, Cell::OPEN).unwrap();
            let query = Query::new(start, goal, Budget::at_most(0))
                .with_moves([Moves::Octile, Moves::King][rng.usize(..2)])
                .with_corners(
                    [Corners::BothOpen, Corners::OneOpen, Corners::Ignore][rng.usize(..3)],
                );
            solver.engine.context.events.clear();
            checks::shortest(&mut solver, &grid, &query, &oracle::table(&grid, &query));
            let is_searched = start != goal && grid.get(start) != Some(Cell::SOLID);
            assert_eq!(solver.engine.context.events.contains(&Event::Jumps), is_searched);
        }
    }
}

#[test]
fn jump_points_take_small_budgets_and_their_crossings_follow_edits() {
    let mut rng = Rng::with_seed(17);
    let mut solver = Solver::new();
    let mut crossed = 0;
    let thresholds = &mut solver.engine.context.thresholds;
    thresholds.cells_per_costly = 0;
    thresholds.open_per_thin_wall = 0;
    thresholds.cells_per_jump_point = 0;
    for sides in [[&[2, 7, 8, 9, 17, 26][..]; 1500].as_slice(), &[&[20, 70, 140][..]; 30]].concat()
    {
        let (mut grid, _) = [cases::plain, cases::sparse, cases::blocks, cases::blocks]
            [rng.usize(..4)](&mut rng, sides);
        for _ in 0..4 {
            let cell =
                [Cell::OPEN, Cell::WALL, Cell::wall(2), Cell::SOLID, Cell::OPEN.with_cost(4)]
                    [rng.usize(..5)];
            let [start, goal, other_goal, edit] =
                [(); 4].map(|()| cases::anywhere(&mut rng, &grid));
            grid.set(edit, cell).unwrap();
            [start, goal, other_goal]
                .into_iter()
                .for_each(|end| grid.set(end, Cell::OPEN).unwrap());
            let query =
                Query::new(start, goal, Budget::at_most(rng.u64(1..=3))).with_moves(Moves::Octile);
            let query = query.with_more_goals(rng.bool().then_some(other_goal));
            solver.engine.context.events.clear();
            checks::shortest(&mut solver, &grid, &query, &oracle::table(&grid, &query));
            let route = solver.shortest(&grid, &query).unwrap();
            assert_eq!(
                route,
                solver.shortest(&grid.clone(), &query).unwrap(),
                "a copy has no crossings yet"
            );
            let has_jumped = solver.engine.context.events.contains(&Event::Jumps);
            crossed += usize::from(has_jumped && route.is_some_and(|route| route.breaks() > 0));
        }
    }
    assert!(crossed > 1500, "{crossed}");
}

#[test]
fn every_long_question_can_be_interrupted_and_the_solver_stays_usable() {
    let snake = cases::snake(101, 100, Cell::WALL);
    let query = cases::corner_to_corner(&snake, Budget::at_most(3));
    let should_stop = Arc::new(AtomicBool::new(true));
    let flag = Arc::clone(&should_stop);
    let mut solver = Solver::new().with_interrupt(move || flag.load(Ordering::Relaxed));
    assert!(solver.shortest(&snake, &query).unwrap().is_some(), "a short search never asks");

    solver.engine.context.thresholds.longest_turn = 200;
    should_stop.store(false, Ordering::Relaxed);
    let distances = solver.distances(&snake, &query).unwrap();
    should_stop.store(true, Ordering::Relaxed);
    let errors = [
        solver.shortest(&snake, &query).err(),
        solver.closest(&snake, &query).err(),
        solver.breaks_needed(&snake, &query).err(),
        solver.tradeoff(&snake, &query).err(),
        solver.shortcuts(&snake, &query).err(),
        solver.distances(&snake, &query).err(),
        solver.field(&snake, &query).err(),
        distances.route(&snake, query.goals()[0]).err(),
        solver.zones(&snake, &query).err(),
        solver.check(&snake, &query).err(),
        solver.corridor(&snake, &query).err(),
        solver.chokepoints(&snake, &query).err(),
        solver.reinforce(&snake, &query).err(),
    ];
    assert_eq!(
        errors.map(|error| error.map(|error| error.kind())),
        [Some(ErrorKind::Interrupted); 13]
    );
    should_stop.store(false, Ordering::Relaxed);
    checks::every_question(&mut solver, &snake, &query);
}

#[test]
fn a_tradeoff_can_be_interrupted_between_arrivals_that_come_within_one_turn() {
    let snake = cases::snake(21, 60, Cell::WALL);
    let query = cases::corner_to_corner(&snake, Budget::at_most(9));
    let is_interrupted_without_a_pause = |turn: usize| {
        let solver = |should_stop: bool| {
            let mut solver = Solver::new().with_interrupt(move || should_stop);
            let thresholds = &mut solver.engine.context.thresholds;
            thresholds.first_turn = turn;
            thresholds.longest_turn = turn;
            solver
        };
        let mut patient = solver(false);
        patient.tradeoff(&snake, &query).unwrap();
        // The flood begins at the first pause.
        !patient.engine.context.events.contains(&Event::Reach)
            && solver(true).tradeoff(&snake, &query).is_err()
    };
    assert!((1..100).map(|turn| 100 * turn).any(is_interrupted_without_a_pause));
}

#[test]
fn breadth_first_search_takes_dense_costs_and_long_corridors() {
    let mud = Grid::filled(20, 20, Cell::OPEN.with_cost(2)).unwrap();
    let query = cases::corner_to_corner(&mud, Budget::at_most(1));
    let ran = events(Solver::shortest, &mud, &query);
    assert!(ran.contains(&Event::BreadthFirst) && !ran.contains(&Event::Tiles), "{ran:?}");

    let snake = cases::snake(201, 200, Cell::WALL);
    let ran =
        events(Solver::shortest, &snake, &cases::corner_to_corner(&snake, Budget::at_most(1)));
    assert!(ran.is_superset(&[Event::GaveWay, Event::Corridors].into()), "{ran:?}");
}

#[test]
fn a_sealed_room_is_noticed_within_a_small_memory_limit() {
    let room =
        cases::from_fn(512, 512, |pos| match pos.row.abs_diff(400).max(pos.col.abs_diff(400)) {
            2 => Cell::WALL,
            _ => Cell::OPEN,
        });
    let query = Query::new(Pos::xy(390, 380), Pos::xy(400, 400), Budget::at_most(0));
    for grid in [edited(&room, Pos::xy(1, 1), Cell::OPEN.with_cost(2)), room] {
        for moves in [Moves::Four, Moves::Octile, Moves::King] {
            for query in [query.clone(), query.clone().with_more_goals([Pos::xy(401, 401)])] {
                let mut solver = Solver::with_memory_limit(1 << 20);
                assert_eq!(solver.shortest(&grid, &query.with_moves(moves)).unwrap(), None);
            }
            let ran = events(Solver::shortest, &grid, &query.clone().with_moves(moves));
            assert!(ran.contains(&Event::ProvedNoRoute), "{ran:?}");
        }
    }
}

#[test]
fn a_budget_that_does_not_bind_is_ignored_and_one_that_does_is_not() {
    let snake = cases::snake(101, 100, Cell::WALL);
    for moves in [Moves::Four, Moves::Octile] {
        let query =
            |budget| cases::corner_to_corner(&snake, Budget::at_most(budget)).with_moves(moves);
        assert!(events(Solver::shortest, &snake, &query(500)).contains(&Event::UnlimitedFits));
        assert!(events(Solver::distances, &snake, &query(150)).contains(&Event::UnlimitedFits));
        assert!(
            events(Solver::distances, &snake, &query(500)).contains(&Event::BudgetExceedsSteps)
        );
        assert!(!events(Solver::shortest, &snake, &query(20)).contains(&Event::UnlimitedFits));
        assert!(
            events(Solver::distances, &snake, &query(20)).contains(&Event::UnlimitedOverspends)
        );
    }
}

#[test]
fn corridors_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(12);
    let mut solver = Solver::new();
    for budget in [0, 1, 2, 9, 30] {
        let mut grid = cases::snake(141, 40, Cell::WALL);
        for cell in [Cell::WALL, Cell::SOLID, Cell::OPEN.with_cost(9)].repeat(rng.usize(..3)) {
            grid.set(cases::anywhere(&mut rng, &grid), cell).unwrap();
        }
        let ends = [0, 140].map(|row| Pos::row_col(row, rng.usize(..40)));
        for query in [0, 1].map(|at| Query::new(ends[at], ends[1 - at], Budget::at_most(budget))) {
            checks::every_question(&mut solver, &grid, &query);
        }
    }
}
