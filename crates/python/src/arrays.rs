//! Into and out of numpy.

use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2, PyReadonlyArray2, PyUntypedArray};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyTuple};
use wallbreak::{Error, ErrorKind, Pos};

use crate::errors::{exception, failure, room_for};

pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// Whatever numpy makes of the argument `name`. A refusal is an error of that `kind`.
pub fn as_array<'py>(
    name: &str,
    kind: ErrorKind,
    value: &Bound<'py, PyAny>,
) -> PyResult<Array<'py>> {
    if let Ok(array) = value.cast_exact::<PyUntypedArray>() {
        return Ok(array.clone());
    }
    let py = value.py();
    // `asarray` would drop the mask without a word.
    if is_masked(value)? || has_masked_row(value)? {
        let cause = format!("{name} has masked values; say what they mean with .filled(value)");
        return Err(failure(kind, cause));
    }
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    match AS_ARRAY.import(py, "numpy", "asarray")?.call1((value,)) {
        Ok(array) => Ok(array.cast_into()?),
        Err(e) if e.is_instance_of::<PyValueError>(py) || e.is_instance_of::<PyTypeError>(py) => {
            Err(failure(kind, format!("{name} is not a rectangular array: {}", e.value(py))))
        }
        Err(error) => Err(error),
    }
}

fn is_masked(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    let is_subclass =
        value.is_instance_of::<PyUntypedArray>() && !value.is_exact_instance_of::<PyUntypedArray>();
    Ok(is_subclass
        && value.py().import("numpy.ma")?.call_method1("is_masked", (value,))?.is_truthy()?)
}

fn has_masked_row(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        for row in value.try_iter()? {
            if is_masked(&row?)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The array as aligned `T`s in reading order. It is copied only if it is not that already.
pub fn contiguous<'py, T: Element>(array: &Array<'py>) -> PyResult<Bound<'py, PyArray2<T>>> {
    if let Ok(typed) = array.cast::<PyArray2<T>>()
        && typed.is_c_contiguous()
        && typed.data().is_aligned()
    {
        return Ok(typed.clone());
    }
    Ok(array.call_method1("astype", (numpy::dtype::<T>(array.py()), "C"))?.cast_into()?)
}

/// A new array for the caller to fill. numpy allocates it, so a refusal is a `MemoryError`.
pub fn empty<T: Element>(py: Python<'_>, shape: [usize; 2]) -> PyResult<Bound<'_, PyArray2<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let arguments = ((shape[0], shape[1]), numpy::dtype::<T>(py));
    Ok(EMPTY.import(py, "numpy", "empty")?.call1(arguments)?.cast_into()?)
}

/// A new array, which `fill` writes in reading order without the GIL.
pub fn filled(
    py: Python<'_>,
    shape: [usize; 2],
    fill: impl FnOnce(&mut [f64]) -> Result<(), Error> + Send,
) -> PyResult<Py<PyArray2<f64>>> {
    let array = empty(py, shape)?;
    let mut values = array.readwrite();
    let values = values.as_slice_mut()?;
    py.detach(move || fill(values)).map_err(exception)?;
    Ok(array.clone().unbind())
}

pub fn of_positions(
    py: Python<'_>,
    positions: impl ExactSizeIterator<Item = Pos>,
) -> PyResult<Py<PyArray2<i64>>> {
    let array = empty(py, [positions.len(), 2])?;
    for (pair, pos) in array.readwrite().as_slice_mut()?.chunks_exact_mut(2).zip(positions) {
        pair.copy_from_slice(&[pos.row as i64, pos.col as i64]);
    }
    Ok(array.unbind())
}

pub fn of_values<T: Element>(
    py: Python<'_>,
    values: impl ExactSizeIterator<Item = T>,
) -> PyResult<Py<PyArray1<T>>> {
    let mut list = room_for(values.len())?;
    list.extend(values);
    Ok(list.into_pyarray(py).unbind())
}

/// A value for each cell, in reading order, as a 2-D array. It is not copied.
pub fn of_cells<T: Element>(
    py: Python<'_>,
    shape: [usize; 2],
    values: Vec<T>,
) -> PyResult<Py<PyArray2<T>>> {
    Ok(values.into_pyarray(py).reshape(shape)?.unbind())
}

/// The bytes of an array whose items have one each. A numpy bool can be any byte, and another
/// thread can change it at any time, so it is never borrowed as a Rust bool.
pub fn bytes<'py>(array: &Array<'py>) -> PyResult<PyReadonlyArray2<'py, u8>> {
    let bytes = array.call_method1("view", (numpy::dtype::<u8>(array.py()),))?;
    Ok(contiguous::<u8>(bytes.cast()?)?.try_readonly()?)
}
