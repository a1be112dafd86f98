//! The `matrix` format as rows of values: joined, spaced or separated. For brackets see `list`.

use super::captions;
use super::fields::{Layout, SEPARATORS, is_bare_separators};
use super::headings;
use crate::model::{Error, ErrorKind, WarningKind};
use crate::read::legend::Legend;
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;
use crate::read::symbols::empty_cell;

/// `title` is the line that was skipped just above, if any.
pub(super) fn read(
    lines: &mut Lines,
    sheet: &mut Sheet,
    title: Option<&Line>,
) -> Result<(), Error> {
    let legend = sheet.symbols.legend;
    let is_sparse = matches!(layout(lines.peek()?, legend), Layout::Sparse(_));
    // A spreadsheet writes an empty row as its separators.
    let is_empty = |line: &Line| !is_sparse && is_bare_separators(&line.bytes, legend);
    let mut blanks = Blanks::default();
    while lines.peek()?.first().is_some_and(is_empty) {
        blanks.first = blanks.first.or(lines.take()?.map(|line| line.number));
    }
    let head = lines.peek()?;
    let head = &head[..head.iter().position(is_empty).unwrap_or(head.len())];
    let layout = layout(head, legend);
    let headings = headings::find(head, title, layout, sheet)?;
    if headings.header_row {
        lines.take()?;
    }

    let first = lines.peek()?.first().cloned().unwrap_or_default();
    let mut expects_numbers = legend.other.is_some()
        && !headings.index_column
        && !captions::has_words(&first, layout, sheet);
    let (mut line, mut spacing, mut empty_row) = (Line::default(), Spacing::default(), None);
    while lines.read(&mut line)? {
        if is_empty(&line) {
            empty_row.get_or_insert(line.number);
            continue;
        }
        if let Some(number) = empty_row {
            let cause = "this row is empty; a rule such as `empty=open` would define its cells";
            return Err(Error::unknown_symbol("empty", cause).at(number, 1));
        }
        spacing.check(line.number)?;
        if expects_numbers && captions::has_words(&line, layout, sheet) {
            expects_numbers = false;
            sheet.warn(
                WarningKind::Doubtful,
                line.number,
                "this row has words among the numbers; they are read as cells",
            );
        }
        blanks.look_at(&line, layout, sheet);
        let added = if headings.index_column {
            sheet.add_row(layout.split(&line.text()).skip(1), &line)
        } else {
            sheet.add_line(&line, layout)
        };
        added.map_err(|error| blame_empty_cells(error, &first, &line, layout))?;
    }
    if let Some(line) = blanks
        .first
        .or(empty_row)
        .filter(|_| !blanks.has_ground && !is_sparse && layout != Layout::Joined)
    {
        let warning = "skipped empty cells at the edge of a map that has no open cell; \
                       the rule `empty=open` would keep them";
        sheet.warn(WarningKind::Skipped, line, warning);
    }
    if legend.other.is_some()
        && layout != Layout::Joined
        && captions::is_size(&first, layout, sheet)
    {
        sheet.warn(
            WarningKind::Doubtful,
            first.number,
            "this row looks like the size of the map; it is read as cells",
        );
    }
    if layout == Layout::Joined && first.bytes.len() > 1 && legend.defines(&first.text()) {
        sheet.warn(
            WarningKind::Doubtful,
            first.number,
            "each digit is read as a cell, though a range covers the whole number",
        );
    }
    Ok(())
}

/// Empty cells at the edges are skipped, which is wrong if they were the map's open ground.
#[derive(Default)]
struct Blanks {
    /// The first line that has some.
    first: Option<usize>,
    has_ground: bool,
}

impl Blanks {
    fn look_at(&mut self, line: &Line, layout: Layout, sheet: &Sheet) {
        if self.has_ground || layout == Layout::Joined {
            return;
        }
        let text = line.text();
        self.has_ground = layout.split(&text).any(|field| sheet.symbols.is_ground(field.text));
        self.first = self.first.or(text.ends_with(SEPARATORS).then_some(line.number));
    }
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

pub(super) fn layout(rows: &[Line], legend: &Legend) -> Layout {
    match (separator(rows, legend), rows.first()) {
        (Some(separator), _) if has_empty_cells(rows, legend) => Layout::Sparse(separator),
        (Some(separator), _) => Layout::Separated(separator),
        (None, Some(row)) => Layout::of_digits(&row.text(), legend),
        (None, None) => Layout::Joined,
    }
}

/// Whether the rule for `empty` means empty fields, and not that word in the map.
fn has_empty_cells(rows: &[Line], legend: &Legend) -> bool {
    legend.defines("") && !rows.iter().any(|row| row.text().contains("empty"))
}

/// What stands between the cells of the first row, other than spaces.
pub(super) fn separator(rows: &[Line], legend: &Legend) -> Option<char> {
    let find = |row: &str| {
        SEPARATORS.into_iter().find(|&c| row.contains(c) && !legend.defines(&c.to_string()))
    };
    if has_empty_cells(rows, legend) {
        return find(&rows.first()?.text());
    }
    let mut rows =
        rows.iter().filter(|row| !is_bare_separators(&row.bytes, legend)).map(Line::text);
    // A tab in front is indentation, and a separator behind parts nothing.
    let inside = |row: &str| find(row.trim_start().trim_end_matches(SEPARATORS));
    let first = rows.next()?;
    // The first row may end in empty cells behind its first.
    inside(&first).or_else(|| find(&first).filter(|&c| rows.any(|row| inside(&row) == Some(c))))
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
