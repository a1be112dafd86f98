//! The map under construction, which every format fills row by row.

use super::format::Format;
use super::map::Map;
use super::markers::Markers;
use super::options::MapReader;
use super::pack::Packer;
use super::rule::{Marker, MarkerName, Meaning};
use super::symbols::Symbols;
use crate::model::{
    Budget, Cell, Error, ErrorKind, Grid, GridBuilder, Pos, Warning, WarningKind, count,
};

pub(super) struct Sheet<'a> {
    pub reader: &'a MapReader,
    pub symbols: Symbols<'a>,
    pub budget: Option<Budget>,
    pub warnings: Vec<Warning>,
    pub format: Format,
    /// Made with the first row, which sets the width.
    builder: Option<GridBuilder>,
    row: Vec<Cell>,
    packer: Packer,
    pub starts: Markers,
    pub goals: Markers,
}

impl<'a> Sheet<'a> {
    pub fn new(reader: &'a MapReader, format: Format) -> Self {
        let mut symbols = Symbols::new(format, &reader.legend);
        if reader.takes_census {
            symbols.begin_census();
        }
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

    /// The cells of the unfinished row.
    pub fn cells_in_row(&self) -> usize {
        self.row.len()
    }

    #[inline]
    pub fn push(&mut self, meaning: Meaning) -> Result<(), Error> {
        if self.row.len() == Grid::MAX_SIDE {
            let cause = format!("a row passes the limit of {} cells to a side", Grid::MAX_SIDE);
            return Err(Error::new(ErrorKind::SizeLimit, cause));
        }
        if let Some(marker) = meaning.marker {
            self.mark(marker, meaning.name)?;
        }
        if let (MarkerName::Counted(symbol), Some(census)) =
            (meaning.name, &mut self.symbols.census)
        {
            census.get_mut().count(symbol);
        }
        self.row.push(meaning.cell);
        Ok(())
    }

    /// Marks the cell that is pushed next.
    pub fn mark(&mut self, marker: Marker, name: MarkerName) -> Result<(), Error> {
        let pos = Pos::row_col(self.rows(), self.row.len());
        let markers = if marker == Marker::Start { &mut self.starts } else { &mut self.goals };
        markers.push(pos, name)
    }

    /// The error has no place yet.
    pub fn end_row(&mut self) -> Result<(), Error> {
        Self::builder(&mut self.builder, self.reader, self.row.len())?.push_cells(&self.row)?;
        self.row.clear();
        Ok(())
    }

    /// Adds a row of plain open cells and walls, a byte each, straight as bits. False, and nothing
    /// is added, for any other row.
    pub fn add_plain_row(
        &mut self,
        row: &[u8],
        separator: Option<u8>,
        line: usize,
    ) -> Result<bool, Error> {
        let Some(len) = self.packer.pack(row, separator, &self.symbols) else { return Ok(false) };
        if self.cols().is_some_and(|cols| cols != len) {
            return Ok(false);
        }
        Self::builder(&mut self.builder, self.reader, len)
            .and_then(|builder| builder.push_walls(self.packer.bits()))
            .map_err(|error| error.at(line, 1))?;
        Ok(true)
    }

    /// Adds a whole row, as cells and how often each repeats. Its markers are the caller's to add.
    #[cfg(any(feature = "tiled", feature = "ldtk"))]
    pub fn add_runs(&mut self, runs: &[(Cell, usize)]) -> Result<(), Error> {
        let len = runs.iter().map(|&(_, len)| len).sum();
        Self::builder(&mut self.builder, self.reader, len)?.push_runs(runs)
    }

    /// Stops at a reading that may be wrong, unless the format was named: then it only warns.
    pub fn doubt(&mut self, cause: &str, line: usize) -> Result<(), Error> {
        if self.reader.format.is_none() {
            let cause = format!("{cause}; remove that, or name the format to read it as cells");
            return Err(Error::new(ErrorKind::Ambiguous, cause).at(line, 1));
        }
        self.warn(WarningKind::Doubtful, line, &format!("{cause}; it is read as cells"));
        Ok(())
    }

    pub fn warn(&mut self, kind: WarningKind, line: usize, cause: &str) {
        self.warnings.push(Warning::new(kind, cause).on_line(line));
    }

    /// `symbol` is what a rule would have to name to settle the doubt.
    pub fn warn_about(&mut self, symbol: &str, kind: WarningKind, line: usize, cause: &str) {
        self.warnings.push(Warning::new(kind, cause).on_line(line).about(symbol, Vec::new()));
    }

    pub fn skip_row(&mut self, line: usize, cause: &str) {
        self.warnings.push(Warning::skipped_row(line, cause));
    }

    pub fn finish(self) -> Result<Map, Error> {
        let Self { format, starts, goals, budget, mut warnings, .. } = self;
        warnings.extend(self.symbols.warnings());
        let grid = self.builder.ok_or_else(empty)?.finish()?;
        let rule_symbols = self.reader.legend.rule_symbols.clone();
        let symbol_counts = self
            .symbols
            .census
            .map(|census| census.into_inner().into_symbols())
            .unwrap_or_default();
        Ok(Map { symbol_counts, grid, format, starts, goals, rule_symbols, budget, warnings })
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
