//! A pickle is the call `Class._restore(version, state)`. Stored pickles must keep loading, so that
//! name and the names of the classes stay, and another state takes another version.

mod grid;

use pyo3::PyTypeInfo;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use wallbreak::ErrorKind;

use crate::errors::failure;

/// What `__reduce__` gives for a `Class` with this state.
pub fn reduce<'py, Class: PyTypeInfo>(
    py: Python<'py>,
    version: u64,
    state: impl IntoPyObject<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    (py.get_type::<Class>().getattr("_restore")?, (version, state)).into_pyobject(py)
}

/// The state that [`reduce`] was given.
pub fn restore<'py, State: FromPyObjectOwned<'py>>(
    version: u64,
    newest: u64,
    state: &Bound<'py, PyAny>,
) -> PyResult<State> {
    if !(1..=newest).contains(&version) {
        let cause = format!(
            "the pickle has format version {version}, and this release reads up to version {newest}; upgrade wallbreak"
        );
        return Err(failure(ErrorKind::InvalidGrid, cause));
    }
    state.extract().map_err(|_| damaged())
}

pub fn unchanged<'py>(_version: u64, state: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    Ok(state.clone())
}

pub fn damaged() -> PyErr {
    failure(ErrorKind::InvalidGrid, "the pickle is damaged")
}

/// Pickles a class as the tuple of its fields. Their order here is the stored form. `upgrade` makes
/// the state of an older version that of the newest.
macro_rules! by_fields {
    ($class:ident { $($field:ident),* }) => {
        $crate::pickle::by_fields!($class { $($field),* }, version 1, upgrade $crate::pickle::unchanged);
    };
    ($class:ident { $($field:ident),* }, version $newest:literal, upgrade $upgrade:path) => {
        #[pymethods]
        impl $class {
            fn __reduce__<'py>(
                &self,
                py: Python<'py>,
            ) -> PyResult<Bound<'py, pyo3::types::PyTuple>> {
                $crate::pickle::reduce::<Self>(py, $newest, ($(&self.$field,)*))
            }

            #[classmethod]
            fn _restore(
                _class: &Bound<'_, pyo3::types::PyType>,
                version: u64,
                state: &Bound<'_, PyAny>,
            ) -> PyResult<Self> {
                let ($($field,)*) = $crate::pickle::restore(version, $newest, &$upgrade(version, state)?)?;
                Ok(Self { $($field),* })
            }
        }
    };
}
pub(crate) use by_fields;
