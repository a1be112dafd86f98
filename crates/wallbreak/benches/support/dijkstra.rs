//! The answers by Dijkstra's search over (cell, breaks), for every kind of cell, move and query.
//! It is slow, shares no code with the library, and only checks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use wallbreak::{Budget, Cell, Corners, Cost, Grid, Moves, Pos, Query, Route};

use super::peers::{DIAGONAL, ONE, ROOT, STRAIGHT};

/// One way to reach a cell. Labels order by cost, then breaks, then reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    /// In units of 1 / `ONE`.
    cost: u64,
    pub breaks: u64,
    pub pos: Pos,
}

impl Label {
    pub fn has_cost(self, cost: Cost) -> bool {
        (self.cost as f64 / ONE as f64 - cost.to_f64()).abs() <= 1e-9 * cost.to_f64()
    }
}

#[track_caller]
pub fn assert_agrees(route: Option<&Route>, expected: Option<Label>) {
    let found = route.map(|route| (route.cost(), route.breaks()));
    let agrees = match (found, expected) {
        (Some((cost, breaks)), Some(label)) => label.has_cost(cost) && label.breaks == breaks,
        (found, expected) => found.is_none() && expected.is_none(),
    };
    assert!(agrees, "found {found:?}, expected {expected:?}");
}

pub fn shortest(grid: &Grid, query: &Query) -> Option<Label> {
    search(grid, query, &[query.starts()[0]], Order::Cost).find(|label| is_goal(query, label))
}

pub fn fewest_breaks(grid: &Grid, query: &Query) -> Option<Label> {
    search(grid, query, &[query.starts()[0]], Order::Breaks).find(|label| is_goal(query, label))
}

/// The best label of each cell, in reading order.
pub fn distances(grid: &Grid, query: &Query) -> Vec<Option<Label>> {
    best_labels(grid, query, &[query.starts()[0]])
}

pub fn closest(grid: &Grid, query: &Query) -> Option<Label> {
    let empty = Grid::filled(grid.rows(), grid.cols(), Cell::OPEN).unwrap();
    let gaps = best_labels(&empty, query, query.goals());
    let in_reach = distances(grid, query).into_iter().zip(gaps);
    in_reach.filter_map(|(label, gap)| Some((gap?.cost, label?))).min().map(|(_, label)| label)
}

fn is_goal(query: &Query, label: &Label) -> bool {
    query.goals().binary_search(&label.pos).is_ok()
}

fn best_labels(grid: &Grid, query: &Query, starts: &[Pos]) -> Vec<Option<Label>> {
    let mut best = vec![None; grid.rows() * grid.cols()];
    for label in search(grid, query, starts, Order::Cost) {
        best[label.pos.row * grid.cols() + label.pos.col].get_or_insert(label);
    }
    best
}

/// What a search minimises first.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Cost,
    Breaks,
}

/// The labels in order, without those that an earlier one on the same cell makes useless.
fn search(grid: &Grid, query: &Query, starts: &[Pos], order: Order) -> impl Iterator<Item = Label> {
    let entry = move |label: Label| match order {
        Order::Cost => Reverse((0, label)),
        Order::Breaks => Reverse((label.breaks, label)),
    };
    let starts = starts.iter().filter(|&&pos| grid.get(pos) != Some(Cell::SOLID));
    let mut queue: BinaryHeap<_> =
        starts.map(|&pos| entry(Label { cost: 0, breaks: 0, pos })).collect();
    // A later label on a cell costs no less, so it needs fewer breaks than this to be of use.
    let budget = query.budget();
    let bound = budget.limit().map_or(u64::MAX, |limit| limit + 1);
    let mut bounds = vec![bound; grid.rows() * grid.cols()];
    let place = |label: &Label| label.pos.row * grid.cols() + label.pos.col;
    std::iter::from_fn(move || {
        let mut popped = std::iter::from_fn(|| queue.pop()).map(|Reverse((_, label))| label);
        let label = popped.find(|label| label.breaks < bounds[place(label)])?;
        bounds[place(&label)] = if budget == Budget::UNLIMITED { 0 } else { label.breaks };
        let useful = steps(grid, query, label).filter(|next| next.breaks < bounds[place(next)]);
        queue.extend(useful.map(entry));
        Some(label)
    })
}

fn steps(grid: &Grid, query: &Query, from: Label) -> impl Iterator<Item = Label> {
    let diagonals = if query.moves() == Moves::Four { &[] } else { &DIAGONAL[..] };
    let is_open = |row, col| grid.get(Pos { row, col }).is_some_and(Cell::is_open);
    STRAIGHT.iter().chain(diagonals).filter_map(move |&(down, right)| {
        let row = from.pos.row.checked_add_signed(down as isize)?;
        let col = from.pos.col.checked_add_signed(right as isize)?;
        let (cell, diagonal) = (grid.get(Pos { row, col })?, down != 0 && right != 0);
        let allowed = match query.corners() {
            _ if !diagonal => true,
            Corners::BothOpen => is_open(row, from.pos.col) && is_open(from.pos.row, col),
            Corners::OneOpen => is_open(row, from.pos.col) || is_open(from.pos.row, col),
            _ => true,
        };
        let length = if diagonal && query.moves() == Moves::Octile { ROOT } else { ONE };
        let cost = from.cost + length * u64::from(cell.cost()?);
        let breaks = from.breaks + u64::from(cell.strength().unwrap_or(0));
        allowed.then_some(Label { cost, breaks, pos: Pos { row, col } })
    })
}
