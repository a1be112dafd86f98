//! From arguments and files to a grid and a query.

pub mod queries;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::Path;

use anyhow::Context;
use wallbreak::{Answer, Grid, Legend, Map, MapReader, Query, Question, Solver, WarningKind};

use crate::args::{ProblemArgs, Reading, Search};
use crate::output::{self, advice, progress};

/// A question, ready to ask.
pub struct Problem {
    pub grid: Grid,
    pub query: Query,
    question: Question,
    max_memory: usize,
}

impl Problem {
    pub fn load(args: &ProblemArgs, question: Question) -> anyhow::Result<Self> {
        let (map, search) = (read_with(&args.map, &args.reading, MapReader::read)?, &args.search);
        let query = map.query(question, &args.from, &args.to, search.breaks);
        warn(&args.map, &map, query.as_ref().err().and_then(wallbreak::Error::diagnosis));
        let query = with_rules(query?, search);
        Ok(Self { grid: map.into_grid(), query, question, max_memory: search.max_memory })
    }

    pub fn answer(&self) -> Result<Answer, wallbreak::Error> {
        self.ask(|solver, grid, query| solver.answer(self.question, grid, query))
    }

    /// Asks one of the solver's questions.
    pub fn ask<T>(
        &self,
        question: impl FnOnce(&mut Solver, &Grid, &Query) -> Result<T, wallbreak::Error>,
    ) -> Result<T, wallbreak::Error> {
        let mut solver = Solver::with_memory_limit(self.max_memory);
        progress::spin("searching", || question(&mut solver, &self.grid, &self.query))
    }
}

pub fn with_rules(query: Query, search: &Search) -> Query {
    let query = query.with_moves(search.moves).with_corners(search.corners);
    match search.max_cost {
        Some(limit) => query.with_max_cost(limit),
        None => query,
    }
}

pub fn read_map(path: &Path, reading: &Reading) -> anyhow::Result<Map> {
    let map = read_with(path, reading, MapReader::read)?;
    warn(path, &map, None);
    Ok(map)
}

/// Prints the map's warnings, but for the kind that an error is about to state.
fn warn(path: &Path, map: &Map, in_error: Option<WarningKind>) {
    for warning in map.warnings().iter().filter(|warning| Some(warning.kind()) != in_error) {
        output::warn(&format!(
            "{}: {warning}{}",
            name(path),
            advice::after_warning(warning.kind())
        ));
    }
}

/// Gives the file to one of a reader's methods.
pub fn read_with<T>(
    path: &Path,
    reading: &Reading,
    read: impl FnOnce(&MapReader, Box<dyn BufRead>) -> Result<T, wallbreak::Error>,
) -> anyhow::Result<T> {
    let mut legend = match &reading.legend {
        Some(path) => Legend::read(open_file(path)?).with_context(|| name(path))?,
        None => Legend::new(),
    };
    reading.cell.iter().try_for_each(|rule| legend.add_rule(rule)).context("--cell")?;
    let mut reader = MapReader::new()
        .with_legend(legend)
        .with_threshold(reading.threshold)
        .with_maze(reading.maze)
        .with_world(reading.world)
        .with_max_cells(reading.max_cells.map_or(usize::MAX, Into::into))
        .with_layers(&reading.layer);
    if let Some(level) = &reading.level {
        reader = reader.with_level(level);
    }
    if let Some(folder) = path.parent().filter(|_| !is_stdin(path)) {
        reader = reader.with_folder(folder);
    }
    if let Some(format) = reading.format {
        reader = reader.with_format(format);
    }
    let input = open(path)?;
    let is_typed = is_stdin(path) && io::stdin().is_terminal();
    let read = || read(&reader, input);
    let result = if is_typed { read() } else { progress::spin("reading the map", read) };
    result.with_context(|| name(path))
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Small, as the readers have buffers of their own, and their large reads pass this one by.
const BUFFER: usize = 1 << 12;

fn open(path: &Path) -> anyhow::Result<Box<dyn BufRead>> {
    if is_stdin(path) {
        return Ok(Box::new(BufReader::with_capacity(BUFFER, io::stdin())));
    }
    Ok(Box::new(open_file(path)?))
}

fn open_file(path: &Path) -> anyhow::Result<impl BufRead + use<>> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    Ok(BufReader::with_capacity(BUFFER, file))
}

pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}
