//! Reads a route out of a table that has one key for each cell. A cell's parent is any neighbour
//! from which a step gives just its key, so no parents need be stored.

use super::pages::Pages;
use super::{Job, Keep};
use crate::model::{Moves, Pos, TradeoffPoint};
use crate::storage::{Key, Scale};

/// The cells from `end` back to a source, after a forward search. `key_of` gives the key of a cell.
pub(super) fn route(
    job: &Job,
    pages: &Pages,
    end: u32,
    key_of: impl Fn(u32) -> u64 + Clone,
) -> impl Iterator<Item = Pos> + Clone {
    let request = job.request;
    let scale = Scale::<u64>::new(job.request.moves);
    let steps = if request.moves == Moves::Four { 4 } else { 8 };
    let parent = move |&(cell, pos): &(u32, Pos)| {
        let cost = request.grid.cost(pos);
        let strength = request.grid.strength(pos);
        let offsets = pages.offsets(cell);
        let key = key_of(cell);
        let before_price = key.checked_sub(job.keep.price() * u64::from(strength))?;
        (0..steps).find_map(|step| {
            let parent = cell.wrapping_add(offsets[step]);
            let fits = before_price.checked_sub(scale.of_step(step) * u64::from(cost))
                == Some(key_of(parent));
            (fits && (step < 4 || request.allowed_steps(pos) >> step & 1 == 1))
                .then(|| (parent, pages.pos(parent)))
        })
    };
    std::iter::successors(Some((end, pages.pos(end))), parent).map(|(_, pos)| pos)
}

/// What that route pays and spends, given the key of its end.
pub(super) fn totals(job: &Job, route: impl Iterator<Item = Pos>, key: u64) -> TradeoffPoint {
    // The last cell is the source, which is free.
    let mut breaks = 0;
    let mut last = 0;
    if job.keep != Keep::Undominated {
        route.for_each(|pos| {
            (breaks, last) = (breaks + last, u64::from(job.request.grid.strength(pos)))
        });
    }
    TradeoffPoint { breaks, cost: (key - job.keep.price() * breaks).cost() }
}
