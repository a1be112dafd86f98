//! One module a command: each loads its input, asks the solver, and prints.

mod bare;
mod batch;
mod distances;
mod no_route;
mod route;
mod shortcuts;
mod tradeoff;

use clap::CommandFactory;

use crate::args::{Cli, Command};
use crate::output;

/// How a command ended, short of an error.
pub enum Outcome {
    Answered,
    NoRoute,
}

pub fn run(cli: Cli) -> anyhow::Result<Outcome> {
    match &cli.command {
        None => bare::run(&cli.question)?,
        Some(Command::Route(args)) => return route::run(args),
        Some(Command::Tradeoff(args)) => return tradeoff::run(args),
        Some(Command::Shortcuts(args)) => shortcuts::run(args)?,
        Some(Command::Distances(args)) => distances::run(args)?,
        Some(Command::Batch(args)) => batch::run(args)?,
        Some(Command::Completions { shell }) => {
            // Into memory first, because the generator panics at a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "wallbreak", &mut script);
            output::print(|out| out.write_all(&script))?;
        }
    }
    Ok(Outcome::Answered)
}
