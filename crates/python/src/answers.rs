//! The answers that are not a route.

use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;

use crate::arrays;

/// An int if it is whole, else a float.
#[derive(IntoPyObject)]
pub enum Cost {
    Whole(u64),
    Fractional(f64),
}

impl From<wallbreak::Cost> for Cost {
    fn from(cost: wallbreak::Cost) -> Self {
        cost.as_integer().map_or_else(|| Self::Fractional(cost.to_f64()), Self::Whole)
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

/// A number of breaks, and the least cost that it buys.
#[pyclass(module = "wallbreak", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct TradeoffPoint(pub wallbreak::TradeoffPoint);

#[pymethods]
impl TradeoffPoint {
    /// What the route spends.
    #[getter]
    fn breaks(&self) -> u64 {
        self.0.breaks()
    }

    /// What the route pays.
    #[getter]
    fn cost(&self) -> Cost {
        self.0.cost().into()
    }

    fn __repr__(&self) -> String {
        format!("TradeoffPoint(breaks={}, cost={})", self.0.breaks(), self.0.cost())
    }
}

/// The walls that are worth breaking on their own: by cost, then in reading order.
#[pyclass(module = "wallbreak", frozen)]
pub struct Shortcuts {
    baseline: Option<wallbreak::Cost>,
    len: usize,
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

impl Shortcuts {
    pub fn new(py: Python<'_>, shortcuts: &wallbreak::Shortcuts) -> PyResult<Self> {
        let saves = shortcuts.iter().map(|one| or_inf(one.saves()));
        Ok(Self {
            baseline: shortcuts.baseline(),
            len: shortcuts.iter().len(),
            walls: arrays::of_positions(py, shortcuts.iter().map(|one| one.wall()))?,
            costs: arrays::of_values(py, shortcuts.iter().map(|one| one.cost().to_f64()))?,
            saves: arrays::of_values(py, saves)?,
        })
    }
}

#[pymethods]
impl Shortcuts {
    /// The cost of the best route without breaks; None if there is no such route.
    #[getter]
    fn baseline(&self) -> Option<Cost> {
        self.baseline.map(Cost::from)
    }

    fn __len__(&self) -> usize {
        self.len
    }

    fn __repr__(&self) -> String {
        format!("Shortcuts(baseline={}, walls={})", or_none(self.baseline), self.len)
    }
}

/// Why there is no route. str() gives it as a sentence.
#[pyclass(module = "wallbreak", frozen)]
pub struct NoRoute(pub wallbreak::NoRoute);

#[pymethods]
impl NoRoute {
    /// The smallest budget with a route within the cost limit; None if no budget is enough.
    #[getter]
    fn breaks_needed(&self) -> Option<u64> {
        self.0.breaks_needed()
    }

    /// Whether the cost limit is the cause; None if there is no limit.
    #[getter]
    fn over_max_cost(&self) -> Option<bool> {
        self.0.over_max_cost()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("NoRoute({:?})", self.0.to_string())
    }
}
