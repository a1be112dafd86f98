//! The arguments that only the designer's questions take.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyMapping, PyString, PyTuple};
use wallbreak::NamedEnd;

use crate::arguments::{amount, whole};
use crate::errors::{room_for, unexpected};
use crate::grid::Grid;
use crate::positions::Positions;

/// The goals of a mapping, or of a list of `(name, cells)`. `None` if they have no names.
pub fn named_goals(value: &Bound<'_, PyAny>, grid: &Grid) -> PyResult<Option<Vec<NamedEnd>>> {
    let pairs = match value.cast::<PyMapping>() {
        Ok(mapping) => mapping.items()?.into_any(),
        Err(_) if first(value).as_ref().and_then(name_and_cells).is_some() => value.clone(),
        Err(_) => return Ok(None),
    };
    let mut goals = room_for(pairs.len()?)?;
    for pair in pairs.try_iter()? {
        let pair = pair?;
        let refuse = || unexpected("a named goal must be a string or None, and its cells", &pair);
        let (name, cells) = name_and_cells(&pair).ok_or_else(refuse)?;
        let place =
            name.as_ref().map_or_else(|| "goal".to_owned(), |name| format!("goal {name:?}"));
        goals.push(NamedEnd::new(name.as_deref(), Positions::new(&place, &cells, grid)?.iter()));
    }
    Ok(Some(goals))
}

/// The first item of a list or a tuple.
fn first<'py>(value: &Bound<'py, PyAny>) -> Option<Bound<'py, PyAny>> {
    let is_listed = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
    is_listed.then(|| value.get_item(0).ok())?
}

fn name_and_cells<'py>(pair: &Bound<'py, PyAny>) -> Option<(Option<String>, Bound<'py, PyAny>)> {
    let name = first(pair).filter(|_| pair.len().is_ok_and(|len| len == 2))?;
    Some((name.extract().ok()?, pair.get_item(1).ok()?))
}

pub fn at_least(value: &Bound<'_, PyAny>) -> PyResult<Vec<(String, u64)>> {
    let refuse = || unexpected("at_least must be a dict from names to whole numbers from 0", value);
    let demand = |pair| {
        let (name, breaks) = name_and_cells(&pair)?;
        Some((name?, whole(&breaks)?))
    };
    let items = value.cast::<PyMapping>().map_err(|_| refuse())?.items()?;
    items.iter().map(|pair| demand(pair).ok_or_else(refuse)).collect()
}

pub fn within(value: &Bound<'_, PyAny>) -> PyResult<f64> {
    let extra = match value.cast::<PyString>() {
        Ok(text) => (*text == "any").then_some(f64::INFINITY),
        Err(_) => amount(value),
    };
    extra.ok_or_else(|| unexpected("within must be a number from 0, or \"any\"", value))
}

pub fn top(value: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
    let refuse = || unexpected("top must be a whole number from 0, or None", value);
    (!value.is_none()).then(|| whole(value).ok_or_else(refuse)).transpose()
}

pub fn margin(value: &Bound<'_, PyAny>) -> PyResult<usize> {
    whole(value).ok_or_else(|| unexpected("margin must be a whole number from 0", value))
}
