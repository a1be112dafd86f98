//! The `matrix` format as rows of values: joined, spaced or separated. For brackets see `list`.

use super::fields::{Layout, SEPARATORS, is_bare_separators};
use super::headings;
use crate::model::{Error, ErrorKind};
use crate::read::legend::Legend;
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;

/// `title` is the line that was skipped just above, if any.
pub(super) fn read(
    lines: &mut Lines,
    sheet: &mut Sheet,
    title: Option<&Line>,
) -> Result<(), Error> {
    let legend = sheet.symbols.legend;
    // A spreadsheet writes an empty row as its separators.
    let is_empty = |line: &Line| is_bare_separators(&line.bytes, legend);
    while lines.peek()?.first().is_some_and(is_empty) {
        lines.take()?;
    }
    let head = lines.peek()?;
    let head = &head[..head.iter().position(is_empty).unwrap_or(head.len())];
    let layout = layout(head, legend);
    let headings = headings::find(head, title, layout, sheet)?;
    if headings.header_row {
        lines.take()?;
    }

    let (mut line, mut spacing, mut empty_row) = (Line::default(), Spacing::default(), None);
    while lines.read(&mut line)? {
        if is_empty(&line) {
            empty_row.get_or_insert(line.number);
            continue;
        }
        if let Some(number) = empty_row {
            return Err(Error::new(ErrorKind::InvalidMap, "this row is empty").at(number, 1));
        }
        spacing.check(line.number)?;
        if headings.index_column {
            sheet.add_row(layout.split(&line.text()).skip(1), &line)?;
        } else {
            sheet.add_line(&line, layout)?;
        }
    }
    Ok(())
}

pub(super) fn layout(rows: &[Line], legend: &Legend) -> Layout {
    match (separator(rows, legend), rows.first()) {
        (Some(separator), _) => Layout::Separated(separator),
        (None, Some(row)) => Layout::of_digits(&row.text(), legend),
        (None, None) => Layout::Joined,
    }
}

/// What stands between the cells of the first row, other than spaces.
pub(super) fn separator(rows: &[Line], legend: &Legend) -> Option<char> {
    let row = rows.iter().find(|row| !is_bare_separators(&row.bytes, legend))?.text();
    // A tab in front is indentation, and a separator behind parts nothing.
    let row = row.trim_start().trim_end_matches(SEPARATORS);
    SEPARATORS.into_iter().find(|&c| row.contains(c) && !legend.defines(&c.to_string()))
}

/// Without a header to count the rows, a blank line between them may hide a lost row or a second
/// map. Only even spacing throughout is safe.
#[derive(Default)]
pub(super) struct Spacing {
    last_line: Option<usize>,
    step: Option<usize>,
}

impl Spacing {
    /// Allows no blank lines at all.
    pub fn single() -> Self {
        Self { last_line: None, step: Some(1) }
    }

    pub fn check(&mut self, line: usize) -> Result<(), Error> {
        let Some(last) = self.last_line.replace(line) else { return Ok(()) };
        let step = *self.step.get_or_insert(line - last);
        if step == line - last {
            return Ok(());
        }
        let blank = if line - last > step { last + 1 } else { last - 1 };
        let cause = "a blank line inside the map; is a row missing, or does a second map follow?";
        Err(Error::new(ErrorKind::InvalidMap, cause).at(blank, 1))
    }
}
