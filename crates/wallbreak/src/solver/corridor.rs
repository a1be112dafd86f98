//! The best route through every cell: a way there, joined to a way on, on one budget.

use std::fmt;

use super::shortest::Engine;
use crate::engine::{CostTable, Request};
use crate::model::{Cost, Error, ErrorKind, Pos, Result, TradeoffPoint};
use crate::space::Direction;
use crate::storage::BLOCK_CELLS;

/// Where a good route can go: for each cell, the least cost from a start through it to a goal.
#[derive(Clone)]
pub struct Corridor {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) baseline: Cost,
    pub(crate) table: CostTable,
}

impl Corridor {
    /// The number of rows of the grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns of the grid.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cost of the shortest route.
    pub fn baseline(&self) -> Cost {
        self.baseline
    }

    /// The least cost of a route through `pos`; `None` if it is outside the corridor.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.table.get(pos)
    }

    /// The cells of the corridor with their costs, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = (Pos, Cost)> + Clone {
        self.table.reached()
    }

    /// Writes every cell's cost in reading order, with infinity outside the corridor.
    ///
    /// # Errors
    /// If `costs` has not exactly one number for each cell.
    pub fn copy_to(&self, costs: &mut [f64]) -> Result<(), Error> {
        self.table.copy_to((self.rows, self.cols), costs)
    }
}

impl fmt::Debug for Corridor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Corridor").field("baseline", &self.baseline).finish_non_exhaustive()
    }
}

pub(super) fn find(engine: &mut Engine, request: Request, within: f64) -> Result<Option<Corridor>> {
    if within.is_nan() || within < 0.0 {
        let cause = format!("a corridor's extra cost is a number from 0, not {within}");
        return Err(Error::new(ErrorKind::InvalidQuery, cause));
    }
    let Some(baseline) = engine.best_arrival(request)?.map(|best| best.cost) else {
        return Ok(None);
    };
    let is_inside =
        |cost: &Cost| cost.minus(baseline).to_f64() <= within && cost.to_f64() <= request.max_cost;
    // Neither half costs more than the whole does.
    let half =
        Request { max_cost: (baseline.to_f64() + within).ceil().min(request.max_cost), ..request };
    let mut table;
    if request.budget == 0 || request.budget >= 2 * request.space().most_breaks() {
        // The halves have nothing to share, or enough for both.
        let outward = engine.costs(half, Direction::Forward)?;
        let onward = engine.costs(half, Direction::Backward)?;
        let memory = &mut engine.context.memory;
        let index = memory.page_index(outward.index.corners())?;
        table = memory.empty_table(index)?;
        for (pos, there) in outward.reached() {
            if let Some(cost) = onward.get(pos).map(|on| there.plus(on)).filter(is_inside) {
                memory.set_cost(&mut table, pos, cost)?;
            }
        }
    } else {
        let outward = engine.fronts(half, Direction::Forward)?;
        let onward = engine.fronts(half, Direction::Backward)?;
        let context = &mut engine.context;
        let index = context.memory.page_index(outward.index.corners())?;
        table = context.memory.empty_table(index)?;
        let mut there = Vec::new();
        let mut on = Vec::new();
        for (pos, slot) in outward.index.cells() {
            let other = onward.index.slot(pos);
            if slot % BLOCK_CELLS == 0 {
                outward.prefetch_page(slot);
                onward.prefetch_page(other);
            }
            context.memory.unpack_front(&outward, slot, &mut there)?;
            context.memory.unpack_front(&onward, other, &mut on)?;
            if let Some(cost) = best_pair(&there, &on, request.budget).filter(is_inside) {
                context.memory.set_cost(&mut table, pos, cost)?;
            }
            context.poll(there.len() + on.len())?;
        }
    }
    Ok(Some(Corridor { rows: request.grid.rows(), cols: request.grid.cols(), baseline, table }))
}

/// The least cost of one label from each front within the budget. In both, breaks rise and costs fall.
fn best_pair(there: &[TradeoffPoint], mut on: &[TradeoffPoint], budget: u64) -> Option<Cost> {
    let pairs = there.iter().map_while(|first| {
        while first.breaks + on.last()?.breaks > budget {
            on = &on[..on.len() - 1];
        }
        Some(first.cost.plus(on.last()?.cost))
    });
    pairs.min()
}
