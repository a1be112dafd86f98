//! Queries as CSV with a header.

use anyhow::{Context, bail, ensure};
use csv::StringRecord;
use wallbreak::Pos;

use super::fields::{at, quote, whole};
use super::{Trip, rows};
use crate::output;

const COLUMNS: [&str; 5] = ["from_row", "from_col", "to_row", "to_col", "breaks"];
/// Columns with these words would be meant to change an answer.
const RULE_WORDS: [&str; 8] =
    ["break", "budget", "bomb", "move", "corner", "maxcost", "limit", "size"];
/// How many rows may stand above the header.
const MOST_TITLES: usize = 5;

pub fn read(text: &str, name: &str) -> anyhow::Result<Vec<Trip>> {
    let mut first_lines = text.lines().filter(|line| !line.trim().is_empty()).take(MOST_TITLES + 1);
    let heading = first_lines.clone().find(|line| plain(line).contains("fromrow"));
    let delimiter = heading.or(first_lines.next()).and_then(|line| {
        [b'\t', b';', b'|'].into_iter().find(|&byte| line.contains(char::from(byte)))
    });
    let mut header = None;
    let mut trips = Vec::new();
    rows::for_each(text, delimiter.unwrap_or(b','), |row, line| {
        let words = || plain(row.as_slice());
        let has_numbers =
            || row.iter().filter(|field| whole("a field", field).is_ok()).count() >= 4;
        match &header {
            Some(header) => trips.push(Header::trip(header, row, line).with_context(|| at(line))?),
            // Excel's way to name the delimiter.
            None if words() == "sep" => {}
            None if heading.is_some() && !words().contains("fromrow") && !has_numbers() => {
                output::warn(&format!(
                    "{name}: line {line}: skipped the title {}",
                    quote(row.as_slice())
                ));
            }
            None => header = Some(Header::new(row, name).with_context(|| at(line))?),
        }
        Ok(())
    })?;
    ensure!(header.is_some(), "line 1: there are no queries, and no header");
    Ok(trips)
}

/// `From Row`, `fromRow` and `from_row` are one title.
fn plain(title: &str) -> String {
    let letters = title.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    String::from_iter(letters).replace("column", "col")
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
            let word = plain(title);
            match COLUMNS.iter().position(|column| plain(column) == word) {
                Some(known) => {
                    ensure!(places[known].replace(place).is_none(), "{title} stands twice")
                }
                None if title.is_empty() => {}
                None if word == "k" || RULE_WORDS.iter().any(|rule| word.contains(rule)) => bail!(
                    "the column {} may be meant to change the answers, but only `breaks` can; \
                     give it that title or another",
                    quote(title)
                ),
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
