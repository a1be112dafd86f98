//! The `movingai` format: `type octile`, `height N`, `width M`, `map`, and a character a cell.

use super::contest::{Header, parse_side};
use super::fields::Layout;
use crate::model::{Error, ErrorKind};
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;
use crate::read::spelling::quote;

pub(super) fn begins(line: &Line) -> bool {
    line.bytes.trim_ascii_start().strip_prefix(b"type").is_some_and(|rest| {
        rest.first().is_some_and(u8::is_ascii_whitespace) && rest.trim_ascii() == b"octile"
    })
}

pub(super) fn read(lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    let (mut has_type, mut rows, mut cols) = (false, None, None);
    let header = loop {
        let expected = match (has_type, rows, cols) {
            (false, ..) => "`type octile`",
            (_, None, _) => "`height` and a number",
            (_, _, None) => "`width` and a number",
            _ => "`map`",
        };
        let fault = |found: &str, line| {
            Error::new(ErrorKind::InvalidMap, format!("expected {expected}, but {found}"))
                .at(line, 1)
        };
        let line = lines.take()?.ok_or_else(|| fault("the input ends", lines.end()))?;
        let text = line.text();
        let words: Vec<_> = Layout::Spaced.split(&text).take(3).collect();
        match (&words[..], rows, cols) {
            ([key, _], ..) if key.text == "type" && !has_type => has_type = true,
            ([key, side], None, _) if key.text == "height" && has_type => {
                rows = Some(parse_side(*side, line.number)?);
            }
            ([key, side], _, None) if key.text == "width" && has_type => {
                cols = Some(parse_side(*side, line.number)?);
            }
            ([key], Some(rows), Some(cols)) if key.text == "map" => {
                break Header::exact(rows, cols, line.number, sheet)?;
            }
            _ => return Err(fault(&format!("found {}", quote(&text)), line.number)),
        }
    };
    header.read_rows(lines, sheet, Layout::Joined)
}
