//! One module a command: each loads its input, asks the solver, and prints.

mod bare;
mod batch;
mod completions;
mod distances;
mod inspect;
mod route;
mod shortcuts;
mod tradeoff;

use crate::args::{Cli, Command};
use crate::output;

/// How a command ended, short of an error.
pub enum Outcome {
    Answered,
    NoRoute,
}

impl Outcome {
    /// A reader that stops early changes nothing about whether there is a route.
    fn after_printing(printed: anyhow::Result<()>, has_route: bool) -> anyhow::Result<Self> {
        match printed {
            Err(error) if !output::is_closed_pipe(&error) => Err(error),
            _ => Ok(if has_route { Self::Answered } else { Self::NoRoute }),
        }
    }
}

pub fn run(cli: Cli) -> anyhow::Result<Outcome> {
    match &cli.command {
        None => bare::run(&cli.problem)?,
        Some(Command::Route(args)) => return route::run(args),
        Some(Command::Tradeoff(args)) => return tradeoff::run(args),
        Some(Command::Shortcuts(args)) => shortcuts::run(args)?,
        Some(Command::Distances(args)) => distances::run(args)?,
        Some(Command::Batch(args)) => batch::run(args)?,
        Some(Command::Inspect(args)) => inspect::run(args)?,
        Some(Command::Completions { shell }) => completions::run(*shell)?,
    }
    Ok(Outcome::Answered)
}
