//! Queries as CSV with a header.

use anyhow::{Context, bail, ensure};
use csv::StringRecord;
use wallbreak::Pos;

use super::fields::{at, quote, whole};
use super::{Trip, rows};
use crate::output;

const COLUMNS: [&str; 5] = ["from_row", "from_col", "to_row", "to_col", "breaks"];

pub fn read(text: &str, name: &str) -> anyhow::Result<Vec<Trip>> {
    let first = text.trim_start().lines().next().unwrap_or_default();
    let delimiter = [b'\t', b';'].into_iter().find(|&byte| first.contains(char::from(byte)));
    let mut header = None;
    let mut trips = Vec::new();
    rows::for_each(text, delimiter.unwrap_or(b','), |row, line| {
        match &header {
            None => header = Some(Header::new(row, name).with_context(|| at(line))?),
            Some(header) => trips.push(header.trip(row, line).with_context(|| at(line))?),
        }
        Ok(())
    })?;
    ensure!(header.is_some(), "line 1: there are no queries, and no header");
    Ok(trips)
}

struct Header {
    /// Where each of `COLUMNS` stands. Only `breaks` may be missing.
    places: [Option<usize>; 5],
    len: usize,
}

impl Header {
    fn new(row: &StringRecord, name: &str) -> anyhow::Result<Self> {
        let (mut places, mut unknown) = ([None; 5], None);
        for (place, title) in row.iter().enumerate() {
            match COLUMNS.iter().position(|column| column.eq_ignore_ascii_case(title)) {
                Some(known) => {
                    ensure!(places[known].replace(place).is_none(), "{title} stands twice")
                }
                None if title.is_empty() => {}
                None => unknown = unknown.or(Some(title)),
            }
        }
        if let Some(missing) = places[..4].iter().position(Option::is_none) {
            let header = COLUMNS[..4].join(",");
            bail!(
                "expected `version 1` or the header `{header}`, but {} is missing",
                COLUMNS[missing]
            );
        }
        if let Some(title) = unknown {
            output::warn(&format!("{name}: ignored other columns, such as {}", quote(title)));
        }
        Ok(Self { places, len: row.len() })
    }

    fn trip(&self, row: &StringRecord, line: usize) -> anyhow::Result<Trip> {
        let has_extra = row.iter().skip(self.len).any(|field| !field.is_empty());
        ensure!(!has_extra, "this row has more fields than the header");
        let field =
            |column: usize| self.places[column].and_then(|place| row.get(place)).unwrap_or("");
        let number = |column| whole(COLUMNS[column], field(column));
        let from = Pos::row_col(number(0)?, number(1)?);
        let to = Pos::row_col(number(2)?, number(3)?);
        let budget = match field(4) {
            "" => None,
            text => Some(text.parse().with_context(|| format!("breaks is {}", quote(text)))?),
        };
        Ok(Trip { line, from, to, budget })
    }
}
