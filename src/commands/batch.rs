//! `wallbreak batch`: threads take runs of queries in turn, and their answers are put back in order.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use serde::Serialize;
use wallbreak::{Budget, Grid, Query, RouteTotals, Solver};

use crate::args::BatchArgs;
use crate::input::queries::{self, Trip};
use crate::input::{self, is_stdin};
use crate::output::json::{self, Number, Place};
use crate::output::{self, progress};

pub fn run(args: &BatchArgs) -> anyhow::Result<()> {
    ensure!(
        !is_stdin(&args.map) || !is_stdin(&args.queries),
        "only one file can be standard input"
    );
    let map = input::read_map(&args.map, &args.reading)?;
    let trips = queries::read(&args.queries, map.grid())?;
    if !args.json {
        output::print(|out| {
            writeln!(out, "from_row,from_col,to_row,to_col,found,cost,steps,breaks")
        })?;
    }
    let (budget, bar) = (input::budget(&args.search, &map), progress::bar(trips.len()));
    let batch = Batch { args, grid: map.grid(), budget, bar };
    let threads = args.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);

    let mut stop = batch.answer_all(&trips, threads)?;
    let mut rest = &trips[..];
    // The threads share the memory limit. A query that needs more than a share gets all of it, so
    // that the answers do not depend on the number of threads.
    if threads > 1
        && let Some(Stop { answered, .. }) = stop
    {
        rest = &trips[answered..];
        stop = batch.answer_all(rest, 1)?;
    }
    let Some(Stop { answered, error }) = stop else { return Ok(()) };
    Err(error).context(format!("{}: line {}", input::name(&args.queries), rest[answered].line))
}

struct Batch<'a> {
    args: &'a BatchArgs,
    grid: &'a Grid,
    budget: Budget,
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
    fn answer_all(&self, trips: &[Trip], threads: usize) -> anyhow::Result<Option<Stop>> {
        let threads = threads.clamp(1, trips.len().max(1));
        // Long runs spare hand-overs; short ones keep the threads even and the answers flowing.
        let run_len = (trips.len() / threads / 64).clamp(1, 64);
        let next_run = &AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, finished) = mpsc::sync_channel(4 * threads);
            for sender in std::iter::repeat_n(sender, threads) {
                let work = move || {
                    let mut solver =
                        Solver::with_memory_limit(self.args.search.max_memory / threads);
                    loop {
                        let index = next_run.fetch_add(1, Ordering::Relaxed);
                        let Some(run) = trips.chunks(run_len).nth(index) else { break };
                        if sender.send((index * run_len, self.answer(&mut solver, run))).is_err() {
                            break;
                        }
                    }
                };
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .context("cannot start a thread")?;
            }
            let (mut early, mut answered) = (BTreeMap::new(), 0);
            for (first, answers) in finished {
                early.insert(first, answers?);
                while let Some(Answers { text, count, error }) = early.remove(&answered) {
                    progress::print_beside(&self.bar, &text)?;
                    self.bar.inc(count as u64);
                    answered += count;
                    if let Some(error) = error {
                        return Ok(Some(Stop { answered, error }));
                    }
                }
            }
            Ok(None)
        })
    }

    fn answer(&self, solver: &mut Solver, run: &[Trip]) -> io::Result<Answers> {
        let mut answers = Answers::default();
        for trip in run {
            let query = Query::new(trip.from, trip.to, trip.budget.unwrap_or(self.budget));
            match solver.shortest_totals(self.grid, &input::with_rules(query, &self.args.search)) {
                Ok(route) => write_answer(&mut answers.text, trip, route, self.args.json)?,
                Err(error) => return Ok(Answers { error: Some(error), ..answers }),
            }
            answers.count += 1;
        }
        Ok(answers)
    }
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
