//! The cells that every shortest route needs, and the best route without each.

mod blocking;
mod replacement;

use std::cmp::Reverse;

use super::plan;
use super::shortest::Engine;
use crate::engine::{Request, Want};
use crate::model::{Chokepoints, Result};

pub(super) fn find(engine: &mut Engine, request: Request) -> Result<Option<Chokepoints>> {
    let Some(route) = engine.find(request, Want::Route)? else { return Ok(None) };
    let mut list =
        if plan::suits_replacement_paths(&request, route.cells.len(), &engine.context.thresholds) {
            replacement::dearer_without(engine, request, &route)?
        } else {
            blocking::dearer_without(engine, request, &route)?
        };
    list.sort_unstable_by_key(|&(cell, cost)| (cost.is_some(), Reverse(cost), cell));
    Ok(Some(Chokepoints { baseline: route.totals.cost, list }))
}
