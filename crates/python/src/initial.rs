//! The initial costs of a question's ends.

use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PySet};
use wallbreak::{ErrorKind, Pos, Query};

use crate::arrays::as_array;
use crate::errors::{failure, room_for, unexpected};

/// Gives the ends of a query that has only starts, or only goals, their `initial` costs.
/// `given` is the argument that those ends came from.
pub fn add(
    query: Query,
    given: &Bound<'_, PyAny>,
    initial: Option<&Bound<'_, PyAny>>,
) -> PyResult<Query> {
    let Some(initial) = initial else { return Ok(query) };
    if given.is_instance_of::<PySet>() || given.is_instance_of::<PyFrozenSet>() {
        let cause = "initial follows the order of the positions, and a set has none; pass a list";
        return Err(failure(ErrorKind::InvalidQuery, cause));
    }
    let ends = if query.starts().is_empty() { query.goals() } else { query.starts() };
    let costs = costs(ends, initial)?;
    Ok(query.with_initial(costs))
}

fn costs(ends: &[Pos], initial: &Bound<'_, PyAny>) -> PyResult<Vec<(Pos, u32)>> {
    let array = as_array("initial", ErrorKind::InvalidQuery, initial)?;
    if !b"iuf".contains(&array.dtype().kind()) {
        return Err(unexpected("initial must be a list or an array of whole numbers", initial));
    }
    if array.ndim() > 1 || array.len() != ends.len() {
        let (shape, len) = (array.getattr("shape")?, ends.len());
        let cause = format!(
            "initial has the shape {shape}, but needs one number for each position, which is ({len},); with a mask, pass values[mask]"
        );
        return Err(failure(ErrorKind::InvalidQuery, cause));
    }
    // A float holds every valid cost exactly.
    let floats = array.call_method1("astype", (numpy::dtype::<f64>(array.py()),))?;
    let floats = floats.call_method0("ravel")?.cast_into::<PyArray1<f64>>()?.try_readonly()?;
    let mut costs = room_for(ends.len())?;
    for (at, (&pos, &cost)) in ends.iter().zip(floats.as_slice()?).enumerate() {
        if f64::from(cost as u32) != cost {
            let cause = format!(
                "initial[{at}] is {cost}, but an initial cost is a whole number from 0 to {}; shift and round the costs",
                u32::MAX
            );
            return Err(failure(ErrorKind::InvalidQuery, cause));
        }
        costs.push((pos, cost as u32));
    }
    Ok(costs)
}
