//! From arguments and files to a grid and a query.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::Context;
use wallbreak::{Budget, Grid, MapReader, Query};

use crate::args::Question;
use crate::output;

pub fn load(question: &Question) -> anyhow::Result<(Grid, Query)> {
    let path = question.map.as_deref().unwrap_or(Path::new("-"));
    let map = MapReader::new().read(open(path)?).with_context(|| name(path))?;
    map.warnings().iter().for_each(|warning| output::warn(&format!("{}: {warning}", name(path))));
    let start = question.from.map_or_else(|| map.default_start(&[]), Ok)?;
    let goals = question.to.map_or_else(|| map.default_goals(start), |to| Ok(vec![to]))?;
    let budget = question.breaks.or(map.budget()).unwrap_or(Budget::at_most(1));
    Ok((map.into_grid(), Query::without_goal(start, budget).with_more_goals(goals)))
}

fn open(path: &Path) -> anyhow::Result<Box<dyn BufRead>> {
    const BUFFER: usize = 1 << 16;
    if path == Path::new("-") {
        return Ok(Box::new(BufReader::with_capacity(BUFFER, io::stdin())));
    }
    let file = File::open(path).with_context(|| format!("cannot open {}", name(path)))?;
    Ok(Box::new(BufReader::with_capacity(BUFFER, file)))
}

fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}
