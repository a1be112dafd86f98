//! Rows of CSV. A parser alone would let an unclosed quote swallow later rows.

use anyhow::ensure;
use csv::{ReaderBuilder, StringRecord, Trim};
use std::io::Read;

use super::fields::whole;

/// A last line that no file holds. It ends up within a field if a quote is still open.
const END: &str = "\n\0";

/// Gives `take` each row that is not blank, with the line on which it begins.
pub fn for_each(
    text: &str,
    delimiter: u8,
    mut take: impl FnMut(&StringRecord, usize) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    let mut reader = builder.from_reader(text.as_bytes().chain(END.as_bytes()));
    let mut row = StringRecord::new();
    loop {
        let position = reader.position().clone();
        let rest = text.get(position.byte() as usize..).unwrap_or_default();
        let blank_lines = rest.len() - rest.trim_start_matches('\n').len();
        if blank_lines == rest.len() {
            return Ok(());
        }
        let line = position.line() as usize + blank_lines;
        reader.read_record(&mut row)?;
        ensure!(!row.as_slice().ends_with('\0'), "line {line}: a quote is never closed");
        ensure!(
            !hides_a_query(&row, delimiter.into()),
            "line {line}: a quote is not closed on its line, and would swallow the next query"
        );
        if !row.as_slice().is_empty() {
            take(&row, line)?;
        }
    }
}

/// Two stray quotes make valid CSV of the rows between them.
fn hides_a_query(row: &StringRecord, delimiter: char) -> bool {
    let is_number = |field: &&str| whole("a field", field.trim()).is_ok();
    let mut lines = row.iter().filter(|field| field.contains('\n')).flat_map(str::lines);
    lines.any(|line| line.split(delimiter).filter(is_number).count() >= 4)
}
