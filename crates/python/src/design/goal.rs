//! One goal of a check.

use pyo3::prelude::*;

use super::answers::true_or_false;
use crate::answers::or_none;
use crate::edits::pair;
use crate::{pickle, records};

/// The verdict on one goal. It is true if the goal passes.
#[pyclass(module = "wallbreak", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct GoalCheck {
    /// Its name; None if it has none.
    #[pyo3(get)]
    name: Option<String>,
    /// Its first cell in reading order.
    #[pyo3(get)]
    at: (usize, usize),
    /// The fewest breaks to any of its cells, whatever the budget; None if no budget is enough.
    #[pyo3(get)]
    breaks_needed: Option<u64>,
    /// Whether that fits the budget, and is no less than at_least asks for its name.
    #[pyo3(get)]
    ok: bool,
    /// Why it fails, as a sentence; None if it passes.
    #[pyo3(get)]
    reason: Option<String>,
    /// Whether some budget is enough. With items, breaks_needed is None for any above the one given.
    #[pyo3(get)]
    possible: bool,
    order: Option<Vec<Deed>>,
}

type Deed = ((usize, usize), String, Option<String>);

pickle::by_fields!(GoalCheck { name, at, breaks_needed, ok, reason, possible, order }, version 2, upgrade with_order);

/// Version 1 knew no items.
fn with_order<'py>(version: u64, state: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if version != 1 {
        return Ok(state.clone());
    }
    let upgraded =
        state.get_item(2).and_then(|needed| state.add((!needed.is_none(), state.py().None())));
    upgraded.map_err(|_| pickle::damaged())
}

impl From<&wallbreak::GoalCheck> for GoalCheck {
    fn from(goal: &wallbreak::GoalCheck) -> Self {
        Self {
            name: goal.name().map(str::to_owned),
            at: (goal.at().row, goal.at().col),
            breaks_needed: goal.breaks_needed(),
            ok: goal.is_ok(),
            reason: goal.reason(),
            possible: goal.is_possible(),
            order: goal.order().map(|order| {
                order
                    .iter()
                    .map(|deed| (pair(deed.at), deed.did.name().to_owned(), deed.name.clone()))
                    .collect()
            }),
        }
    }
}

#[pymethods]
impl GoalCheck {
    /// With items: a Deed for each thing that a walk there takes, opens or breaks. Else None.
    #[getter]
    fn order<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
        let record = |deed: &Deed| records::new(py, "Deed", deed.clone());
        self.order.as_ref().map(|order| order.iter().map(record).collect()).transpose()
    }

    fn __bool__(&self) -> bool {
        self.ok
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let name = self.name.as_deref().into_pyobject(py)?.repr()?;
        let (at, needed, ok) = (self.at, or_none(self.breaks_needed), true_or_false(self.ok));
        Ok(format!("GoalCheck(name={name}, at={at:?}, breaks_needed={needed}, ok={ok})"))
    }
}
