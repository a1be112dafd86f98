//! Reads a route out of a table that has one key for each cell. A cell's parent is any neighbour
//! from which a step gives just its key, so no parents need be stored.

use crate::engine::{Job, Key, ONE, Request};
use crate::model::{Moves, Pos, TradeoffPoint};
use crate::space::pages::Pages;
use crate::space::{Node, STEPS, STRAIGHT_STEPS, steps_where};
use crate::storage::set_bits;

/// The cells from `end` back to a source, after a forward search. `key_of` gives the key of a node.
pub(super) fn route(
    job: &Job,
    pages: &Pages,
    end: Node,
    key_of: impl Fn(Node) -> u64 + Clone,
) -> impl Iterator<Item = Pos> + Clone {
    let Request { grid, moves, .. } = job.request;
    let diagonal = if moves == Moves::Octile { u64::ROOT_TWO.0 } else { ONE };
    let parent_of = move |&node: &Node| {
        let pos = pages.pos(node);
        let cost = u64::from(grid.cost(pos));
        let price = job.keep.price() * u64::from(grid.strength(pos));
        let neighbour = |step: usize| node.wrapping_add(pages.offsets(node)[step]);
        let gives_the_key = |step: usize| {
            let length = if step < 4 { ONE } else { diagonal };
            key_of(node).checked_sub(length * cost + price) == Some(key_of(neighbour(step)))
        };
        // The straight steps are tried first, so that a king's route does not zigzag.
        let straight = (0..4).find(|&step| gives_the_key(step));
        let step =
            straight.or_else(|| diagonals(&job.request, pos).find(|&step| gives_the_key(step)));
        step.map(neighbour)
    };
    std::iter::successors(Some(end), parent_of).map(|node| pages.pos(node))
}

/// The diagonal steps from `pos` that the moves and the corner rule allow.
fn diagonals(request: &Request, pos: Pos) -> impl Iterator<Item = usize> {
    let is_open = |step: usize| request.grid.is_open(pos.offset(STEPS[step].0, STEPS[step].1));
    let allowed = match request.moves {
        Moves::Four => STRAIGHT_STEPS,
        _ => request.corners.allowed_steps(steps_where::<4>(is_open)),
    };
    set_bits((allowed & !STRAIGHT_STEPS).into())
}

/// What that route pays and spends, given the key of its end.
pub(super) fn totals(job: &Job, route: impl Iterator<Item = Pos>, key: u64) -> TradeoffPoint {
    let mut breaks = 0;
    if job.budget() > 0 {
        let mut strength = 0;
        for pos in route {
            strength = u64::from(job.request.grid.strength(pos));
            breaks += strength;
        }
        // The last cell is the source, which is free.
        breaks -= strength;
    }
    TradeoffPoint { breaks, cost: (key - job.keep.price() * breaks).cost() }
}
