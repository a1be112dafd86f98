//! One module a command: each loads its input, asks the solver, and prints.

mod bare;
mod route;

use crate::args::{Cli, Command};

/// How a command ended, short of an error.
pub enum Outcome {
    Answered,
    NoRoute,
}

pub fn run(cli: Cli) -> anyhow::Result<Outcome> {
    match &cli.command {
        None => bare::run(&cli.question),
        Some(Command::Route(args)) => route::run(args),
    }
}
