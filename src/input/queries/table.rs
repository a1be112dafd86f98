//! Queries as CSV with a header.

use std::io::Read;

use anyhow::{Context, bail, ensure};
use wallbreak::Pos;

use super::fields::{at, quote, whole};
use super::lines::Lines;
use super::rows::Row;
use super::trips::Trips;
use crate::output;

const COLUMNS: [&str; 5] = ["from_row", "from_col", "to_row", "to_col", "breaks"];

/// Reads from the current line, the first that is not blank.
pub fn read(mut lines: Lines<impl Read>, name: &str, trips: &mut Trips) -> anyhow::Result<()> {
    let first = lines.text().trim_start();
    ensure!(
        !first.contains('\0'),
        "line {}: this holds zero bytes, so it is not UTF-8 text; UTF-16 needs its byte-order mark",
        lines.number()
    );
    let delimiter = [b'\t', b';'].into_iter().find(|&byte| first.contains(char::from(byte)));
    let delimiter = delimiter.unwrap_or(b',');
    let (mut row, mut header, mut has_warned) = (Row::new(delimiter), None, false);
    loop {
        let line = lines.number();
        row.read(&mut lines)?;
        match &header {
            _ if row.fields_from(0).all(str::is_empty) => {}
            None => header = Some(Header::new(&row, name).with_context(|| at(line))?),
            Some(header) => header.add_trip(&row, line, trips).with_context(|| at(line))?,
        }
        let last = lines.number();
        if last > line && !has_warned && hides_a_query(&row, delimiter.into()) {
            has_warned = true;
            output::warn(&format!(
                "{name}: line {line}: a quote is closed only on line {last}, so what looks like a query within it is not answered"
            ));
        }
        if !lines.advance_to_text()? {
            break;
        }
    }
    ensure!(header.is_some(), "line 1: there are no queries, and no header");
    Ok(())
}

/// Two stray quotes make valid CSV of the rows between them.
fn hides_a_query(row: &Row, delimiter: char) -> bool {
    let is_number = |field: &&str| whole("a field", field.trim()).is_ok();
    let mut lines = row.fields_from(0).flat_map(str::lines);
    lines.any(|line| line.split(delimiter).filter(is_number).count() >= 4)
}

struct Header {
    /// Where each of `COLUMNS` stands. Only `breaks` may be missing.
    places: [Option<usize>; 5],
    len: usize,
}

impl Header {
    fn new(row: &Row, name: &str) -> anyhow::Result<Self> {
        let (mut places, mut unknown) = ([None; 5], None);
        for (place, title) in row.fields_from(0).enumerate() {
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
        Ok(Self { places, len: row.fields_from(0).count() })
    }

    fn add_trip(&self, row: &Row, line: usize, trips: &mut Trips) -> anyhow::Result<()> {
        let has_extra = row.fields_from(self.len).any(|field| !field.is_empty());
        ensure!(!has_extra, "this row has more fields than the header");
        let field = |column: usize| self.places[column].map_or("", |place| row.field(place));
        let number = |column| whole(COLUMNS[column], field(column));
        let ends = [Pos::row_col(number(0)?, number(1)?), Pos::row_col(number(2)?, number(3)?)];
        let budget = match field(4) {
            "" => None,
            text => Some(text.parse().with_context(|| format!("breaks is {}", quote(text)))?),
        };
        trips.push(line, ends, budget)
    }
}
