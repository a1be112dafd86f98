//! A grid as a map's file.

use wallbreak::{Budget, MapText, Settings};
use wasm_bindgen::prelude::*;

use crate::errors::Error;
use crate::grid::Grid;
use crate::json;
use crate::query::positions;

/// What a first line says, and the name of the files.
#[wasm_bindgen]
pub struct Heading(Settings, String);

#[wasm_bindgen]
impl Heading {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments, reason = "one for each option")]
    pub fn new(
        name: String,
        command: Option<String>,
        moves: Option<String>,
        corners: Option<String>,
        size: Option<usize>,
        each_start: Option<bool>,
        within: Option<f64>,
        margin: Option<usize>,
    ) -> Result<Self, Error> {
        let mut settings = Settings::default();
        settings.command = command;
        settings.moves = moves.map(|moves| moves.parse()).transpose()?;
        settings.corners = corners.map(|corners| corners.parse()).transpose()?;
        settings.size = size;
        settings.each_start = each_start;
        settings.within = within;
        settings.margin = margin;
        Ok(Self(settings, name))
    }
}

#[wasm_bindgen]
impl Grid {
    /// The package's `MapText`, as JSON.
    pub fn write(
        &self,
        starts: &[usize],
        goals: &[usize],
        budget: Option<f64>,
        heading: Option<Heading>,
    ) -> Result<String, Error> {
        let [starts, goals] = [starts, goals].map(|ends| Vec::from_iter(positions(ends)));
        let (grid, budget) = (self.0.borrow(), budget.map(|breaks| Budget::at_most(breaks as u64)));
        let (text, has_command) = match heading {
            Some(Heading(settings, name)) => {
                (MapText::with_settings(&grid, [&starts, &goals], budget, &settings, &name)?, true)
            }
            None => (MapText::new(&grid, &starts, &goals, budget)?, false),
        };
        let mut fields =
            serde_json::json!({ "marksStarts": text.marks_starts, "marksGoals": text.marks_goals });
        fields["map"] = text.map.into();
        fields["legend"] = text.legend.into();
        if has_command {
            fields["command"] = text.command.into();
        }
        Ok(json(&fields))
    }
}
