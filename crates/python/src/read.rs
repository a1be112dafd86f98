//! Maps from files and bytes.

use std::error::Error as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;

use numpy::PyArray2;
use numpy::prelude::*;
use pyo3::exceptions::{PyOSError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyList;
use wallbreak::{Ends, Error, Legend, MapReader, NamedEnd};

use crate::answers::or_none;
use crate::arguments::whole;
use crate::arrays;
use crate::errors::{advice, exception, exception_after, unexpected};
use crate::grid::Grid;

/// What a map's file holds.
#[pyclass(module = "wallbreak", frozen)]
pub struct Map {
    /// The cells.
    #[pyo3(get)]
    grid: Py<Grid>,
    /// The starts that the map marks or implies, as an (n, 2) array; empty if there are none.
    #[pyo3(get)]
    starts: Py<PyArray2<i64>>,
    /// The goals that the map marks or implies, as an (n, 2) array; empty if there are none.
    #[pyo3(get)]
    goals: Py<PyArray2<i64>>,
    /// The budget that the file states, such as the K of a contest header; else None.
    #[pyo3(get)]
    budget: Option<u64>,
    named_goals: Vec<NamedEnd>,
}

#[pymethods]
impl Map {
    /// The goals as a list of (name, cells), for check(). An object over several cells is one goal.
    ///
    /// A name is the symbol that marks the goal, or None if the map only implies it.
    #[getter]
    fn named_goals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let goals = PyList::empty(py);
        for goal in &self.named_goals {
            goals.append((goal.name(), arrays::of_positions(py, goal.cells().iter().copied())?))?;
        }
        Ok(goals)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let [starts, goals] = [&self.starts, &self.goals].map(|ends| ends.bind(py).len() / 2);
        let (grid, budget) = (self.grid.get().__repr__(), or_none(self.budget));
        format!("Map(grid={grid}, starts={starts}, goals={goals}, budget={budget})")
    }
}

/// Reads a map in any format, from a path or from the bytes of a file.
///
///     format: the name of the format, where the content leaves doubt.
///     layer: the layer or layers of a Tiled or LDtk map; the last with a tile in a cell decides.
///     level: the level of an LDtk project.
///     cells: rules that define symbols, such as "~=open,cost=3" or "Player=start".
///     legend: a file of such rules, as a path or as bytes. Those in cells come after it.
///     maze: read a drawn maze, with one cell for each room, wall and post.
///     threshold: in a picture, a pixel darker than this is a wall; 128 unless given.
///     world: read all the levels of an LDtk world as one grid.
///     max_cells: refuse a map of more cells, before it takes memory.
///
/// What the reader skipped or doubted becomes a UserWarning.
#[pyfunction]
#[pyo3(signature = (
    source, /, *, format=None, layer=None, level=None, cells=None, legend=None, maze=false, threshold=None,
    world=false, max_cells=None
))]
#[allow(clippy::too_many_arguments)]
pub fn read(
    source: &Bound<'_, PyAny>,
    format: Option<&str>,
    layer: Option<&Bound<'_, PyAny>>,
    level: Option<&str>,
    cells: Option<&Bound<'_, PyAny>>,
    legend: Option<&Bound<'_, PyAny>>,
    maze: bool,
    threshold: Option<&Bound<'_, PyAny>>,
    world: bool,
    max_cells: Option<&Bound<'_, PyAny>>,
) -> PyResult<Map> {
    let py = source.py();
    let mut legend = match legend {
        Some(legend) => Source::new("legend", legend)?.read(py, |input| Legend::read(input))?,
        None => Legend::new(),
    };
    for rule in strings("cells", cells)? {
        legend.add_rule(&rule).map_err(|error| exception_after("cells: ", &error))?;
    }
    let mut reader = MapReader::new()
        .with_legend(legend)
        .with_maze(maze)
        .with_world(world)
        .with_layers(strings("layer", layer)?);
    if let Some(format) = format {
        reader = reader.with_format(format.parse().map_err(exception)?);
    }
    if let Some(level) = level {
        reader = reader.with_level(level);
    }
    if let Some(threshold) = threshold {
        let refuse = || unexpected("threshold must be a whole number from 0 to 255", threshold);
        reader = reader.with_threshold(whole(threshold).ok_or_else(refuse)?);
    }
    if let Some(cells) = max_cells {
        let refuse = || unexpected("max_cells must be a whole number from 1", cells);
        reader = reader.with_max_cells(whole(cells).filter(|&cells| cells > 0).ok_or_else(refuse)?);
    }
    let source = Source::new("a map", source)?;
    if let Source::File(path) = &source
        && let Some(folder) = path.parent()
    {
        reader = reader.with_folder(folder);
    }
    let map = source.read(py, |input| reader.read(input))?;
    for warning in map.typed_warnings() {
        let arguments = (
            format!("{}{warning}{}", source.lead(), advice(warning.kind())),
            py.get_type::<PyUserWarning>(),
        );
        py.import("warnings")?.call_method1("warn", arguments)?;
    }

    let Ends { starts, goals, chose_goal, .. } = map.default_ends();
    let unnamed = goals.iter().map(|&goal| NamedEnd::new(None, [goal]));
    let named_goals = if chose_goal { unnamed.collect() } else { map.named_goals() };
    Ok(Map {
        named_goals,
        starts: arrays::of_positions(py, starts.into_iter())?,
        goals: arrays::of_positions(py, goals.into_iter())?,
        budget: map.budget().map(|budget| budget.limit().unwrap_or(u64::MAX)),
        grid: Py::new(py, Grid::from(map.into_grid()))?,
    })
}

/// None, one string, or a sequence of them.
fn strings(name: &str, value: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<String>> {
    let Some(value) = value else { return Ok(Vec::new()) };
    let all = value.extract().map(|one| vec![one]).or_else(|_: PyErr| value.extract());
    all.map_err(|_| unexpected(&format!("{name} must be a string or a list of strings"), value))
}

enum Source {
    Bytes(PyBackedBytes),
    File(PathBuf),
}

impl Source {
    fn new(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(bytes) = value.extract() {
            return Ok(Self::Bytes(bytes));
        }
        let refuse = |_| unexpected(&format!("{name} must be a path or bytes"), value);
        value.extract().map(Self::File).map_err(refuse)
    }

    /// What to put before a message about the content.
    fn lead(&self) -> String {
        match self {
            Self::Bytes(_) => String::new(),
            Self::File(path) => format!("{}: ", path.display()),
        }
    }

    fn read<T: Send>(
        &self,
        py: Python<'_>,
        parse: impl FnOnce(&mut dyn BufRead) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let parsed = py.detach(|| match self {
            Self::Bytes(bytes) => parse(&mut &bytes[..]),
            Self::File(path) => parse(&mut BufReader::new(File::open(path)?)),
        });
        parsed.map_err(|error| {
            let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
            match (self, cause) {
                (Self::File(path), Some(cause)) if cause.raw_os_error().is_some() => {
                    os_error(cause, path.clone())
                }
                _ => exception_after(&self.lead(), &error),
            }
        })
    }
}

/// As `open` raises it: a subclass such as `FileNotFoundError`, with `errno` and `filename`.
fn os_error(cause: &io::Error, path: PathBuf) -> PyErr {
    let (code, text, path) = (cause.raw_os_error(), cause.to_string(), path.into_os_string());
    let text = text.split(" (os error").next().unwrap_or_default().to_owned();
    if cfg!(windows) {
        PyOSError::new_err((code, text, path, code))
    } else {
        PyOSError::new_err((code, text, path))
    }
}
