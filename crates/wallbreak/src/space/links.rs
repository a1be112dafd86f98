//! Links: steps between any two cells. They can beat the distance over empty ground, so the lower
//! bound must reckon with them.

use super::{Direction, Move, Space, Stride};
use crate::model::{Cost, Links, Pos};
use crate::storage::Rect;

/// Each measure of the lower bound goes through the links, so more than these count as one.
const MOST_WEIGHED: usize = 128;

/// The links that leave `pos` or, backward, that enter it. One that cannot be taken has no toll.
pub(super) fn moves(
    space: Space<'_>,
    pos: Pos,
    direction: Direction,
) -> impl Iterator<Item = Move> {
    let grid = space.grid;
    let steps =
        if direction == Direction::Forward { &grid.links.leaving } else { &grid.links.arriving };
    Links::at(steps, pos).map(move |(other, extra)| {
        let entered = if direction == Direction::Forward { other } else { pos };
        let breaks = u32::from(grid.strength(entered));
        let is_allowed =
            !grid.is_solid(pos) && !grid.is_solid(other) && (space.may_enter_walls || breaks == 0);
        let cost = u32::from(grid.cost(entered)) + u32::from(extra);
        Move { other, stride: Stride::Straight, toll: is_allowed.then_some((cost, breaks)) }
    })
}

/// Cells with links, and the least that a way to the targets costs which begins with one of those.
#[derive(Clone, Copy)]
pub(super) struct Entrance {
    pub cells: Rect,
    pub onward: Cost,
}

/// The entrances that can lower the bound, the cheapest first. `walk` is the bound without links.
///
/// This is Dijkstra's search from the targets, on the small graph whose nodes are the links.
pub(super) fn entrances(
    space: Space,
    targets: Rect,
    direction: Direction,
    walk: impl Fn(Rect, Rect) -> Cost,
) -> Vec<Entrance> {
    let links = &space.grid.links;
    let least_cost = Cost::from(u32::from(space.grid.least_cost().cost));
    let Some(all_ends) = links.bounds else { return Vec::new() };
    if links.leaving.len() > MOST_WEIGHED {
        return vec![Entrance {
            cells: all_ends,
            onward: least_cost.plus(walk(all_ends, targets)),
        }];
    }
    let steps = if direction == Direction::Forward { &links.leaving } else { &links.arriving };
    let mut waiting = Vec::from_iter(steps.iter().map(|(&(entrance, exit), &extra)| {
        let toll = least_cost.plus(u32::from(extra).into());
        let onward = toll.plus(walk(Rect::at(exit), targets));
        (Entrance { cells: Rect::at(entrance), onward }, Rect::at(exit), toll)
    }));
    let mut useful: Vec<Entrance> = Vec::new();
    while let Some(cheapest) = (0..waiting.len()).min_by_key(|&index| waiting[index].0.onward) {
        let (entrance, ..) = waiting.swap_remove(cheapest);
        let by_others =
            useful.iter().map(|other| walk(entrance.cells, other.cells).plus(other.onward));
        if by_others.chain([walk(entrance.cells, targets)]).any(|cost| cost <= entrance.onward) {
            continue;
        }
        useful.push(entrance);
        for (other, exit, toll) in &mut waiting {
            other.onward =
                other.onward.min(toll.plus(walk(*exit, entrance.cells)).plus(entrance.onward));
        }
    }
    useful
}
