//! Finds which characters of a drawing are cells. What a space means depends on all of its lines.

use super::{format::has_size_header, titles};
use crate::model::{Error, Grid};
use crate::read::lines::{Line, Lines};
use crate::read::sheet::Sheet;
use crate::read::text::fields::{Field, Layout};
use crate::read::text::{form::Drawing, header::Header};

pub(super) fn find(lines: &mut Lines, sheet: &mut Sheet) -> Result<Drawing, Error> {
    let head = lines.peek()?;
    // Digits that the legend defines are a row here, even if they look like a size.
    let is_row = |line: &Line| {
        Layout::Joined.split(&line.text()).all(|field| sheet.symbols.defined(field.text).is_some())
    };
    let has_header =
        !head.first().is_some_and(is_row) && has_size_header(head, sheet.symbols.legend)?;
    let header = if has_header { Some(Header::read(lines, sheet)?) } else { None };

    let mut shape = Shape::default();
    let rows = lines.peek_all(|line, rows| {
        shape.measure(&line.text());
        Grid::check_size(rows, shape.cols(), sheet.reader.max_cells)
    })?;
    if header.is_none() {
        titles::check_drawing(rows, sheet)?;
    }
    let is_spaced = shape.has_separators() && skips_blank_columns(rows, &shape, header, sheet)?;
    let (mut indent, step) = (shape.indent.unwrap_or(0), 1 + usize::from(is_spaced));
    let has_space = |row: &Line| {
        row.bytes.contains(&b' ') && row.text().chars().skip(indent).step_by(step).any(|c| c == ' ')
    };
    let mut spaces_are_cells = rows.iter().any(has_space);
    if indent > 0 && step == 1 {
        if spaces_are_cells || !rows.iter().any(|row| row.bytes.contains(&b'.')) {
            let cause = "every row begins with a space, which may be indentation";
            sheet.doubt(cause, rows[0].number)?;
            (indent, spaces_are_cells) = (0, true);
        } else {
            sheet.skip(rows[0].number, "skipped the spaces in front of every row");
        }
    }
    let padded = spaces_are_cells.then(|| (shape.width - indent).div_ceil(step));
    Ok(Drawing { header, indent, step, padded })
}

/// Blank columns between drawn ones are separators, or else corridors.
fn skips_blank_columns(
    rows: &[Line],
    shape: &Shape,
    header: Option<Header>,
    sheet: &Sheet,
) -> Result<bool, Error> {
    if shape.cols() == 1 {
        return Ok(true);
    }
    if let Some(header) = header {
        return Ok(header.rows_for(shape.cols()) == Some(rows.len()));
    }
    let is_ground = |field: Field| field.text != " " && sheet.symbols.is_ground(field.text);
    let draws_its_ground = rows.iter().any(|row| Layout::Joined.split(&row.text()).any(is_ground));
    let cause = "every second column is blank; naming the format reads the spaces as separators";
    let error = match (draws_its_ground, sheet.symbols.legend.defines(" ")) {
        (true, false) => return Ok(true),
        (false, true) => return Ok(false),
        _ if !sheet.is_guessing() => return Ok(true),
        (false, false) => sheet
            .ambiguity(format!("{cause}, and the rule `space=open` as corridors"))
            .about("space"),
        (true, true) => sheet.ambiguity(format!("{cause}, and a header with the size as cells")),
    };
    Err(error.on_line(rows[0].number))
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
