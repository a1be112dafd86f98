//! A question's ends and its shared options, on their way to the solver.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use wallbreak::{Error, Query, Solver};

use crate::arguments::{Breaks, Bytes, whole};
use crate::errors::{exception, unexpected};
use crate::grid::Grid;
use crate::keywords::{Keywords, Unread};
use crate::positions::Positions;
use crate::{initial, search};

type Argument<'a, 'py> = &'a Bound<'py, PyAny>;

pub struct Request<'a, 'py> {
    grid: &'a Bound<'py, Grid>,
    /// The grid as it was when the question was asked.
    pub cells: Arc<wallbreak::Grid>,
    pub query: Query,
    pub max_memory: Option<Bytes>,
}

impl<'a, 'py> Request<'a, 'py> {
    /// Reads the options that all questions share. The query has no ends yet.
    pub fn new(
        grid: &'a Bound<'py, Grid>,
        breaks: Breaks,
        options: Option<&Keywords>,
    ) -> PyResult<Self> {
        let options = Unread::new(options);
        let mut query = Query::towards([], breaks.0);
        if let Some(moves) = options.take::<PyBackedStr>("moves")? {
            query = query.with_moves(moves.parse().map_err(exception)?);
        }
        if let Some(corners) = options.take::<PyBackedStr>("corners")? {
            query = query.with_corners(corners.parse().map_err(exception)?);
        }
        if let Some(size) = options.take::<Bound<'_, PyAny>>("size")? {
            let refuse = || unexpected("size must be a whole number from 1", &size);
            query = query.with_size(whole(&size).ok_or_else(refuse)?);
        }
        if let Some(limit) = options.take::<f64>("max_cost")? {
            query = query.with_max_cost(limit);
        }
        let max_memory = options.take("max_memory")?;
        options.finish()?;
        Ok(Self { grid, cells: grid.get().snapshot(), query, max_memory })
    }

    /// From the starts, each with its `initial` cost.
    pub fn leaving(self, start: Argument, initial: Option<Argument>) -> PyResult<Self> {
        let starts = Positions::new("start", start, self.grid.get())?;
        let costs = initial::pair(&starts, start, initial)?;
        Ok(self.refined(|query| query.with_more_starts(starts.iter()).with_initial(costs)))
    }

    /// To the goals, each with its `initial` cost.
    pub fn towards(self, goal: Argument, initial: Option<Argument>) -> PyResult<Self> {
        let goals = Positions::new("goal", goal, self.grid.get())?;
        let costs = initial::pair(&goals, goal, initial)?;
        Ok(self.refined(|query| query.with_more_goals(goals.iter()).with_initial(costs)))
    }

    pub fn between(self, start: Argument, goal: Argument) -> PyResult<Self> {
        let starts = Positions::new("start", start, self.grid.get())?;
        let goals = Positions::new("goal", goal, self.grid.get())?;
        Ok(self
            .refined(|query| query.with_more_starts(starts.iter()).with_more_goals(goals.iter())))
    }

    pub fn refined(self, refine: impl FnOnce(Query) -> Query) -> Self {
        Self { query: refine(self.query), ..self }
    }

    pub fn ask<T: Send>(
        &self,
        question: fn(&mut Solver, &wallbreak::Grid, &Query) -> Result<T, Error>,
    ) -> PyResult<T> {
        let Self { cells, query, .. } = self;
        search::run(self.grid.py(), self.max_memory, |solver| question(solver, cells, query))
    }
}
