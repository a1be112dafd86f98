//! Rows that were read without a fault, but may have been meant otherwise.

use crate::model::{Warning, WarningKind::Doubtful};
use crate::read::spelling::{is_value, whole_number};
use crate::read::text::fields::{Layout, SEPARATORS};
use crate::read::text::form::{Form, Table};
use crate::read::{lines::Line, sheet::Sheet};

/// What the rows have shown. Each number is the first line with such a thing.
#[derive(Default)]
pub(in crate::read::text) struct Notes {
    first: Option<Line>,
    water: Option<usize>,
    words: Option<usize>,
    empty_edge: Option<usize>,
    has_ground: bool,
}

impl Notes {
    pub fn see(&mut self, form: Form, row: &Line, sheet: &Sheet) {
        let Form::Table(Table { layout, .. }) = form else {
            let water = || memchr::memchr2(b'W', b'w', &row.bytes).map(|_| row.number);
            self.water = self.water.or_else(water);
            return;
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

    pub(super) fn review_water(self, sheet: &mut Sheet) {
        let is_ruled = "Ww".chars().any(|water| sheet.symbols.legend.defines_char(water));
        if let Some(line) = self.water.filter(|_| !is_ruled) {
            let cause = "water (`W`) is read as a wall, though MovingAI lets a walker cross it \
                         from other water; a rule such as `W=solid` settles it";
            sheet.warn_about("W", Doubtful, line, cause);
        }
    }

    pub(super) fn review_table(self, table: Table, sheet: &mut Sheet) {
        let (Some(first), layout, legend) = (self.first, table.layout, sheet.symbols.legend) else {
            return;
        };
        if let Some(line) = self.words.filter(|&line| line != first.number && !table.has_index) {
            let cause = "this row has words among the numbers; they are read as cells";
            sheet.warn(Doubtful, line, cause);
        }
        // Empty cells at the edges are skipped, which is wrong if they were the map's open ground.
        if let Some(line) = table.empty_row.or(self.empty_edge)
            && !self.has_ground
            && matches!(layout, Layout::Spaced | Layout::Separated(_))
        {
            let cause = "skipped empty cells at the edge of a map that has no open cell; \
                         the rule `empty=open` would keep them";
            sheet.warnings.push(Warning::skipped_row(line, cause).about("empty", Vec::new()));
        }
        if legend.other.is_some() && layout != Layout::Joined && is_size(&first, layout, sheet) {
            let cause = "this row looks like the size of the map; it is read as cells";
            sheet.warn(Doubtful, first.number, cause);
        }
        if layout == Layout::Joined && first.bytes.len() > 1 && legend.defines(&first.text()) {
            let cause = "each digit is read as a cell, though a range covers the whole number";
            sheet.warn(Doubtful, first.number, cause);
        }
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
