//! `wallbreak` without a command: the answer to Baekjoon 2206.

use wallbreak::Solver;

use crate::args::Question;
use crate::input::{Needs, Problem};
use crate::output;

pub fn run(question: &Question) -> anyhow::Result<()> {
    let problem = Problem::load(question, Needs::Goal)?;
    let steps = problem.ask(Solver::shortest_totals)?.map(|totals| totals.steps());
    output::print(|out| match steps {
        Some(steps) => writeln!(out, "{}", steps + 1),
        None => writeln!(out, "-1"),
    })
}
