//! Bytes to lines, however they were saved: LF, CRLF or CR; UTF-8 or UTF-16; a byte-order mark.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead};

use crate::model::{Error, ErrorKind, Grid};

/// The bytes that one cell may take. `numpy.savetxt` spends 25.
const BYTES_A_CELL: usize = 32;
/// Room for the tallest map, double-spaced, so that an endless stream ends in an error.
const MAX_LINES: usize = 4 * Grid::MAX_SIDE;

/// A line that is not blank, without its trailing white space.
#[derive(Default)]
pub(super) struct Line {
    pub number: usize,
    pub bytes: Vec<u8>,
}

impl Line {
    /// Bytes that are not UTF-8 become U+FFFD, which no format defines.
    pub fn text(&self) -> Cow<'_, str> {
        str::from_utf8(&self.bytes).map_or_else(|_| String::from_utf8_lossy(&self.bytes), Cow::from)
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

pub(super) struct Lines<'a> {
    input: &'a mut dyn BufRead,
    /// Unknown until the first bytes are seen.
    encoding: Option<Encoding>,
    /// Text taken from `input` ahead of its turn, and how much of it is used up.
    decoded: (Vec<u8>, usize),
    peeked: VecDeque<Line>,
    number: usize,
    max_cells: usize,
    max_lines: usize,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn BufRead, max_cells: usize) -> Self {
        let (decoded, peeked) = Default::default();
        Self { input, encoding: None, decoded, peeked, number: 0, max_cells, max_lines: MAX_LINES }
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
            line.bytes.truncate(line.bytes.trim_ascii_end().len());
            if !line.bytes.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn read_raw(&mut self, bytes: &mut Vec<u8>) -> Result<bool, Error> {
        bytes.clear();
        let mut max_len = BYTES_A_CELL * Grid::MAX_SIDE;
        loop {
            let chunk = self.fill()?;
            if chunk.is_empty() {
                return Ok(!bytes.is_empty());
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let (len, ending) = end.map_or((chunk.len(), None), |end| (end, Some(chunk[end])));
            bytes.try_reserve(len).map_err(|_| out_of_memory())?;
            bytes.extend_from_slice(&chunk[..len]);
            self.consume(len + usize::from(end.is_some()));
            // A nested list may hold the whole map in one line.
            if bytes.len() > max_len && bytes.iter().take(256).any(|&byte| byte == b'[') {
                max_len = max_len.max(self.max_cells.saturating_mul(8));
            }
            if bytes.len() > max_len {
                return Err(self.too_much(format!("{max_len} bytes a line")).on_line(self.end()));
            }
            if let Some(ending) = ending {
                if ending == b'\r' && self.fill()?.first() == Some(&b'\n') {
                    self.consume(1);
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
    fn fill(&mut self) -> Result<&[u8], Error> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.sniff()?,
        };
        if self.decoded.1 == self.decoded.0.len() {
            match encoding {
                Encoding::Utf8 => return Ok(fill_buf(self.input)?),
                Encoding::Utf16 { big_endian } => self.decode(Vec::new(), big_endian)?,
            }
        }
        Ok(&self.decoded.0[self.decoded.1..])
    }

    fn consume(&mut self, len: usize) {
        if self.decoded.1 < self.decoded.0.len() {
            self.decoded.1 += len;
        } else {
            self.input.consume(len);
        }
    }

    fn sniff(&mut self) -> Result<Encoding, Error> {
        let head = read_up_to(self.input, 4)?;
        let (encoding, mark) = match head[..] {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, 0, 0] | [0, 0, ..] | [_, 0, 0, 0] | [b'P', b'K', 3, 4] => {
                let cause = "this is not UTF-8 or UTF-16 text; save a spreadsheet as CSV";
                return Err(Error::new(ErrorKind::InvalidMap, cause).at(1, 1));
            }
            [0xff, 0xfe, ..] => (Encoding::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16 { big_endian: true }, 2),
            [_, 0, ..] => (Encoding::Utf16 { big_endian: false }, 0),
            [0, _, ..] => (Encoding::Utf16 { big_endian: true }, 0),
            _ => (Encoding::Utf8, 0),
        };
        self.encoding = Some(encoding);
        match encoding {
            Encoding::Utf8 => self.decoded = (head, mark),
            Encoding::Utf16 { big_endian } => self.decode(head[mark..].to_vec(), big_endian)?,
        }
        Ok(encoding)
    }

    /// Decodes `raw` and the next block of UTF-16.
    fn decode(&mut self, mut raw: Vec<u8>, big_endian: bool) -> Result<(), Error> {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        raw.extend(read_up_to(self.input, 8192)?);
        if raw.last_chunk().is_some_and(|&last| (0xd800..0xdc00).contains(&unit(last))) {
            raw.extend(read_up_to(self.input, 2)?);
        }
        let (pairs, odd_byte) = raw.as_chunks();
        let chars = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
        let text = chars.chain(odd_byte.iter().map(|_| None));
        let text: String = text.map(|char| char.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        self.decoded = (text.into_bytes(), 0);
        Ok(())
    }
}

pub(super) fn read_up_to(input: &mut dyn BufRead, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::Read::read_to_end(&mut io::Read::take(input, len), &mut bytes)?;
    Ok(bytes)
}

/// `BufRead::fill_buf`, tried again when a signal interrupts it.
fn fill_buf(input: &mut dyn BufRead) -> io::Result<&[u8]> {
    loop {
        match input.fill_buf() {
            Ok([]) => return Ok(&[]),
            Ok(_) => return input.fill_buf(),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

pub(super) fn out_of_memory() -> Error {
    Error::new(ErrorKind::OutOfMemory, "the system refused the memory to read the map")
}
