//! Runs a search without the GIL, and ends it on Ctrl-C.

use std::cell::Cell;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use wallbreak::{Error, Solver};

use crate::arguments::Bytes;
use crate::errors::exception;

/// A solver with more scratch memory than this is not kept.
const MOST_SCRATCH_KEPT: usize = 128 << 20;
/// A look at the signals needs the GIL, which a busy thread takes milliseconds to hand over.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

thread_local! {
    /// Taken out while in use, because a signal handler may start another search.
    static SOLVER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What a signal handler raised, until the search has ended.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

pub fn run<T: Send>(
    py: Python<'_>,
    max_memory: Option<Bytes>,
    question: impl FnOnce(&mut Solver) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let answer = py.detach(|| {
        if let Some(Bytes(limit)) = max_memory {
            return question(&mut Solver::with_memory_limit(limit).with_interrupt(signal_raised));
        }
        let new = || Box::new(Solver::new().with_interrupt(signal_raised));
        let mut solver = SOLVER.take().unwrap_or_else(new);
        let answer = question(&mut solver);
        if solver.scratch_bytes() <= MOST_SCRATCH_KEPT {
            SOLVER.set(Some(solver));
        }
        answer
    });
    raise_signal()?;
    answer.map_err(exception)
}

/// Runs Python's signal handlers now and then, and says whether one raised an exception. Python
/// runs them on its main thread only.
pub fn signal_raised() -> bool {
    if LAST_LOOK.get().is_some_and(|last| last.elapsed() < SIGNAL_INTERVAL) {
        return false;
    }
    let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
    LAST_LOOK.set(Some(Instant::now()));
    raised.map(|error| RAISED.set(Some(error))).is_some()
}

/// Passes on the exception that [`signal_raised`] met on this thread, if any.
pub fn raise_signal() -> PyResult<()> {
    RAISED.take().map_or(Ok(()), Err)
}
