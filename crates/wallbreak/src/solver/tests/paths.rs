//! Which search answers which query.

use super::*;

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
fn breadth_first_search_takes_dense_costs_and_long_corridors() {
    let mud =
        cases::from_fn(20, 20, |pos| Cell::OPEN.with_cost(2 + (pos.row + pos.col) as u16 % 3));
    let query = cases::corner_to_corner(&mud, Budget::at_most(1));
    let ran = events(Solver::shortest, &mud, &query);
    assert!(ran.contains(&Event::BreadthFirst) && !ran.contains(&Event::Tiles), "{ran:?}");

    let snake = cases::snake(201, 200, Cell::WALL);
    let ran =
        events(Solver::shortest, &snake, &cases::corner_to_corner(&snake, Budget::at_most(1)));
    assert!(ran.is_superset(&[Event::GaveWay, Event::FlatBreadthFirst].into()), "{ran:?}");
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
fn the_flat_breadth_first_search_runs_and_agrees_with_the_oracle() {
    let mut rng = Rng::with_seed(12);
    let mut solver = Solver::new();
    solver.engine.context.thresholds.large_budget = 20;
    for budget in [0, 1, 2, 9, 17] {
        let mut grid = cases::snake(281, 40, Cell::WALL);
        for cell in [Cell::SOLID, Cell::OPEN].repeat(rng.usize(..3)) {
            let in_a_fence = Pos::row_col(2 * rng.usize(..140) + 1, rng.usize(1..39));
            grid.set(in_a_fence, cell).unwrap();
        }
        let [top, bottom] = [0, 280].map(|row| Pos::row_col(row, rng.usize(..40)));
        for (start, goal) in [(top, bottom), (bottom, top)] {
            let query = Query::new(start, goal, Budget::at_most(budget));
            // Tiles give way at once.
            solver.engine.context.thresholds.cells_per_early_flood = 64.0;
            solver.engine.context.events.clear();
            checks::shortest(&mut solver, &grid, &query, &oracle::table(&grid, &query));
            assert!(solver.engine.context.events.contains(&Event::FlatBreadthFirst), "{query:?}");
            checks::every_question(&mut solver, &grid, &query);
        }
    }
}

#[test]
fn the_heuristic_counts_the_least_cost_and_follows_edits() {
    let work_across = |grid: &Grid| {
        let query = cases::corner_to_corner(grid, Budget::at_most(1));
        let mut solver = Solver::new();
        checks::shortest(&mut solver, grid, &query, &oracle::table(grid, &query));
        solver.engine.context.work()
    };
    let mut mud = Grid::filled(100, 100, Cell::OPEN.with_cost(3)).unwrap();
    let straight = work_across(&mud);
    assert!(straight < 2000, "{straight}");
    let road = Vec::from_iter((0..100).map(|row| Pos::row_col(row, 50)));
    road.iter().for_each(|&pos| mud.set(pos, Cell::OPEN).unwrap());
    assert!(work_across(&mud) > 5000);
    road.iter().for_each(|&pos| mud.set(pos, Cell::OPEN.with_cost(3)).unwrap());
    assert_eq!(work_across(&mud), straight);

    let snake = cases::snake(41, 40, Cell::SOLID);
    let snake = cases::from_fn(41, 40, |pos| snake.get(pos).unwrap().with_cost(3));
    let ran =
        events(Solver::shortest, &snake, &cases::corner_to_corner(&snake, Budget::at_most(1)));
    assert!(
        ran.is_superset(&[Event::General, Event::GaveWay, Event::BreadthFirst].into()),
        "{ran:?}"
    );
}

#[test]
fn the_chokepoints_of_a_long_corridor_share_their_detours() {
    let snake = cases::snake(41, 40, Cell::WALL);
    for (moves, budget) in [(Moves::Four, 1), (Moves::Octile, 0), (Moves::King, 2)] {
        let query = cases::corner_to_corner(&snake, Budget::at_most(budget)).with_moves(moves);
        assert!(events(Solver::chokepoints, &snake, &query).contains(&Event::Detours));
        let mut one_by_one = Solver::new();
        one_by_one.engine.context.thresholds.work_worth_detours = None;
        let expected = one_by_one.chokepoints(&snake, &query).unwrap();
        assert_eq!(Solver::new().chokepoints(&snake, &query).unwrap(), expected);
    }
}

#[test]
fn a_check_under_a_cost_limit_keeps_no_labels_for_breaks_that_no_goal_needs() {
    let snake = cases::snake(301, 300, Cell::WALL);
    for goals in [1, 20] {
        let query = Query::towards((0..goals).map(|col| Pos::row_col(4, col)), Budget::at_most(2))
            .with_more_starts([Pos::default()])
            .with_max_cost(600.0);
        let check = Solver::with_memory_limit(4 << 20).check(&snake, &query).unwrap();
        assert!(check.is_ok() && check.goals().len() == goals);
    }
}
