//! `wallbreak` without a command: the answer to Baekjoon 2206.

use wallbreak::Solver;

use super::Outcome;
use crate::args::Question;
use crate::{input, output};

pub fn run(question: &Question) -> anyhow::Result<Outcome> {
    let (grid, query) = input::load(question)?;
    let steps = Solver::new().shortest_cost(&grid, &query)?.and_then(|cost| cost.as_integer());
    output::print(|out| match steps {
        Some(steps) => writeln!(out, "{}", steps + 1),
        None => writeln!(out, "-1"),
    })?;
    Ok(Outcome::Answered)
}
