//! A route, whose arrays are made when they are first asked for.

use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyBytes;
use wallbreak::{Picture, Pos, Query};

use crate::answers::Cost;
use crate::grid::Grid;
use crate::{arrays, picture};

type LazyArray = PyOnceLock<Py<PyArray2<i64>>>;

/// A way from a start to a goal, and the walls to break along it.
///
/// A notebook shows it as a picture, over the grid as that is then.
#[pyclass(module = "wallbreak", frozen)]
pub struct Route {
    route: wallbreak::Route,
    /// Not a snapshot, which would make the next edit copy the whole grid.
    grid: Py<Grid>,
    query: Query,
    path: LazyArray,
    broken: LazyArray,
}

impl Route {
    pub fn new(route: wallbreak::Route, grid: &Bound<'_, Grid>, query: Query) -> Self {
        let (path, broken) = (LazyArray::new(), LazyArray::new());
        Self { route, grid: grid.clone().unbind(), query, path, broken }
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
        self.route.cost().into()
    }

    /// How many steps it takes: one fewer than it has cells.
    #[getter]
    fn steps(&self) -> usize {
        self.route.steps()
    }

    /// What it spends of the budget: the strengths of its broken walls, added up.
    #[getter]
    fn breaks(&self) -> u64 {
        self.route.breaks()
    }

    /// Every (row, col) in order, both ends included, as an (n, 2) array.
    #[getter]
    fn path(&self, py: Python<'_>) -> PyResult<Py<PyArray2<i64>>> {
        array(py, &self.path, self.route.cells())
    }

    /// The walls that it enters, in order, as an (n, 2) array.
    #[getter]
    fn broken(&self, py: Python<'_>) -> PyResult<Py<PyArray2<i64>>> {
        array(py, &self.broken, self.route.broken_walls())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.route == other.route
    }

    fn __repr__(&self) -> String {
        format!(
            "Route(cost={}, steps={}, breaks={})",
            self.route.cost(),
            self.steps(),
            self.breaks()
        )
    }

    /// The picture that a notebook shows.
    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let grid = self.grid.get().snapshot();
        picture::png(py, || Picture::route(&grid, &self.query, Some(&self.route)))
    }
}
