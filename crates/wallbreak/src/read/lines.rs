//! Bytes to lines, however they were saved: LF, CRLF or CR; UTF-8, or UTF-16 with its byte-order mark.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::legend::Legend;
use crate::model::{Error, ErrorKind, Grid};

/// Room for the widest row, where `numpy.savetxt` spends 25 bytes a cell, and for a list of all links.
pub(crate) const LONGEST_LINE: usize = 64 * Grid::MAX_SIDE;
/// Room for the tallest map, double-spaced, so that an endless stream ends in an error.
const MAX_LINES: usize = 4 * Grid::MAX_SIDE;

/// No-break and thin spaces, which web pages and word processors put in place of plain ones.
pub(super) const ODD_SPACES: [&str; 4] = ["\u{a0}", "\u{2007}", "\u{2009}", "\u{202f}"];

/// A line that is not blank, without its trailing white space.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub number: usize,
    pub bytes: Vec<u8>,
}

impl Line {
    /// Bytes that are not UTF-8 become U+FFFD, which no format defines.
    pub fn text(&self) -> Cow<'_, str> {
        str::from_utf8(&self.bytes).map_or_else(|_| String::from_utf8_lossy(&self.bytes), Cow::from)
    }

    pub fn beginning(&self, len: usize) -> Self {
        Self { number: self.number, bytes: self.bytes[..self.bytes.len().min(len)].to_vec() }
    }
}

pub(super) struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    peeked: VecDeque<Line>,
    number: usize,
    max_cells: usize,
    max_lines: usize,
    keeps_tabs: bool,
    /// Those of [`ODD_SPACES`] that are read as plain ones.
    spaces: Vec<&'static str>,
    has_met_spaces: bool,
    expects_plain_spaces: bool,
}

impl<'a> Lines<'a> {
    /// A short input gets a small buffer.
    pub fn new(input: &'a mut dyn BufRead, max_cells: usize, is_short: bool) -> Self {
        // Reads this large pass by the input's own buffer, so UTF-8 is not copied twice.
        let capacity = if is_short { 1 << 10 } else { 1 << 16 };
        let input = BufReader::with_capacity(capacity, Box::new(decode(input)) as Box<dyn Read>);
        Self {
            input,
            peeked: VecDeque::new(),
            number: 0,
            max_cells,
            max_lines: MAX_LINES,
            keeps_tabs: false,
            spaces: Vec::new(),
            has_met_spaces: false,
            expects_plain_spaces: false,
        }
    }

    /// Keeps the white space that `legend` gives a meaning: odd spaces, and the trailing tabs between
    /// empty cells.
    pub fn for_cells(self, legend: &Legend) -> Self {
        let spaces = ODD_SPACES.into_iter().filter(|space| !legend.defines(space)).collect();
        Self { keeps_tabs: legend.defines(""), spaces, ..self }
    }

    /// Saves a pass over each row: unless odd spaces came already, only a line's end is checked.
    pub fn expect_plain_spaces(&mut self) {
        self.expects_plain_spaces = !self.has_met_spaces;
    }

    /// Indented JSON gives each cell a line of its own.
    pub fn allow_a_line_a_cell(&mut self) {
        self.max_lines = MAX_LINES.saturating_add(self.max_cells);
    }

    /// The number that one more line would have.
    pub fn end(&self) -> usize {
        self.number + 1
    }

    /// The next few lines, which stay unread: enough to tell titles, format and headings.
    pub fn peek(&mut self) -> Result<&[Line], Error> {
        let mut line = Line::default();
        while self.peeked.len() < 10 && self.read_new(&mut line)? {
            self.peeked.push_back(std::mem::take(&mut line));
        }
        Ok(self.peeked.make_contiguous())
    }

    /// All the lines that are left, which stay unread. `check` gets each, and how many there are so far.
    pub fn peek_all(
        &mut self,
        mut check: impl FnMut(&Line, usize) -> Result<(), Error>,
    ) -> Result<&[Line], Error> {
        let mut all = Vec::new();
        while let Some(line) = self.take()? {
            check(&line, all.len() + 1).map_err(|error| error.at(line.number, 1))?;
            all.push(line);
        }
        self.peeked = all.into();
        Ok(self.peeked.make_contiguous())
    }

    pub fn take(&mut self) -> Result<Option<Line>, Error> {
        let mut line = Line::default();
        Ok(self.read(&mut line)?.then_some(line))
    }

    /// Reads the next line that is not blank into `line`; false at the end.
    pub fn read(&mut self, line: &mut Line) -> Result<bool, Error> {
        let Some(peeked) = self.peeked.pop_front() else { return self.read_new(line) };
        *line = peeked;
        Ok(true)
    }

    fn read_new(&mut self, line: &mut Line) -> Result<bool, Error> {
        while self.read_raw(&mut line.bytes)? {
            self.number += 1;
            if self.number > self.max_lines {
                return Err(self.too_much(format!("{} lines", self.max_lines)));
            }
            line.number = self.number;
            let unchecked =
                if self.expects_plain_spaces { line.bytes.len().saturating_sub(4) } else { 0 };
            if !line.bytes[unchecked..].is_ascii() {
                self.make_spaces_plain(&mut line.bytes);
            }
            let is_kept =
                |byte: &u8| !byte.is_ascii_whitespace() || self.keeps_tabs && *byte == b'\t';
            line.bytes.truncate(line.bytes.iter().rposition(is_kept).map_or(0, |last| last + 1));
            if !line.bytes.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn make_spaces_plain(&mut self, bytes: &mut Vec<u8>) {
        for space in &self.spaces {
            if memchr::memmem::find(bytes, space.as_bytes()).is_some()
                && let Ok(text) = str::from_utf8(bytes)
            {
                *bytes = text.replace(space, " ").into_bytes();
                self.has_met_spaces = true;
            }
        }
    }

    fn read_raw(&mut self, bytes: &mut Vec<u8>) -> Result<bool, Error> {
        bytes.clear();
        let mut max_len = LONGEST_LINE;
        loop {
            let chunk = self.fill()?;
            if chunk.is_empty() {
                return Ok(!bytes.is_empty());
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let (len, ending) = end.map_or((chunk.len(), None), |end| (end, Some(chunk[end])));
            bytes.try_reserve(len).map_err(|_| out_of_memory())?;
            bytes.extend_from_slice(&chunk[..len]);
            self.input.consume(len + usize::from(end.is_some()));
            // A nested list may hold the whole map in one line.
            if bytes.len() > max_len && bytes.iter().take(256).any(|byte| b"[{(".contains(byte)) {
                max_len = max_len.max(self.max_cells.saturating_mul(8));
            }
            if bytes.len() > max_len {
                return Err(self.too_much(format!("{max_len} bytes a line")).on_line(self.end()));
            }
            if let Some(ending) = ending {
                if ending == b'\r' && self.fill()?.first() == Some(&b'\n') {
                    self.input.consume(1);
                }
                return Ok(true);
            }
        }
    }

    fn too_much(&self, limit: String) -> Error {
        let side = Grid::MAX_SIDE;
        let cause = format!(
            "the input passes the limit of {limit} (a map has {side} cells a side at most)"
        );
        Error::new(ErrorKind::SizeLimit, cause)
    }

    /// The next bytes, as UTF-8; none at the end.
    fn fill(&mut self) -> io::Result<&[u8]> {
        loop {
            match self.input.fill_buf() {
                Ok(_) => return Ok(self.input.buffer()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

/// Text as UTF-8, without its byte-order mark.
pub(super) fn decode(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

pub(super) fn read_up_to(input: &mut dyn BufRead, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(len).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn out_of_memory() -> Error {
    Error::new(ErrorKind::OutOfMemory, "the system refused the memory to read the map")
}
