//! One square of a map.

use std::num::NonZeroU16;

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::arguments::whole;
use crate::errors::unexpected;
use crate::pickle;

/// What one square of a map is: Cell.OPEN, Cell.WALL, Cell.wall(strength) or Cell.SOLID.
///
/// A step pays the cost of the cell it enters, and entering a wall also spends its strength.
#[pyclass(module = "wallbreak", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Cell(pub wallbreak::Cell);

#[pymethods]
impl Cell {
    #[classattr]
    const OPEN: Self = Self(wallbreak::Cell::OPEN);
    #[classattr]
    const WALL: Self = Self(wallbreak::Cell::WALL);
    #[classattr]
    const SOLID: Self = Self(wallbreak::Cell::SOLID);

    /// A wall of cost 1 that takes strength breaks to enter, from 1 to 65535.
    #[staticmethod]
    fn wall(strength: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(wallbreak::Cell::wall(amount("strength", strength)?)))
    }

    /// The same cell with another cost, from 1 to 65535. A solid cell stays as it is.
    fn with_cost(&self, cost: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.with_cost(amount("cost", cost)?)))
    }

    /// What a straight step into it pays; None for a solid cell.
    #[getter]
    fn cost(&self) -> Option<u16> {
        self.0.cost()
    }

    /// The breaks that a wall takes; None for any other cell.
    #[getter]
    fn strength(&self) -> Option<u16> {
        self.0.strength()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        pickle::reduce::<Self>(py, 1, (self.strength(), self.cost()))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        version: u64,
        state: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let (strength, cost): (Option<NonZeroU16>, Option<NonZeroU16>) =
            pickle::restore(version, 1, state)?;
        let cell = strength.map_or(Self::OPEN.0, |strength| wallbreak::Cell::wall(strength.get()));
        Ok(cost.map_or(Self::SOLID, |cost| Self(cell.with_cost(cost.get()))))
    }

    fn __repr__(&self) -> String {
        let kind = match self.strength() {
            None if self.0.is_solid() => "Cell.SOLID".to_owned(),
            None => "Cell.OPEN".to_owned(),
            Some(1) => "Cell.WALL".to_owned(),
            Some(strength) => format!("Cell.wall({strength})"),
        };
        match self.cost() {
            Some(cost @ 2..) => format!("{kind}.with_cost({cost})"),
            _ => kind,
        }
    }
}

fn amount(name: &str, value: &Bound<'_, PyAny>) -> PyResult<u16> {
    let refuse = || unexpected(&format!("a {name} is a whole number from 1 to 65535"), value);
    whole(value).and_then(NonZeroU16::new).map(u16::from).ok_or_else(refuse)
}
