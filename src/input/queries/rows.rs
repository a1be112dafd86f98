//! Lines to rows of CSV fields. A parser alone would let an unclosed quote swallow later rows.

use std::io::Read;

use anyhow::{bail, ensure};
use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::lines::{Lines, MAX_ROW_BYTES};

pub struct Row {
    parser: Reader,
    /// The row as it is written, which quotes may spread over several lines.
    written: String,
    /// The fields' text, back to back, and where each of the first `len` ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    len: usize,
}

impl Row {
    pub fn new(delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { parser, written: String::new(), bytes: Vec::new(), ends: vec![0; 8], len: 0 }
    }

    /// Reads the row that begins on the current line, which must not be empty.
    pub fn read(&mut self, lines: &mut Lines<impl Read>) -> anyhow::Result<()> {
        let first = lines.number();
        self.written.clear();
        self.len = 0;
        let (mut parsed, mut filled) = (0, 0);
        self.append(lines.text());
        loop {
            let (result, bytes_in, bytes_out, ends) = self.parser.read_record(
                &self.written.as_bytes()[parsed..],
                &mut self.bytes[filled..],
                &mut self.ends[self.len..],
            );
            parsed += bytes_in;
            filled += bytes_out;
            self.len += ends;
            match result {
                ReadRecordResult::Record => break,
                ReadRecordResult::OutputEndsFull => {
                    if self.ends.try_reserve_exact(self.len).is_err() {
                        bail!("line {first}: the system has no memory left for this row");
                    }
                    self.ends.resize(2 * self.len, 0);
                }
                // Only within quotes does a line's end not end the row.
                _ => {
                    ensure!(lines.advance()?, "line {first}: a quote is never closed");
                    self.append(lines.text());
                    ensure!(
                        self.written.len() <= MAX_ROW_BYTES,
                        "line {first}: a quote is not closed within {} MiB",
                        MAX_ROW_BYTES >> 20
                    );
                }
            }
        }
        ensure!(
            lines.number() == first || self.quotes_enclose_whole_fields(),
            "line {first}: a quote is not closed, and runs into a later one, up to line {}",
            lines.number()
        );
        Ok(())
    }

    fn append(&mut self, line: &str) {
        self.written += line;
        self.written.push('\n');
        if self.bytes.len() < self.written.len() {
            self.bytes.resize(self.written.len(), 0);
        }
    }

    /// The parser takes a quote that opens a later field for the missing one, and reads on.
    fn quotes_enclose_whole_fields(&self) -> bool {
        let mut rest = &*self.written;
        let mut fields = (0..self.len).map(|place| self.untrimmed(place));
        fields.all(|field| {
            if !field.contains('\n') {
                return true;
            }
            // Spaces may stand on either side of the closing quote.
            let opened = format!("\"{}", field.trim_end().replace('"', "\"\""));
            rest = rest.split_once(&opened).map_or("", |(_, after)| after);
            rest.trim_start().starts_with('"')
        })
    }

    fn untrimmed(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.bytes[start..self.ends[place]]).expect("text is split only at ASCII")
    }

    /// A field past the row's end is empty.
    pub fn field(&self, place: usize) -> &str {
        if place < self.len { self.untrimmed(place).trim() } else { "" }
    }

    pub fn fields_from(&self, first: usize) -> impl Iterator<Item = &str> {
        (first..self.len).map(|place| self.field(place))
    }
}
