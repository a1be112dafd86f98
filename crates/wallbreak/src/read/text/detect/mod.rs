//! Step one: finds the [`Form`] of a map, and takes away what stands above its cells. What is
//! skipped gets a warning, and what could be read in two ways is refused.

mod drawing;
mod format;
mod headings;
mod opening;
mod titles;

use super::form::{Form, Table};
use super::header::Header;
use crate::model::Error;
use crate::read::lines::{Line, Lines};
use crate::read::{Format, sheet::Sheet};

/// Leaves `sheet` ready for the format that was found.
pub(super) fn form(lines: &mut Lines, sheet: &mut Sheet) -> Result<Form, Error> {
    let (reader, head) = (sheet.reader, lines.peek()?);
    let may_be_matrix = matches!(reader.format, None | Some(Format::Matrix));
    if let Some(above) = head.iter().position(begins_printout).filter(|_| may_be_matrix) {
        let line = head[..above].last().map_or(1, |labels| labels.number);
        sheet.skip(line, "skipped the row and column labels of R's printout");
        return (0..above).try_for_each(|_| lines.take().map(drop)).map(|()| Form::Printout);
    }
    if let Some(opening) = opening::find(head, &reader.legend)
        && (may_be_matrix || opening.holds_strings && reader.format == Some(Format::Ascii))
    {
        return Ok(Form::List(opening));
    }
    let titles = titles::count(head, &reader.legend);
    let format = reader.format.map_or_else(|| format::of(&head[titles..], &reader.legend), Ok)?;
    sheet.set_format(format);
    let title = titles::skip(lines, titles, sheet)?;
    titles::check_bars(lines.peek()?, sheet)?;
    titles::check_frame(lines.peek()?, sheet)?;
    Ok(match format {
        Format::Contest => {
            let header = Header::read(lines, sheet)?;
            Form::Contest(header, format::layout(lines.peek()?, &reader.legend))
        }
        Format::Ascii => Form::Drawing(drawing::find(lines, sheet)?),
        Format::MovingAi => Form::MovingAi,
        _ => Form::Table(table(lines, sheet, title.as_ref())?),
    })
}

fn begins_printout(line: &Line) -> bool {
    let cells = line.bytes.trim_ascii_start().strip_prefix(b"[1,] ").unwrap_or_default();
    cells.trim_ascii().first().is_some_and(|byte| !b"[],#".contains(byte))
}

/// `title` is the line that was skipped just above, if any.
fn table(lines: &mut Lines, sheet: &mut Sheet, title: Option<&Line>) -> Result<Table, Error> {
    let legend = sheet.symbols.legend;
    let (layout, mut empty_row) = (format::layout(lines.peek()?, legend), None);
    let is_empty = |line: &Line| layout.is_empty_row(&line.bytes, legend);
    while lines.peek()?.first().is_some_and(is_empty) {
        empty_row = empty_row.or(lines.take()?.map(|line| line.number));
    }
    let head = lines.peek()?;
    let head = &head[..head.iter().position(is_empty).unwrap_or(head.len())];
    let layout = format::layout(head, legend);
    let headings = headings::find(head, title, layout, sheet)?;
    if headings.header_row {
        lines.take()?;
    }
    Ok(Table { layout, has_index: headings.index_column, empty_row })
}
