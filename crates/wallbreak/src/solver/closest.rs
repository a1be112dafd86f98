//! The route that gets nearest to a goal.

use super::engines::Engines;
use crate::engine::Want;
use crate::model::{Cost, Error, Grid, Pos, Query, Route};

pub(super) fn find(
    engines: &mut Engines,
    grid: &Grid,
    query: &Query,
) -> Result<Option<Route>, Error> {
    let shortest = engines.shortest(grid, query)?;
    if shortest.is_some() || grid.is_solid(query.start()) {
        return Ok(shortest);
    }
    let nearest = nearest_cells(engines, grid, query)?;
    let towards = |cells: &[Pos]| query.clone().with_only_goals(cells.to_vec());

    // A search for several goals may end at any of the best. The first in reading order ends the
    // shortest run of them that does as well as all.
    let (mut too_few, mut enough) = (0, nearest.len());
    let mut best_of = |count: usize| -> Result<_, Error> {
        Ok(engines.search(grid, &towards(&nearest[..count]), Want::Cost)?.first().copied())
    };
    let best = if enough > 1 { best_of(enough)? } else { None };
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if best_of(middle)? == best { enough = middle } else { too_few = middle }
    }
    engines.shortest(grid, &towards(&nearest[too_few..enough]))
}

/// The reachable cells that are nearest to a goal, in reading order.
fn nearest_cells(engines: &mut Engines, grid: &Grid, query: &Query) -> Result<Vec<Pos>, Error> {
    let between = |from, to| query.moves().between(from, to);
    let gap =
        |pos| query.goals().iter().map(|&goal| between(pos, goal)).min().unwrap_or(Cost::ZERO);
    let (mut least, mut nearest) = (gap(query.start()), Vec::new());
    let mut measured = (query.start(), least);
    engines.reach(grid, query, |pos| {
        // Next to a far cell is far too, which spares most of the measuring when goals are many.
        if measured.1 > least.plus(between(measured.0, pos)) {
            return;
        }
        measured = (pos, gap(pos));
        if measured.1 < least {
            least = measured.1;
            nearest.clear();
        }
        if measured.1 == least {
            nearest.push(pos);
        }
    })?;
    nearest.sort_unstable();
    Ok(nearest)
}
