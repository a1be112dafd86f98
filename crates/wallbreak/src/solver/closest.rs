//! The route that gets nearest to a goal.

use super::engines::Engines;
use crate::engine::Want;
use crate::model::{Cost, Error, Grid, Pos, Query, Route};

/// Up to this many equally near cells get a search each, since one goal is much faster than two.
const FEW_TIES: usize = 4;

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

    let mut best_of = |cells: &[Pos]| -> Result<_, Error> {
        let best = engines.search(grid, &towards(cells), Want::Cost)?.first();
        Ok(best.map(|best| (best.cost, best.breaks)))
    };
    let winner = match nearest[..] {
        [only] => only,
        _ if nearest.len() <= FEW_TIES => {
            let mut first = (best_of(&nearest[..1])?, nearest[0]);
            for &cell in &nearest[1..] {
                first = first.min((best_of(&[cell])?, cell));
            }
            first.1
        }
        // A search for several goals may end at any of the best. The first in reading order ends
        // the shortest run of them that does as well as all.
        _ => {
            let (best, mut too_few, mut enough) = (best_of(&nearest)?, 0, nearest.len());
            while enough - too_few > 1 {
                let middle = too_few.midpoint(enough);
                if best_of(&nearest[..middle])? == best {
                    enough = middle
                } else {
                    too_few = middle
                }
            }
            nearest[too_few]
        }
    };
    engines.shortest(grid, &towards(&[winner]))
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
