//! The `movingai` format: `type octile`, `height N`, `width M`, `map`, and a character a cell.

use super::contest::{Header, parse_side};
use super::fields::Layout;
use crate::model::{Error, ErrorKind, WarningKind};
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;
use crate::read::spelling::quote;

/// `type octile`, or any other type above a height or a width.
pub(super) fn begins(head: &[Line]) -> bool {
    fn value<'a>(line: Option<&'a Line>, key: &str) -> Option<&'a [u8]> {
        let rest = line?.bytes.trim_ascii_start().strip_prefix(key.as_bytes())?;
        rest.first()?.is_ascii_whitespace().then(|| rest.trim_ascii())
    }
    let has_size = ["height", "width"].iter().any(|key| value(head.get(1), key).is_some());
    value(head.first(), "type").is_some_and(|name| name == b"octile" || has_size)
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
            ([key, name], ..) if key.text == "type" && !has_type => {
                has_type = true;
                if name.text != "octile" {
                    let cause = format!(
                        "the MovingAI type {} is not `octile`, and may mean other cells",
                        quote(name.text)
                    );
                    if sheet.reader.format.is_none() {
                        return Err(
                            Error::new(ErrorKind::Ambiguous, cause).at(line.number, name.column())
                        );
                    }
                    sheet.warn(WarningKind::Doubtful, line.number, &cause);
                }
            }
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
    let mut water = None;
    header.read_rows(lines, sheet, Layout::Joined, |row| {
        water = water.or_else(|| memchr::memchr(b'W', &row.bytes).map(|_| row.number));
    })?;
    if let Some(line) = water.filter(|_| !sheet.symbols.legend.defines("W")) {
        let warning = "water (`W`) is read as a wall, though MovingAI lets a walker cross it \
                       from other water; a rule such as `W=solid` settles it";
        sheet.warn(WarningKind::Doubtful, line, warning);
    }
    Ok(())
}
