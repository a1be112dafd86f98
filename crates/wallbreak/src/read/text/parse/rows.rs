//! Fills a sheet from the fields of a line.

use crate::model::Error;
use crate::read::text::fields::{Field, Layout, unquote};
use crate::read::{lines::Line, sheet::Sheet};

impl Sheet<'_> {
    /// Adds a row from its fields.
    pub(super) fn add_row<'f>(
        &mut self,
        fields: impl Iterator<Item = Field<'f>>,
        line: &Line,
    ) -> Result<(), Error> {
        let mut first_extra = None;
        for field in fields {
            if Some(self.cells_in_row()) == self.cols() {
                first_extra = Some(field.column());
            }
            let pushed = self.symbols.meaning(field.text).and_then(|meaning| self.push(meaning));
            pushed.map_err(|error| error.at(line.number, field.column()))?;
        }
        let column = || first_extra.unwrap_or_else(|| line.text().chars().count() + 1);
        self.end_row().map_err(|error| error.at(line.number, column()))
    }

    /// Adds a line as a row.
    pub(super) fn add_line(&mut self, line: &Line, layout: Layout) -> Result<(), Error> {
        if let Layout::Sparse(_) = layout {
            return self.add_row(layout.split(&line.text()), line);
        }
        if self.add_plain_row(&line.bytes, layout.separator(), line.number)? {
            return Ok(());
        }
        // Indentation is no cell, nor is what a spreadsheet puts around a single column.
        let (text, legend) = (line.text(), self.symbols.legend);
        let trails = |c: char| matches!(c, ',' | ';') && !legend.defines_char(c);
        let text = text.trim_end_matches(trails);
        if layout != Layout::Joined {
            return self.add_row(layout.split(text), line);
        }
        let cells = unquote(text);
        let start = text.find(cells).unwrap_or(0);
        self.add_row(layout.split(&text[..start + cells.len()]).skip(start), line)
    }
}
