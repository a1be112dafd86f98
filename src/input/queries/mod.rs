//! The queries of `batch`: a MovingAI scenario file, or CSV with a header.

mod fields;
mod rows;
mod scenarios;
mod table;

use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use wallbreak::{Budget, Map, Pos, Question};

use super::{is_stdin, name, open};

const MAX_BYTES: u64 = 1 << 28;

pub struct Queries {
    pub trips: Vec<Trip>,
    /// Whether they are MovingAI's.
    pub are_scenarios: bool,
}

pub struct Trip {
    pub line: usize,
    pub from: Pos,
    pub to: Pos,
    /// The row's own.
    pub budget: Option<Budget>,
}

/// Reads and checks every query, so that a bad one stops the run before any answer.
pub fn read(path: &Path, map: &Map) -> anyhow::Result<Queries> {
    let text = read_text(path)?;
    parse(&text, &name(path), map).with_context(|| name(path))
}

/// The file as UTF-8, with every line ending in LF.
fn read_text(path: &Path) -> anyhow::Result<String> {
    let too_long =
        || format!("{}: the queries pass the limit of {} MiB", name(path), MAX_BYTES >> 20);
    let mut input = open(path)?.take(MAX_BYTES + 1);
    ensure!(is_stdin(path) || path.metadata()?.len() <= MAX_BYTES, too_long());
    let mut bytes = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(&mut input);
    decoder.read_to_end(&mut bytes).with_context(|| name(path))?;
    ensure!(input.limit() > 0, too_long());
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

fn parse(text: &str, name: &str, map: &Map) -> anyhow::Result<Queries> {
    ensure!(
        !text.contains('\0'),
        "this holds zero bytes, so it is not UTF-8 text; UTF-16 needs its byte-order mark"
    );
    let are_scenarios = text.split_whitespace().next() == Some("version");
    let trips =
        if are_scenarios { scenarios::read(text, map.grid())? } else { table::read(text, name)? };
    for &Trip { line, from, to, .. } in &trips {
        map.query(Question::Shortest, &[from], &[to], None).with_context(|| fields::at(line))?;
    }
    Ok(Queries { trips, are_scenarios })
}
