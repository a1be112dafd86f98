//! Numbers and budgets as arguments.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use wallbreak::Budget;

use crate::errors::unexpected;

/// A whole number, or `"any"`.
pub struct Breaks(pub Budget);

impl Breaks {
    pub const ANY: Self = Self(Budget::UNLIMITED);
}

impl FromPyObject<'_, '_> for Breaks {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let budget = match value.cast::<PyString>() {
            Ok(text) => (*text == "any").then_some(Budget::UNLIMITED),
            Err(_) => whole(&value).map(Budget::at_most),
        };
        let expected = "breaks must be a whole number from 0, or \"any\"";
        budget.map(Self).ok_or_else(|| unexpected(expected, &value))
    }
}

/// An integer that fits `T`. A bool is more likely a mistake than a count.
pub fn whole<T: TryFrom<u64>>(value: &Bound<'_, PyAny>) -> Option<T> {
    let number = value.extract::<u64>().ok().filter(|_| !value.is_instance_of::<PyBool>())?;
    number.try_into().ok()
}

/// A number from 0, which may have a fraction.
pub fn amount(value: &Bound<'_, PyAny>) -> Option<f64> {
    value.extract().ok().filter(|&number| number >= 0.0 && !value.is_instance_of::<PyBool>())
}

pub fn min_saves(value: &Bound<'_, PyAny>) -> PyResult<f64> {
    amount(value).ok_or_else(|| unexpected("min_saves must be a number from 0", value))
}

/// A memory limit in bytes.
#[derive(Clone, Copy)]
pub struct Bytes(pub usize);

impl FromPyObject<'_, '_> for Bytes {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let expected = "max_memory must be a whole number of bytes";
        whole(&value).map(Self).ok_or_else(|| unexpected(expected, &value))
    }
}

/// None, one string, or a sequence of them.
pub fn strings(name: &str, value: Option<Bound<'_, PyAny>>) -> PyResult<Vec<String>> {
    let Some(value) = value else { return Ok(Vec::new()) };
    let all = value.extract().map(|one| vec![one]).or_else(|_: PyErr| value.extract());
    all.map_err(|_| unexpected(&format!("{name} must be a string or a list of strings"), &value))
}
