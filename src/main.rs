//! The `wallbreak` command. It uses only the library's public API.

mod args;
mod commands;
mod input;
mod output;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use commands::Outcome;

fn main() -> ExitCode {
    let result = if std::env::args_os().len() > 1 {
        commands::run(args::Cli::parse())
    } else if io::stdin().is_terminal() {
        args::Cli::command().print_help().map(|()| Outcome::Answered).map_err(Into::into)
    } else {
        commands::run(args::Cli::without_arguments())
    };
    match result {
        Ok(Outcome::Answered) => ExitCode::SUCCESS,
        Ok(Outcome::NoRoute) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::report_error(&error);
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
