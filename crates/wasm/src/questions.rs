//! The questions that a grid answers.

use std::cell::Cell;

use wallbreak::{Answer, Budget, ErrorKind, Pos, Question, Solver};
use wasm_bindgen::prelude::*;

use crate::errors::Error;
use crate::field::Field;
use crate::grid::Grid;
use crate::json;

thread_local! {
    /// Kept for its scratch memory. It is taken out while in use, so a trap cannot leave it locked.
    static SOLVER: Cell<Option<Solver>> = const { Cell::new(None) };
}

#[wasm_bindgen]
pub struct Query {
    question: Question,
    query: wallbreak::Query,
}

#[wasm_bindgen]
impl Query {
    /// The ends are rows and columns by turns. Infinite `breaks` are any number.
    #[wasm_bindgen(constructor)]
    pub fn new(
        question: &str,
        starts: &[usize],
        goals: &[usize],
        breaks: Option<f64>,
        moves: Option<String>,
        corners: Option<String>,
        max_cost: Option<f64>,
    ) -> Result<Self, Error> {
        let refuse = |cause| Error::of_kind(ErrorKind::InvalidQuery, cause);
        let question = match question {
            "shortest" => Question::Shortest,
            "fewestBreaks" => Question::FewestBreaks,
            "closest" => Question::Closest,
            "tradeoff" => Question::Tradeoff,
            "shortcuts" => Question::Shortcuts,
            "distances" => Question::Distances,
            "distancesToGoal" => Question::DistancesToGoal,
            _ => return Err(refuse("there is no such question")),
        };
        let budget = breaks
            .map(|breaks| Budget::at_most(breaks as u64))
            .or(question.default_budget())
            .ok_or_else(|| refuse("breaks must be given: a whole number from 0, or \"any\""))?;
        let mut query =
            wallbreak::Query::towards(positions(goals), budget).with_more_starts(positions(starts));
        if let Some(moves) = moves {
            query = query.with_moves(moves.parse()?);
        }
        if let Some(corners) = corners {
            query = query.with_corners(corners.parse()?);
        }
        if let Some(limit) = max_cost {
            query = query.with_max_cost(limit);
        }
        Ok(Self { question, query })
    }
}

pub(crate) fn positions(numbers: &[usize]) -> impl Iterator<Item = Pos> {
    numbers.as_chunks().0.iter().map(|&[row, col]| Pos { row, col })
}

#[wasm_bindgen]
impl Grid {
    /// The command line's JSON.
    pub fn answer(&self, query: Query) -> Result<String, Error> {
        Ok(json(&self.whole_answer(&query)?))
    }

    pub fn distances(&self, query: Query) -> Result<Vec<f64>, Error> {
        let Answer::Distances(distances) = self.whole_answer(&query)? else {
            return Err(Error::of_kind(ErrorKind::InvalidQuery, "that question has no distances"));
        };
        let (mut costs, cells) = (Vec::new(), self.rows() * self.cols());
        costs.try_reserve_exact(cells).map_err(|_| {
            Error::of_kind(ErrorKind::OutOfMemory, "there is no memory for so many distances")
        })?;
        costs.resize(cells, 0.0);
        distances.copy_to(&mut costs)?;
        Ok(costs)
    }

    pub fn why_no_route(&self, query: Query) -> Result<Option<String>, Error> {
        let why = self.ask(|solver, grid| solver.why_no_route(grid, &query.query))?;
        Ok(why.map(|why| why.to_string()))
    }

    pub fn field(&self, query: Query) -> Result<Field, Error> {
        let field = self.ask(|solver, grid| solver.field(grid, &query.query))?;
        Ok(Field { field, grid: self.clone() })
    }

    fn whole_answer(&self, Query { question, query }: &Query) -> Result<Answer, Error> {
        self.ask(|solver, grid| solver.answer(*question, grid, query))
    }

    fn ask<T>(
        &self,
        question: impl FnOnce(&mut Solver, &wallbreak::Grid) -> Result<T, wallbreak::Error>,
    ) -> Result<T, Error> {
        let mut solver = SOLVER.take().unwrap_or_default();
        // After a failure the scratch memory goes, as it may be all the memory that there is.
        let answer = question(&mut solver, &self.0.borrow()).map_err(Error::from)?;
        SOLVER.set(Some(solver));
        Ok(answer)
    }
}
