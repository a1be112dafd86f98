//! Long questions can be given up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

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
