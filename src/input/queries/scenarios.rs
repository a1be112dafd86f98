//! MovingAI's `.scen` files.

use anyhow::{Context, bail, ensure};
use wallbreak::{Grid, Pos};

use super::Trip;
use super::fields::{at, whole};

/// The first line that is not blank names the version.
pub fn read(text: &str, grid: &Grid) -> anyhow::Result<Vec<Trip>> {
    let mut lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    let (version, line) = lines.next().unwrap_or_default();
    let is_known = matches!(version.split_whitespace().nth(1), Some("1" | "1.0"));
    ensure!(is_known, "line {line}: expected `version 1` or `version 1.0`");
    let trip = |(text, line)| {
        let [from, to] = start_and_goal(text, grid).with_context(|| at(line))?;
        Ok(Trip { line, from, to, budget: None })
    };
    lines.map(trip).collect()
}

fn start_and_goal(text: &str, grid: &Grid) -> anyhow::Result<[Pos; 2]> {
    // From the end, because the map's name may hold spaces.
    let fields: Vec<&str> = text.split_whitespace().rev().take(9).collect();
    let [_length, to_y, to_x, from_y, from_x, height, width, _map, _bucket] = fields[..] else {
        bail!("a scenario has 9 fields, but this line has {}", fields.len());
    };
    let (cols, rows) = (whole("width", width)?, whole("height", height)?);
    ensure!(
        (cols, rows) == (grid.cols(), grid.rows()),
        "this scenario is for a map {cols} wide and {rows} high, but the map is {} wide and {} high",
        grid.cols(),
        grid.rows()
    );
    let from = Pos::xy(whole("start x", from_x)?, whole("start y", from_y)?);
    let to = Pos::xy(whole("goal x", to_x)?, whole("goal y", to_y)?);
    Ok([from, to])
}
