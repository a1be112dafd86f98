//! What a solver allocates, counted at the allocator.

use std::panic::{RefUnwindSafe, UnwindSafe};

use allocation_counter::measure;
use fastrand::Rng;
use wallbreak::{Budget, Cell, Corners, Error, ErrorKind, Grid, Moves, Pos, Query, Solver};

use crate::support::cases::{self, corner_to_corner};

/// A question, with its answer boiled down to a number.
type Question = fn(&mut Solver, &Grid, &Query) -> Result<Option<usize>, Error>;

const QUESTIONS: [Question; 12] = [
    |solver, grid, query| {
        Ok(solver.field(grid, query)?.route(query.starts()[0], u64::MAX).map(|route| route.steps()))
    },
    |solver, grid, query| Ok(solver.shortest(grid, query)?.map(|route| route.steps())),
    |solver, grid, query| Ok(solver.fewest_breaks(grid, query)?.map(|route| route.steps())),
    |solver, grid, query| Ok(solver.closest(grid, query)?.map(|route| route.steps())),
    |solver, grid, query| Ok(Some(solver.tradeoff(grid, query)?.len())),
    |solver, grid, query| Ok(Some(solver.shortcuts(grid, query)?.iter().len())),
    |solver, grid, query| {
        Ok(solver.distances(grid, query)?.get(query.goals()[0]).map(|cost| cost.to_f64() as usize))
    },
    |solver, grid, query| Ok(Some(solver.zones(grid, query)?.reached().count())),
    |solver, grid, query| Ok(Some(solver.check(grid, query)?.is_ok().into())),
    |solver, grid, query| Ok(solver.corridor(grid, query)?.map(|it| it.reached().count())),
    |solver, grid, query| Ok(solver.chokepoints(grid, query)?.map(|it| it.iter().len())),
    |solver, grid, query| Ok(Some(solver.reinforce(grid, query)?.walls().len())),
];

#[test]
fn at_any_limit_a_reused_solver_answers_what_a_new_one_can_or_names_the_limit() {
    let mut rng = Rng::with_seed(7);
    let (mut answers, mut refusals) = (0, 0);
    for limit in [0, 100, 1000, 5000, 10_000, 20_000, 50_000, 100_000, 300_000] {
        let mut solver = Solver::with_memory_limit(limit);
        for make in [cases::plain, cases::terrain].repeat(60) {
            let (grid, query) = make(&mut rng, &[3, 9, 40, 70]);
            for ask in QUESTIONS {
                match ask(&mut solver, &grid, &query) {
                    Ok(answer) => {
                        assert_eq!(answer, ask(&mut Solver::new(), &grid, &query).unwrap());
                        answers += 1;
                    }
                    Err(error) => {
                        assert_eq!(error.kind(), ErrorKind::MemoryLimit);
                        assert!(ask(&mut Solver::with_memory_limit(limit), &grid, &query).is_err());
                        refusals += 1;
                    }
                }
            }
        }
    }
    assert!(answers > 1000 && refusals > 1000, "{answers} {refusals}");
}

#[test]
fn the_limit_holds_at_the_allocator() {
    let snake = cases::snake(301, 300, Cell::WALL);
    for moves in [Moves::Four, Moves::Octile] {
        let query = corner_to_corner(&snake, Budget::at_most(20)).with_moves(moves);
        for (ask, limit) in QUESTIONS.into_iter().flat_map(|ask| [(ask, 1 << 18), (ask, 1 << 22)]) {
            let mut solver = Solver::with_memory_limit(limit);
            let held = measure(|| _ = ask(&mut solver, &snake, &query));
            // The counter sees a buffer that grows as two, old and new, for a moment.
            assert!(
                held.bytes_current <= limit as i64 && held.bytes_max <= 2 * limit as u64,
                "{held:?}"
            );
        }
    }
    let query = corner_to_corner(&snake, Budget::at_most(20));
    let error = Solver::with_memory_limit(1 << 20).shortest(&snake, &query).unwrap_err();
    assert_eq!(error.to_string(), "the search needs more than the memory limit of 1 MiB");
}

#[test]
fn memory_follows_the_search_and_not_the_budget() {
    let grid = Grid::filled(2048, 2048, Cell::WALL).unwrap();
    let query = Query::new(Pos::xy(900, 900), Pos::xy(920, 910), Budget::at_most(1_000_000));
    let query = query.with_moves(Moves::King).with_corners(Corners::Ignore);
    let route = Solver::with_memory_limit(1 << 19).shortest(&grid, &query).unwrap();
    assert_eq!(route.map(|route| route.breaks()), Some(20));
}

#[test]
fn shortcuts_search_no_farther_than_their_baseline() {
    let mut grid = Grid::filled(2048, 2048, Cell::OPEN).unwrap();
    grid.set(Pos::xy(1001, 1000), Cell::WALL).unwrap();
    let query = Query::new(Pos::xy(1000, 1000), Pos::xy(1002, 1000), Budget::UNLIMITED);
    let found = Solver::with_memory_limit(3 << 20).shortcuts(&grid, &query).unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(|cut| cut.saves())), [Some(2.into())]);
}

#[test]
fn a_budget_that_does_not_bind_needs_no_room_for_its_marks() {
    let grid = Grid::filled(2048, 2048, Cell::OPEN).unwrap();
    let query = corner_to_corner(&grid, Budget::at_most(1000));
    let cost = Solver::with_memory_limit(3 << 20).shortest_cost(&grid, &query).unwrap();
    assert_eq!(cost, Some(4094.into()));
}

#[test]
fn a_reused_solver_allocates_nothing_but_the_route() {
    let grid = cases::snake(64, 64, Cell::WALL);
    let mut solver = Solver::new();
    for moves in [Moves::Four, Moves::Octile] {
        let query =
            || Query::new(Pos::xy(20, 20), Pos::xy(36, 24), Budget::at_most(2)).with_moves(moves);
        solver.shortest(&grid, &query()).unwrap();
        // One list of cells, and one of broken walls.
        assert_eq!(measure(|| _ = solver.shortest(&grid, &query()).unwrap()).count_total, 2);
        assert_eq!(measure(|| _ = solver.shortest_cost(&grid, &query()).unwrap()).count_total, 0);
    }
}

#[test]
fn a_plain_grid_takes_two_bits_a_cell() {
    let mut grid = None;
    let held = measure(|| grid = Grid::filled(1000, 1000, Cell::WALL).ok()).bytes_current;
    assert!((250_000..260_000).contains(&held), "{held}");
}

#[test]
fn solvers_and_grids_cross_threads() {
    fn is_shareable<T: Send + Sync + UnwindSafe + RefUnwindSafe>(_: &T) {}
    is_shareable(&(Solver::new(), None::<(Grid, Query, wallbreak::Distances, Error)>));
    let (mut solver, grid) = (Solver::new(), Grid::filled(1, 3, Cell::OPEN).unwrap());
    let job = move || solver.shortest_cost(&grid, &corner_to_corner(&grid, Budget::UNLIMITED));
    assert_eq!(std::thread::spawn(job).join().unwrap().unwrap(), Some(2.into()));
}
