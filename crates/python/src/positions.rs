//! Positions from pairs, lists and arrays.

use numpy::prelude::*;
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFrozenSet, PyList, PySet, PyTuple};
use wallbreak::Pos;

use crate::arrays::{as_array, contiguous};
use crate::errors::{room_for, unexpected};

/// The starts or the goals of a question. One needs no allocation.
pub enum Positions {
    One(Pos),
    Several(Vec<Pos>),
}

impl Positions {
    pub fn new(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Some(pos) = pair(value)? {
            return Ok(Self::One(pos));
        }
        let expected = "a (row, col) of integers, or several as a list or an (n, 2) array";
        table(name, value, 2, expected).map(Self::Several)
    }

    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        let all = match self {
            Self::One(pos) => std::slice::from_ref(pos),
            Self::Several(all) => all,
        };
        all.iter().copied()
    }
}

pub fn one(value: &Bound<'_, PyAny>) -> PyResult<Pos> {
    if let Some(pos) = pair(value)? {
        return Ok(pos);
    }
    match table("pos", value, 2, "one (row, col) of integers")?[..] {
        [pos] => Ok(pos),
        _ => Err(unexpected("pos must be one (row, col) of integers", value)),
    }
}

/// The positions in rows of `width` integers, in order. A single position may stand alone.
pub fn table(
    name: &str,
    value: &Bound<'_, PyAny>,
    width: usize,
    expected: &str,
) -> PyResult<Vec<Pos>> {
    let refuse = || unexpected(&format!("{name} must be {expected}"), value);
    let array = if value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>() {
        let list = value.py().get_type::<PyList>().call1((value,))?;
        // A set of two numbers has no order to tell the row from the column.
        Some(as_array(name, &list)?).filter(|array| array.ndim() == 2 || array.is_empty())
    } else {
        Some(as_array(name, value)?)
    };
    let array = array.ok_or_else(refuse)?;
    match *array.shape() {
        [0] => return Ok(Vec::new()),
        [0, last] if last == width => return Ok(Vec::new()),
        [2] if width == 2 => {}
        [_, last] if last == width => {}
        _ => return Err(refuse()),
    }
    let mut positions = room_for(array.len() / 2)?;
    let pairs = array.call_method1("reshape", (-1, 2))?;
    match (array.dtype().kind(), array.dtype().itemsize()) {
        (b'i', _) | (b'u', ..8) => {
            for pair in contiguous::<i64>(pairs.cast()?)?.try_readonly()?.as_slice()?.chunks(2) {
                positions.push(position(pair[0], pair[1])?);
            }
        }
        // As `loadtxt` and `rint` give them.
        (b'f', _) => {
            for pair in contiguous::<f64>(pairs.cast()?)?.try_readonly()?.as_slice()?.chunks(2) {
                positions.push(float_position(name, pair[0], pair[1])?);
            }
        }
        // These may not fit an `i64`.
        (b'u' | b'O', _) => {
            for row in pairs.call_method0("tolist")?.try_iter()? {
                positions.push(pair(&row?)?.ok_or_else(refuse)?);
            }
        }
        _ => return Err(refuse()),
    }
    Ok(positions)
}

/// A tuple or a list of two integers, read without numpy; `None` for anything else.
fn pair(value: &Bound<'_, PyAny>) -> PyResult<Option<Pos>> {
    let (row, col) = if let Ok(tuple) = value.cast::<PyTuple>()
        && tuple.len() == 2
    {
        (tuple.get_item(0)?, tuple.get_item(1)?)
    } else if let Ok(list) = value.cast::<PyList>()
        && list.len() == 2
    {
        (list.get_item(0)?, list.get_item(1)?)
    } else {
        return Ok(None);
    };
    if row.is_instance_of::<PyBool>() || col.is_instance_of::<PyBool>() {
        return Err(unexpected("a position is a (row, col) of integers", value));
    }
    match (row.extract(), col.extract()) {
        (Ok(row), Ok(col)) => position(row, col).map(Some),
        (Err(error), _) | (_, Err(error))
            if error.is_instance_of::<PyOverflowError>(value.py()) =>
        {
            Err(PyIndexError::new_err(format!("position {row},{col} is off the map")))
        }
        _ => Ok(None),
    }
}

fn float_position(name: &str, row: f64, col: f64) -> PyResult<Pos> {
    if row.fract() != 0.0 || col.fract() != 0.0 {
        let cause = format!("{name}: a position is two whole numbers, not {row},{col}");
        return Err(PyValueError::new_err(cause));
    }
    if row.abs().max(col.abs()) >= i64::MAX as f64 {
        return Err(PyIndexError::new_err(format!("position {row:.0},{col:.0} is off the map")));
    }
    position(row as i64, col as i64)
}

fn position(row: i64, col: i64) -> PyResult<Pos> {
    match (usize::try_from(row), usize::try_from(col)) {
        (Ok(row), Ok(col)) => Ok(Pos::row_col(row, col)),
        _ => Err(PyIndexError::new_err(format!(
            "position {row},{col} is off the map: rows and columns count from 0, and are never negative"
        ))),
    }
}
