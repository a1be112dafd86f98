//! The keyword arguments that the questions share.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use wallbreak::{Budget, Query};

use crate::errors::{exception, unexpected};
use crate::grid::Grid;
use crate::initial;
use crate::positions::Positions;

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

/// How the walker moves, and what it may spend.
pub struct Rules<'a> {
    pub breaks: Breaks,
    pub moves: &'a str,
    pub corners: &'a str,
    pub max_cost: Option<f64>,
}

impl Rules<'_> {
    /// A query with no start and no goal yet.
    pub fn query(&self) -> PyResult<Query> {
        let query = Query::towards([], self.breaks.0)
            .with_moves(self.moves.parse().map_err(exception)?)
            .with_corners(self.corners.parse().map_err(exception)?);
        Ok(match self.max_cost {
            Some(limit) => query.with_max_cost(limit),
            None => query,
        })
    }

    pub fn leaving(&self, grid: &Bound<'_, Grid>, start: &Bound<'_, PyAny>) -> PyResult<Query> {
        Ok(self.query()?.with_more_starts(Positions::new("start", start, grid.get())?.iter()))
    }

    /// To the goals, each with its `initial` cost.
    pub fn towards(
        &self,
        grid: &Bound<'_, Grid>,
        goal: &Bound<'_, PyAny>,
        initial: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Query> {
        let goals = Positions::new("goal", goal, grid.get())?;
        let costs = initial::pair(&goals, goal, initial)?;
        Ok(self.query()?.with_more_goals(goals.iter()).with_initial(costs))
    }

    /// From the starts, each with its `initial` cost.
    pub fn leaving_after(
        &self,
        grid: &Bound<'_, Grid>,
        start: &Bound<'_, PyAny>,
        initial: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Query> {
        let starts = Positions::new("start", start, grid.get())?;
        let costs = initial::pair(&starts, start, initial)?;
        Ok(self.query()?.with_more_starts(starts.iter()).with_initial(costs))
    }

    pub fn between(
        &self,
        grid: &Bound<'_, Grid>,
        start: &Bound<'_, PyAny>,
        goal: &Bound<'_, PyAny>,
    ) -> PyResult<Query> {
        Ok(self
            .leaving(grid, start)?
            .with_more_goals(Positions::new("goal", goal, grid.get())?.iter()))
    }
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
