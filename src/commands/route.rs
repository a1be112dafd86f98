//! `wallbreak route`.

use std::io::{self, Write};

use wallbreak::{Answer, Drawing, Picture, Question, Route, Solver};

use super::Outcome;
use crate::args::RouteArgs;
use crate::input::Problem;
use crate::output::text::{self, count};
use crate::output::{self, image_file::Target};

pub fn run(args: &RouteArgs) -> anyhow::Result<Outcome> {
    let target = Target::check(args.image.as_deref(), &args.problem)?;
    let question = match (args.fewest_breaks, args.closest) {
        (true, _) => Question::FewestBreaks,
        (_, true) => Question::Closest,
        _ => Question::Shortest,
    };
    let problem = Problem::load(&args.problem, question)?;
    let Problem { grid, query, .. } = &problem;
    let answer = problem.answer()?;
    let route = answer.route();
    let failure = match &answer {
        Answer::NoRoute { why, .. } => Some(why.clone()),
        // Explaining takes a search, and JSON has no place for it beside a closest route.
        Answer::Closest { reached: false, .. } if !args.json => {
            problem.ask(Solver::why_no_route)?
        }
        _ => None,
    };
    if let Some(target) = target {
        target.save(|| Picture::route(grid, query, route))?;
    }

    let printed = if args.json {
        output::print_json(&answer)
    } else {
        output::print_styled(|out| {
            if let Some(why) = &failure {
                writeln!(out, "{why}")?;
            }
            let Some(route) = route else { return Ok(()) };
            if failure.is_some() {
                writeln!(out, "the closest cell in reach is {}", route.end())?;
            }
            describe(out, route)?;
            let drawing =
                Drawing::route(grid, query, route, text::width()).map_err(io::Error::other)?;
            let hint = if drawing.is_reduced() { " (see --image)" } else { "" };
            writeln!(out, "{}{hint}", drawing.with_ansi_colours())
        })
    };
    Outcome::after_printing(printed, route.is_some())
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
