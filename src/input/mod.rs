//! From arguments and files to a grid and a query.

pub mod queries;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Context;
use wallbreak::{Answer, Grid, Legend, Map, MapReader, Query, Question, Solver};

use crate::args::{ProblemArgs, Reading, Search};
use crate::output::{self, progress};

/// A question, ready to ask.
pub struct Problem {
    pub grid: Grid,
    pub query: Query,
    /// The tilesets, pictures and the like that the map names.
    pub named_files: Vec<PathBuf>,
    question: Question,
    max_memory: usize,
}

impl Problem {
    pub fn load(args: &ProblemArgs, question: Question) -> anyhow::Result<Self> {
        let own_starts = !args.from.is_empty() || !question.needs_start();
        let own_goals = !args.to.is_empty() || !question.needs_goal();
        let map = read_map(&args.map, &args.reading, &args.search, [own_starts, own_goals])?;
        let search = &args.search;
        let query = with_rules(map.query(question, &args.from, &args.to, search.breaks)?, search);
        let named_files = map.named_files().to_vec();
        Ok(Self {
            grid: map.into_grid(),
            query,
            named_files,
            question,
            max_memory: search.max_memory,
        })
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
    let query = with_flag(query, search.moves, Query::with_moves);
    let query = with_flag(query, search.corners, Query::with_corners);
    with_flag(query, search.max_cost, Query::with_max_cost)
}

/// A flag that is not given leaves what the map or the library has set.
pub fn with_flag<T, Value>(it: T, flag: Option<Value>, set: impl FnOnce(T, Value) -> T) -> T {
    match flag {
        Some(value) => set(it, value),
        None => it,
    }
}

/// `own_ends` says whether the starts, and the goals, come from elsewhere or are not needed.
pub fn read_map(
    path: &Path,
    reading: &Reading,
    search: &Search,
    [starts, goals]: [bool; 2],
) -> anyhow::Result<Map> {
    let mut map =
        read_with(path, reading, |reader, input| reader.with_own_ends(starts, goals).read(input))?;
    for warning in map.warnings() {
        output::warn(&format!("{}: {warning}", name(path)));
    }
    for link in &search.link {
        map.grid_mut()
            .link(link.from, link.to, link.extra, link.one_way)
            .with_context(|| format!("--link {link}"))?;
    }
    for fence in &search.fence {
        map.grid_mut()
            .fence(fence.from, fence.to, fence.one_way)
            .with_context(|| format!("--fence {fence}"))?;
    }
    // A saved map's first line, run as a command, names the things that the map already has.
    let saved = map.grid().placements().to_vec();
    for thing in search.place.iter().filter(|thing| !saved.contains(thing)) {
        map.grid_mut()
            .place(&thing.cells, thing.items.clone())
            .with_context(|| format!("--place {thing}"))?;
    }
    map.settings_mut().size = search.size.or(map.settings().size);
    Ok(map)
}

/// Gives the file to one of a reader's methods.
pub fn read_with<T>(
    path: &Path,
    reading: &Reading,
    read: impl FnOnce(MapReader, Box<dyn BufRead>) -> Result<T, wallbreak::Error>,
) -> anyhow::Result<T> {
    let mut legend = match &reading.legend {
        Some(path) => Legend::read(open_file(path)?).with_context(|| name(path))?,
        None => Legend::new(),
    };
    reading.cell.iter().try_for_each(|rule| legend.add_rule(rule)).context("--cell")?;
    let reader = MapReader::new()
        .with_legend(legend)
        .with_maze(reading.maze)
        .with_world(reading.world)
        .with_max_cells(reading.max_cells.map_or(usize::MAX, Into::into))
        .with_layers(&reading.layer);
    let reader = with_flag(reader, reading.threshold, MapReader::with_threshold);
    let reader = with_flag(reader, reading.level.as_ref(), MapReader::with_level);
    let reader = with_flag(reader, reading.format, MapReader::with_format);
    let reader =
        with_flag(reader, path.parent().filter(|_| !is_stdin(path)), MapReader::with_folder);
    let input = open(path)?;
    let is_typed = is_stdin(path) && io::stdin().is_terminal();
    let read = || read(reader, input);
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
