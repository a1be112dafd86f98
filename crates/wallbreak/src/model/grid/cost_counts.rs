//! How many cells have each cost, so that the least cost is known after any edit.

use super::Grid;
use crate::storage::{BLOCK_SIDE, set_bits};

#[derive(Clone, Copy)]
pub(crate) struct LeastCost {
    pub cost: u16,
    /// The cells that cost more.
    pub dearer_cells: usize,
}

/// Solid cells have no cost, and are not counted.
pub(super) struct CostCounts {
    /// For each cost up to the highest so far, its cells.
    by_cost: Vec<u32>,
    total: usize,
}

impl CostCounts {
    pub fn new(grid: &Grid) -> Self {
        let mut counts = Self { by_cost: Vec::new(), total: 0 };
        for (index, (tile, &special)) in grid.tiles.iter().zip(&grid.special).enumerate() {
            counts.add(1, ((tile.open | tile.wall) & !special).count_ones());
            if special != 0 {
                let first = grid.slot(grid.corner_of(index));
                for bit in set_bits(special) {
                    counts.add(grid.costs.get(first + bit / 8 * BLOCK_SIDE + bit % 8), 1);
                }
            }
        }
        counts
    }

    pub fn least(&self) -> LeastCost {
        let cost = self.by_cost.iter().position(|&cells| cells > 0).unwrap_or(1);
        LeastCost { cost: cost as u16, dearer_cells: self.total - self.by_cost[cost] as usize }
    }

    /// Notes that one cell's cost has changed. `None` stands for a solid cell.
    pub fn replace(&mut self, old: Option<u16>, new: Option<u16>) {
        if let Some(old) = old {
            self.by_cost[usize::from(old)] -= 1;
            self.total -= 1;
        }
        if let Some(new) = new {
            self.add(new, 1);
        }
    }

    #[inline]
    fn add(&mut self, cost: u16, cells: u32) {
        let cost = usize::from(cost);
        if cost >= self.by_cost.len() {
            self.by_cost.resize(cost + 1, 0);
        }
        self.by_cost[cost] += cells;
        self.total += cells as usize;
    }
}
