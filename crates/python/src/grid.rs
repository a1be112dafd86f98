//! The grid and its cells. Its questions are in `questions`, `design` and `batch`.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arrays::of_cells;
use crate::cell::Cell;
use crate::errors::exception;
use crate::{layers, positions};

/// A rectangular map of open cells, walls and solid cells.
///
/// Give at least one of three 2-D arrays or nested lists of the same shape. They are copied.
///
///     walls: booleans, or the breaks that each wall takes, with 0 for an open cell.
///     costs: what a step into each cell pays, a whole number from 1 to 65535.
///     solid: true where no budget can enter. The other arrays are ignored there.
///
/// A position is (row, col), from 0. A start or a goal is one position, or several as a list, an
/// (n, 2) array or a boolean mask, of which the best is used. The questions share these arguments:
///
///     breaks: the most that the strengths of the broken walls may add up to, or "any".
///     moves: "four", "octile" (a diagonal pays the square root of 2 times the cost), "king",
///         or hexagons: "hex-odd-r", "hex-even-r", "hex-odd-q" or "hex-even-q".
///     size: the side of a walker that covers a square of cells. Its position is the top left one.
///     corners: what a diagonal needs of the cells beside it: "both-open", "one-open" or "ignore".
///     max_cost: a route that costs more does not exist.
///     max_memory: the bytes that the search may take before MemoryError; 4 GiB unless given.
///
/// Threads may share a grid. A search sees it as it was when the search began.
#[pyclass(module = "wallbreak", frozen, weakref)]
pub struct Grid(Mutex<Arc<wallbreak::Grid>>);

impl Grid {
    /// The cells as they are now. An edit leaves a snapshot as it is, at the price of a copy.
    pub fn snapshot(&self) -> Arc<wallbreak::Grid> {
        Arc::clone(&self.lock())
    }

    pub fn edit(
        &self,
        edit: impl FnOnce(&mut wallbreak::Grid) -> Result<(), wallbreak::Error>,
    ) -> PyResult<()> {
        let done = edit(Arc::make_mut(&mut self.lock()));
        done.map_err(exception)
    }

    /// Never held during a search or a call into Python, so it cannot deadlock.
    fn lock(&self) -> MutexGuard<'_, Arc<wallbreak::Grid>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// One position, checked to be on the grid.
    pub fn position(&self, value: &Bound<'_, PyAny>) -> PyResult<wallbreak::Pos> {
        let pos = positions::one(value, self)?;
        self.snapshot().check(pos).map_err(exception)?;
        Ok(pos)
    }
}

impl From<wallbreak::Grid> for Grid {
    fn from(grid: wallbreak::Grid) -> Self {
        Self(Mutex::new(Arc::new(grid)))
    }
}

#[pymethods]
impl Grid {
    #[new]
    #[pyo3(signature = (walls=None, costs=None, solid=None))]
    fn new<'py>(
        walls: Option<&Bound<'py, PyAny>>,
        costs: Option<&Bound<'py, PyAny>>,
        solid: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Self> {
        layers::build(walls, costs, solid).map(Self::from)
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> usize {
        self.lock().rows()
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> usize {
        self.lock().cols()
    }

    /// (rows, cols), as in numpy.
    #[getter]
    pub fn shape(&self) -> (usize, usize) {
        (self.rows(), self.cols())
    }

    /// The cell at pos.
    fn get(&self, pos: &Bound<'_, PyAny>) -> PyResult<Option<Cell>> {
        let pos = self.position(pos)?;
        Ok(self.lock().get(pos).map(Cell))
    }

    /// Changes the cell at each position, in constant time for each.
    ///
    /// It first copies the grid if a running search or a kept answer's picture needs it as it is.
    fn set(&self, pos: &Bound<'_, PyAny>, cell: &Cell) -> PyResult<()> {
        self.edit_cells("pos", pos, |grid, pos| grid.set(pos, cell.0))
    }

    /// A copy of the cells as the arrays (walls, costs, solid), which Grid() takes. They have
    /// no links or fences: copy.copy(grid) keeps those.
    fn layers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let grid = self.snapshot();
        let (walls, costs, solid) = py.detach(|| grid.layers()).map_err(exception)?;
        let shape = [grid.rows(), grid.cols()];
        (of_cells(py, shape, walls)?, of_cells(py, shape, costs)?, of_cells(py, shape, solid)?)
            .into_pyobject(py)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }

    pub fn __repr__(&self) -> String {
        format!("Grid(rows={}, cols={})", self.rows(), self.cols())
    }
}
