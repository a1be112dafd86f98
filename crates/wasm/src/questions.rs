//! The questions that a grid answers.

use std::cell::Cell;

use wallbreak::{Answer, Cost, ErrorKind, GoalCheck, Solver};
use wasm_bindgen::prelude::*;

use crate::errors::Error;
use crate::field::Field;
use crate::grid::Grid;
use crate::json;
use crate::query::Query;

thread_local! {
    /// A solver and its memory limit, kept for the scratch memory. It is taken out while in use, so
    /// a trap cannot leave it locked.
    static SOLVER: Cell<Option<(Solver, usize)>> = const { Cell::new(None) };
}

/// An answer with a number for each cell.
#[wasm_bindgen]
pub struct Table {
    details: String,
    cells: Vec<f64>,
}

#[wasm_bindgen]
impl Table {
    /// What the command line's JSON has beside the cells.
    pub fn details(&self) -> String {
        self.details.clone()
    }

    pub fn into_cells(self) -> Vec<f64> {
        self.cells
    }
}

#[wasm_bindgen]
impl Grid {
    /// The command line's JSON.
    pub fn answer(&self, query: Query) -> Result<String, Error> {
        Ok(json(&self.whole_answer(&query)?))
    }

    /// A JSON array: the answer, then a sentence or `null` for each verdict in it.
    pub fn answer_with_reasons(&self, query: Query) -> Result<String, Error> {
        let answer = self.whole_answer(&query)?;
        let reasons = match &answer {
            Answer::Check(check) => check.goals().iter().map(GoalCheck::reason).collect(),
            Answer::Reinforcement(plan) => vec![plan.reason()],
            _ => Vec::new(),
        };
        Ok(json(&(answer, reasons)))
    }

    pub fn table(&self, query: Query) -> Result<Table, Error> {
        let answer = self.whole_answer(&query)?;
        let (mut cells, count) = (Vec::new(), self.rows() * self.cols());
        cells.try_reserve_exact(count).map_err(|_| {
            Error::of_kind(ErrorKind::OutOfMemory, "there is no memory for a number for each cell")
        })?;
        cells.resize(count, f64::INFINITY);
        let mut details = "{}".to_owned();
        match &answer {
            Answer::Distances(distances) => distances.copy_to(&mut cells)?,
            Answer::Zones(zones) => zones.copy_to(&mut cells)?,
            Answer::Corridor(corridor) => {
                corridor.copy_to(&mut cells)?;
                details = json(&serde_json::json!({ "baseline": corridor.baseline() }));
            }
            Answer::NoRoute { .. } => details = json(&answer),
            _ => return Err(Error::of_kind(ErrorKind::InvalidQuery, "that question has no table")),
        }
        Ok(Table { details, cells })
    }

    pub fn shortest_cost(&self, query: Query) -> Result<Option<f64>, Error> {
        Ok(self.ask(&query, Solver::shortest_cost)?.map(Cost::to_f64))
    }

    /// A float, since a `u64` would arrive as a `BigInt`.
    pub fn breaks_needed(&self, query: Query) -> Result<Option<f64>, Error> {
        Ok(self.ask(&query, Solver::breaks_needed)?.map(|breaks| breaks as f64))
    }

    pub fn why_no_route(&self, query: Query) -> Result<Option<String>, Error> {
        let why = self.ask(&query, Solver::why_no_route)?;
        Ok(why.map(|why| why.to_string()))
    }

    pub fn field(&self, query: Query) -> Result<Field, Error> {
        let field = self.ask(&query, Solver::field)?;
        Ok(Field { field, grid: self.clone() })
    }

    fn whole_answer(&self, query: &Query) -> Result<Answer, Error> {
        let mut answer =
            self.ask(query, |solver, grid, asked| solver.answer(query.question, grid, asked))?;
        query.shorten(&mut answer);
        Ok(answer)
    }

    fn ask<T>(
        &self,
        query: &Query,
        question: impl FnOnce(
            &mut Solver,
            &wallbreak::Grid,
            &wallbreak::Query,
        ) -> Result<T, wallbreak::Error>,
    ) -> Result<T, Error> {
        let mut solver = match SOLVER.take() {
            Some((solver, limit)) if limit == query.memory_limit => solver,
            _ => Solver::with_memory_limit(query.memory_limit),
        };
        // After a failure the scratch memory goes, as it may be all the memory that there is.
        let answer = question(&mut solver, &self.0.borrow(), &query.query).map_err(Error::from)?;
        SOLVER.set(Some((solver, query.memory_limit)));
        Ok(answer)
    }
}

#[cfg(feature = "drawing")]
#[wasm_bindgen]
impl Grid {
    /// The bytes of a PNG file.
    pub fn picture(&self, query: Query) -> Result<Vec<u8>, Error> {
        let answer = self.whole_answer(&query)?;
        Ok(wallbreak::Picture::answer(&self.0.borrow(), &query.query, &answer)?.to_png()?)
    }
}
