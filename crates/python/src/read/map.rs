//! A map that has been read.

use numpy::PyArray2;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use wallbreak::{Ends, NamedEnd, Pos, Settings};

use crate::answers::or_none;
use crate::grid::Grid;
use crate::{arrays, pickle, positions};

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
    /// Whether the map marks no start, so that a corner or a gap was chosen.
    #[pyo3(get)]
    chose_start: bool,
    /// Whether the map marks no goal, so that a corner or a gap was chosen.
    #[pyo3(get)]
    chose_goal: bool,
    /// The starts as a list of (name, cells), like named_goals.
    #[pyo3(get)]
    named_starts: NamedEnds,
    /// The goals as a list of (name, cells), for check(). An object over several cells is one goal.
    ///
    /// A name is the symbol that marks the goal, or None if the map only implies it.
    #[pyo3(get)]
    named_goals: NamedEnds,
    /// The budget that the file states, such as the K of a contest header; else None.
    #[pyo3(get)]
    budget: Option<u64>,
    /// The name of the format that it was read in.
    #[pyo3(get)]
    format: String,
    /// A MapWarning for each thing that the reader skipped.
    #[pyo3(get)]
    warnings: Py<PyList>,
    /// How the file says to move, as keywords for any question: shortest(a, b, breaks=1, **map.options).
    #[pyo3(get)]
    options: Py<PyDict>,
}

pickle::by_fields!(Map {
    grid,
    starts,
    goals,
    chose_start,
    chose_goal,
    named_starts,
    named_goals,
    budget,
    format,
    warnings,
    options
}, version 2, upgrade with_options);

/// Version 1 had none.
fn with_options<'py>(version: u64, state: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    match version {
        1 => state.add((PyDict::new(state.py()),)).map_err(|_| pickle::damaged()),
        _ => Ok(state.clone()),
    }
}

fn options<'py>(py: Python<'py>, settings: &Settings) -> PyResult<Bound<'py, PyDict>> {
    let options = PyDict::new(py);
    settings.moves.iter().try_for_each(|moves| options.set_item("moves", moves.name()))?;
    settings.corners.iter().try_for_each(|corners| options.set_item("corners", corners.name()))?;
    settings.size.iter().try_for_each(|size| options.set_item("size", size))?;
    Ok(options)
}

impl Map {
    pub fn new(map: wallbreak::Map, warnings: Bound<'_, PyList>) -> PyResult<Self> {
        let py = warnings.py();
        let Ends { starts, goals, chose_start, chose_goal, .. } = map.default_ends();
        let unnamed = |ends: &[Pos]| ends.iter().map(|&end| NamedEnd::new(None, [end])).collect();
        Ok(Self {
            chose_start,
            chose_goal,
            named_starts: NamedEnds(if chose_start {
                unnamed(&starts)
            } else {
                map.named_starts()
            }),
            named_goals: NamedEnds(if chose_goal { unnamed(&goals) } else { map.named_goals() }),
            starts: arrays::of_positions(py, starts.into_iter())?,
            goals: arrays::of_positions(py, goals.into_iter())?,
            budget: map.budget().map(|budget| budget.limit().unwrap_or(u64::MAX)),
            format: map.format().name().to_owned(),
            warnings: warnings.unbind(),
            options: options(py, map.settings())?.unbind(),
            grid: Py::new(py, Grid::from(map.into_grid()))?,
        })
    }
}

#[pymethods]
impl Map {
    fn __repr__(&self, py: Python<'_>) -> String {
        let [starts, goals] = [&self.starts, &self.goals].map(|ends| ends.bind(py).len() / 2);
        let (grid, budget) = (self.grid.get().__repr__(), or_none(self.budget));
        format!("Map(grid={grid}, starts={starts}, goals={goals}, budget={budget})")
    }
}

/// In Python, a list of `(name, cells)`. Its arrays are made only when they are asked for.
struct NamedEnds(Vec<NamedEnd>);

impl<'py> IntoPyObject<'py> for &NamedEnds {
    type Target = PyList;
    type Output = Bound<'py, PyList>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let ends = PyList::empty(py);
        for end in &self.0 {
            ends.append((end.name(), arrays::of_positions(py, end.cells().iter().copied())?))?;
        }
        Ok(ends)
    }
}

impl FromPyObject<'_, '_> for NamedEnds {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let ends: Vec<(Option<String>, Bound<'_, PyAny>)> = value.extract()?;
        let ends = ends
            .iter()
            .map(|(name, cells)| Ok(NamedEnd::new(name.as_deref(), positions::pickled(cells)?)));
        ends.collect::<PyResult<_>>().map(Self)
    }
}
