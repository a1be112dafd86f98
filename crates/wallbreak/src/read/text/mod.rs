//! Maps written as text, in three steps that do not call each other: `detect` makes every guess,
//! `parse` makes none, and `diagnose` changes no cell. The files beside them are shared.

mod detect;
mod diagnose;
mod drawn;
mod fields;
mod form;
mod header;
mod parse;
mod tokens;

use std::io::BufRead;

use crate::model::Error;
use crate::read::{Format, Map, MapReader, Settings, lines::Lines, sheet::Sheet};

/// A short input gets a small buffer.
pub(super) fn read(
    input: &mut dyn BufRead,
    reader: &MapReader,
    is_short: bool,
) -> Result<Map, Error> {
    let lines = &mut Lines::new(input, reader.max_cells, is_short).for_cells(&reader.legend);
    let mut sheet = Sheet::new(reader, if reader.maze { Format::Ascii } else { Format::Matrix });
    if let Some(first) = lines.peek()?.first()
        && let Some(settings) =
            Settings::parse(&first.text()).map_err(|e| e.on_line(first.number))?
    {
        sheet.settings = settings;
        lines.take()?;
    }
    if reader.maze {
        if reader.format.is_some_and(|format| format != Format::Ascii) {
            let cause = "only a picture or a drawing in characters can be read as a maze";
            return Err(sheet.ambiguity(cause));
        }
        drawn::read(lines, &mut sheet)?;
        return sheet.finish();
    }
    let mut evidence = diagnose::Evidence::of(lines.peek()?);
    let outcome = detect::form(lines, &mut sheet).and_then(|form| {
        evidence.form = Some(form);
        parse::read(form, lines, &mut sheet, |row, sheet| evidence.rows.see(form, row, sheet))
    });
    match outcome {
        Ok(()) => evidence.review(sheet),
        Err(error) => Err(evidence.explain(error, &sheet)),
    }
}
