//! The queries of `batch`: a MovingAI scenario file, or CSV with a header.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use csv::{ReaderBuilder, StringRecord, Trim};
use wallbreak::{Budget, Grid, Pos};

use super::{name, open};
use crate::output;

const MAX_BYTES: u64 = 1 << 28;
const COLUMNS: [&str; 5] = ["from_row", "from_col", "to_row", "to_col", "breaks"];

pub struct Trip {
    pub line: usize,
    pub from: Pos,
    pub to: Pos,
    pub budget: Option<Budget>,
}

/// Reads and checks every query, so that a bad one stops the run before any answer.
pub fn read(path: &Path, grid: &Grid) -> anyhow::Result<Vec<Trip>> {
    let input = open(path)?;
    let parse = || {
        let text = decode(input)?;
        let is_scenarios = text.split_whitespace().next() == Some("version");
        let trips = if is_scenarios { scenarios(&text, grid)? } else { table(&text, path)? };
        for trip in &trips {
            grid.check(trip.from).and(grid.check(trip.to)).with_context(|| at(trip.line))?;
        }
        anyhow::Ok(trips)
    };
    parse().with_context(|| name(path))
}

/// UTF-8 or UTF-16, to text whose lines end in LF.
fn decode(input: impl Read) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let len = input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(len as u64 <= MAX_BYTES, "the queries pass the limit of {} MiB", MAX_BYTES >> 20);
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] | [0, ..] => utf16(u16::from_be_bytes).into(),
        _ => String::from_utf8_lossy(&bytes),
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn scenarios(text: &str, grid: &Grid) -> anyhow::Result<Vec<Trip>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty());
    if let Some((line, version)) = lines.next() {
        let is_known = matches!(version.split_whitespace().nth(1), Some("1" | "1.0"));
        ensure!(is_known, "line {line}: expected `version 1` or `version 1.0`");
    }
    let parse = |line, text: &str| {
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
        Ok(Trip { line, from, to, budget: None })
    };
    lines.map(|(line, text)| parse(line, text).with_context(|| at(line))).collect()
}

fn table(text: &str, path: &Path) -> anyhow::Result<Vec<Trip>> {
    let first = text.trim_start().lines().next().unwrap_or_default();
    let delimiter = [b'\t', b';'].into_iter().find(|&byte| first.contains(char::from(byte)));
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let (mut record, mut header, mut trips) = (StringRecord::new(), None, Vec::new());
    while reader.read_record(&mut record)? {
        // A record's position lies in front of the blank lines that were skipped.
        let line = record.position().map_or(1, |position| {
            let rest = text.as_bytes().iter().skip(position.byte() as usize);
            position.line() as usize + rest.take_while(|&&byte| byte == b'\n').count()
        });
        match &header {
            _ if record.iter().all(str::is_empty) => {}
            None => header = Some(Header::new(&record, path).with_context(|| at(line))?),
            Some(header) => trips.push(header.trip(&record, line).with_context(|| at(line))?),
        }
    }
    ensure!(header.is_some(), "line 1: there are no queries, and no header");
    Ok(trips)
}

struct Header {
    /// Where each of `COLUMNS` stands. Only `breaks` may be missing.
    places: [Option<usize>; 5],
    len: usize,
}

impl Header {
    fn new(record: &StringRecord, path: &Path) -> anyhow::Result<Self> {
        let (mut places, mut unknown) = ([None; 5], None);
        for (place, title) in record.iter().enumerate() {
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
            output::warn(&format!(
                "{}: ignored other columns, such as {}",
                name(path),
                quote(title)
            ));
        }
        Ok(Self { places, len: record.len() })
    }

    fn trip(&self, record: &StringRecord, line: usize) -> anyhow::Result<Trip> {
        let has_extra = record.iter().skip(self.len).any(|field| !field.is_empty());
        ensure!(!has_extra, "this row has more fields than the header");
        let field =
            |column: usize| self.places[column].and_then(|place| record.get(place)).unwrap_or("");
        let number = |column| whole(COLUMNS[column], field(column));
        let (from, to) =
            (Pos::row_col(number(0)?, number(1)?), Pos::row_col(number(2)?, number(3)?));
        let budget = match field(4) {
            "" => None,
            "any" => Some(Budget::UNLIMITED),
            _ => Some(Budget::at_most(number(4)? as u64)),
        };
        Ok(Trip { line, from, to, budget })
    }
}

fn whole(what: &str, text: &str) -> anyhow::Result<usize> {
    // Spreadsheets write 3 as 3.0, but 3.000 may be three thousand.
    let digits = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    digits.parse().map_err(|_| anyhow!("{what} must be a whole number from 0, not {}", quote(text)))
}

fn quote(text: &str) -> String {
    let shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    format!("`{shown}{}`", if text.chars().nth(24).is_some() { "..." } else { "" })
}

fn at(line: usize) -> String {
    format!("line {line}")
}
