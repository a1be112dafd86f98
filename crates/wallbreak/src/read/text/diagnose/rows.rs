//! Rows that were read without a fault, but may have been meant otherwise.

use std::ops::Range;

use crate::model::Error;
use crate::read::spelling::{is_value, whole_number};
use crate::read::text::fields::{Layout, SEPARATORS};
use crate::read::text::form::{Form, Table};
use crate::read::{lines::Line, sheet::Sheet};

/// What the rows have shown. Each number is the first line with such a thing.
#[derive(Default)]
pub(in crate::read::text) struct Notes {
    first: Option<Line>,
    /// Each run of it that no rule names, as a row and its columns.
    pub(super) water: Vec<(usize, Range<usize>)>,
    words: Option<usize>,
    empty_edge: Option<usize>,
    has_ground: bool,
}

impl Notes {
    pub fn see(&mut self, form: Form, row: &Line, sheet: &Sheet) {
        let Form::Table(Table { layout, .. }) = form else {
            return self.see_water(row, sheet);
        };
        self.first.get_or_insert_with(|| row.clone());
        if self.words.is_none() && sheet.symbols.legend.other.is_some() {
            self.words = has_words(row, layout, sheet).then_some(row.number);
        }
        if !self.has_ground && layout != Layout::Joined {
            let text = row.text();
            self.has_ground = layout.split(&text).any(|field| sheet.symbols.is_ground(field.text));
            self.empty_edge = self.empty_edge.or(text.ends_with(SEPARATORS).then_some(row.number));
        }
    }

    fn see_water(&mut self, line: &Line, sheet: &Sheet) {
        let legend = sheet.symbols.legend;
        if legend.defines("W") || legend.defines("w") {
            return;
        }
        for col in memchr::memchr2_iter(b'W', b'w', line.bytes.trim_ascii_start()) {
            match self.water.last_mut() {
                Some((row, cols)) if (*row, cols.end) == (sheet.rows(), col) => cols.end += 1,
                _ => self.water.push((sheet.rows(), col..col + 1)),
            }
        }
    }

    pub(super) fn review_table(self, table: Table, sheet: &Sheet) -> Result<(), Error> {
        let (Some(first), layout, legend) = (self.first, table.layout, sheet.symbols.legend) else {
            return Ok(());
        };
        if let Some(line) = self.words.filter(|&line| line != first.number && !table.has_index) {
            sheet.doubt("this row has words among the numbers", line)?;
        }
        // Empty cells at the edges are skipped, which is wrong if they were the map's open ground.
        if let Some(line) = table.empty_row.or(self.empty_edge)
            && !self.has_ground
            && matches!(layout, Layout::Spaced | Layout::Separated(_))
        {
            let cause = "the map has no open cell, but empty ones at its edge; \
                         naming the format skips them, and the rule `empty=open` keeps them";
            return Err(sheet.ambiguity(cause).about("empty").on_line(line));
        }
        if legend.other.is_some() && layout != Layout::Joined && is_size(&first, layout, sheet) {
            sheet.doubt("this row looks like the size of the map", first.number)?;
        }
        if layout == Layout::Joined && first.bytes.len() > 1 && legend.defines(&first.text()) {
            let cause = "a range covers this whole number; naming the format reads each digit as a \
                         cell, and a rule for the number itself reads it as one";
            return Err(sheet.ambiguity(cause).about(first.text()).on_line(first.number));
        }
        Ok(())
    }
}

/// Whether a row of a matrix holds a word that nothing defines.
fn has_words(row: &Line, layout: Layout, sheet: &Sheet) -> bool {
    let is_word = |text: &str| {
        text.contains(char::is_alphabetic)
            && !is_value(text)
            && sheet.symbols.defined(text).is_none()
    };
    row.bytes.iter().any(|byte| *byte >= b'A')
        && layout.split(&row.text()).any(|field| is_word(field.text))
}

/// Whether the first row of a finished matrix gives the size of the rest, and has no other meaning.
fn is_size(first: &Line, layout: Layout, sheet: &Sheet) -> bool {
    let (Some(cols @ 2..=3), text) = (sheet.cols(), first.text()) else { return false };
    let undefined =
        layout.split(&text).take(2).filter(|field| sheet.symbols.defined(field.text).is_none());
    let sides: Vec<_> = undefined.filter_map(|field| whole_number(field.text)).collect();
    let (rows, cols) = (sheet.rows() as i64 - 1, cols as i64);
    sides == [rows, cols] || sides == [cols, rows]
}
