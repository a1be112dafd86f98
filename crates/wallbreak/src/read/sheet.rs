//! The map under construction, which every format fills row by row.

use std::path::PathBuf;

use super::ends::Clues;
use super::features::Featured;
use super::format::Format;
use super::map::Map;
use super::markers::Markers;
use super::options::MapReader;
use super::pack::Packer;
use super::review;
use super::rule::{Marker, MarkerName, Meaning};
use super::settings::Settings;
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
    pub featured: Featured,
    pub clues: Clues,
    pub settings: Settings,
    pub named_files: Vec<PathBuf>,
}

impl<'a> Sheet<'a> {
    pub fn new(reader: &'a MapReader, format: Format) -> Self {
        Self {
            reader,
            symbols: Self::symbols(reader, format),
            budget: None,
            warnings: Vec::new(),
            format,
            builder: None,
            row: Vec::new(),
            packer: Packer::default(),
            starts: Markers::default(),
            goals: Markers::default(),
            featured: Featured::default(),
            clues: Clues::default(),
            settings: Settings::default(),
            named_files: Vec::new(),
        }
    }

    /// For a sheet that has no cells yet.
    pub fn set_format(&mut self, format: Format) {
        self.format = format;
        self.symbols = Self::symbols(self.reader, format);
    }

    fn symbols(reader: &MapReader, format: Format) -> Symbols<'_> {
        let mut symbols = Symbols::new(format, &reader.legend);
        if reader.takes_census {
            symbols.begin_census();
        }
        symbols
    }

    pub fn markers(&self, marker: Marker) -> &Markers {
        if marker == Marker::Start { &self.starts } else { &self.goals }
    }

    /// Whether the markers of this kind play no part, since others are given or none is needed.
    pub fn has_own_ends(&self, marker: Marker) -> bool {
        self.reader.has_own_ends[marker as usize] || !self.settings.ends[marker as usize].is_empty()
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
        if meaning.features != 0 {
            self.featured.cells.push((meaning.features, Pos::row_col(self.rows(), self.row.len())));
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

    /// Stops at something that may not be meant as cells, unless the format was named.
    pub fn doubt(&self, cause: &str, line: usize) -> Result<(), Error> {
        if self.reader.format.is_some() {
            return Ok(());
        }
        let cause = format!("{cause}; remove that, or name the format to read it as cells");
        Err(self.ambiguity(cause).at(line, 1))
    }

    /// The error for a doubt that naming the format settles.
    pub fn ambiguity(&self, cause: impl Into<String>) -> Error {
        Error::new(ErrorKind::Ambiguous, cause).with_choices(vec![self.format.name().to_owned()])
    }

    /// Whether to doubt how cells were read. A census lists them whatever they mean.
    pub fn is_guessing(&self) -> bool {
        self.reader.format.is_none() && !self.reader.takes_census
    }

    pub fn skip(&mut self, line: usize, cause: &str) {
        self.warnings.push(Warning::new(WarningKind::Skipped, cause).on_line(line));
    }

    pub fn skip_row(&mut self, line: usize, cause: &str) {
        self.warnings.push(Warning::skipped_row(line, cause));
    }

    pub fn finish(mut self) -> Result<Map, Error> {
        let mut grid = self.builder.take().ok_or_else(empty)?.finish()?;
        let legend = &self.reader.legend;
        if !self.reader.takes_census {
            review::rules(&mut self)?;
            self.featured.apply(legend, &mut grid)?;
        }
        self.clues.rules_name_ends = legend.rules().any(|(_, rule)| rule.marker().is_some());
        let census = self.symbols.census.map(|census| census.into_inner().into_symbols());
        let mut map = Map {
            grid,
            format: self.format,
            starts: self.starts,
            goals: self.goals,
            clues: self.clues,
            rule_symbols: legend.rule_symbols.clone(),
            symbol_counts: census.unwrap_or_default(),
            budget: self.budget,
            settings: self.settings,
            named_files: self.named_files,
            warnings: self.warnings,
        };
        map.apply_settings()?;
        Ok(map)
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
