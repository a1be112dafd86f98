//! The header of the `movingai` format: `type octile`, `height N`, `width M` and `map`.

use crate::model::{Error, ErrorKind, WarningKind};
use crate::read::text::fields::{Field, Layout};
use crate::read::text::header::{Header, parse_side};
use crate::read::{invalid, lines::Lines, sheet::Sheet, spelling::quote};

pub(super) fn header(lines: &mut Lines, sheet: &mut Sheet) -> Result<Header, Error> {
    let (mut has_type, mut rows, mut cols) = (false, None, None);
    loop {
        let expected = match (has_type, rows, cols) {
            (false, ..) => "`type octile`",
            (_, None, _) => "`height` and a number",
            (_, _, None) => "`width` and a number",
            _ => "`map`",
        };
        let fault =
            |found: &str, line| invalid(format!("expected {expected}, but {found}")).at(line, 1);
        let line = lines.take()?.ok_or_else(|| fault("the input ends", lines.end()))?;
        let text = line.text();
        let words: Vec<_> = Layout::Spaced.split(&text).take(3).collect();
        match (&words[..], rows, cols) {
            ([key, name], ..) if key.text == "type" && !has_type => {
                has_type = true;
                if name.text != "octile" {
                    refuse_type(*name, line.number, sheet)?;
                }
            }
            ([key, side], None, _) if key.text == "height" && has_type => {
                rows = Some(parse_side(*side, line.number)?);
            }
            ([key, side], _, None) if key.text == "width" && has_type => {
                cols = Some(parse_side(*side, line.number)?);
            }
            ([key], Some(rows), Some(cols)) if key.text == "map" => {
                return Header::exact(rows, cols, line.number, sheet);
            }
            _ => return Err(fault(&format!("found {}", quote(&text)), line.number)),
        }
    }
}

/// Where the format was named, this only warns.
fn refuse_type(name: Field, line: usize, sheet: &mut Sheet) -> Result<(), Error> {
    let (column, name) = (name.column(), quote(name.text));
    let cause = format!("the MovingAI type {name} is not `octile`, and may mean other cells");
    sheet.warn(WarningKind::Doubtful, line, &cause);
    sheet.reader.format.map(drop).ok_or(Error::new(ErrorKind::Ambiguous, cause).at(line, column))
}
