//! The map under construction, which every format fills row by row.

use super::fields::{Field, Layout, unquote};
use super::legend::{Marker, Meaning};
use super::lines::{Line, out_of_memory};
use super::pack::Packer;
use super::symbols::Symbols;
use super::{Format, Map, MapReader};
use crate::model::{Budget, Cell, Error, ErrorKind, Grid, GridBuilder, Pos, count};

pub(super) struct Sheet<'a> {
    pub reader: &'a MapReader,
    pub symbols: Symbols<'a>,
    pub budget: Option<Budget>,
    pub warnings: Vec<String>,
    pub format: Format,
    /// Made with the first row, which sets the width.
    builder: Option<GridBuilder>,
    row: Vec<Cell>,
    packer: Packer,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
}

impl<'a> Sheet<'a> {
    pub fn new(reader: &'a MapReader, format: Format) -> Self {
        let symbols = Symbols::new(format, &reader.legend);
        let (budget, warnings, builder, row, packer, starts, goals) = Default::default();
        Self { reader, symbols, budget, warnings, format, builder, row, packer, starts, goals }
    }

    /// The rows finished so far.
    pub fn rows(&self) -> usize {
        self.builder.as_ref().map_or(0, GridBuilder::rows)
    }

    /// The width, once a row is finished.
    pub fn cols(&self) -> Option<usize> {
        self.builder.as_ref().map(GridBuilder::cols)
    }

    #[inline]
    pub fn push(&mut self, meaning: Meaning) -> Result<(), Error> {
        if self.row.len() == Grid::MAX_SIDE {
            let cause = format!("a row passes the limit of {} cells to a side", Grid::MAX_SIDE);
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        }
        if let Some(marker) = meaning.marker {
            let pos = Pos::row_col(self.rows(), self.row.len());
            let markers = if marker == Marker::Start { &mut self.starts } else { &mut self.goals };
            markers.try_reserve(1).map_err(|_| out_of_memory())?;
            markers.push(pos);
        }
        self.row.push(meaning.cell);
        Ok(())
    }

    #[inline]
    pub fn push_field(&mut self, field: Field, line: usize) -> Result<(), Error> {
        let meaning = self.symbols.meaning(field, line)?;
        self.push(meaning).map_err(|error| error.at(line, field.column()))
    }

    /// The error has no place yet.
    pub fn end_row(&mut self) -> Result<(), Error> {
        Self::builder(&mut self.builder, self.reader, self.row.len())?.push_cells(&self.row)?;
        self.row.clear();
        Ok(())
    }

    /// Adds a row from its fields.
    pub fn add_row<'f>(
        &mut self,
        fields: impl Iterator<Item = Field<'f>>,
        line: &Line,
    ) -> Result<(), Error> {
        let mut first_extra = None;
        for field in fields {
            if Some(self.row.len()) == self.cols() {
                first_extra = Some(field.column());
            }
            self.push_field(field, line.number)?;
        }
        let column = || first_extra.unwrap_or_else(|| line.text().chars().count() + 1);
        self.end_row().map_err(|error| error.at(line.number, column()))
    }

    /// Adds a row of plain open cells and walls, a byte each, straight as bits. False, and nothing
    /// is added, for any other row.
    pub fn add_plain_row(
        &mut self,
        row: &[u8],
        layout: Layout,
        line: usize,
    ) -> Result<bool, Error> {
        let Some(len) = self.packer.pack(row, layout, &self.symbols) else { return Ok(false) };
        if self.cols().is_some_and(|cols| cols != len) {
            return Ok(false);
        }
        Self::builder(&mut self.builder, self.reader, len)
            .and_then(|builder| builder.push_walls(self.packer.bits()))
            .map_err(|error| error.at(line, 1))?;
        Ok(true)
    }

    /// Adds a line as a row.
    pub fn add_line(&mut self, line: &Line, layout: Layout) -> Result<(), Error> {
        if self.add_plain_row(&line.bytes, layout, line.number)? {
            return Ok(());
        }
        // Indentation is no cell, nor is what a spreadsheet puts around a single column.
        let (text, legend) = (line.text(), self.symbols.legend);
        let trails = |c: char| matches!(c, ',' | ';') && !legend.defines(&c.to_string());
        let text = text.trim_end_matches(trails);
        if layout != Layout::Joined {
            return self.add_row(layout.split(text), line);
        }
        let cells = unquote(text);
        let start = text.find(cells).unwrap_or(0);
        self.add_row(layout.split(&text[..start + cells.len()]).skip(start), line)
    }

    /// Stops at a reading that may be wrong, unless the format was named: then it only warns.
    pub fn doubt(&mut self, cause: &str, line: usize) -> Result<(), Error> {
        if self.reader.format.is_none() {
            let cause = format!("{cause}; remove that, or name the format to read it as cells");
            return Err(Error::new(ErrorKind::Ambiguous, cause).at(line, 1));
        }
        self.warn(line, &format!("{cause}; it is read as cells"));
        Ok(())
    }

    pub fn warn(&mut self, line: usize, warning: &str) {
        self.warnings.push(format!("line {line}: {warning}"));
    }

    pub fn finish(self) -> Result<Map, Error> {
        let Self { format, starts, goals, budget, warnings, .. } = self;
        let grid = self.builder.ok_or_else(empty)?.finish()?;
        Ok(Map { grid, format, starts, goals, budget, warnings })
    }

    fn builder<'b>(
        builder: &'b mut Option<GridBuilder>,
        reader: &MapReader,
        len: usize,
    ) -> Result<&'b mut GridBuilder, Error> {
        match builder {
            None => Ok(builder.insert(GridBuilder::new(len, reader.max_cells)?)),
            Some(builder) => {
                if builder.cols() == len {
                    return Ok(builder);
                }
                let (len, cols) = (count(len, "cell"), builder.cols());
                let cause = format!("this row has {len}, but the first has {cols}");
                Err(Error::new(ErrorKind::InvalidMap, cause))
            }
        }
    }
}

pub(super) fn empty() -> Error {
    Error::new(ErrorKind::InvalidMap, "the input holds no map: it is empty").at(1, 1)
}
