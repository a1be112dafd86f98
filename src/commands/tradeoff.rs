//! `wallbreak tradeoff`.

use std::io::{self, Write};

use wallbreak::{Answer, Question, TradeoffPoint};

use super::{Outcome, common};
use crate::args::TradeoffArgs;
use crate::input::Problem;
use crate::output::text;

pub fn run(args: &TradeoffArgs) -> anyhow::Result<Outcome> {
    let answer = Problem::load(&args.problem, Question::Tradeoff)?.answer()?;
    common::print(&answer, args.json, |out| match &answer {
        Answer::Tradeoff(points) => write_table(out, points),
        _ => unreachable!("a tradeoff has points or a cause"),
    })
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
