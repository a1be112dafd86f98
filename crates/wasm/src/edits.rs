//! What a grid has beside its cells: links, fences, `no-build` and items.

use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::grid::Grid;
use crate::json;
#[cfg(feature = "engine")]
use crate::{errors::Error, query::positions};

/// Each list is JSON.
#[wasm_bindgen]
impl Grid {
    pub fn links(&self) -> String {
        json(&Value::from_iter(self.0.borrow().links().map(|link| {
            serde_json::json!({ "from": link.from, "to": link.to, "extra": link.extra, "oneWay": link.one_way })
        })))
    }

    pub fn fences(&self) -> String {
        json(&Value::from_iter(self.0.borrow().fences().iter().map(|fence| {
            serde_json::json!({ "from": fence.from, "to": fence.to, "oneWay": fence.one_way })
        })))
    }

    pub fn placements(&self) -> String {
        let grid = self.0.borrow();
        let things = grid.placements().iter();
        json(&Value::from_iter(things.map(
            |thing| serde_json::json!({ "cells": thing.cells, "items": thing.items.to_string() }),
        )))
    }

    pub fn no_build(&self) -> String {
        json(&self.0.borrow().no_build())
    }
}

#[cfg(feature = "engine")]
#[wasm_bindgen]
impl Grid {
    pub fn link(&self, ends: &[usize], extra: u16, one_way: bool) -> Result<(), Error> {
        let ends = Vec::from_iter(positions(ends));
        Ok(self.0.borrow_mut().link(ends[0], ends[1], extra, one_way)?)
    }

    pub fn fence(&self, ends: &[usize], one_way: bool) -> Result<(), Error> {
        let ends = Vec::from_iter(positions(ends));
        Ok(self.0.borrow_mut().fence(ends[0], ends[1], one_way)?)
    }

    pub fn restore(&self, ends: &[usize]) -> Result<(), Error> {
        let ends = Vec::from_iter(positions(ends));
        Ok(self.0.borrow_mut().restore(ends[0], ends[1])?)
    }

    /// Each item has its verb. They come after those in `text`.
    pub fn place(
        &self,
        cells: &[usize],
        text: &str,
        verbs: Vec<String>,
        items: Vec<String>,
    ) -> Result<(), Error> {
        let mut all: wallbreak::Items = text.parse()?;
        verbs.iter().zip(items).try_for_each(|(verb, item)| all.add(verb, &item))?;
        Ok(self.0.borrow_mut().place(&Vec::from_iter(positions(cells)), all)?)
    }

    pub fn set_no_build(&self, cells: &[usize], no_build: bool) -> Result<(), Error> {
        self.edit_cells(cells, |grid, pos| grid.set_no_build(pos, no_build))
    }

    /// Takes the strength and the cost as `get` gives them.
    pub fn set(&self, cells: &[usize], strength: u16, cost: u16) -> Result<(), Error> {
        let cell = match (strength, cost) {
            (_, 0) => wallbreak::Cell::SOLID,
            (0, _) => wallbreak::Cell::OPEN.with_cost(cost),
            _ => wallbreak::Cell::wall(strength).with_cost(cost),
        };
        self.edit_cells(cells, |grid, pos| grid.set(pos, cell))
    }

    fn edit_cells(
        &self,
        cells: &[usize],
        edit: impl Fn(&mut wallbreak::Grid, wallbreak::Pos) -> Result<(), wallbreak::Error>,
    ) -> Result<(), Error> {
        let mut grid = self.0.borrow_mut();
        positions(cells).try_for_each(|pos| grid.check(pos))?;
        Ok(positions(cells).try_for_each(|pos| edit(&mut grid, pos))?)
    }
}
