//! One module a command: each loads its input, asks the solver, and prints.

mod bare;
mod batch;
mod check;
mod chokepoints;
mod common;
mod completions;
mod inspect;
mod reinforce;
mod route;
mod shortcuts;
mod tables;
mod tradeoff;

use crate::args::{Cli, Command};

/// How a command ended, short of an error.
pub enum Outcome {
    Answered,
    /// There is no route, a goal fails its check, or no walls are enough.
    Negative,
}

pub fn run(cli: Cli) -> anyhow::Result<Outcome> {
    let answered = |()| Outcome::Answered;
    match &cli.command {
        None => bare::run(&cli.problem).map(answered),
        Some(Command::Route(args)) => route::run(args),
        Some(Command::Tradeoff(args)) => tradeoff::run(args),
        Some(Command::Shortcuts(args)) => shortcuts::run(args).map(answered),
        Some(Command::Distances(args)) => tables::distances(args),
        Some(Command::Zones(args)) => tables::zones(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Corridor(args)) => tables::corridor(args),
        Some(Command::Chokepoints(args)) => chokepoints::run(args),
        Some(Command::Reinforce(args)) => reinforce::run(args),
        Some(Command::Batch(args)) => batch::run(args).map(answered),
        Some(Command::Inspect(args)) => inspect::run(args).map(answered),
        Some(Command::Completions { shell }) => completions::run(*shell).map(answered),
    }
}
