//! The fences of a grid.

use super::Grid;
use crate::model::{Error, ErrorKind, Fence, Pos};
use crate::storage::{Patch, STEPS, surplus};

/// For each of the `STEPS`, some cells of a tile.
pub(crate) type ByStep = [u64; 8];

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Fences {
    /// For each tile: the cells that may not be left by each step, and those that may not be entered
    /// from its other end. Both are empty without fences.
    pub exits: Vec<ByStep>,
    pub entries: Vec<ByStep>,
    /// How many are stopped of each step, from odd or even rows and columns. Those tell whether two
    /// cells touch in any layout of hexagons.
    counts: [[[usize; 2]; 2]; 8],
}

impl Fences {
    pub fn is_empty(&self) -> bool {
        self.exits.is_empty()
    }

    /// The same fences, in copies of their masks that the caller has found the memory for.
    pub fn with_masks(&self, exits: Vec<ByStep>, entries: Vec<ByStep>) -> Self {
        Self { exits, entries, counts: self.counts }
    }

    /// Whether any stops this step from a cell whose row and column are as odd or even as those of `pos`.
    pub fn has_any_like(&self, pos: Pos, step: usize) -> bool {
        self.counts[step][pos.row % 2][pos.col % 2] > 0
    }
}

fn step_between(from: Pos, to: Pos) -> Option<usize> {
    STEPS.iter().position(|&(down, right)| from.offset(down, right) == to)
}

impl Grid {
    /// Stops the step from `from` to its neighbour `to`, and unless it is `one_way`, the step back. No
    /// budget breaks a fence. The first takes two bytes for each cell of the grid.
    ///
    /// # Errors
    /// If a cell is off the grid, or the two do not touch. Nothing changes then. Cells that touch only at
    /// a corner are refused later, by a question whose moves have no step between them.
    pub fn fence(&mut self, from: Pos, to: Pos, one_way: bool) -> Result<(), Error> {
        self.check(from).and(self.check(to))?;
        let Some(step) = step_between(from, to) else {
            let cause = format!("a fence stands between neighbours, which {from} and {to} are not");
            return Err(Error::new(ErrorKind::InvalidGrid, cause));
        };
        surplus::allocate(&mut self.fences.entries, self.tiles.len())?;
        surplus::allocate(&mut self.fences.exits, self.tiles.len())?;
        self.set_fenced(from, step, true);
        if !one_way {
            self.set_fenced(to, step ^ 1, true);
        }
        Ok(())
    }

    /// The fences, in the reading order of their first cells. Two that mirror each other are one.
    pub fn fences(&self) -> Vec<Fence> {
        let mut fences = Vec::new();
        for (tile, exits) in self.fences.exits.iter().enumerate() {
            for (&cells, (down, right)) in exits.iter().zip(STEPS).filter(|(cells, _)| **cells != 0)
            {
                for from in (Patch { tile, cells }).positions(self) {
                    let to = from.offset(down, right);
                    let one_way = !self.is_fenced(to, from);
                    fences.extend((one_way || from < to).then_some(Fence { from, to, one_way }));
                }
            }
        }
        fences.sort_unstable_by_key(|fence| (fence.from, fence.to));
        fences
    }

    pub(crate) fn is_fenced(&self, from: Pos, to: Pos) -> bool {
        let Patch { tile, cells } = self.locate(from);
        let stops =
            |exits: &ByStep| step_between(from, to).is_some_and(|step| exits[step] & cells != 0);
        self.fences.exits.get(tile).is_some_and(stops)
    }

    pub(super) fn remove_fence(&mut self, a: Pos, b: Pos) {
        let Some(step) = step_between(a, b).filter(|_| !self.fences.is_empty()) else { return };
        self.set_fenced(a, step, false);
        self.set_fenced(b, step ^ 1, false);
        if self.fences.counts == Fences::default().counts {
            self.fences = Fences::default();
        }
    }

    fn set_fenced(&mut self, from: Pos, step: usize, is_fenced: bool) {
        let to = from.offset(STEPS[step].0, STEPS[step].1);
        if self.is_fenced(from, to) == is_fenced {
            return;
        }
        let (exit, entry) = (self.locate(from), self.locate(to));
        self.fences.exits[exit.tile][step] ^= exit.cells;
        self.fences.entries[entry.tile][step ^ 1] ^= entry.cells;
        let count = &mut self.fences.counts[step][from.row % 2][from.col % 2];
        *count = if is_fenced { *count + 1 } else { *count - 1 };
    }
}
