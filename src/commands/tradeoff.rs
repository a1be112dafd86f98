//! `wallbreak tradeoff`.

use std::io::{self, Write};

use serde::Serialize;
use wallbreak::{Solver, TradeoffPoint};

use super::Outcome;
use super::no_route::{self, NoRoute};
use crate::args::TradeoffArgs;
use crate::input::{Needs, Problem};
use crate::output::json::Number;
use crate::output::{self, text};

#[derive(Serialize)]
struct Json {
    points: Vec<Point>,
    #[serde(flatten)]
    failure: Option<NoRoute>,
}

#[derive(Serialize)]
struct Point {
    breaks: u64,
    cost: Number,
}

pub fn run(args: &TradeoffArgs) -> anyhow::Result<Outcome> {
    let problem = Problem::load(&args.question, Needs::GoalAtAnyBudget)?;
    let points = problem.ask(Solver::tradeoff)?;
    let failure = if points.is_empty() { Some(no_route::explain(&problem)?) } else { None };
    let printed = if args.json {
        let point =
            |point: &TradeoffPoint| Point { breaks: point.breaks(), cost: Number(point.cost()) };
        output::print_json(&Json { points: points.iter().map(point).collect(), failure })
    } else {
        output::print(|out| match failure {
            Some(why) => writeln!(out, "{}", why.sentence),
            None => write_table(out, &points),
        })
    };
    Outcome::after_printing(printed, !points.is_empty())
}

fn write_table(out: &mut dyn Write, points: &[TradeoffPoint]) -> io::Result<()> {
    const LONGEST_BAR: f64 = 40.0;
    let dearest = points[0].cost().to_f64().max(1.0);
    let rows = points.iter().enumerate().map(|(index, point)| {
        let cost = point.cost();
        let saves = index.checked_sub(1).and_then(|above| points[above].cost().checked_sub(cost));
        let saves = saves.map(|saves| saves.to_string());
        let bar = "█".repeat((cost.to_f64() / dearest * LONGEST_BAR).ceil() as usize);
        ([point.breaks().to_string(), cost.to_string(), saves.unwrap_or_default()], bar)
    });
    text::table(out, ["breaks", "cost", "saves"], rows)
}
