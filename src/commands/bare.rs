//! `wallbreak` without a command: the answer to Baekjoon 2206.

use wallbreak::{Moves, Solver};

use crate::args::Question;
use crate::input::{Needs, Problem};
use crate::output;

pub fn run(question: &Question) -> anyhow::Result<()> {
    let problem = Problem::load(question, Needs::Goal)?;
    // Where every step costs 1, the cost counts the steps, and no history is needed.
    let steps = if problem.grid.has_costs() || problem.query.moves() == Moves::Octile {
        problem.ask(Solver::shortest)?.map(|route| route.steps() as u64)
    } else {
        problem.ask(Solver::shortest_cost)?.and_then(|cost| cost.as_integer())
    };
    output::print(|out| match steps {
        Some(steps) => writeln!(out, "{}", steps + 1),
        None => writeln!(out, "-1"),
    })
}
