//! The answers that are not a route.

use std::fmt;
use std::hash::{Hash, Hasher};

use numpy::prelude::*;
use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::{arrays, pickle};

/// An int if it is whole, else a float.
#[derive(Clone, Copy, PartialEq, FromPyObject, IntoPyObject, IntoPyObjectRef)]
pub enum Cost {
    Whole(u64),
    Fractional(f64),
}

impl From<wallbreak::Cost> for Cost {
    fn from(cost: wallbreak::Cost) -> Self {
        cost.as_integer().map_or_else(|| Self::Fractional(cost.to_f64()), Self::Whole)
    }
}

impl Hash for Cost {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match *self {
            Self::Whole(cost) => cost.hash(state),
            Self::Fractional(cost) => cost.to_bits().hash(state),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(cost) => write!(f, "{cost}"),
            Self::Fractional(cost) => write!(f, "{cost:.3}"),
        }
    }
}

pub fn or_none(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "None".to_owned(), |value| value.to_string())
}

pub fn or_inf(cost: Option<wallbreak::Cost>) -> f64 {
    cost.map_or(f64::INFINITY, |cost| cost.to_f64())
}

pub fn distance_array(
    py: Python<'_>,
    distances: wallbreak::Distances,
) -> PyResult<Py<PyArray2<f64>>> {
    arrays::filled(py, [distances.rows(), distances.cols()], move |all| distances.copy_to(all))
}

/// A number of breaks, and the least cost that it buys. It unpacks as breaks, cost.
#[pyclass(module = "wallbreak", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub struct TradeoffPoint {
    /// What the route spends.
    breaks: u64,
    /// What the route pays.
    cost: Cost,
}

pickle::by_fields!(TradeoffPoint { breaks, cost });

impl From<wallbreak::TradeoffPoint> for TradeoffPoint {
    fn from(point: wallbreak::TradeoffPoint) -> Self {
        Self { breaks: point.breaks(), cost: point.cost().into() }
    }
}

#[pymethods]
impl TradeoffPoint {
    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        (self.breaks, self.cost).into_pyobject(py)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("TradeoffPoint(breaks={}, cost={})", self.breaks, self.cost)
    }
}

/// The walls that are worth breaking on their own: by cost, then in reading order.
#[pyclass(module = "wallbreak", frozen)]
pub struct Shortcuts {
    /// The cost of the best route without breaks; None if there is no such route.
    #[pyo3(get)]
    baseline: Option<Cost>,
    /// The wall to break for each shortcut, as an (n, 2) array.
    #[pyo3(get)]
    walls: Py<PyArray2<i64>>,
    /// The cost of the whole route through each wall.
    #[pyo3(get)]
    costs: Py<PyArray1<f64>>,
    /// How much less each cost is than the baseline; inf if there is no baseline.
    #[pyo3(get)]
    saves: Py<PyArray1<f64>>,
}

pickle::by_fields!(Shortcuts { baseline, walls, costs, saves });

impl Shortcuts {
    pub fn new(py: Python<'_>, shortcuts: &wallbreak::Shortcuts) -> PyResult<Self> {
        let saves = shortcuts.iter().map(|one| or_inf(one.saves()));
        Ok(Self {
            baseline: shortcuts.baseline().map(Cost::from),
            walls: arrays::of_positions(py, shortcuts.iter().map(|one| one.wall()))?,
            costs: arrays::of_values(py, shortcuts.iter().map(|one| one.cost().to_f64()))?,
            saves: arrays::of_values(py, saves)?,
        })
    }
}

#[pymethods]
impl Shortcuts {
    fn __len__(&self, py: Python<'_>) -> usize {
        self.costs.bind(py).len()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("Shortcuts(baseline={}, walls={})", or_none(self.baseline), self.__len__(py))
    }
}

/// Why there is no route. str() gives it as a sentence.
#[pyclass(module = "wallbreak", frozen)]
pub struct NoRoute {
    /// The smallest budget with a route within the cost limit; None if no budget is enough.
    #[pyo3(get)]
    breaks_needed: Option<u64>,
    /// Whether the cost limit is the cause; None if there is no limit.
    #[pyo3(get)]
    over_max_cost: Option<bool>,
    sentence: String,
}

pickle::by_fields!(NoRoute { breaks_needed, over_max_cost, sentence });

impl From<wallbreak::NoRoute> for NoRoute {
    fn from(cause: wallbreak::NoRoute) -> Self {
        Self {
            breaks_needed: cause.breaks_needed(),
            over_max_cost: cause.over_max_cost(),
            sentence: cause.to_string(),
        }
    }
}

#[pymethods]
impl NoRoute {
    fn __str__(&self) -> &str {
        &self.sentence
    }

    fn __repr__(&self) -> String {
        format!("NoRoute({:?})", self.sentence)
    }
}
