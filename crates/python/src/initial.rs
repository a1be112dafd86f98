//! The initial costs of a question's ends.

use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PySet};
use wallbreak::{ErrorKind, Pos};

use crate::arrays::as_array;
use crate::errors::{failure, room_for, unexpected};

/// Pairs each of `ends` with its `initial` cost. `given` is the argument that the ends came from,
/// and they are still in its order.
pub fn pair(
    ends: &[Pos],
    given: &Bound<'_, PyAny>,
    initial: Option<&Bound<'_, PyAny>>,
) -> PyResult<Vec<(Pos, u32)>> {
    let Some(initial) = initial else { return Ok(Vec::new()) };
    if given.is_instance_of::<PySet>() || given.is_instance_of::<PyFrozenSet>() {
        let cause = "initial follows the order of the positions, and a set has none; pass a list";
        return Err(failure(ErrorKind::InvalidQuery, cause));
    }
    costs(ends, initial)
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
