//! The classes that are written in Python, in `_records.py`.

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

pub fn new<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("wallbreak._records")?.getattr(class)?.call1(fields)
}
