//! `wallbreak chokepoints`.

use std::io::{self, Write};

use wallbreak::{Answer, Chokepoints, Query, Question};

use super::{Outcome, common};
use crate::args::ChokepointsArgs;
use crate::input::with_flag;
use crate::output::text;

pub fn run(args: &ChokepointsArgs) -> anyhow::Result<Outcome> {
    let (_, mut answer) = common::solve(&args.common, Question::Chokepoints, |query| {
        with_flag(query, args.each_start.then_some(true), Query::with_each_start)
    })?;
    if let (Answer::Chokepoints(list), Some(top), true) = (&mut answer, args.top, args.common.json)
    {
        list.truncate(top);
    }
    common::print(&answer, args.common.json, |out| match &answer {
        Answer::Chokepoints(list) => write_table(out, list, args.top.unwrap_or(text::TOP)),
        _ => unreachable!("a route has a list of chokepoints"),
    })
}

fn write_table(out: &mut dyn Write, chokepoints: &Chokepoints, top: usize) -> io::Result<()> {
    writeln!(out, "as it is: cost {}", chokepoints.baseline())?;
    if chokepoints.iter().len() == 0 {
        return writeln!(out, "no single cell is a chokepoint");
    }
    let rows = chokepoints.iter().map(|at| {
        let note = if at.cost().is_none() { "leaves no route" } else { "" };
        (
            [at.cell().to_string(), text::or_dash(at.cost()), text::or_dash(at.adds())],
            note.to_owned(),
        )
    });
    text::top_of_table(out, ["cell", "cost", "adds"], rows, top)
}
