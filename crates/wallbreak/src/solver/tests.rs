//! Holds to the oracle the paths that small maps do not take by themselves.

#[path = "../../tests/support/mod.rs"]
mod support;

use fastrand::Rng;
use support::{cases, checks};

use super::Solver;
use crate::{Budget, Cell, Pos, Query};

const SIDES: [usize; 8] = [1, 2, 5, 7, 8, 9, 12, 17];

#[test]
fn the_label_engine_answers_plain_maps_as_the_tile_engine_does() {
    let (mut rng, mut tiles, mut labels) = (Rng::with_seed(10), Solver::new(), Solver::new());
    labels.engines.use_tiles = false;
    for _ in 0..1000 {
        let (grid, query) = cases::plain(&mut rng, &SIDES);
        checks::every_question(&mut labels, &grid, &query);
    }
    // Too large for the oracle, and large enough for the usual patience to run out.
    for _ in 0..150 {
        let (grid, query) = cases::plain(&mut rng, &[90, 129, 200]);
        let answers = |solver: &mut Solver| {
            let routes = [Solver::shortest, Solver::fewest_breaks, Solver::closest].map(|ask| {
                let route = ask(solver, &grid, &query).unwrap()?;
                Some((checks::replay(&grid, &query, &route), route.end()))
            });
            (
                routes,
                solver.tradeoff(&grid, &query).unwrap(),
                solver.shortcuts(&grid, &query).unwrap(),
            )
        };
        assert_eq!(answers(&mut tiles), answers(&mut labels), "{grid:?}{query:?}");
    }
}

#[test]
fn the_tactics_for_hard_cases_agree_with_the_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(11), Solver::new());
    for make in [cases::plain, cases::terrain].repeat(1500) {
        solver.engines.patience.at_most = Some([0, 1, 3, 20][rng.usize(..4)]);
        let (grid, query) = make(&mut rng, &SIDES);
        checks::every_question(&mut solver, &grid, &query);
    }
}

#[test]
fn corridors_are_answered_cell_by_cell_as_the_label_engine_does() {
    let (mut rng, mut tiles, mut labels) = (Rng::with_seed(12), Solver::new(), Solver::new());
    labels.engines.use_tiles = false;
    // Budgets on both sides of what a byte can mark.
    for budget in [0, 1, 2, 9, 125, 126, 127, 128, 139] {
        let mut grid = cases::snake(281, 60, Cell::WALL);
        for cell in [Cell::WALL, Cell::SOLID].repeat(rng.usize(..3)) {
            grid.set(cases::anywhere(&mut rng, &grid), cell).unwrap();
        }
        let ends = [0, 280].map(|row| Pos::row_col(row, rng.usize(..60)));
        for query in [0, 1].map(|at| Query::new(ends[at], ends[1 - at], Budget::at_most(budget))) {
            let answers = |solver: &mut Solver| {
                let route = solver.shortest(&grid, &query).unwrap();
                let route = route.map(|route| checks::replay(&grid, &query, &route));
                (route, solver.tradeoff(&grid, &query).unwrap())
            };
            assert_eq!(answers(&mut tiles), answers(&mut labels), "{grid:?}{query:?}");
        }
    }
}
