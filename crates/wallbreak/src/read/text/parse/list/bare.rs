//! The first list of plain values, with no lists inside. Only what follows tells what it is.
//!
//! ```text
//! m = [0 1 0         [0 1 0
//!      0 0 0]         0 0 0]
//!                    [1 1 0
//!                     0 0 0]
//! MATLAB's rows      rows that a printout has wrapped
//! ```

use crate::model::{Error, Grid};
use crate::read::lines::out_of_memory;
use crate::read::rule::Meaning;
use crate::read::sheet::Sheet;

#[derive(Default)]
pub(super) struct BareList {
    cells: Vec<Meaning>,
    /// The number of cells in front of each semicolon or line end, and its line.
    ends: Vec<(usize, usize)>,
}

impl BareList {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn has_several_parts(&self) -> bool {
        self.ends.len() > 1
    }

    pub fn push(&mut self, meaning: Meaning, sheet: &Sheet) -> Result<(), Error> {
        let part = self.cells.len() + 1 - self.ends.last().map_or(0, |end| end.0);
        Grid::check_size(1, part, sheet.reader.max_cells)?;
        self.cells.try_reserve(1).map_err(|_| out_of_memory())?;
        self.cells.push(meaning);
        Ok(())
    }

    pub fn end_part(&mut self, line: usize, sheet: &Sheet) -> Result<(), Error> {
        if self.cells.len() > self.ends.last().map_or(0, |end| end.0) {
            self.ends.push((self.cells.len(), line));
            let rows = self.ends.len();
            Grid::check_size(rows, self.cells.len().div_ceil(rows), sheet.reader.max_cells)?;
        }
        Ok(())
    }

    pub fn add_as_one_row(mut self, sheet: &mut Sheet) -> Result<(), Error> {
        self.ends.drain(..self.ends.len().saturating_sub(1));
        self.add_as_rows(sheet)
    }

    pub fn add_as_rows(self, sheet: &mut Sheet) -> Result<(), Error> {
        let mut start = 0;
        for (end, line) in self.ends {
            let pushed = self.cells[start..end].iter().try_for_each(|&cell| sheet.push(cell));
            pushed.and_then(|()| sheet.end_row()).map_err(|error| error.at(line, 1))?;
            start = end;
        }
        Ok(())
    }
}
