//! Arrays of any type and layout to a grid.

use numpy::prelude::*;
use numpy::{Element, PyReadonlyArray2};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use wallbreak::{ErrorKind, Grid, Layers};

use crate::arrays::{Array, as_array, bytes, contiguous};
use crate::errors::{exception, failure, room_for};

const SOLID_RULE: &str = "solid holds booleans, or whole numbers from 0 to 65535";
const WALLS_RULE: &str = "a wall's strength is a whole number up to 65535, with 0 for an open cell; \
                          for a mask pass booleans, and mark what cannot be broken in solid=";
const COSTS_RULE: &str = "a cost is a whole number from 1 to 65535; \
                          scale and round the costs, or mark the cell in solid=";

type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

pub fn build<'py>(
    walls: Argument<'_, 'py>,
    costs: Argument<'_, 'py>,
    solid: Argument<'_, 'py>,
) -> PyResult<Grid> {
    let walls = walls.map(|value| Layer::new("walls", WALLS_RULE, value)).transpose()?;
    let costs = costs.map(|value| Layer::new("costs", COSTS_RULE, value)).transpose()?;
    let solid = solid.map(|value| Layer::new("solid", SOLID_RULE, value)).transpose()?;
    let (rows, cols) = common_shape([&walls, &costs, &solid].into_iter().flatten())?;
    if !(1..=Grid::MAX_CELLS).contains(&rows.saturating_mul(cols)) {
        // The library refuses this size, before anything is converted.
        return Grid::from_layers(rows, cols, Layers::new()).map_err(exception);
    }

    let mut layers = Layers::new();
    let solid = solid.map(|layer| layer.mask(None)?.into_flags()).transpose()?;
    let solid = solid.as_deref();
    if let Some(solid) = solid {
        layers = layers.with_solid(solid);
    }
    let walls = walls.map(|layer| layer.mask(solid)).transpose()?;
    match &walls {
        Some(Mask::Flags(flags)) => layers = layers.with_walls(flags),
        Some(Mask::Numbers(numbers)) => layers = layers.with_strengths(numbers.as_slice()?),
        None => {}
    }
    let Some(costs) = costs else {
        return Grid::from_layers(rows, cols, layers).map_err(exception);
    };
    // A bad cost becomes 0, which the library looks for anyway.
    let numbers = costs.numbers(BadValues::BecomeZero)?;
    let numbers = numbers.as_slice()?;
    Grid::from_layers(rows, cols, layers.with_costs(numbers)).map_err(|error| {
        match first_unless_solid(numbers, solid, |cost| cost == 0) {
            Some(index) => costs.refuse(index),
            None => exception(error),
        }
    })
}

fn common_shape<'a, 'py: 'a>(
    mut layers: impl Iterator<Item = &'a Layer<'py>>,
) -> PyResult<(usize, usize)> {
    let Some(first) = layers.next() else {
        return Err(failure(
            ErrorKind::InvalidGrid,
            "a grid needs at least one of walls, costs and solid",
        ));
    };
    match layers.find(|other| other.shape() != first.shape()) {
        None => Ok(first.shape()),
        Some(other) => Err(failure(
            ErrorKind::InvalidGrid,
            format!(
                "{} has the shape {:?}, but {} has {:?}",
                first.name,
                first.shape(),
                other.name,
                other.shape()
            ),
        )),
    }
}

fn first_unless_solid<T: Copy>(
    values: &[T],
    solid: Option<&[bool]>,
    is_bad: impl Fn(T) -> bool,
) -> Option<usize> {
    (0..values.len()).find(|&at| is_bad(values[at]) && !solid.is_some_and(|solid| solid[at]))
}

fn nonzero<T: Default + PartialEq>(values: &[T]) -> PyResult<Vec<bool>> {
    let mut flags = room_for(values.len())?;
    flags.extend(values.iter().map(|value| *value != T::default()));
    Ok(flags)
}

/// One argument of `Grid`, known to be a 2-D array of numbers or objects.
struct Layer<'py> {
    name: &'static str,
    rule: &'static str,
    array: Array<'py>,
}

/// What to do with a value that is no `u16`.
#[derive(Clone, Copy)]
enum BadValues<'a> {
    BecomeZero,
    FailUnlessSolid(Option<&'a [bool]>),
}

impl<'py> Layer<'py> {
    fn new(name: &'static str, rule: &'static str, value: &Bound<'py, PyAny>) -> PyResult<Self> {
        let array = as_array(name, ErrorKind::InvalidGrid, value)?;
        let cause = if !b"biufcO".contains(&array.dtype().kind()) {
            format!("{name} must hold numbers, not {}; to read a map, see read()", array.dtype())
        } else if array.ndim() != 2 {
            format!("{name} must be a 2-D array, but has the shape {}", array.getattr("shape")?)
        } else {
            return Ok(Self { name, rule, array });
        };
        Err(failure(ErrorKind::InvalidGrid, cause))
    }

    fn shape(&self) -> (usize, usize) {
        (self.array.shape()[0], self.array.shape()[1])
    }

    fn refuse(&self, index: usize) -> PyErr {
        let (row, col) = (index / self.shape().1, index % self.shape().1);
        self.array.get_item((row, col)).map_or_else(
            |error| error,
            |value| {
                let Self { name, rule, .. } = self;
                failure(
                    ErrorKind::InvalidGrid,
                    format!("{name}[{row}, {col}] is {value}, but {rule}"),
                )
            },
        )
    }

    fn mask(&self, solid: Option<&[bool]>) -> PyResult<Mask<'py>> {
        let dtype = self.array.dtype();
        if dtype.itemsize() == 1 {
            let bytes = bytes(&self.array)?;
            let bytes = bytes.as_slice()?;
            let is_binary = |chunk: &[u8]| chunk.iter().fold(0, |all, byte| all | byte) <= 1;
            if dtype.kind() == b'b' || bytes.chunks(4096).all(is_binary) {
                return nonzero(bytes).map(Mask::Flags);
            }
        }
        self.numbers(BadValues::FailUnlessSolid(solid)).map(Mask::Numbers)
    }

    fn numbers(&self, bad: BadValues<'_>) -> PyResult<Numbers<'py>> {
        let (array, dtype) = (&self.array, self.array.dtype());
        match (dtype.kind(), dtype.itemsize()) {
            (b'b', _) | (b'u', 2) => Ok(Numbers::Borrowed(contiguous(array)?.try_readonly()?)),
            (b'u', 1) => self.convert::<u8>(array, bad),
            (b'u', 4) => self.convert::<u32>(array, bad),
            (b'u', 8) => self.convert::<u64>(array, bad),
            (b'i', 1) => self.convert::<i8>(array, bad),
            (b'i', 2) => self.convert::<i16>(array, bad),
            (b'i', 4) => self.convert::<i32>(array, bad),
            (b'i', 8) => self.convert::<i64>(array, bad),
            (b'f', 2 | 4) => self.convert::<f32>(array, bad),
            (b'f', 8) => self.convert::<f64>(array, bad),
            _ => self.convert::<f64>(&self.exact_floats()?, bad),
        }
    }

    /// Long doubles, complex numbers and objects as floats, with NaN where that changes the value.
    fn exact_floats(&self) -> PyResult<Array<'py>> {
        let py = self.array.py();
        let floats = self.array.getattr("real")?.call_method1("astype", ("f8",)).map_err(|e| {
            if e.is_instance_of::<PyMemoryError>(py) {
                return e;
            }
            failure(
                ErrorKind::InvalidGrid,
                format!("{}: {}; {}", self.name, e.value(py), self.rule),
            )
        })?;
        floats.set_item(floats.call_method1("__ne__", (&self.array,))?, f64::NAN)?;
        Ok(floats.cast_into()?)
    }

    fn convert<T: Number>(&self, array: &Array<'py>, bad: BadValues<'_>) -> PyResult<Numbers<'py>> {
        let values = contiguous::<T>(array)?.try_readonly()?;
        let values = values.as_slice()?;
        let (mut numbers, mut all_fit) = (room_for(values.len())?, true);
        // No early exit and no branch, so that it becomes vector code.
        numbers.extend(values.iter().map(|value| {
            let (number, fits) = value.narrow();
            all_fit &= fits;
            number & u16::from(fits).wrapping_neg()
        }));
        if let (false, BadValues::FailUnlessSolid(solid)) = (all_fit, bad)
            && let Some(index) = first_unless_solid(values, solid, |value| !value.narrow().1)
        {
            return Err(self.refuse(index));
        }
        Ok(Numbers::Owned(numbers))
    }
}

enum Mask<'py> {
    Flags(Vec<bool>),
    Numbers(Numbers<'py>),
}

impl Mask<'_> {
    fn into_flags(self) -> PyResult<Vec<bool>> {
        match self {
            Self::Flags(flags) => Ok(flags),
            Self::Numbers(numbers) => nonzero(numbers.as_slice()?),
        }
    }
}

enum Numbers<'py> {
    Borrowed(PyReadonlyArray2<'py, u16>),
    Owned(Vec<u16>),
}

impl Numbers<'_> {
    fn as_slice(&self) -> PyResult<&[u16]> {
        match self {
            Self::Borrowed(array) => Ok(array.as_slice()?),
            Self::Owned(numbers) => Ok(numbers),
        }
    }
}

trait Number: Element + Copy {
    /// A `u16`, and whether that is the same value.
    fn narrow(self) -> (u16, bool);
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Number for $type {
            #[inline]
            fn narrow(self) -> (u16, bool) {
                (self as u16, u16::try_from(i128::from(self)).is_ok())
            }
        }
    )*};
}
integers!(u8, u32, u64, i8, i16, i32, i64);

macro_rules! floats {
    ($($type:ty),*) => {$(
        impl Number for $type {
            #[inline]
            fn narrow(self) -> (u16, bool) {
                // The sum has the whole part in its lowest bits. Unlike `as`, this vectorises.
                let number = (self + 1.0 / <$type>::EPSILON).to_bits() as u16;
                (number, <$type>::from(number) == self)
            }
        }
    )*};
}
floats!(f32, f64);
