//! `wallbreak` without a command: the answer to Baekjoon 2206.

use wallbreak::{Question, Solver};

use crate::args::ProblemArgs;
use crate::input::Problem;
use crate::output;

pub fn run(args: &ProblemArgs) -> anyhow::Result<()> {
    let problem = Problem::load(args, Question::Shortest)?;
    let steps = problem.ask(Solver::shortest_totals)?.map(|totals| totals.steps());
    output::print(|out| match steps {
        Some(steps) => writeln!(out, "{}", steps + 1),
        None => writeln!(out, "-1"),
    })
}
