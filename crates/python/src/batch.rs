//! Many queries on one grid.

use std::num::NonZeroUsize;

use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;
use wallbreak::Error;

use crate::arguments::{Breaks, Bytes, whole};
use crate::errors::{exception, exception_after, room_for, unexpected};
use crate::grid::Grid;
use crate::keywords::Keywords;
use crate::request::Request;
use crate::{pickle, positions, search};

/// The answers to a batch, as arrays with an entry for each query.
#[pyclass(module = "wallbreak", frozen)]
pub struct Batch {
    /// Whether there is a route.
    #[pyo3(get)]
    found: Py<PyArray1<bool>>,
    /// Its cost; inf if there is none.
    #[pyo3(get)]
    cost: Py<PyArray1<f64>>,
    /// Its steps; -1 if there is none.
    #[pyo3(get)]
    steps: Py<PyArray1<i64>>,
    /// Its breaks; -1 if there is none.
    #[pyo3(get)]
    breaks: Py<PyArray1<i64>>,
}

#[pymethods]
impl Batch {
    fn __len__(&self, py: Python<'_>) -> usize {
        self.found.bind(py).len()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let found = self.found.bind(py).call_method0("sum")?;
        Ok(format!("Batch(queries={}, found={found})", self.__len__(py)))
    }
}

pickle::by_fields!(Batch { found, cost, steps, breaks });

#[pymethods]
impl Grid {
    /// The cost, steps and breaks of shortest() for each row of an (n, 4) array.
    ///
    /// A row is (start row, start col, goal row, goal col). It uses all cores unless threads is
    /// given, and the threads share max_memory.
    #[pyo3(signature = (queries, *, breaks, threads=None, **options))]
    fn batch(
        grid: &Bound<'_, Self>,
        queries: &Bound<'_, PyAny>,
        breaks: Breaks,
        threads: Option<&Bound<'_, PyAny>>,
        options: Option<&Keywords>,
    ) -> PyResult<Batch> {
        let py = grid.py();
        let Request { cells: grid, query: rules, max_memory, .. } =
            Request::new(grid, breaks, options)?;
        let ends = positions::table("queries", queries, 4, "an (n, 4) array of integers")?;
        for (at, &pos) in ends.iter().enumerate() {
            grid.check(pos).map_err(|e| exception_after(&format!("queries[{}]: ", at / 2), &e))?;
        }
        let mut batch = wallbreak::Batch::new().with_interrupt(search::signal_raised);
        if let Some(threads) = threads {
            let refuse = || unexpected("threads must be a whole number from 1", threads);
            batch =
                batch.with_threads(whole(threads).and_then(NonZeroUsize::new).ok_or_else(refuse)?);
        }
        if let Some(Bytes(limit)) = max_memory {
            batch = batch.with_memory_limit(limit);
        }

        let len = ends.len() / 2;
        let query = |at: usize| {
            rules.clone().with_more_starts([ends[2 * at]]).with_more_goals([ends[2 * at + 1]])
        };
        let (mut found, mut cost) = (room_for(len)?, room_for(len)?);
        let (mut steps, mut breaks) = (room_for(len)?, room_for(len)?);
        let done = py.detach(|| {
            batch.shortest_totals(&grid, len, query, |answers| {
                for route in answers {
                    found.push(route.is_some());
                    cost.push(route.map_or(f64::INFINITY, |route| route.cost().to_f64()));
                    steps.push(route.map_or(-1, |route| route.steps() as i64));
                    breaks.push(route.map_or(-1, |route| route.breaks() as i64));
                }
                Ok::<(), Error>(())
            })
        });
        search::raise_signal()?;
        done.map_err(exception)?;
        Ok(Batch {
            found: found.into_pyarray(py).unbind(),
            cost: cost.into_pyarray(py).unbind(),
            steps: steps.into_pyarray(py).unbind(),
            breaks: breaks.into_pyarray(py).unbind(),
        })
    }
}
