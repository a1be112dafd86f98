//! The command line, as clap parses it.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use wallbreak::{Budget, Pos};

/// Exact shortest routes on a grid, for a walker who may break a limited number of walls.
///
/// Without a command, prints the number of cells on the shortest route, or -1.
#[derive(Parser)]
#[command(name = "wallbreak", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub question: Question,
}

#[derive(Subcommand)]
pub enum Command {
    /// The shortest route, and the walls to break
    Route(RouteArgs),
}

#[derive(Args)]
pub struct RouteArgs {
    #[command(flatten)]
    pub question: Question,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// One question about one map.
#[derive(Args)]
pub struct Question {
    /// The map's file; `-` or nothing means standard input
    pub map: Option<PathBuf>,
    /// The start, counted from 0,0 at the top left
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    pub from: Option<Pos>,
    /// The goal
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    pub to: Option<Pos>,
    /// How many breaks the walker may spend
    #[arg(short = 'k', long, value_name = "N|any", value_parser = parse_budget, allow_negative_numbers = true)]
    pub breaks: Option<Budget>,
}

fn parse_pos(text: &str) -> Result<Pos, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    text.split_once(',')
        .and_then(|(row, col)| Some(Pos::row_col(number(row)?, number(col)?)))
        .ok_or("expected ROW,COL, two whole numbers from 0, such as 3,4")
}

pub fn parse_budget(text: &str) -> Result<Budget, &'static str> {
    match text {
        "any" => Ok(Budget::UNLIMITED),
        _ => text.parse().map(Budget::at_most).or(Err("expected a whole number from 0, or `any`")),
    }
}
