//! A grid as a map's file.

use pyo3::prelude::*;
use pyo3::types::PyString;
use wallbreak::MapText;

use crate::arguments::Breaks;
use crate::errors::exception;
use crate::grid::Grid;
use crate::positions::Positions;
use crate::records;

#[pymethods]
impl Grid {
    /// The map as text that read() and the command line read back as it is.
    #[pyo3(signature = (*, starts=None, goals=None, budget=None))]
    fn write<'py>(
        &self,
        py: Python<'py>,
        starts: Option<&Bound<'_, PyAny>>,
        goals: Option<&Bound<'_, PyAny>>,
        budget: Option<Breaks>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let starts = Positions::optional("starts", starts, self)?;
        let goals = Positions::optional("goals", goals, self)?;
        let (grid, budget) = (self.snapshot(), budget.map(|breaks| breaks.0));
        let text = py.detach(|| MapText::new(&grid, &starts, &goals, budget)).map_err(exception)?;
        // The usual conversion panics where Python has no memory for its copy.
        let map = PyString::from_bytes(py, text.map.as_bytes())?;
        records::new(py, "MapText", (map, text.legend, text.marks_starts, text.marks_goals))
    }
}
