//! The stored form of a grid.
//!
//! The state of version 2 is `(rows, cols, walls, solid, strengths, costs, links, fences, no_build,
//! placements)`. Version 1 ends after `costs`. The last four are lists: of `(a, b, extra, one_way)`, of
//! `(a, b, one_way)`, of positions, and of things in the text of `--place`. A position is `(row, col)`.
//! The four before them are bytes, in reading order:
//! - `walls` and `solid` hold a bit for each cell, lowest bit first.
//! - `strengths` and `costs` hold a little-endian `u16` for each cell, with 1 where the cell has no
//!   such number. They are empty if every number is 1.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple, PyType};
use wallbreak::{Cell, Layers, Placement, Pos};

use super::{damaged, reduce, restore};
use crate::edits::pair;
use crate::errors::{exception, room_for};
use crate::grid::Grid;

type Bytes<'py> = Bound<'py, PyBytes>;
type Pair = (usize, usize);
type Links = Vec<(Pair, Pair, u16, bool)>;
type Fences = Vec<(Pair, Pair, bool)>;
type State<'py> = (
    usize,
    usize,
    Bytes<'py>,
    Bytes<'py>,
    Bytes<'py>,
    Bytes<'py>,
    Links,
    Fences,
    Vec<Pair>,
    Vec<String>,
);

const VERSION: u64 = 2;

#[pymethods]
impl Grid {
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let grid = self.snapshot();
        let state: State<'py> = (
            grid.rows(),
            grid.cols(),
            write_flags(py, &grid, Cell::is_wall)?,
            write_flags(py, &grid, Cell::is_solid)?,
            write_numbers(py, &grid, Cell::strength)?,
            write_numbers(py, &grid, Cell::cost)?,
            grid.links()
                .map(|link| (pair(link.from), pair(link.to), link.extra, link.one_way))
                .collect(),
            grid.fences()
                .iter()
                .map(|fence| (pair(fence.from), pair(fence.to), fence.one_way))
                .collect(),
            grid.no_build().into_iter().map(pair).collect(),
            grid.placements().iter().map(Placement::to_string).collect(),
        );
        reduce::<Self>(py, VERSION, state)
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        version: u64,
        state: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let (rows, cols, walls, solid, strengths, costs, links, fences, no_build, things): State<
            '_,
        > = restore(version, VERSION, &upgrade(version, state)?)?;
        let len = rows.checked_mul(cols).ok_or_else(damaged)?;
        let (walls, solid) =
            (read_flags(walls.as_bytes(), len)?, read_flags(solid.as_bytes(), len)?);
        let strengths = read_numbers(strengths.as_bytes(), len)?;
        let costs = read_numbers(costs.as_bytes(), len)?;
        let mut layers = Layers::new().with_walls(&walls).with_solid(&solid);
        if !strengths.is_empty() {
            layers = layers.with_strengths(&strengths);
        }
        if !costs.is_empty() {
            layers = layers.with_costs(&costs);
        }
        let mut grid = wallbreak::Grid::from_layers(rows, cols, layers).map_err(exception)?;
        let at = |(row, col)| Pos { row, col };
        for (a, b, extra, one_way) in links {
            grid.link(at(a), at(b), extra, one_way).map_err(|_| damaged())?;
        }
        for (a, b, one_way) in fences {
            grid.fence(at(a), at(b), one_way).map_err(|_| damaged())?;
        }
        for pos in no_build {
            grid.set_no_build(at(pos), true).map_err(|_| damaged())?;
        }
        for text in things {
            let thing: Placement = text.parse().map_err(|_| damaged())?;
            grid.place(&thing.cells, thing.items).map_err(|_| damaged())?;
        }
        Ok(grid.into())
    }
}

/// The lists that an older version lacks are empty.
fn upgrade<'py>(version: u64, state: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let lacking = if version == 1 { 4 } else { 0 };
    state.add(PyTuple::new(state.py(), vec![Vec::<Pair>::new(); lacking])?).map_err(|_| damaged())
}

fn cells(grid: &wallbreak::Grid) -> impl Iterator<Item = Cell> {
    (0..grid.rows())
        .flat_map(move |row| (0..grid.cols()).filter_map(move |col| grid.get(Pos { row, col })))
}

fn write_flags<'py>(
    py: Python<'py>,
    grid: &wallbreak::Grid,
    flag: impl Fn(Cell) -> bool,
) -> PyResult<Bytes<'py>> {
    PyBytes::new_with(py, (grid.rows() * grid.cols()).div_ceil(8), |bytes| {
        cells(grid)
            .enumerate()
            .for_each(|(at, cell)| bytes[at / 8] |= u8::from(flag(cell)) << (at % 8));
        Ok(())
    })
}

fn write_numbers<'py>(
    py: Python<'py>,
    grid: &wallbreak::Grid,
    number: impl Fn(Cell) -> Option<u16>,
) -> PyResult<Bytes<'py>> {
    if cells(grid).all(|cell| number(cell) <= Some(1)) {
        return Ok(PyBytes::new(py, &[]));
    }
    PyBytes::new_with(py, 2 * grid.rows() * grid.cols(), |bytes| {
        for (pair, cell) in bytes.chunks_exact_mut(2).zip(cells(grid)) {
            pair.copy_from_slice(&number(cell).unwrap_or(1).to_le_bytes());
        }
        Ok(())
    })
}

fn read_flags(bytes: &[u8], len: usize) -> PyResult<Vec<bool>> {
    if bytes.len() != len.div_ceil(8) {
        return Err(damaged());
    }
    let mut flags = room_for(len)?;
    flags.extend((0..len).map(|at| bytes[at / 8] >> (at % 8) & 1 == 1));
    Ok(flags)
}

fn read_numbers(bytes: &[u8], len: usize) -> PyResult<Vec<u16>> {
    if !bytes.is_empty() && bytes.len() != 2 * len {
        return Err(damaged());
    }
    let mut numbers = room_for(bytes.len() / 2)?;
    numbers.extend(bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])));
    if numbers.contains(&0) { Err(damaged()) } else { Ok(numbers) }
}
