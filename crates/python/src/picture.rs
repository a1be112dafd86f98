//! Answers as PNG.

use std::sync::Arc;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use wallbreak::{Answer, Error, Picture, Query};

use crate::errors::exception;

/// All that an answer's picture needs. The grid is a snapshot, so that no edit changes the picture.
pub struct Scene {
    pub grid: Arc<wallbreak::Grid>,
    pub query: Query,
    pub answer: Answer,
}

impl Scene {
    pub fn to_png<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        png(py, || Picture::answer(&self.grid, &self.query, &self.answer))
    }
}

/// Draws and encodes without the GIL.
pub fn png(
    py: Python<'_>,
    draw: impl FnOnce() -> Result<Picture, Error> + Send,
) -> PyResult<Bound<'_, PyBytes>> {
    let picture = py.detach(draw).map_err(exception)?;
    room_for_the_stack()?;
    let png = py.detach(|| picture.to_png()).map_err(exception)?;
    // The usual conversion panics where Python has no memory for its copy.
    PyBytes::new_with(py, png.len(), |bytes| {
        bytes.copy_from_slice(&png);
        Ok(())
    })
}

/// The PNG encoder has large frames, and a stack that cannot grow under a cap ends the process.
/// Free heap is of no use to a stack, so this asks for more than glibc ever keeps in its heap.
fn room_for_the_stack() -> PyResult<()> {
    let mut probe = Vec::<u8>::new();
    let refuse = |_| PyMemoryError::new_err("there is no memory for the picture");
    probe.try_reserve_exact(33 << 20).map_err(refuse)?;
    std::hint::black_box(&mut probe);
    Ok(())
}
