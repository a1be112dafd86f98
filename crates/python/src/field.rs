//! The way to the goals from every cell.

use numpy::PyArray2;
use pyo3::prelude::*;
use wallbreak::Query;

use crate::answers::Cost;
use crate::arguments::Breaks;
use crate::arrays;
use crate::errors::exception;
use crate::grid::Grid;
use crate::route::Route;

/// The way to the goals from every cell, for a walker with any number of breaks left.
///
/// It shows the grid as it was: make a new one after an edit. More breaks left than the field's
/// budget count as that budget.
#[pyclass(module = "wallbreak", frozen)]
pub struct Field {
    pub field: wallbreak::Field,
    pub grid: Py<Grid>,
    pub query: Query,
}

impl Breaks {
    fn count(&self) -> u64 {
        self.0.limit().unwrap_or(u64::MAX)
    }
}

#[pymethods]
impl Field {
    /// The cost of the shortest route from pos; None if there is none.
    fn cost(&self, pos: &Bound<'_, PyAny>, breaks_left: Breaks) -> PyResult<Option<Cost>> {
        let pos = self.grid.get().position(pos)?;
        Ok(self.field.cost(pos, breaks_left.count()).map(Cost::from))
    }

    /// That cost for every cell, as float64, with inf where out of reach.
    fn costs(&self, py: Python<'_>, breaks_left: Breaks) -> PyResult<Py<PyArray2<f64>>> {
        let costs = py.detach(|| self.field.costs(breaks_left.count())).map_err(exception)?;
        arrays::of_cells(py, [self.field.rows(), self.field.cols()], costs)
    }

    /// Every step from pos that gets nearer and fits the breaks left, the best first.
    fn steps(&self, pos: &Bound<'_, PyAny>, breaks_left: Breaks) -> PyResult<Vec<(usize, usize)>> {
        let steps = self.field.steps(self.grid.get().position(pos)?, breaks_left.count());
        Ok(steps.into_iter().map(|next| (next.row, next.col)).collect())
    }

    /// The second cell of that route; None if there is no route, or it ends at pos.
    ///
    /// If it is a wall, take its strength off the breaks left. Walking on so never overspends.
    fn next_step(
        &self,
        pos: &Bound<'_, PyAny>,
        breaks_left: Breaks,
    ) -> PyResult<Option<(usize, usize)>> {
        let pos = self.grid.get().position(pos)?;
        Ok(self.field.next_step(pos, breaks_left.count()).map(|next| (next.row, next.col)))
    }

    /// That route: least cost, and among those, fewest breaks. None if there is none.
    fn route(&self, pos: &Bound<'_, PyAny>, breaks_left: Breaks) -> PyResult<Option<Route>> {
        let (grid, pos) = (self.grid.bind(pos.py()), self.grid.get().position(pos)?);
        let route = self.field.route(pos, breaks_left.count());
        Ok(route.map(|route| Route::new(route, grid, self.query.clone().with_more_starts([pos]))))
    }

    fn __repr__(&self) -> String {
        format!("Field(goals={}, breaks={})", self.query.goals().len(), self.query.budget())
    }
}
