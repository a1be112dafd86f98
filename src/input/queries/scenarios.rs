//! MovingAI's `.scen` files.

use std::io::Read;

use anyhow::{Context, bail, ensure};
use wallbreak::{Grid, Pos};

use super::fields::{at, whole};
use super::lines::Lines;
use super::trips::Trips;

/// Reads from the current line, which names the version.
pub fn read(mut lines: Lines<impl Read>, trips: &mut Trips) -> anyhow::Result<()> {
    let is_known = matches!(lines.text().split_whitespace().nth(1), Some("1" | "1.0"));
    ensure!(is_known, "line {}: expected `version 1` or `version 1.0`", lines.number());
    while lines.advance_to_text()? {
        let line = lines.number();
        let ends = start_and_goal(lines.text(), trips.grid());
        ends.and_then(|ends| trips.push(line, ends, None)).with_context(|| at(line))?;
    }
    Ok(())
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
