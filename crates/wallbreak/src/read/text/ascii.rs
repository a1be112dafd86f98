//! The `ascii` format: one character a cell, perhaps under a size as in `contest`.
//!
//! What a space means depends on the whole drawing, so the lines are held until the last is in.

use super::captions;
use super::contest::Header;
use super::detect::has_size_header;
use super::fields::{Field, Layout};
use super::matrix::Spacing;
use crate::model::{Error, Grid, WarningKind};
use crate::read::lines::{Line, Lines, out_of_memory};
use crate::read::sheet::Sheet;

pub(super) fn read(lines: &mut Lines, sheet: &mut Sheet) -> Result<(), Error> {
    let head = lines.peek()?;
    // Digits that the legend defines are a row here, even if they look like a size.
    let is_row = |line: &Line| {
        Layout::Joined.split(&line.text()).all(|field| sheet.symbols.defined(field.text).is_some())
    };
    let has_header =
        !head.first().is_some_and(is_row) && has_size_header(head, sheet.symbols.legend)?;
    let header = if has_header { Some(Header::read(lines, sheet)?) } else { None };

    let (mut rows, mut shape) = (Vec::new(), Shape::default());
    while let Some(line) = lines.take()? {
        shape.measure(&line.text());
        Grid::check_size(rows.len() + 1, shape.cols(), sheet.reader.max_cells)
            .map_err(|error| error.at(line.number, 1))?;
        rows.try_reserve(1).map_err(|_| out_of_memory())?;
        rows.push(line);
    }
    let (Some(first), Some(mut indent)) = (rows.first(), shape.indent) else {
        return header.map_or(Ok(()), |header| header.check(sheet, lines.end()));
    };
    if header.is_none() {
        captions::check_drawing(&rows, sheet)?;
    }
    let step =
        if shape.has_separators() && skips_blank_columns(&rows, &shape, header.as_ref(), sheet) {
            2
        } else {
            1
        };
    let has_space = |row: &Line| {
        row.bytes.contains(&b' ') && row.text().chars().skip(indent).step_by(step).any(|c| c == ' ')
    };
    let mut spaces_are_cells = rows.iter().any(has_space);
    if indent > 0 && step == 1 {
        if spaces_are_cells || !rows.iter().any(|row| row.bytes.contains(&b'.')) {
            sheet.doubt("every row begins with a space, which may be indentation", first.number)?;
            (indent, spaces_are_cells) = (0, true);
        } else {
            sheet.warn(
                WarningKind::Skipped,
                first.number,
                "skipped the spaces in front of every row",
            );
        }
    }

    // Where spaces are cells, a blank line could be a row of them.
    let mut spacing = if spaces_are_cells { Spacing::single() } else { Spacing::default() };
    let padded = if spaces_are_cells { (shape.width - indent).div_ceil(step) } else { 0 };
    let layout = if step == 1 { Layout::Joined } else { Layout::Spaced };
    for row in rows {
        if header.is_none() {
            spacing.check(row.number)?;
        }
        // The first row sets the width, and may need padding for that.
        if sheet.rows() > 0
            && sheet.add_plain_row(&row.bytes[indent..], layout.separator(), row.number)?
        {
            continue;
        }
        let text = row.text();
        let cells = || Layout::Joined.split(&text).skip(indent).step_by(step);
        let missing = if padded > 0 { padded - cells().count() } else { 0 };
        let padding = std::iter::repeat_n(Field { text: " ", before: &text }, missing);
        sheet.add_row(cells().chain(padding), &row)?;
    }
    header.map_or(Ok(()), |header| header.check(sheet, lines.end()))
}

/// Blank columns between drawn ones are separators, or else corridors.
fn skips_blank_columns(
    rows: &[Line],
    shape: &Shape,
    header: Option<&Header>,
    sheet: &mut Sheet,
) -> bool {
    if shape.cols() == 1 {
        return true;
    }
    if let Some(header) = header {
        return header.fits(rows.len(), shape.cols());
    }
    let is_ground = |field: Field| field.text != " " && sheet.symbols.is_ground(field.text);
    let draws_its_ground = rows.iter().any(|row| Layout::Joined.split(&row.text()).any(is_ground));
    let advice = match (draws_its_ground, sheet.symbols.legend.defines(" ")) {
        (true, false) => return true,
        (false, true) => return false,
        (false, false) => "; the rule `space=open` would make them corridors",
        (true, true) => ", which the rule for `space` does not cover",
    };
    sheet.warn(
        WarningKind::Doubtful,
        rows[0].number,
        &format!("every second column is blank, and its spaces are read as separators{advice}"),
    );
    true
}

/// What the lines so far have in common, counted in characters.
#[derive(Default)]
struct Shape {
    indent: Option<usize>,
    width: usize,
    /// Whether anything is drawn in an even column, and in an odd one.
    drawn: [bool; 2],
}

impl Shape {
    fn measure(&mut self, line: &str) {
        let indent = line.len() - line.trim_start_matches(' ').len();
        self.indent = Some(self.indent.map_or(indent, |least| least.min(indent)));
        self.width = self.width.max(line.chars().count());
        if self.has_separators() || self.drawn == [false; 2] {
            for (column, char) in line.chars().enumerate() {
                self.drawn[column % 2] |= char != ' ';
            }
        }
    }

    fn has_separators(&self) -> bool {
        self.drawn[0] != self.drawn[1]
    }

    fn cols(&self) -> usize {
        let width = self.width - self.indent.unwrap_or(0);
        if self.has_separators() { width.div_ceil(2) } else { width }
    }
}
