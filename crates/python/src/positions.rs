//! Positions from pairs, lists, arrays and masks.

use std::ops::Deref;

use numpy::prelude::*;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFrozenSet, PyList, PySet, PyTuple};
use wallbreak::{ErrorKind, Pos};

use crate::arrays::{Array, as_array, bytes, contiguous};
use crate::errors::{failure, room_for, unexpected};
use crate::grid::Grid;

/// The starts or the goals of a question. One needs no allocation.
pub enum Positions {
    One(Pos),
    Several(Vec<Pos>),
}

impl Positions {
    pub fn new(name: &str, value: &Bound<'_, PyAny>, grid: &Grid) -> PyResult<Self> {
        let expected = "a (row, col) of integers, or several as a list, an (n, 2) array or a mask";
        Self::expecting(name, value, grid, expected)
    }

    /// No positions, if the argument is left out.
    pub fn optional(name: &str, value: Option<&Bound<'_, PyAny>>, grid: &Grid) -> PyResult<Self> {
        value.map_or(Ok(Self::Several(Vec::new())), |value| Self::new(name, value, grid))
    }

    fn expecting(
        name: &str,
        value: &Bound<'_, PyAny>,
        grid: &Grid,
        expected: &str,
    ) -> PyResult<Self> {
        if let Some(pos) = pair(value)? {
            return Ok(Self::One(pos));
        }
        refuse_rows_and_cols(name, value)?;
        let array = array_of(name, value, expected)?;
        if array.dtype().kind() == b'b' && array.ndim() == 2 && !array.is_empty() {
            return true_cells(name, &array, grid.shape()).map(Self::Several);
        }
        rows_of(name, value, &array, 2, expected).map(Self::Several)
    }

    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        self.deref().iter().copied()
    }
}

impl Deref for Positions {
    type Target = [Pos];

    fn deref(&self) -> &[Pos] {
        match self {
            Self::One(pos) => std::slice::from_ref(pos),
            Self::Several(all) => all,
        }
    }
}

pub fn one(value: &Bound<'_, PyAny>, grid: &Grid) -> PyResult<Pos> {
    match *Positions::expecting("pos", value, grid, "one (row, col) of integers")? {
        [pos] => Ok(pos),
        _ => Err(unexpected("pos must be one (row, col) of integers", value)),
    }
}

/// The positions of an (n, 2) array in a pickle.
pub fn pickled(value: &Bound<'_, PyAny>) -> PyResult<Vec<Pos>> {
    table("the pickled cells", value, 2, "an (n, 2) array")
}

/// The positions in rows of `width` integers, in order. A single position may stand alone.
pub fn table(
    name: &str,
    value: &Bound<'_, PyAny>,
    width: usize,
    expected: &str,
) -> PyResult<Vec<Pos>> {
    rows_of(name, value, &array_of(name, value, expected)?, width, expected)
}

fn array_of<'py>(name: &str, value: &Bound<'py, PyAny>, expected: &str) -> PyResult<Array<'py>> {
    if !value.is_instance_of::<PySet>() && !value.is_instance_of::<PyFrozenSet>() {
        return as_array(name, ErrorKind::InvalidQuery, value);
    }
    let list = value.py().get_type::<PyList>().call1((value,))?;
    // A set has no order to tell the row from the column, or one row of a mask from the next.
    Some(as_array(name, ErrorKind::InvalidQuery, &list)?)
        .filter(|array| array.is_empty() || array.ndim() == 2 && array.dtype().kind() != b'b')
        .ok_or_else(|| unexpected(&format!("{name} must be {expected}"), value))
}

/// Refuses the `(rows, cols)` that `np.where` gives.
///
/// With two cells, that looks like two positions, such as `(path[0], path[-1])`. So two arrays count as
/// positions only in a list, and not even there if they are the columns of one table, as `np.where`'s are.
fn refuse_rows_and_cols(name: &str, value: &Bound<'_, PyAny>) -> PyResult<()> {
    let is_tuple = value.is_instance_of::<PyTuple>();
    let is_pair = (is_tuple || value.is_instance_of::<PyList>()) && value.len()? == 2;
    let Some(Ok([rows, cols])) = is_pair.then(|| value.extract::<[Array<'_>; 2]>()) else {
        return Ok(());
    };
    if rows.ndim() != 1 || cols.ndim() != 1 || rows.dtype().kind() == b'b' {
        return Ok(());
    }
    if is_tuple || rows.len() != 2 || cols.len() != 2 || are_columns_of_one_table(&rows, &cols)? {
        let cause = format!(
            "{name} is a pair of two arrays, which may be rows and columns, as np.where gives; \
             pass the boolean mask itself, or positions as a list or an (n, 2) array"
        );
        return Err(failure(ErrorKind::InvalidQuery, cause));
    }
    Ok(())
}

fn are_columns_of_one_table(left: &Array<'_>, right: &Array<'_>) -> PyResult<bool> {
    let address = |array: &Array<'_>| array.getattr("ctypes")?.getattr("data")?.extract::<usize>();
    let size = left.dtype().itemsize();
    Ok(left.strides() == [2 * size as isize] && address(left)?.abs_diff(address(right)?) == size)
}

/// The true cells of a mask, in reading order.
fn true_cells(name: &str, mask: &Array<'_>, shape: (usize, usize)) -> PyResult<Vec<Pos>> {
    if mask.shape() != [shape.0, shape.1] {
        let given = mask.getattr("shape")?;
        let cause = format!("{name} is a mask of the shape {given}, but the grid has {shape:?}");
        return Err(failure(ErrorKind::InvalidQuery, cause));
    }
    let flags = bytes(mask)?;
    let flags = flags.as_slice()?;
    let mut cells = room_for(flags.iter().filter(|&&flag| flag != 0).count())?;
    for (row, flags) in flags.chunks(shape.1).enumerate() {
        let cols = flags.iter().enumerate().filter(|&(_, &flag)| flag != 0);
        cells.extend(cols.map(|(col, _)| Pos { row, col }));
    }
    Ok(cells)
}

/// As [`table`], once `value` has been made an `array`.
fn rows_of(
    name: &str,
    value: &Bound<'_, PyAny>,
    array: &Array<'_>,
    width: usize,
    expected: &str,
) -> PyResult<Vec<Pos>> {
    let refuse = || unexpected(&format!("{name} must be {expected}"), value);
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
            Err(failure(ErrorKind::OffMap, format!("position {row},{col} is off the map")))
        }
        _ => Ok(None),
    }
}

fn float_position(name: &str, row: f64, col: f64) -> PyResult<Pos> {
    if row.fract() != 0.0 || col.fract() != 0.0 {
        let cause = format!("{name}: a position is two whole numbers, not {row},{col}");
        return Err(failure(ErrorKind::InvalidQuery, cause));
    }
    if row.abs().max(col.abs()) >= i64::MAX as f64 {
        return Err(failure(
            ErrorKind::OffMap,
            format!("position {row:.0},{col:.0} is off the map"),
        ));
    }
    position(row as i64, col as i64)
}

fn position(row: i64, col: i64) -> PyResult<Pos> {
    match (usize::try_from(row), usize::try_from(col)) {
        (Ok(row), Ok(col)) => Ok(Pos::row_col(row, col)),
        _ => Err(failure(
            ErrorKind::OffMap,
            format!(
                "position {row},{col} is off the map: rows and columns count from 0, and are never negative"
            ),
        )),
    }
}
