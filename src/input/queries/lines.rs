//! UTF-8, or UTF-16 with its byte-order mark, as lines that end in LF, CRLF or CR.

use std::io::{BufRead, BufReader, Read};

use anyhow::ensure;
use encoding_rs_io::DecodeReaderBytes;

/// The longest line or row. Only one is held at a time.
pub const MAX_ROW_BYTES: usize = 1 << 20;

pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    bytes: Vec<u8>,
    text: String,
    number: usize,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(1 << 16, DecodeReaderBytes::new(input));
        Self { input, bytes: Vec::new(), text: String::new(), number: 0, after_return: false }
    }

    /// The current line, without its end.
    pub fn text(&self) -> &str {
        self.text.trim_start_matches('\u{feff}')
    }

    /// The current line's number, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Moves to the next line that is not blank; false at the end of the input.
    pub fn advance_to_text(&mut self) -> anyhow::Result<bool> {
        while self.advance()? {
            if !self.text().trim_start().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the next line; false at the end of the input.
    pub fn advance(&mut self) -> anyhow::Result<bool> {
        if self.after_return && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        self.number += 1;
        self.bytes.clear();
        let end = loop {
            let buffer = self.input.fill_buf()?;
            let len = buffer.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
            let end = buffer.get(len).copied();
            self.bytes.extend_from_slice(&buffer[..len]);
            self.input.consume(len + usize::from(end.is_some()));
            ensure!(
                self.bytes.len() < MAX_ROW_BYTES,
                "line {}: a line must be shorter than {} MiB",
                self.number,
                MAX_ROW_BYTES >> 20
            );
            if end.is_some() || len == 0 {
                break end;
            }
        };
        self.after_return = end == Some(b'\r');
        self.text.clear();
        self.text += &String::from_utf8_lossy(&self.bytes);
        Ok(end.is_some() || !self.bytes.is_empty())
    }
}
