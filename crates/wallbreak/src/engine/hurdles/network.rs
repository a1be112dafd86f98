//! The grid as a network, and a flow on it.
//!
//! Each cell is two nodes, its way in and its way out, joined by an arc that costs the cell's breaks.
//! The steps between cells are arcs that cost nothing. No arc has a capacity. But a cell that may be
//! built on lets one unit through free, and each further one for 1.

use crate::engine::{Memory, Request};
use crate::model::{Corners, Moves, Pos, Result};
use crate::storage::STEPS;

/// Twice the number of a cell, plus 1 for its way out.
pub(super) type Node = u32;

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Solid,
    Buildable,
    /// A cell that stays as it is, with the breaks that it takes.
    Fixed(u16),
}

pub(super) struct Network {
    /// Cells are numbered in reading order, within a frame of solid ones.
    width: usize,
    sites: Vec<Site>,
    /// For each step, the difference that it makes to the number of a cell.
    offsets: Vec<isize>,
    /// The flow through each cell, and out of each cell by each step.
    through: Vec<u32>,
    stepping: Vec<u32>,
    /// What a cell that may be built on lets through free. With 0, it is as if it were built on.
    pub free_units: u32,
}

impl Network {
    pub fn new(
        request: &Request,
        may_build: impl Fn(Pos) -> bool,
        memory: &mut Memory,
    ) -> Result<Self> {
        let grid = request.grid;
        let width = request.grid.cols() + 1;
        let cells = (grid.rows() + 2) * width + 1;
        // Unless corners are ignored, four moves reach whatever eight do, with the same breaks.
        let has_diagonals = request.moves != Moves::Four && request.corners == Corners::Ignore;
        let steps = &STEPS[..if has_diagonals { 8 } else { 4 }];
        let mut network = Self {
            width,
            sites: memory.filled(cells, Site::Solid)?,
            offsets: steps.iter().map(|(down, right)| down * width as isize + right).collect(),
            through: memory.filled(cells, 0)?,
            stepping: memory.filled(cells.saturating_mul(steps.len()), 0)?,
            free_units: 1,
        };
        for pos in
            (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos { row, col }))
        {
            let cell = network.way_in(pos) as usize / 2;
            network.sites[cell] = match grid.strength(pos) {
                _ if grid.is_solid(pos) => Site::Solid,
                0 if may_build(pos) => Site::Buildable,
                strength => Site::Fixed(strength),
            };
        }
        for start in request.usable(request.starts) {
            let cell = network.way_in(start) as usize / 2;
            network.sites[cell] = Site::Fixed(0);
        }
        Ok(network)
    }

    pub fn nodes(&self) -> usize {
        2 * self.sites.len()
    }

    pub fn way_in(&self, pos: Pos) -> Node {
        2 * ((pos.row + 1) * self.width + pos.col + 1) as Node
    }

    /// The cells that may be built on in reading order, each with its way in.
    pub fn buildable(&self) -> impl Iterator<Item = (Pos, Node)> + Clone {
        (0..self.sites.len()).filter(|&cell| self.sites[cell] == Site::Buildable).map(|cell| {
            (Pos::row_col(cell / self.width - 1, cell % self.width - 1), 2 * cell as Node)
        })
    }

    /// The number of arcs at each node: one for each step, and last, the one through its cell.
    pub fn degree(&self) -> usize {
        self.offsets.len() + 1
    }

    /// The node at the other end of an arc, and the number that the arc has there.
    #[inline(always)]
    pub fn across(&self, node: Node, arc: usize) -> (Node, usize) {
        match self.offsets.get(arc) {
            Some(&offset) => ((node ^ 1).wrapping_add((2 * offset) as Node), arc ^ 1),
            None => (node ^ 1, arc),
        }
    }

    /// What it costs to send one more unit from `node` along an arc; `None` if that cannot be done.
    /// Against the arc's direction, this takes a unit back, and its cost is refunded.
    #[inline(always)]
    pub fn cost(&self, node: Node, arc: usize) -> Option<i64> {
        let cell = node as usize / 2;
        let is_way_out = node % 2 == 1;
        if arc < self.offsets.len() {
            let (other, back) = self.across(node, arc);
            let is_usable = match is_way_out {
                true => self.sites[other as usize / 2] != Site::Solid,
                false => self.stepping[self.step_index(other, back)] > 0,
            };
            return is_usable.then_some(0);
        }
        let cost_of_unit = |unit: u32| match self.sites[cell] {
            Site::Fixed(breaks) => i64::from(breaks),
            _ => i64::from(unit > self.free_units),
        };
        match self.through[cell] {
            units if !is_way_out => Some(cost_of_unit(units + 1)),
            0 => None,
            units => Some(-cost_of_unit(units)),
        }
    }

    /// Sends one more unit from `node` along an arc.
    pub fn send(&mut self, node: Node, arc: usize) {
        let (other, back) = self.across(node, arc);
        let forward = self.step_index(node, arc);
        let backward = self.step_index(other, back);
        match (arc < self.offsets.len(), node % 2 == 1) {
            (true, true) => self.stepping[forward] += 1,
            (true, false) => self.stepping[backward] -= 1,
            (false, true) => self.through[node as usize / 2] -= 1,
            (false, false) => self.through[node as usize / 2] += 1,
        }
    }

    #[inline(always)]
    fn step_index(&self, node: Node, step: usize) -> usize {
        node as usize / 2 * self.offsets.len() + step
    }
}
