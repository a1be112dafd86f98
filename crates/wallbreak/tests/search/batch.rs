//! `Batch`: order, errors and interrupts. The tool's tests cover the shared memory limit.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use wallbreak::{Batch, Budget, Cell, Error, ErrorKind, Grid, Pos, Query, RouteTotals, Solver};

fn on_threads(threads: usize) -> Batch {
    Batch::new().with_threads(NonZeroUsize::new(threads).unwrap())
}

fn grid() -> Grid {
    "3 5\n01010\n01110\n00010".parse().unwrap()
}

fn query(n: usize) -> Query {
    Query::new(Pos::xy(n % 5, n % 3), Pos::xy(n / 7 % 5, n % 2), Budget::at_most(n as u64 / 4 % 3))
}

fn collect(
    batch: &Batch,
    grid: &Grid,
    len: usize,
    query: impl Fn(usize) -> Query + Sync,
) -> (Vec<Option<RouteTotals>>, Option<ErrorKind>) {
    let mut all = Vec::new();
    let outcome = batch.shortest_totals(grid, len, query, |answers| {
        all.extend(answers);
        Ok::<(), Error>(())
    });
    (all, outcome.err().map(|error| error.kind()))
}

#[test]
fn answers_are_the_solvers_in_order() {
    let (grid, mut solver) = (grid(), Solver::new());
    for (threads, len) in [(1, 0), (4, 0), (4, 1), (1, 5000), (3, 20_000)] {
        let expected = (0..len).map(|n| solver.shortest_totals(&grid, &query(n)).unwrap());
        assert_eq!(collect(&on_threads(threads), &grid, len, query), (expected.collect(), None));
    }
}

#[test]
fn a_bad_query_ends_the_batch_after_those_before_it() {
    let query = |n| query(n).with_more_goals((n % 1000 == 777).then_some(Pos::xy(9, 9)));
    for threads in [1, 4] {
        let (answers, error) = collect(&on_threads(threads), &grid(), 3000, query);
        assert_eq!((answers.len(), error), (777, Some(ErrorKind::OffMap)));
    }
}

#[test]
fn the_receivers_error_ends_an_endless_batch() {
    let refuse = |_: &[_]| Err::<(), Box<dyn std::error::Error>>("full".into());
    let error = on_threads(2).shortest_totals(&grid(), usize::MAX, query, refuse).unwrap_err();
    assert_eq!(error.to_string(), "full");
}

#[test]
fn the_calling_thread_is_asked_to_interrupt() {
    let caller = thread::current().id();
    let batch = on_threads(2).with_interrupt(move || {
        assert_eq!(thread::current().id(), caller);
        true
    });
    let grid = Grid::filled(3, 5, Cell::OPEN).unwrap();
    assert_eq!(collect(&batch, &grid, usize::MAX, query).1, Some(ErrorKind::Interrupted));
}

#[test]
fn a_panic_in_a_thread_reaches_the_caller() {
    let query = |n| if n == 500 { panic!("no such query") } else { query(n) };
    let outcome = catch_unwind(AssertUnwindSafe(|| collect(&on_threads(3), &grid(), 3000, query)));
    assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&"no such query"));
}
