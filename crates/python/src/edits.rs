//! What a grid has beside its cells: links, fences, `no-build` and items.

use numpy::PyArray2;
use pyo3::prelude::*;
use wallbreak::{Error, ErrorKind, Items, Pos};

use crate::arguments::{strings, whole};
use crate::errors::{exception, failure, unexpected};
use crate::grid::Grid;
use crate::positions::Positions;
use crate::{arrays, records};

type Argument<'a, 'py> = &'a Bound<'py, PyAny>;

#[pymethods]
impl Grid {
    /// Adds a step from a to b, and unless it is one_way, back. Both may be (n, 2) arrays.
    ///
    /// Like any step it pays for the cell that it enters, and breaks it if it is a wall.
    ///
    ///     extra: what it pays beyond that.
    #[pyo3(signature = (a, b, extra=0, one_way=false))]
    fn link(
        &self,
        a: Argument,
        b: Argument,
        #[pyo3(from_py_with = extra)] extra: u16,
        one_way: bool,
    ) -> PyResult<()> {
        self.edit_pairs(a, b, |grid, a, b| grid.link(a, b, extra, one_way))
    }

    /// Stops the step from a to its neighbour b, and unless it is one_way, back. Both may be (n, 2) arrays.
    #[pyo3(signature = (a, b, one_way=false))]
    fn fence(&self, a: Argument, b: Argument, one_way: bool) -> PyResult<()> {
        self.edit_pairs(a, b, |grid, a, b| grid.fence(a, b, one_way))
    }

    /// Removes any link and any fence between a and b. Both may be (n, 2) arrays.
    fn restore(&self, a: Argument, b: Argument) -> PyResult<()> {
        self.edit_pairs(a, b, wallbreak::Grid::restore)
    }

    /// Says whether reinforce() must leave these cells as they are, and chokepoints() leave them out.
    #[pyo3(signature = (cells, no_build=true))]
    fn set_no_build(&self, cells: Argument, no_build: bool) -> PyResult<()> {
        self.edit_cells("cells", cells, |grid, pos| grid.set_no_build(pos, no_build))
    }

    /// Puts one thing on all the cells, for check(). Each argument is an item, such as "red" or "coin:5", or a list.
    ///
    /// With none of the three, it removes every thing that touches the cells.
    #[pyo3(signature = (cells, gives=None, needs=None, uses=None))]
    fn place(
        &self,
        cells: Argument,
        gives: Option<Bound<'_, PyAny>>,
        needs: Option<Bound<'_, PyAny>>,
        uses: Option<Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let cells = Positions::new("cells", cells, self)?;
        let mut items = Items::default();
        for (verb, list) in [("gives", gives), ("needs", needs), ("uses", uses)] {
            strings(verb, list)?
                .iter()
                .try_for_each(|item| items.add(verb, item))
                .map_err(exception)?;
        }
        self.edit(|grid| grid.place(&cells, items))
    }

    /// The things with items, as a list of (cells, items). The items are text, as in a rule.
    #[getter]
    fn placements(&self) -> Vec<(Vec<(usize, usize)>, String)> {
        let grid = self.snapshot();
        let things = grid.placements().iter();
        things
            .map(|thing| (thing.cells.iter().copied().map(pair).collect(), thing.items.to_string()))
            .collect()
    }

    /// A list of Link. Two that mirror each other are one.
    #[getter]
    fn links<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let grid = self.snapshot();
        let fields =
            grid.links().map(|link| (pair(link.from), pair(link.to), link.extra, link.one_way));
        fields.map(|fields| records::new(py, "Link", fields)).collect()
    }

    /// A list of Fence. Two that mirror each other are one.
    #[getter]
    fn fences<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let fields = self
            .snapshot()
            .fences()
            .into_iter()
            .map(|fence| (pair(fence.from), pair(fence.to), fence.one_way));
        fields.map(|fields| records::new(py, "Fence", fields)).collect()
    }

    /// The cells that nothing may be built on, as an (n, 2) array.
    #[getter]
    fn no_build(&self, py: Python<'_>) -> PyResult<Py<PyArray2<i64>>> {
        arrays::of_positions(py, self.snapshot().no_build().into_iter())
    }
}

impl Grid {
    pub fn edit_cells(
        &self,
        name: &str,
        cells: Argument,
        edit: impl Fn(&mut wallbreak::Grid, Pos) -> Result<(), Error>,
    ) -> PyResult<()> {
        let cells = Positions::new(name, cells, self)?;
        self.edit(|grid| {
            cells.iter().try_for_each(|pos| grid.check(pos))?;
            cells.iter().try_for_each(|pos| edit(grid, pos))
        })
    }

    /// Several pairs are tried on a copy, so that an error leaves the grid as it was.
    fn edit_pairs(
        &self,
        a: Argument,
        b: Argument,
        edit: impl Fn(&mut wallbreak::Grid, Pos, Pos) -> Result<(), Error>,
    ) -> PyResult<()> {
        let (a, b) = (Positions::new("a", a, self)?, Positions::new("b", b, self)?);
        if a.len() != b.len() {
            let cause =
                format!("a and b must have as many positions, not {} and {}", a.len(), b.len());
            return Err(failure(ErrorKind::InvalidGrid, cause));
        }
        self.edit(|grid| {
            if let ([a], [b]) = (&*a, &*b) {
                return edit(grid, *a, *b);
            }
            let mut copy = grid.clone();
            a.iter().zip(b.iter()).try_for_each(|(a, b)| edit(&mut copy, a, b))?;
            *grid = copy;
            Ok(())
        })
    }
}

fn extra(value: Argument) -> PyResult<u16> {
    whole(value).ok_or_else(|| unexpected("extra must be a whole number from 0 to 65535", value))
}

pub fn pair(pos: Pos) -> (usize, usize) {
    (pos.row, pos.col)
}
