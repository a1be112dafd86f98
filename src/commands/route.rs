//! `wallbreak route`.

use serde_json::json;
use wallbreak::Solver;

use super::Outcome;
use crate::args::RouteArgs;
use crate::output::json::{Places, RouteJson};
use crate::{input, output};

pub fn run(args: &RouteArgs) -> anyhow::Result<Outcome> {
    let (grid, query) = input::load(&args.question)?;
    let Some(route) = Solver::new().shortest(&grid, &query)? else {
        match args.json {
            true => output::print_json(&json!({"found": false}))?,
            false => output::print(|out| writeln!(out, "no route"))?,
        }
        return Ok(Outcome::NoRoute);
    };
    if args.json {
        output::print_json(&RouteJson::new(&route, None))?;
    } else {
        let Places(walls) = Places(route.broken_walls());
        let walls: Vec<String> = walls.iter().map(ToString::to_string).collect();
        output::print(|out| writeln!(out, "cost {}\nbreak at: {}", route.cost(), walls.join(" ")))?;
    }
    Ok(Outcome::Answered)
}
