//! `wallbreak distances`, `zones` and `corridor`: a number for each cell, as CSV.

use std::convert::identity;
use std::io::{self, Write};

use serde::Serialize;
use wallbreak::{Answer, Grid, Pos, Query, Question};

use super::{Outcome, common};
use crate::args::{CommonArgs, CorridorArgs, DistancesArgs};
use crate::input::with_flag;
use crate::output;

pub fn distances(args: &DistancesArgs) -> anyhow::Result<Outcome> {
    let question = if args.to_goal { Question::DistancesToGoal } else { Question::Distances };
    run(&args.common, question, identity)
}

pub fn zones(args: &CommonArgs) -> anyhow::Result<Outcome> {
    run(args, Question::Zones, identity)
}

pub fn corridor(args: &CorridorArgs) -> anyhow::Result<Outcome> {
    run(&args.common, Question::Corridor, |query| with_flag(query, args.within, Query::with_within))
}

fn run(
    args: &CommonArgs,
    question: Question,
    refine: impl FnOnce(Query) -> Query,
) -> anyhow::Result<Outcome> {
    let (problem, answer) = common::solve(args, question, refine)?;
    common::print(&answer, args.json, |out| match &answer {
        Answer::Distances(distances) => write_csv(out, &problem.grid, |pos| distances.get(pos)),
        Answer::Zones(zones) => write_csv(out, &problem.grid, |pos| zones.get(pos)),
        Answer::Corridor(corridor) => write_csv(out, &problem.grid, |pos| corridor.get(pos)),
        _ => unreachable!("these questions give tables"),
    })
}

fn write_csv<T: Serialize>(
    out: &mut dyn Write,
    grid: &Grid,
    number: impl Fn(Pos) -> Option<T>,
) -> io::Result<()> {
    let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    let mut numbers = Vec::new();
    for row in 0..grid.rows() {
        numbers.clear();
        numbers.extend((0..grid.cols()).map(|col| number(Pos { row, col })));
        csv.serialize(&numbers).map_err(output::csv_error)?;
    }
    csv.flush()
}
