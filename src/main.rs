//! The `wallbreak` command. It uses only the library's public API.

mod args;
mod commands;
mod input;
mod output;
mod usage;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::CommandFactory;
use commands::Outcome;

fn main() -> ExitCode {
    let result = if std::env::args_os().len() > 1 {
        usage::parse().and_then(commands::run)
    } else if io::stdin().is_terminal() {
        args::Cli::command().print_help().map(|()| Outcome::Answered).map_err(Into::into)
    } else {
        commands::run(args::Cli::without_arguments())
    };
    match result {
        Ok(Outcome::Answered) => ExitCode::SUCCESS,
        Ok(Outcome::Negative) => ExitCode::from(1),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::report_error(&error);
            ExitCode::from(2)
        }
    }
}
