//! Maps written as text. They have no signature, so the format is told from the first lines.

mod ascii;
mod contest;
mod detect;
mod fields;
mod headings;
mod list;
mod matrix;
mod movingai;
mod rows;
mod titles;

use std::io::BufRead;

use crate::model::Error;
use crate::read::format::Format;
use crate::read::lines::Lines;
use crate::read::map::Map;
use crate::read::options::MapReader;
use crate::read::sheet::Sheet;

/// A short input gets a small buffer.
pub(super) fn read(
    input: &mut dyn BufRead,
    reader: &MapReader,
    is_short: bool,
) -> Result<Map, Error> {
    let lines = &mut Lines::new(input, reader.max_cells, is_short);
    let head = lines.peek()?;
    if matches!(reader.format, None | Some(Format::Matrix)) && list::begins(head, &reader.legend) {
        let mut sheet = Sheet::new(reader, Format::Matrix);
        list::read(lines, &mut sheet)?;
        return sheet.finish();
    }
    let titles = titles::count(head, &reader.legend);
    let format =
        reader.format.map_or_else(|| detect::format(&head[titles..], &reader.legend), Ok)?;
    let mut sheet = Sheet::new(reader, format);
    let title = titles::skip(lines, titles, &mut sheet)?;
    match format {
        Format::Contest => contest::read(lines, &mut sheet),
        Format::Ascii => ascii::read(lines, &mut sheet),
        Format::MovingAi => movingai::read(lines, &mut sheet),
        _ => matrix::read(lines, &mut sheet, title.as_ref()),
    }?;
    sheet.finish()
}
