//! `wallbreak batch`.

use std::io::{self, Write};

use anyhow::ensure;
use serde::Serialize;
use wallbreak::{Batch, Budget, Cost, ErrorKind, Moves, Pos, Query, Question, RouteTotals};

use crate::args::BatchArgs;
use crate::input::queries::{self, Queries, Trip};
use crate::input::{self, is_stdin};
use crate::output::{self, progress};

pub fn run(args: &BatchArgs) -> anyhow::Result<()> {
    ensure!(
        !is_stdin(&args.map) || !is_stdin(&args.queries),
        "only one file can be standard input"
    );
    let map = input::read_map(&args.map, &args.reading, &args.search, [true; 2])?;
    let Queries { trips, are_scenarios } = queries::read(&args.queries, &map)?;
    if !args.json {
        output::print(|out| {
            writeln!(out, "from_row,from_col,to_row,to_col,found,cost,steps,breaks")
        })?;
    }
    let mut batch = Batch::new().with_memory_limit(args.search.max_memory);
    if let Some(threads) = args.threads {
        batch = batch.with_threads(threads);
    }
    let query = |index: usize| {
        let Trip { from, to, budget, .. } = trips[index];
        let query =
            map.query(Question::Shortest, &[from], &[to], None).expect("the trips are checked");
        // MovingAI publishes its lengths for these rules.
        let query = if are_scenarios {
            query.with_budget(Budget::at_most(0)).with_moves(Moves::Octile)
        } else {
            query
        };
        let query = input::with_flag(query, budget.or(args.search.breaks), Query::with_budget);
        input::with_rules(query, &args.search)
    };
    let (bar, mut text, mut answered) = (progress::bar(trips.len()), Vec::new(), 0);
    let outcome = batch.shortest_totals(map.grid(), trips.len(), query, |routes| {
        text.clear();
        for &route in routes {
            write_answer(&mut text, &trips[answered], route, args.json)?;
            answered += 1;
        }
        bar.inc(routes.len() as u64);
        progress::print_beside(&bar, &text)
    });
    // Running out of memory is all that can befall a checked query.
    outcome.map_err(|error| match error.downcast_ref().map(wallbreak::Error::kind) {
        Some(ErrorKind::MemoryLimit | ErrorKind::OutOfMemory) => {
            error.context(format!("{}: line {}", input::name(&args.queries), trips[answered].line))
        }
        _ => error,
    })
}

#[derive(Serialize)]
struct Json {
    from: Pos,
    to: Pos,
    found: bool,
    #[serde(flatten)]
    totals: Option<Totals>,
}

#[derive(Serialize)]
struct Totals {
    cost: Cost,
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
        cost: route.cost(),
        steps: route.steps(),
        breaks: route.breaks(),
    });
    match totals {
        _ if json => {
            output::write_json_line(out, &Json { from, to, found: totals.is_some(), totals })
        }
        Some(Totals { cost, steps, breaks }) => match cost.as_integer() {
            Some(whole) => writeln!(out, "{from},{to},true,{whole},{steps},{breaks}"),
            None => writeln!(out, "{from},{to},true,{},{steps},{breaks}", cost.to_f64()),
        },
        None => writeln!(out, "{from},{to},false,,,"),
    }
}
