//! The header of the `movingai` format: `type octile`, `height N`, `width M` and `map`.

use crate::model::Error;
use crate::read::text::fields::Layout;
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
                if name.text != "octile" && sheet.reader.format.is_none() {
                    let cause = format!(
                        "the MovingAI type {} is not `octile`, and may mean other cells",
                        quote(name.text)
                    );
                    return Err(sheet.ambiguity(cause).at(line.number, name.column()));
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
