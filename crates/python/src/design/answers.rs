//! The answers to the designer's questions. None of them changes when its grid is edited.

use std::sync::Arc;

use numpy::prelude::*;
use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};
use wallbreak::{Answer, Grid, Query};

use super::GoalCheck;
use crate::answers::{Cost, or_inf};
use crate::picture::Scene;
use crate::{arrays, pickle};

/// What each break opens.
#[pyclass(module = "wallbreak", frozen)]
pub struct Zones {
    /// The fewest breaks to each cell, as float64, with inf where out of reach.
    #[pyo3(get)]
    zones: Py<PyArray2<f64>>,
    scene: Scene,
}

impl Zones {
    pub fn new(
        py: Python<'_>,
        found: wallbreak::Zones,
        grid: Arc<Grid>,
        query: Query,
    ) -> PyResult<Self> {
        Ok(Self {
            zones: arrays::filled(py, [found.rows(), found.cols()], |all| found.copy_to(all))?,
            scene: Scene::new(grid, query, Answer::Zones(found)),
        })
    }
}

#[pymethods]
impl Zones {
    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (rows, cols): (usize, usize) = self.zones.bind(py).getattr("shape")?.extract()?;
        Ok(format!("Zones(rows={rows}, cols={cols})"))
    }
}

/// The verdict on each goal. It is true if all pass.
#[pyclass(module = "wallbreak", frozen)]
pub struct Check {
    /// Whether every goal passes.
    #[pyo3(get)]
    ok: bool,
    /// A GoalCheck for each goal, in the reading order of their first cells.
    #[pyo3(get)]
    goals: Py<PyList>,
    scene: Scene,
}

impl Check {
    pub fn new(
        py: Python<'_>,
        found: wallbreak::Check,
        grid: Arc<Grid>,
        query: Query,
    ) -> PyResult<Self> {
        let goals = PyList::empty(py);
        found.goals().iter().try_for_each(|goal| goals.append(GoalCheck::from(goal)))?;
        Ok(Self {
            ok: found.is_ok(),
            goals: goals.unbind(),
            scene: Scene::new(grid, query, Answer::Check(found)),
        })
    }
}

#[pymethods]
impl Check {
    fn __bool__(&self) -> bool {
        self.ok
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let (ok, goals) = (true_or_false(self.ok), self.goals.bind(py));
        let failing = goals.iter().filter(|goal| matches!(goal.is_truthy(), Ok(false))).count();
        format!("Check(ok={ok}, goals={}, failing={failing})", goals.len())
    }
}

/// Where a good route can go.
#[pyclass(module = "wallbreak", frozen)]
pub struct Corridor {
    /// The cost of the shortest route.
    #[pyo3(get)]
    baseline: Cost,
    /// The least cost of a route through each cell, as float64, with inf outside the corridor.
    #[pyo3(get)]
    corridor: Py<PyArray2<f64>>,
    scene: Scene,
}

impl Corridor {
    pub fn new(
        py: Python<'_>,
        found: wallbreak::Corridor,
        grid: Arc<Grid>,
        query: Query,
    ) -> PyResult<Self> {
        Ok(Self {
            baseline: found.baseline().into(),
            corridor: arrays::filled(py, [found.rows(), found.cols()], |all| found.copy_to(all))?,
            scene: Scene::new(grid, query, Answer::Corridor(found)),
        })
    }
}

#[pymethods]
impl Corridor {
    fn __repr__(&self) -> String {
        format!("Corridor(baseline={})", self.baseline)
    }
}

/// The cells that every shortest route needs: the dearest to lose first, then in reading order.
#[pyclass(module = "wallbreak", frozen)]
pub struct Chokepoints {
    /// The cost of the shortest route.
    #[pyo3(get)]
    baseline: Cost,
    /// The chokepoints, as an (n, 2) array.
    #[pyo3(get)]
    cells: Py<PyArray2<i64>>,
    /// The cost of the best route with each cell made solid; inf if there is none.
    #[pyo3(get)]
    costs: Py<PyArray1<f64>>,
    /// How much more each cost is than the baseline.
    #[pyo3(get)]
    adds: Py<PyArray1<f64>>,
    scene: Scene,
}

impl Chokepoints {
    pub fn new(
        py: Python<'_>,
        found: wallbreak::Chokepoints,
        grid: Arc<Grid>,
        query: Query,
    ) -> PyResult<Self> {
        let cells = arrays::of_positions(py, found.iter().map(|one| one.cell()))?;
        let costs = arrays::of_values(py, found.iter().map(|one| or_inf(one.cost())))?;
        let adds = arrays::of_values(py, found.iter().map(|one| or_inf(one.adds())))?;
        let baseline = found.baseline().into();
        let scene = Scene::new(grid, query, Answer::Chokepoints(found));
        Ok(Self { baseline, cells, costs, adds, scene })
    }
}

#[pymethods]
impl Chokepoints {
    fn __len__(&self, py: Python<'_>) -> usize {
        self.costs.bind(py).len()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("Chokepoints(baseline={}, cells={})", self.baseline, self.__len__(py))
    }
}

/// The fewest new walls that keep a budget out. It is true if some walls are enough.
#[pyclass(module = "wallbreak", frozen)]
pub struct Reinforcement {
    /// Whether some walls are enough.
    #[pyo3(get)]
    found: bool,
    /// The cells to build on, as an (n, 2) array; empty if none are needed, or none are enough.
    #[pyo3(get)]
    walls: Py<PyArray2<i64>>,
    /// Why no walls are enough, as a sentence; None if some are.
    #[pyo3(get)]
    reason: Option<String>,
    scene: Scene,
}

impl Reinforcement {
    pub fn new(
        py: Python<'_>,
        plan: wallbreak::Reinforcement,
        grid: Arc<Grid>,
        query: Query,
    ) -> PyResult<Self> {
        Ok(Self {
            found: plan.is_found(),
            walls: arrays::of_positions(py, plan.walls().iter().copied())?,
            reason: plan.reason(),
            scene: Scene::new(grid, query, Answer::Reinforcement(plan)),
        })
    }
}

#[pymethods]
impl Reinforcement {
    fn __bool__(&self) -> bool {
        self.found
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let (found, walls) = (true_or_false(self.found), self.walls.bind(py).len() / 2);
        format!("Reinforcement(found={found}, walls={walls})")
    }
}

pub fn true_or_false(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

macro_rules! with_picture {
    ($($answer:ident),*) => {$(
        #[pymethods]
        impl $answer {
            /// Its picture as the bytes of a PNG file, over the grid as that was when asked.
            fn to_png<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
                self.scene.to_png(py)
            }

            /// The picture that a notebook shows.
            fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
                self.scene.to_png(py)
            }
        }
    )*};
}

with_picture!(Zones, Check, Corridor, Chokepoints, Reinforcement);

pickle::by_fields!(Zones { zones, scene });
pickle::by_fields!(Check { ok, goals, scene });
pickle::by_fields!(Corridor { baseline, corridor, scene });
pickle::by_fields!(Chokepoints { baseline, cells, costs, adds, scene });
pickle::by_fields!(Reinforcement { found, walls, reason, scene });
