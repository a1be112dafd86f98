//! The cells that every shortest route needs, and the best route without each.

mod blocking;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::plan;
use super::shortest::Engine;
use crate::engine::fast::replacement_paths;
use crate::engine::{Request, Want};
use crate::model::{Cost, Pos, Result};
use crate::space::Direction;

/// The cells that every shortest route needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chokepoints {
    pub(crate) baseline: Cost,
    /// Each with the cost of the best route without it.
    pub(crate) list: Vec<(Pos, Option<Cost>)>,
}

impl Chokepoints {
    /// The cost of the shortest route.
    pub fn baseline(&self) -> Cost {
        self.baseline
    }

    /// Those that leave no route, then the dearest first, then in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Chokepoint> + DoubleEndedIterator + Clone {
        self.list.iter().map(|&(cell, cost)| Chokepoint { cell, cost, baseline: self.baseline })
    }

    /// Keeps only the `top` first.
    pub fn truncate(&mut self, top: usize) {
        self.list.truncate(top);
    }
}

/// One cell that, made solid, leaves no route or only a dearer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chokepoint {
    cell: Pos,
    cost: Option<Cost>,
    baseline: Cost,
}

impl Chokepoint {
    /// The cell.
    pub fn cell(self) -> Pos {
        self.cell
    }

    /// The cost of the best route without it; `None` if there is none.
    pub fn cost(self) -> Option<Cost> {
        self.cost
    }

    /// How much more that is than the baseline.
    pub fn adds(self) -> Option<Cost> {
        self.cost.map(|cost| cost.minus(self.baseline))
    }
}

pub(super) fn find(
    engine: &mut Engine,
    request: Request,
    each_start: bool,
) -> Result<Option<Chokepoints>> {
    let found = if each_start {
        for_worst_start(engine, request)?
    } else {
        for_best_start(engine, request)?
    };
    let Some(mut found) = found else { return Ok(None) };
    found.list.retain(|&(cell, _)| !request.grid.is_no_build(cell));
    found.list.sort_unstable_by_key(|&(cell, cost)| (cost.is_some(), Reverse(cost), cell));
    Ok(Some(found))
}

fn for_worst_start(engine: &mut Engine, request: Request) -> Result<Option<Chokepoints>> {
    let mut baseline = Cost::ZERO;
    let mut worst = BTreeMap::new();
    let held = engine.context.memory.held();
    for start in request.starts {
        let alone = Request { starts: std::slice::from_ref(start), ..request };
        let Some(found) = for_best_start(engine, alone)? else { return Ok(None) };
        baseline = baseline.max(found.baseline);
        for (cell, cost) in found.list {
            let highest = worst.entry(cell).or_insert(cost);
            *highest = highest.zip(cost).map(|(one, other)| one.max(other));
        }
        engine.context.memory.release_to(held);
    }
    worst.retain(|cell, cost| {
        request.starts.binary_search(cell).is_err() && cost.is_none_or(|cost| cost > baseline)
    });
    Ok(Some(Chokepoints { baseline, list: worst.into_iter().collect() }))
}

fn for_best_start(engine: &mut Engine, request: Request) -> Result<Option<Chokepoints>> {
    let Some(route) = engine.find(request, Want::Route)? else { return Ok(None) };
    let list =
        if plan::suits_replacement_paths(&request, route.cells.len(), &engine.context.thresholds) {
            let outward = engine.costs(request, Direction::Forward)?;
            let onward = engine.costs(request, Direction::Backward)?;
            replacement_paths(request, &route.cells, outward, onward, &mut engine.context)?
        } else {
            blocking::dearer_without(engine, request, &route)?
        };
    Ok(Some(Chokepoints { baseline: route.totals.cost, list }))
}
