//! `wallbreak route`.

use std::io::{self, Write};

use serde::Serialize;
use wallbreak::{Route, Solver};

use super::Outcome;
use super::no_route::{self, NoRoute};
use crate::args::RouteArgs;
use crate::input::{Needs, Problem};
use crate::output::json::{Number, Places};
use crate::output::picture::{self, Target};
use crate::output::text::{self, count};
use crate::output::{self, drawing};

#[derive(Serialize)]
struct Json<'a> {
    found: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<bool>,
    #[serde(flatten)]
    details: Option<Details<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details<'a> {
    Route {
        cost: Number,
        steps: usize,
        cells: usize,
        breaks: u64,
        path: Places<'a>,
        broken: Places<'a>,
    },
    NoRoute(NoRoute),
}

pub fn run(args: &RouteArgs) -> anyhow::Result<Outcome> {
    let target = Target::check(args.image.as_deref(), &args.question)?;
    let needs = if args.fewest_breaks { Needs::GoalAtAnyBudget } else { Needs::Goal };
    let problem = Problem::load(&args.question, needs)?;
    let route = problem.ask(match (args.fewest_breaks, args.closest) {
        (true, _) => Solver::fewest_breaks,
        (_, true) => Solver::closest,
        _ => Solver::shortest,
    })?;
    let reached = route.as_ref().is_some_and(|route| problem.is_goal(route.end()));
    // Explaining takes a search, and JSON has no place for it beside a closest route.
    let explains = if args.json { route.is_none() } else { !reached };
    let failure = explains.then(|| no_route::explain(&problem)).transpose()?;
    if let Some(target) = target {
        target.save(|| picture::route(&problem, route.as_ref()))?;
    }

    let printed = if args.json {
        let details = match &route {
            Some(route) => Some(Details::Route {
                cost: Number(route.cost()),
                steps: route.steps(),
                cells: route.cells().len(),
                breaks: route.breaks(),
                path: Places(route.cells()),
                broken: Places(route.broken_walls()),
            }),
            None => failure.map(Details::NoRoute),
        };
        let reached = args.closest.then_some(reached);
        output::print_json(&Json { found: route.is_some(), reached, details })
    } else {
        output::print_styled(|out| {
            if let Some(why) = &failure {
                writeln!(out, "{}", why.sentence)?;
            }
            let Some(route) = &route else { return Ok(()) };
            if !reached {
                writeln!(out, "the closest cell in reach is {}", route.end())?;
            }
            describe(out, route)?;
            drawing::draw(out, &problem, route)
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
