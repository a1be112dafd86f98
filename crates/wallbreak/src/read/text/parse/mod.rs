//! Step two: reads the cells of a map whose [`Form`] is known, and stops at the first fault.

mod list;
mod movingai;
mod rows;

use super::fields::{Field, Layout};
use super::form::{Drawing, Form, Table};
use super::header::Header;
use crate::model::{Error, count, size};
use crate::read::lines::{Line, Lines};
use crate::read::{invalid, sheet::Sheet, symbols::empty_cell};

/// `watch` is shown the rows of a table or of a MovingAI map.
pub(super) fn read(
    form: Form,
    lines: &mut Lines,
    sheet: &mut Sheet,
    watch: impl FnMut(&Line, &Sheet),
) -> Result<(), Error> {
    match form {
        Form::Contest(header, layout) => sized(header, layout, lines, sheet, |_, _| {}),
        Form::MovingAi => {
            sized(movingai::header(lines, sheet)?, Layout::Joined, lines, sheet, watch)
        }
        Form::Table(form) => table(form, lines, sheet, watch),
        Form::Printout => printout(lines, sheet),
        Form::List(opening) => list::read(lines, sheet, opening),
        Form::Drawing(form) => drawing(form, lines, sheet),
    }
}

/// Stops at the first row that does not fit the header.
fn sized(
    header: Header,
    layout: Layout,
    lines: &mut Lines,
    sheet: &mut Sheet,
    mut watch: impl FnMut(&Line, &Sheet),
) -> Result<(), Error> {
    lines.expect_plain_spaces();
    let (mut line, mut rows) = (Line::default(), header.rows);
    while lines.read(&mut line)? {
        if sheet.rows() == rows {
            let read = size(rows, sheet.cols().unwrap_or(0));
            let found = format!("more follows {read}; a second map needs a file of its own");
            return Err(header.mismatch(&found).at(line.number, 1));
        }
        watch(&line, sheet);
        sheet.add_line(&line, layout)?;
        if let (1, Some(cols)) = (sheet.rows(), sheet.cols()) {
            rows = header.rows_for(cols).ok_or_else(|| {
                let found = format!("this row has {}", count(cols, "cell"));
                header.mismatch(&found).at(line.number, cols.min(header.cols) + 1)
            })?;
        }
    }
    header.check(sheet, lines.end())
}

fn table(
    Table { layout, has_index, .. }: Table,
    lines: &mut Lines,
    sheet: &mut Sheet,
    mut watch: impl FnMut(&Line, &Sheet),
) -> Result<(), Error> {
    let first = lines.peek()?.first().cloned().unwrap_or_default();
    let (mut line, mut spacing, mut empty_row) = (Line::default(), Spacing::default(), None);
    while lines.read(&mut line)? {
        watch(&line, sheet);
        if layout.is_empty_row(&line.bytes, sheet.symbols.legend) {
            empty_row.get_or_insert(line.number);
            continue;
        }
        if let Some(number) = empty_row {
            return Err(Error::unknown_symbol("empty", "this row is empty").at(number, 1));
        }
        spacing.check(line.number)?;
        let added = if has_index {
            sheet.add_row(layout.split(&line.text()).skip(1), &line)
        } else {
            sheet.add_line(&line, layout)
        };
        added.map_err(|error| blame_empty_cells(error, &first, &line, layout))?;
    }
    Ok(())
}

/// Two rows that differ in length only by their empty cells are no ragged map.
fn blame_empty_cells(error: Error, first: &Line, line: &Line, layout: Layout) -> Error {
    let Layout::Separated(separator) = layout else { return error };
    let cells = |row: &Line| layout.split(&row.text()).count();
    let fields = |row: &Line| row.text().split(separator).count();
    // Trailing tabs are gone with the white space.
    if cells(first) == cells(line) || separator != '\t' && fields(first) != fields(line) {
        return error;
    }
    let shorter = if cells(first) < cells(line) { first } else { line };
    let text = shorter.text();
    let blank = Layout::Sparse(separator).split(&text).nth(cells(shorter));
    empty_cell().at(shorter.number, blank.map_or(text.chars().count() + 1, |field| field.column()))
}

fn printout(lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    while let Some(line) = lines.take()? {
        let text = line.text();
        let mut fields = Layout::Spaced.split(&text);
        if fields.next().is_none_or(|label| label.text != format!("[{},]", sheet.rows() + 1)) {
            let cause = "R has wrapped or cut its printout here; save the matrix with `write.csv`";
            return Err(invalid(cause).at(line.number, 1));
        }
        sheet.add_row(fields, &line)?;
    }
    Ok(())
}

fn drawing(form: Drawing, lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    let Drawing { header, indent, step, padded } = form;
    // Where spaces are cells, a blank line could be a row of them.
    let mut spacing = Spacing { last_line: None, step: padded.map(|_| 1) };
    let separator = (step > 1).then_some(b' ');
    while let Some(row) = lines.take()? {
        if header.is_none() {
            spacing.check(row.number)?;
        }
        // The first row sets the width, and may need padding for that.
        if sheet.rows() > 0 && sheet.add_plain_row(&row.bytes[indent..], separator, row.number)? {
            continue;
        }
        let text = row.text();
        let cells = || Layout::Joined.split(&text).skip(indent).step_by(step);
        let missing = padded.map_or(0, |width| width - cells().count());
        let padding = std::iter::repeat_n(Field { text: " ", before: &text }, missing);
        sheet.add_row(cells().chain(padding), &row)?;
    }
    header.map_or(Ok(()), |header| header.check(sheet, lines.end()))
}

/// Without a header to count the rows, a blank line between them may hide a lost row or a second
/// map. Only even spacing throughout is safe.
#[derive(Default)]
struct Spacing {
    last_line: Option<usize>,
    step: Option<usize>,
}

impl Spacing {
    fn check(&mut self, line: usize) -> Result<(), Error> {
        let Some(last) = self.last_line.replace(line) else { return Ok(()) };
        let step = *self.step.get_or_insert(line - last);
        if step == line - last {
            return Ok(());
        }
        let blank = if line - last > step { last + 1 } else { last - 1 };
        let cause = "a blank line inside the map; is a row missing, or does a second map follow?";
        Err(invalid(cause).at(blank, 1))
    }
}
