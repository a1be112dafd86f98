//! Keyword arguments that several functions share, and that each takes as `**options`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

pub type Keywords<'py> = Bound<'py, PyDict>;

/// Hands out each keyword once, and refuses any that nobody asked for.
pub struct Unread<'a, 'py>(Option<&'a Keywords<'py>>);

impl<'a, 'py> Unread<'a, 'py> {
    /// Each call has a dict of its own, so the caller's stays whole.
    pub fn new(keywords: Option<&'a Keywords<'py>>) -> Self {
        Self(keywords)
    }

    /// `None` if the keyword is not given, or is given as None.
    pub fn take<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<Option<T>> {
        let Some(keywords) = self.0.filter(|keywords| !keywords.is_empty()) else {
            return Ok(None);
        };
        let Some(value) = keywords.get_item(name)? else { return Ok(None) };
        keywords.del_item(name)?;
        value.extract::<Option<T>>().map_err(|error| {
            let (error, py): (PyErr, _) = (error.into(), value.py());
            if error.is_instance_of::<PyTypeError>(py) {
                PyTypeError::new_err(format!("argument '{name}': {}", error.value(py)))
            } else {
                error
            }
        })
    }

    pub fn finish(self) -> PyResult<()> {
        match self.0.and_then(|keywords| keywords.iter().next()) {
            Some((name, _)) => {
                Err(PyTypeError::new_err(format!("got an unexpected keyword argument {name:?}")))
            }
            None => Ok(()),
        }
    }
}
