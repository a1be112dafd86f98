//! Maps from bytes.

use serde_json::Value;
use wallbreak::{Legend, MapReader, NamedEnd, Settings, Warning};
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

#[wasm_bindgen]
pub struct Reader(MapReader);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::too_many_arguments, reason = "one for each option")]
    pub fn new(
        format: Option<String>,
        layers: Vec<String>,
        level: Option<String>,
        legend: &[u8],
        cells: Vec<String>,
        maze: bool,
        world: bool,
        threshold: Option<u8>,
        max_cells: Option<usize>,
        file_names: Vec<String>,
        files: Vec<Bytes>,
    ) -> Result<Self, Error> {
        let mut legend = Legend::read(legend)
            .map_err(|error| Error::of_kind(error.kind(), &format!("legend: {error}")))?;
        cells.iter().try_for_each(|rule| legend.add_rule(rule))?;
        let mut reader = MapReader::new()
            .with_legend(legend)
            .with_layers(layers)
            .with_maze(maze)
            .with_world(world);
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
        Ok(Self(reader))
    }

    pub fn read(self, bytes: &[u8]) -> Result<MapFile, Error> {
        Ok(MapFile(self.0.read(bytes)?))
    }

    /// The command line's JSON.
    pub fn inspect(self, bytes: &[u8]) -> Result<String, Error> {
        Ok(json(&self.0.inspect(bytes)?))
    }
}

/// What a map's file holds.
#[wasm_bindgen]
pub struct MapFile(wallbreak::Map);

#[wasm_bindgen]
impl MapFile {
    /// All but the cells, as JSON.
    pub fn details(&self) -> String {
        let (map, ends) = (&self.0, self.0.default_ends());
        json(&serde_json::json!({
            "starts": ends.starts,
            "goals": ends.goals,
            "choseStart": ends.chose_start,
            "choseGoal": ends.chose_goal,
            "namedStarts": Value::from_iter(map.named_starts().iter().map(named_end)),
            "namedGoals": Value::from_iter(map.named_goals().iter().map(named_end)),
            "budget": map.budget().map(|budget| budget.limit().unwrap_or(u64::MAX)),
            "warnings": Value::from_iter(map.warnings().iter().map(warning)),
            "format": map.format().name(),
            "settings": settings(map.settings()),
        }))
    }

    pub fn into_grid(self) -> Grid {
        self.0.into_grid().into()
    }
}

/// Only those that the file gives.
fn settings(settings: &Settings) -> Value {
    let within = |extra: f64| if extra.is_finite() { extra.into() } else { Value::from("any") };
    let all = [
        ("command", settings.command.as_deref().map(Value::from)),
        ("moves", settings.moves.map(|moves| moves.name().into())),
        ("corners", settings.corners.map(|corners| corners.name().into())),
        ("size", settings.size.map(Value::from)),
        ("eachStart", settings.each_start.map(Value::from)),
        ("within", settings.within.map(within)),
        ("margin", settings.margin.map(Value::from)),
    ];
    Value::from_iter(all.into_iter().filter_map(|(name, value)| Some((name, value?))))
}

fn named_end(end: &NamedEnd) -> Value {
    serde_json::json!({ "name": end.name(), "cells": end.cells() })
}

fn warning(warning: &Warning) -> Value {
    serde_json::json!({
        "kind": format!("{:?}", warning.kind()),
        "message": warning.to_string(),
        "line": warning.line(),
        "symbol": warning.symbol(),
        "choices": warning.choices(),
    })
}
