//! The cells of a map.

use std::cell::RefCell;
use std::rc::Rc;

use wallbreak::{Cell, Layers, Pos};
use wasm_bindgen::prelude::*;

use crate::errors::Error;

/// Shared with its fields, which check positions against it and may outlive it.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Grid(pub(crate) Rc<RefCell<wallbreak::Grid>>);

impl From<wallbreak::Grid> for Grid {
    fn from(grid: wallbreak::Grid) -> Self {
        Self(Rc::new(RefCell::new(grid)))
    }
}

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: usize,
        cols: usize,
        walls: Option<Vec<u16>>,
        costs: Option<Vec<u16>>,
        solid: Option<Vec<u8>>,
    ) -> Result<Self, Error> {
        let solid: Option<Vec<bool>> =
            solid.map(|flags| flags.into_iter().map(|flag| flag != 0).collect());
        let mut layers = Layers::new();
        if let Some(walls) = &walls {
            layers = layers.with_strengths(walls);
        }
        if let Some(costs) = &costs {
            layers = layers.with_costs(costs);
        }
        if let Some(solid) = &solid {
            layers = layers.with_solid(solid);
        }
        Ok(wallbreak::Grid::from_layers(rows, cols, layers)?.into())
    }

    pub fn rows(&self) -> usize {
        self.0.borrow().rows()
    }

    pub fn cols(&self) -> usize {
        self.0.borrow().cols()
    }

    /// The strength and the cost, each 0 where the cell has none.
    pub fn get(&self, row: usize, col: usize) -> Result<Vec<u16>, Error> {
        let cell = self.0.borrow().get(self.position(row, col)?).unwrap_or(Cell::SOLID);
        Ok(vec![cell.strength().unwrap_or(0), cell.cost().unwrap_or(0)])
    }

    pub fn copy_row(&self, row: usize, walls: &mut [u16], costs: &mut [u16], solid: &mut [u8]) {
        let grid = self.0.borrow();
        for col in 0..grid.cols() {
            let cell = grid.get(Pos { row, col }).unwrap_or(Cell::SOLID);
            walls[col] = cell.strength().unwrap_or(0);
            costs[col] = cell.cost().unwrap_or(1);
            solid[col] = cell.is_solid().into();
        }
    }

    pub(crate) fn position(&self, row: usize, col: usize) -> Result<Pos, Error> {
        let pos = Pos { row, col };
        self.0.borrow().check(pos)?;
        Ok(pos)
    }
}
