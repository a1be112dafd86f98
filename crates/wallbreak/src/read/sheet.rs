//! The map under construction, which every format fills row by row.

use super::fields::{Field, Layout};
use super::legend::{Marker, Meaning};
use super::lines::{Line, out_of_memory};
use super::pack::pack;
use super::symbols::Symbols;
use super::{Format, Map, MapReader};
use crate::model::{Budget, Cell, Error, ErrorKind, Grid, GridBuilder, Pos, count};

pub(super) struct Sheet<'a> {
    pub reader: &'a MapReader,
    pub symbols: Symbols<'a>,
    pub budget: Option<Budget>,
    pub warnings: Vec<String>,
    format: Format,
    /// Made with the first row, which sets the width.
    builder: Option<GridBuilder>,
    row: Vec<Cell>,
    bits: Vec<u8>,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
}

impl<'a> Sheet<'a> {
    pub fn new(reader: &'a MapReader, format: Format) -> Self {
        let symbols = Symbols::new(format, &reader.legend);
        let (budget, warnings, builder, row, bits, starts, goals) = Default::default();
        Self { reader, symbols, budget, warnings, format, builder, row, bits, starts, goals }
    }

    /// The rows finished so far.
    pub fn rows(&self) -> usize {
        self.builder.as_ref().map_or(0, GridBuilder::rows)
    }

    /// The width, once a row is finished.
    pub fn cols(&self) -> Option<usize> {
        self.builder.as_ref().map(GridBuilder::cols)
    }

    /// The cells in the unfinished row.
    pub fn row_len(&self) -> usize {
        self.row.len()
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

    /// Adds a line as a row. Plain joined digits go straight to bits; `layout` is asked otherwise.
    pub fn add_line(&mut self, line: &Line, layout: impl Fn(&str) -> Layout) -> Result<(), Error> {
        let len = line.bytes.len();
        if self.symbols.has_plain_digits()
            && self.cols() == Some(len)
            && pack(&line.bytes, &mut self.bits)
        {
            return Self::builder(&mut self.builder, self.reader, len)
                .and_then(|builder| builder.push_walls(&self.bits))
                .map_err(|error| error.at(line.number, 1));
        }
        let text = line.text();
        let layout = layout(&text);
        // Indentation in front of digits is no cell.
        let indent =
            if layout == Layout::Joined { text.len() - text.trim_ascii_start().len() } else { 0 };
        self.add_row(layout.split(&text).skip(indent), line)
    }

    /// Stops at a reading that may be wrong, unless the format was named: then it only warns.
    pub fn doubt(&mut self, cause: &str, line: usize) -> Result<(), Error> {
        if self.reader.format.is_none() {
            let cause = format!("{cause}; remove that, or name the format to read it as cells");
            return Err(Error::new(ErrorKind::Ambiguous, cause).at(line, 1));
        }
        self.warnings.push(format!("line {line}: {cause}; it is read as cells"));
        Ok(())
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
