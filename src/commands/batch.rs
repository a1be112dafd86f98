//! `wallbreak batch`: threads take runs of queries in turn, and their answers are put back in order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use serde::Serialize;
use wallbreak::{Query, RouteTotals, Solver};

use crate::args::BatchArgs;
use crate::input::queries::{self, Trip, Trips};
use crate::input::{self, is_stdin};
use crate::output::json::{self, Number, Place};
use crate::output::{self, progress};

pub fn run(args: &BatchArgs) -> anyhow::Result<()> {
    ensure!(
        !is_stdin(&args.map) || !is_stdin(&args.queries),
        "only one file can be standard input"
    );
    let map = input::read_map(&args.map, &args.reading)?;
    let trips = queries::read(&args.queries, map.grid(), input::budget(&args.search, &map))?;
    if !args.json {
        output::print(|out| {
            writeln!(out, "from_row,from_col,to_row,to_col,found,cost,steps,breaks")
        })?;
    }
    let batch = Batch { args, trips: &trips, bar: progress::bar(trips.len()) };
    let threads = args.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);

    let mut stop = batch.answer_from(0, threads)?;
    // The threads share the memory limit. A query that needs more than a share gets all of it, so
    // that the answers do not depend on the number of threads.
    if threads > 1
        && let Some(Stop { answered, .. }) = stop
    {
        stop = batch.answer_from(answered, 1)?;
    }
    let Some(Stop { answered, error }) = stop else { return Ok(()) };
    Err(error).context(format!("{}: line {}", input::name(&args.queries), trips.get(answered).line))
}

struct Batch<'a> {
    args: &'a BatchArgs,
    trips: &'a Trips<'a>,
    bar: ProgressBar,
}

/// The first query that ran out of memory, which is all that can befall a checked one.
struct Stop {
    answered: usize,
    error: wallbreak::Error,
}

/// The answers to a run of queries, up to any error.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    count: usize,
    error: Option<wallbreak::Error>,
}

impl Batch<'_> {
    fn answer_from(&self, first: usize, threads: usize) -> anyhow::Result<Option<Stop>> {
        /// Runs handed out but not yet printed, for each thread. Without a bound, the answers
        /// behind one slow query would pile up in memory.
        const RUNS_AHEAD: usize = 64;
        let end = self.trips.len();
        let threads = threads.clamp(1, (end - first).max(1));
        check_room_for(threads)?;
        // Long runs spare hand-overs; short ones keep the threads even and the answers flowing.
        let run_len = ((end - first) / threads / 64).clamp(1, 64);
        let mut runs = (first..end).step_by(run_len).map(|start| start..end.min(start + run_len));
        let (to_do, waiting) = mpsc::channel::<Range<usize>>();
        let waiting = Mutex::new(waiting);
        let next_run = || waiting.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            // Dropping `hand_out` and `finished` ends the threads.
            let mut hand_out =
                move |count| runs.by_ref().take(count).try_for_each(|run| to_do.send(run));
            let (sender, finished) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, threads) {
                let work = move || {
                    let mut solver =
                        Solver::with_memory_limit(self.args.search.max_memory / threads);
                    while let Some(run) = next_run() {
                        if sender.send((run.start, self.answer(&mut solver, run))).is_err() {
                            break;
                        }
                    }
                };
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .context("cannot start a thread")?;
            }
            hand_out(RUNS_AHEAD * threads)?;
            let (mut early, mut answered) = (BTreeMap::new(), first);
            while answered < end {
                let (start, answers) = finished.recv()?;
                early.insert(start, answers?);
                while let Some(Answers { text, count, error }) = early.remove(&answered) {
                    progress::print_beside(&self.bar, &text)?;
                    self.bar.inc(count as u64);
                    answered += count;
                    if let Some(error) = error {
                        return Ok(Some(Stop { answered, error }));
                    }
                    hand_out(1)?;
                }
            }
            Ok(None)
        })
    }

    fn answer(&self, solver: &mut Solver, run: Range<usize>) -> io::Result<Answers> {
        let mut answers = Answers::default();
        for trip in run.map(|index| self.trips.get(index)) {
            let query = Query::new(trip.from, trip.to, trip.budget);
            let query = input::with_rules(query, &self.args.search);
            match solver.shortest_totals(self.trips.grid(), &query) {
                Ok(route) => write_answer(&mut answers.text, &trip, route, self.args.json)?,
                Err(error) => return Ok(Answers { error: Some(error), ..answers }),
            }
            answers.count += 1;
        }
        Ok(answers)
    }
}

/// A thread that gets its stack, but nothing more, would abort the program.
fn check_room_for(threads: usize) -> anyhow::Result<()> {
    const STACK_AND_ANSWERS: usize = 3 << 20;
    let reserve = |_| {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(STACK_AND_ANSWERS).ok().map(|()| room)
    };
    let rooms: Option<Vec<_>> = (0..threads).map(reserve).collect();
    ensure!(
        std::hint::black_box(rooms).is_some(),
        "the system has no memory left for {} (see --threads)",
        output::text::count(threads as u64, "thread")
    );
    Ok(())
}

#[derive(Serialize)]
struct Json {
    from: Place,
    to: Place,
    found: bool,
    #[serde(flatten)]
    totals: Option<Totals>,
}

#[derive(Serialize)]
struct Totals {
    cost: Number,
    steps: usize,
    breaks: u64,
}

fn write_answer(
    out: &mut dyn Write,
    trip: &Trip,
    route: Option<RouteTotals>,
    json: bool,
) -> io::Result<()> {
    let Trip { from, to, .. } = *trip;
    let totals = route.map(|route| Totals {
        cost: Number(route.cost()),
        steps: route.steps(),
        breaks: route.breaks(),
    });
    match totals {
        _ if json => json::write_line(
            out,
            &Json { from: from.into(), to: to.into(), found: totals.is_some(), totals },
        ),
        Some(Totals { cost, steps, breaks }) => {
            writeln!(out, "{from},{to},true,{cost},{steps},{breaks}")
        }
        None => writeln!(out, "{from},{to},false,,,"),
    }
}
