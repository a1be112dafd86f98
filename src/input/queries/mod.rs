//! The queries of `batch`: a MovingAI scenario file, or CSV with a header.

mod fields;
mod lines;
mod rows;
mod scenarios;
mod table;
mod trips;

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use lines::Lines;
pub use trips::{Trip, Trips};
use wallbreak::{Budget, Grid};

use super::{is_stdin, name, open};

const MAX_BYTES: u64 = 1 << 28;

/// Reads and checks every query, so that a bad one stops the run before any answer. `budget` is
/// for those that have none of their own.
pub fn read<'a>(path: &Path, grid: &'a Grid, budget: Budget) -> anyhow::Result<Trips<'a>> {
    let too_long =
        || format!("{}: the queries pass the limit of {} MiB", name(path), MAX_BYTES >> 20);
    let mut input = open(path)?.take(MAX_BYTES + 1);
    ensure!(is_stdin(path) || path.metadata()?.len() <= MAX_BYTES, too_long());
    let mut trips = Trips::new(grid, budget);
    let parsed = parse(Lines::new(&mut input), &name(path), &mut trips);
    // This comes first, since the limit may have cut a row in two.
    ensure!(input.limit() > 0, too_long());
    parsed.with_context(|| name(path))?;
    Ok(trips)
}

fn parse(mut lines: Lines<impl Read>, name: &str, trips: &mut Trips) -> anyhow::Result<()> {
    if !lines.advance_to_text()? {
        bail!("line 1: there are no queries, and no header");
    }
    if lines.text().split_whitespace().next() == Some("version") {
        return scenarios::read(lines, trips);
    }
    table::read(lines, name, trips)
}
