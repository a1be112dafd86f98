//! Cuts a line into the symbols of its cells.

use crate::read::legend::Legend;
use crate::read::spelling::canonical;

/// In the order in which they are looked for: beside a semicolon, a comma is a decimal mark.
pub(super) const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// How the cells of a row are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// One character a cell.
    Joined,
    Spaced,
    Separated(char),
    /// Separated, where an empty field is a cell even at the end of the line.
    Sparse(char),
}

/// One cell's text.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    /// The part of the line in front of it.
    pub before: &'a str,
}

impl Field<'_> {
    pub fn column(&self) -> usize {
        self.before.chars().count() + 1
    }
}

impl Layout {
    /// The layout of a row without separators: several words or one known value, or else digits.
    pub fn of_digits(row: &str, legend: &Legend) -> Self {
        let row = unquote(row.trim_end_matches(SEPARATORS));
        let is_one_value = row.len() > 1 && (legend.names(row) || canonical(row) != row);
        if row.contains([' ', '\t']) || is_one_value { Self::Spaced } else { Self::Joined }
    }

    /// A spreadsheet writes an empty row as its separators.
    pub fn is_empty_row(self, line: &[u8], legend: &Legend) -> bool {
        !matches!(self, Self::Sparse(_)) && is_bare_separators(line, legend)
    }

    /// The byte between two cells.
    pub fn separator(self) -> Option<u8> {
        match self {
            Self::Joined => None,
            Self::Spaced => Some(b' '),
            Self::Separated(separator) | Self::Sparse(separator) => Some(separator as u8),
        }
    }

    /// The fields of a line, without padding, quotes or trailing separators.
    pub fn split(self, line: &str) -> impl Iterator<Item = Field<'_>> {
        let line = match self {
            Self::Separated(separator) => trim_empty_fields(line, separator),
            _ => line,
        };
        let mut start = 0;
        std::iter::from_fn(move || {
            let mut rest = line.get(start..)?;
            if self != Self::Joined {
                rest = rest.trim_start_matches(|c| c == ' ' || c == '\t' && self == Self::Spaced);
            }
            let before = &line[..line.len() - rest.len()];
            if rest.is_empty() && !matches!(self, Self::Sparse(_)) {
                return None;
            }
            let until = |wanted: &[u8]| rest.bytes().position(|byte| wanted.contains(&byte));
            let (len, gap) = match self {
                Self::Joined => (rest.chars().next().map(char::len_utf8), 0),
                Self::Spaced => (until(b" \t"), 1),
                Self::Separated(separator) | Self::Sparse(separator) => {
                    (until(&[separator as u8]), 1)
                }
            };
            let text = &rest[..len.unwrap_or(rest.len())];
            start = before.len() + text.len() + gap;
            Some(Field { text: if gap == 0 { text } else { unquote(text) }, before })
        })
    }
}

pub(super) fn is_bare_separators(line: &[u8], legend: &Legend) -> bool {
    let is_empty = |&byte: &u8| b",;\" \t".contains(&byte);
    line.iter().all(is_empty) && !legend.defines(",") && !legend.defines(";")
}

fn trim_empty_fields(mut line: &str, separator: char) -> &str {
    loop {
        let (front, last) = line.rsplit_once(separator).unwrap_or(("", line));
        if line.is_empty() || !unquote(last).is_empty() {
            return line;
        }
        line = front;
    }
}

#[inline]
pub(super) fn unquote(text: &str) -> &str {
    let text = text.trim_ascii();
    match text.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => text[1..text.len() - 1].trim_ascii(),
        _ => text,
    }
}
