//! Maps written as text. They have no signature, so the format is told from the first lines.

mod ascii;
mod captions;
mod contest;
mod detect;
mod drawn;
mod fields;
mod foreign;
mod headings;
mod list;
mod matrix;
mod movingai;
mod printout;
mod prose;
mod rows;
mod titles;

use std::io::BufRead;

pub(super) use foreign::refuse as refuse_foreign;

use crate::model::{Error, ErrorKind, WarningKind};
use crate::read::format::Format;
use crate::read::lines::Lines;
use crate::read::map::Map;
use crate::read::maze;
use crate::read::options::MapReader;
use crate::read::sheet::Sheet;

/// Looking for a maze in a larger `ascii` map would take longer than reading and searching it.
const LARGEST_CHECKED: usize = 1 << 18;

/// A short input gets a small buffer.
pub(super) fn read(
    input: &mut dyn BufRead,
    reader: &MapReader,
    is_short: bool,
) -> Result<Map, Error> {
    let lines = &mut Lines::new(input, reader.max_cells, is_short);
    if reader.legend.defines("") {
        lines.keep_trailing_tabs();
    }
    if reader.maze {
        if reader.format.is_some_and(|format| format != Format::Ascii) {
            let cause = "only a picture or a drawing in characters can be read as a maze";
            return Err(Error::new(ErrorKind::Ambiguous, cause));
        }
        let mut sheet = Sheet::new(reader, Format::Ascii);
        drawn::read(lines, &mut sheet)?;
        return sheet.finish();
    }
    let is_drawn = drawn::begins(lines.peek()?);
    let note = "this looks like a drawn maze; read character by character: ";
    let mut map = read_cells(lines, reader).map_err(|error| {
        if is_drawn && is_about_content(&error) {
            error.after(note).diagnosed(WarningKind::DrawnMaze)
        } else {
            error
        }
    })?;
    let is_small = map.grid.rows() * map.grid.cols() <= LARGEST_CHECKED;
    if is_drawn || map.format == Format::Ascii && is_small {
        map.warnings.extend(maze::advice(&map.grid));
    }
    Ok(map)
}

fn read_cells(lines: &mut Lines, reader: &MapReader) -> Result<Map, Error> {
    let head = lines.peek()?;
    let is_writing = foreign::is_writing(head, &reader.legend);
    let mut sheet = Sheet::new(reader, Format::Matrix);
    let may_be_matrix = matches!(reader.format, None | Some(Format::Matrix));
    let printout = printout::find(head).filter(|_| may_be_matrix);
    let opening = list::find(head, &reader.legend).filter(|opening| {
        may_be_matrix || opening.holds_strings && reader.format == Some(Format::Ascii)
    });
    // Around rows in brackets or below a header, words are to be expected.
    let is_announced = opening.is_some_and(|opening| opening.holds_rows) || movingai::begins(head);
    let outcome = match (printout, opening) {
        (Some(above), _) => printout::read(lines, &mut sheet, above),
        (_, Some(opening)) => list::read(lines, &mut sheet, opening),
        _ => read_lines(lines, &mut sheet),
    };
    match outcome {
        Err(error)
            if is_writing && !is_announced && sheet.rows() == 0 && is_about_content(&error) =>
        {
            Err(foreign::no_map("it reads like prose or code"))
        }
        Ok(())
            if is_writing
                && opening.is_none()
                && sheet.format == Format::Ascii
                && reader.legend.other.is_some()
                && sheet.warnings.is_empty() =>
        {
            sheet.warn(
                WarningKind::Doubtful,
                1,
                "this reads like prose or code, and not like a map; it is read as cells",
            );
            sheet.finish()
        }
        _ => outcome.and_then(|()| sheet.finish()),
    }
}

fn is_about_content(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::UnknownSymbol | ErrorKind::InvalidMap | ErrorKind::Ambiguous)
}

/// Reads the formats that give each row a line.
fn read_lines(lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    let (reader, head) = (sheet.reader, lines.peek()?);
    let titles = titles::count(head, &reader.legend);
    let format =
        reader.format.map_or_else(|| detect::format(&head[titles..], &reader.legend), Ok)?;
    *sheet = Sheet::new(reader, format);
    let title = titles::skip(lines, titles, sheet)?;
    captions::check_frame(lines.peek()?, sheet)?;
    match format {
        Format::Contest => contest::read(lines, sheet),
        Format::Ascii => ascii::read(lines, sheet),
        Format::MovingAi => movingai::read(lines, sheet),
        _ => matrix::read(lines, sheet, title.as_ref()),
    }
}
