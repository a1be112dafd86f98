//! A route, whose arrays are made when they are first asked for.

use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyTuple, PyType};
use wallbreak::{Picture, Pos, Query};

use crate::answers::Cost;
use crate::grid::Grid;
use crate::{arrays, pickle, picture, positions};

type LazyArray = PyOnceLock<Py<PyArray2<i64>>>;

/// A way from a start to a goal, and the walls to break along it.
///
/// A notebook shows it as a picture, over the grid as that is then. A pickle leaves out the
/// grid, and so the picture.
#[pyclass(module = "wallbreak", frozen)]
pub struct Route {
    cost: Cost,
    breaks: u64,
    origin: Origin,
    path: LazyArray,
    broken: LazyArray,
}

#[allow(clippy::large_enum_variant, reason = "nearly every route is of the large kind")]
enum Origin {
    /// The grid is no snapshot, which would make the next edit copy all of it.
    Search {
        route: wallbreak::Route,
        grid: Py<Grid>,
        query: Query,
    },
    Pickle {
        cells: Vec<Pos>,
        broken_walls: Vec<Pos>,
    },
}

impl Route {
    pub fn new(route: wallbreak::Route, grid: &Bound<'_, Grid>, query: Query) -> Self {
        let grid = grid.clone().unbind();
        Self::of(route.cost().into(), route.breaks(), Origin::Search { route, grid, query })
    }

    fn of(cost: Cost, breaks: u64, origin: Origin) -> Self {
        Self { cost, breaks, origin, path: LazyArray::new(), broken: LazyArray::new() }
    }

    fn cells(&self) -> &[Pos] {
        match &self.origin {
            Origin::Search { route, .. } => route.cells(),
            Origin::Pickle { cells, .. } => cells,
        }
    }

    fn broken_walls(&self) -> &[Pos] {
        match &self.origin {
            Origin::Search { route, .. } => route.broken_walls(),
            Origin::Pickle { broken_walls, .. } => broken_walls,
        }
    }
}

fn array(py: Python<'_>, lazy: &LazyArray, cells: &[Pos]) -> PyResult<Py<PyArray2<i64>>> {
    Ok(lazy.get_or_try_init(py, || arrays::of_positions(py, cells.iter().copied()))?.clone_ref(py))
}

#[pymethods]
impl Route {
    /// What its steps pay in all: an int if that is whole, else a float.
    #[getter]
    fn cost(&self) -> Cost {
        self.cost
    }

    /// How many steps it takes: one fewer than it has cells.
    #[getter]
    fn steps(&self) -> usize {
        self.cells().len() - 1
    }

    /// What it spends of the budget: the strengths of its broken walls, added up.
    #[getter]
    fn breaks(&self) -> u64 {
        self.breaks
    }

    /// Every (row, col) in order, both ends included, as an (n, 2) array.
    #[getter]
    fn path(&self, py: Python<'_>) -> PyResult<Py<PyArray2<i64>>> {
        array(py, &self.path, self.cells())
    }

    /// The walls that it enters, in order, as an (n, 2) array.
    #[getter]
    fn broken(&self, py: Python<'_>) -> PyResult<Py<PyArray2<i64>>> {
        array(py, &self.broken, self.broken_walls())
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.cost, self.breaks, self.cells(), self.broken_walls())
            == (other.cost, other.breaks, other.cells(), other.broken_walls())
    }

    fn __repr__(&self) -> String {
        format!("Route(cost={}, steps={}, breaks={})", self.cost, self.steps(), self.breaks())
    }

    /// The picture that a notebook shows.
    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let Origin::Search { route, grid, query } = &self.origin else { return Ok(None) };
        let grid = grid.get().snapshot();
        picture::png(py, || Picture::route(&grid, query, Some(route))).map(Some)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        // Fresh arrays, since the caller may have changed those that it was given.
        let [path, broken] = [self.cells(), self.broken_walls()]
            .map(|cells| arrays::of_positions(py, cells.iter().copied()));
        pickle::reduce::<Self>(py, 1, (self.cost, self.breaks, path?, broken?))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        version: u64,
        state: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let (cost, breaks, path, broken) = pickle::restore(version, 1, state)?;
        let (cells, broken_walls) = (positions::pickled(&path)?, positions::pickled(&broken)?);
        if cells.is_empty() {
            return Err(pickle::damaged());
        }
        Ok(Self::of(cost, breaks, Origin::Pickle { cells, broken_walls }))
    }
}
