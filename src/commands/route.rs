//! `wallbreak route`.

use std::convert::identity;
use std::io::{self, Write};

use wallbreak::{Answer, Drawing, Question, Route, Solver};

use super::{Outcome, common};
use crate::args::RouteArgs;
use crate::output::text::{self, count};

pub fn run(args: &RouteArgs) -> anyhow::Result<Outcome> {
    let question = match (args.fewest_breaks, args.closest) {
        (true, _) => Question::FewestBreaks,
        (_, true) => Question::Closest,
        _ => Question::Shortest,
    };
    let (problem, answer) = common::solve(&args.common, question, identity)?;
    let why_short = match &answer {
        // Explaining takes a search, and JSON has no place for it beside a closest route.
        Answer::Closest { reached: false, .. } if !args.common.json => {
            problem.ask(Solver::why_no_route)?
        }
        _ => None,
    };
    common::print(&answer, args.common.json, |out| {
        let Some(route) = answer.route() else { unreachable!("these questions give routes") };
        if let Some(why) = why_short {
            writeln!(out, "{why}\nthe closest cell in reach is {}", route.end())?;
        }
        describe(out, route)?;
        let drawing = Drawing::route(&problem.grid, &problem.query, route, text::width())
            .map_err(io::Error::other)?;
        let hint = if drawing.is_reduced() { " (see --image)" } else { "" };
        writeln!(out, "{}{hint}", drawing.with_ansi_colours())
    })
}

fn describe(out: &mut dyn Write, route: &Route) -> io::Result<()> {
    let (steps, breaks) = (count(route.steps() as u64, "step"), count(route.breaks(), "break"));
    let (start, end) = (route.cells()[0], route.end());
    writeln!(out, "cost {}: {steps} and {breaks}, from {start} to {end}", route.cost())?;
    if !route.broken_walls().is_empty() {
        text::wrap(out, "break at", route.broken_walls())?;
    }
    writeln!(out)
}
