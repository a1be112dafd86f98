//! The way to the goals from every cell.

use wallbreak::{Answer, Cost};
use wasm_bindgen::prelude::*;

use crate::errors::Error;
use crate::grid::Grid;
use crate::json;

#[wasm_bindgen]
pub struct Field {
    pub(crate) field: wallbreak::Field,
    pub(crate) grid: Grid,
}

#[wasm_bindgen]
impl Field {
    pub fn cost(&self, row: usize, col: usize, breaks_left: f64) -> Result<Option<f64>, Error> {
        Ok(self.field.cost(self.grid.position(row, col)?, breaks_left as u64).map(Cost::to_f64))
    }

    pub fn costs(&self, breaks_left: f64) -> Result<Vec<f64>, Error> {
        Ok(self.field.costs(breaks_left as u64)?)
    }

    /// A list of positions, as JSON.
    pub fn steps(&self, row: usize, col: usize, breaks_left: f64) -> Result<String, Error> {
        Ok(json(&self.field.steps(self.grid.position(row, col)?, breaks_left as u64)))
    }

    /// A position or `null`, as JSON.
    pub fn next_step(&self, row: usize, col: usize, breaks_left: f64) -> Result<String, Error> {
        Ok(json(&self.field.next_step(self.grid.position(row, col)?, breaks_left as u64)))
    }

    /// A route or `null`, as JSON.
    pub fn route(&self, row: usize, col: usize, breaks_left: f64) -> Result<String, Error> {
        let route = self.field.route(self.grid.position(row, col)?, breaks_left as u64);
        Ok(json(&route.map(Answer::Route)))
    }
}
