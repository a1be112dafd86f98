//! Answers as PNG.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use wallbreak::{Answer, Error, Picture, Query};

use crate::errors::exception;

/// All that an answer's picture needs. In a pickle it is the PNG file, which needs
/// no stored form of the library's answers.
pub enum Scene {
    /// The grid is a snapshot, so that no edit changes the picture.
    Asked(Box<(Arc<wallbreak::Grid>, Query, Answer)>),
    Unpickled(Py<PyBytes>),
}

impl Scene {
    pub fn new(grid: Arc<wallbreak::Grid>, query: Query, answer: Answer) -> Self {
        Self::Asked(Box::new((grid, query, answer)))
    }

    pub fn to_png<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        match self {
            Self::Asked(parts) => {
                let (grid, query, answer) = &**parts;
                png(py, || Picture::answer(grid, query, answer))
            }
            Self::Unpickled(png) => Ok(png.bind(py).clone()),
        }
    }
}

impl<'py> IntoPyObject<'py> for &Scene {
    type Target = PyBytes;
    type Output = Bound<'py, PyBytes>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        self.to_png(py)
    }
}

impl FromPyObject<'_, '_> for Scene {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self::Unpickled(value.extract()?))
    }
}

/// Draws and encodes without the GIL.
pub fn png(
    py: Python<'_>,
    draw: impl FnOnce() -> Result<Picture, Error> + Send,
) -> PyResult<Bound<'_, PyBytes>> {
    let png = py.detach(|| draw()?.to_png()).map_err(exception)?;
    // The usual conversion panics where Python has no memory for its copy.
    PyBytes::new_with(py, png.len(), |bytes| {
        bytes.copy_from_slice(&png);
        Ok(())
    })
}
