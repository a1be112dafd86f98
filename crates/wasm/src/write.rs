//! A grid as a map's file.

use wallbreak::{Budget, MapText};
use wasm_bindgen::prelude::*;

use crate::errors::Error;
use crate::grid::Grid;
use crate::json;
use crate::query::positions;

#[wasm_bindgen]
impl Grid {
    /// The map, the legend, and whether the starts and the goals are marked, as a JSON array.
    pub fn write(
        &self,
        starts: &[usize],
        goals: &[usize],
        budget: Option<f64>,
    ) -> Result<String, Error> {
        let [starts, goals] = [starts, goals].map(|ends| Vec::from_iter(positions(ends)));
        let budget = budget.map(|breaks| Budget::at_most(breaks as u64));
        let text = MapText::new(&self.0.borrow(), &starts, &goals, budget)?;
        Ok(json(&(text.map, text.legend, text.marks_starts, text.marks_goals)))
    }
}
