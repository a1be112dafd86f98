//! Many queries on one grid: threads take runs of them, and the answers are handed on in order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

use super::{DEFAULT_MEMORY_LIMIT, Solver};
use crate::engine::{Interrupt, interrupt, interrupted};
use crate::model::{Error, ErrorKind, Grid, Query, RouteTotals, count};

/// Runs handed out but not yet handed on, for each thread. Without a bound, the answers behind one
/// slow query would pile up in memory.
const RUNS_AHEAD: usize = 64;
const INTERRUPT_PERIOD: Duration = Duration::from_millis(50);

/// Answers many queries on one grid, on several threads. Needs the crate's feature `parallel`.
///
/// The answers do not depend on the number of threads. No thread outlives a call, so a process may
/// fork between calls.
///
/// ```
/// use wallbreak::{Batch, Budget, Error, Grid, Pos, Query};
///
/// let grid: Grid = "1 5\n01010".parse()?;
/// let to_column = |col| Query::new(Pos::xy(0, 0), Pos::xy(col, 0), Budget::at_most(1));
/// let mut steps = Vec::new();
/// Batch::new().shortest_totals(&grid, 5, to_column, |answers| {
///     steps.extend(answers.iter().map(|route| route.map(|route| route.steps())));
///     Ok::<(), Error>(())
/// })?;
/// assert_eq!(steps, [Some(0), Some(1), Some(2), None, None]);
/// # Ok::<(), Error>(())
/// ```
pub struct Batch {
    threads: Option<NonZeroUsize>,
    memory_limit: usize,
    interrupt: Option<Interrupt>,
}

impl Batch {
    /// A batch on all cores, with a memory limit of 4 GiB.
    pub fn new() -> Self {
        Self { threads: None, memory_limit: DEFAULT_MEMORY_LIMIT, interrupt: None }
    }

    /// Sets how many queries are answered at once.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Sets the memory limit, which the threads share. If a query needs more than a share, one
    /// thread answers the rest with all of it.
    #[must_use]
    pub fn with_memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// As [`Solver::with_interrupt`]. `should_stop` is asked on the calling thread, up to twenty
    /// times a second.
    #[must_use]
    pub fn with_interrupt(self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { interrupt: Some(interrupt(should_stop)), ..self }
    }

    /// Finds [`Solver::shortest_totals`] for `query(0)` to `query(len - 1)`. `receive` gets the
    /// answers on the calling thread, in order and a few at a time, so they need not fit in memory.
    ///
    /// # Errors
    /// That of the first query to fail, once all before it have been received; that of `receive`;
    /// or if the batch is interrupted, or the system cannot start the threads.
    pub fn shortest_totals<E: From<Error>>(
        &self,
        grid: &Grid,
        len: usize,
        query: impl Fn(usize) -> Query + Sync,
        mut receive: impl FnMut(&[Option<RouteTotals>]) -> Result<(), E>,
    ) -> Result<(), E> {
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        let mut threads = threads.map_or(1, usize::from).min(len).min(rayon::max_num_threads());
        let mut left = 0..len;
        while !left.is_empty() {
            let workers = Workers::new(grid, &query, threads, self.memory_limit);
            let work = |pool: &ThreadPool| self.hand_out(pool, &workers, &mut left, &mut receive);
            let failure = ThreadPoolBuilder::new()
                .num_threads(threads)
                .build_scoped(ThreadBuilder::run, work)
                .map_err(|why| {
                    let cause =
                        format!("the system cannot start {}: {why}", count(threads, "thread"));
                    Error::new(ErrorKind::TooManyThreads, cause)
                });
            match failure?? {
                Some(error) if threads == 1 => return Err(error.into()),
                _ => threads = 1,
            }
        }
        Ok(())
    }

    /// Takes queries off `left` as their answers are received, up to the first that fails.
    fn hand_out<E: From<Error>>(
        &self,
        pool: &ThreadPool,
        workers: &Workers,
        left: &mut Range<usize>,
        receive: &mut impl FnMut(&[Option<RouteTotals>]) -> Result<(), E>,
    ) -> Result<Option<Error>, E> {
        let threads = workers.solvers.len();
        let end = left.end;
        // Long runs spare hand-overs; short ones keep the threads even and the answers flowing.
        let run_len = (left.len() / threads / 64).clamp(1, 64);
        let mut runs = left.clone().step_by(run_len).map(|at| at..at + run_len.min(end - at));
        pool.in_place_scope(|scope| {
            let _stop = SetOnDrop(&workers.stopped);
            let mut pending = VecDeque::new();
            let mut last_asked = Instant::now();
            loop {
                for run in runs.by_ref().take(RUNS_AHEAD * threads - pending.len()) {
                    let (sender, answers) = mpsc::sync_channel(1);
                    scope.spawn(move |_| _ = sender.send(workers.answer(run)));
                    pending.push_back(answers);
                }
                let Some(next) = pending.pop_front() else { return Ok(None) };
                let Answers { routes, error } = self.wait_for(&next, &mut last_asked)?;
                receive(&routes)?;
                left.start += routes.len();
                if error.is_some() {
                    return Ok(error);
                }
            }
        })
    }

    fn wait_for(
        &self,
        run: &Receiver<Answers>,
        last_asked: &mut Instant,
    ) -> Result<Answers, Error> {
        loop {
            if let Some(should_stop) = &self.interrupt
                && last_asked.elapsed() >= INTERRUPT_PERIOD
            {
                if (should_stop.0)() {
                    return Err(interrupted());
                }
                *last_asked = Instant::now();
            }
            match run.recv_timeout(INTERRUPT_PERIOD) {
                Ok(answers) => return Ok(answers),
                Err(RecvTimeoutError::Timeout) => {}
                // The run panicked, and its scope passes that on in place of this error.
                Err(RecvTimeoutError::Disconnected) => return Err(interrupted()),
            }
        }
    }
}

impl Default for Batch {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("threads", &self.threads)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}

/// What the threads work with.
struct Workers<'a> {
    grid: &'a Grid,
    query: &'a (dyn Fn(usize) -> Query + Sync),
    /// One for each thread.
    solvers: Vec<Mutex<Solver>>,
    /// Set once no more answers are wanted.
    stopped: Arc<AtomicBool>,
}

/// The answers to a run of queries, up to any error.
struct Answers {
    routes: Vec<Option<RouteTotals>>,
    error: Option<Error>,
}

impl<'a> Workers<'a> {
    fn new(
        grid: &'a Grid,
        query: &'a (dyn Fn(usize) -> Query + Sync),
        threads: usize,
        memory_limit: usize,
    ) -> Self {
        let stopped = Arc::new(AtomicBool::new(false));
        let solver = |stopped: Arc<AtomicBool>| {
            let solver = Solver::with_memory_limit(memory_limit / threads);
            Mutex::new(solver.with_interrupt(move || stopped.load(Relaxed)))
        };
        let solvers = std::iter::repeat_n(stopped.clone(), threads).map(solver).collect();
        Self { grid, query, solvers, stopped }
    }

    fn answer(&self, run: Range<usize>) -> Answers {
        let solver = &self.solvers[rayon::current_thread_index().unwrap_or(0)];
        // After a panic, this run's answers are never received.
        let mut solver = solver.lock().unwrap_or_else(PoisonError::into_inner);
        let mut routes = Vec::with_capacity(run.len());
        let outcome = run.take_while(|_| !self.stopped.load(Relaxed)).try_for_each(|index| {
            solver.shortest_totals(self.grid, &(self.query)(index)).map(|route| routes.push(route))
        });
        Answers { routes, error: outcome.err() }
    }
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
