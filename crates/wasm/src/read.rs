//! Maps from bytes.

use wallbreak::{Legend, MapReader};
use wasm_bindgen::prelude::*;

use crate::errors::Error;
use crate::grid::Grid;
use crate::json;

/// The content of a file. Unlike a bare array, it can cross in a list.
#[wasm_bindgen]
pub struct Bytes(Vec<u8>);

#[wasm_bindgen]
impl Bytes {
    #[wasm_bindgen(constructor)]
    pub fn new(content: Vec<u8>) -> Self {
        Self(content)
    }
}

/// What a map's file holds.
#[wasm_bindgen]
pub struct MapFile(wallbreak::Map);

#[wasm_bindgen]
impl MapFile {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments, reason = "one for each option")]
    pub fn new(
        bytes: &[u8],
        format: Option<String>,
        layers: Vec<String>,
        level: Option<String>,
        legend: &[u8],
        cells: Vec<String>,
        maze: bool,
        threshold: Option<u8>,
        max_cells: Option<usize>,
        file_names: Vec<String>,
        files: Vec<Bytes>,
    ) -> Result<Self, Error> {
        let mut legend = Legend::read(legend)
            .map_err(|error| Error::of_kind(error.kind(), &format!("legend: {error}")))?;
        cells.iter().try_for_each(|rule| legend.add_rule(rule))?;
        let mut reader = MapReader::new().with_legend(legend).with_layers(layers).with_maze(maze);
        for (name, Bytes(content)) in file_names.into_iter().zip(files) {
            reader = reader.with_file(name, content);
        }
        if let Some(format) = format {
            reader = reader.with_format(format.parse()?);
        }
        if let Some(level) = level {
            reader = reader.with_level(level);
        }
        if let Some(threshold) = threshold {
            reader = reader.with_threshold(threshold);
        }
        if let Some(max_cells) = max_cells {
            reader = reader.with_max_cells(max_cells);
        }
        Ok(Self(reader.read(bytes)?))
    }

    /// All but the cells, as JSON.
    pub fn details(&self) -> String {
        let map = &self.0;
        let starts = map.default_starts(map.goal_markers()).unwrap_or_default();
        let goals = map.default_goals_for(&starts).unwrap_or_default();
        json(&serde_json::json!({
            "starts": starts,
            "goals": goals,
            "budget": map.budget().map(|budget| budget.limit().unwrap_or(u64::MAX)),
            "warnings": map.warnings(),
            "format": map.format().name(),
        }))
    }

    pub fn into_grid(self) -> Grid {
        self.0.into_grid().into()
    }
}
