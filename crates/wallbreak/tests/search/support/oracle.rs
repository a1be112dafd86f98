//! The rules, written as plainly as possible: a search over every (cell, breaks) pair.
//!
//! It uses only `Grid::get` and the query's getters, and has cost arithmetic of its own.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use wallbreak::{Budget, Cell, Corners, Cost, Grid, Moves, Pos, Query};

/// `straight + diagonal * sqrt 2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exact {
    pub straight: i128,
    pub diagonal: i128,
}

impl Exact {
    pub fn plus(self, other: Self) -> Self {
        Self { straight: self.straight + other.straight, diagonal: self.diagonal + other.diagonal }
    }

    pub fn minus(self, other: Self) -> Self {
        Self { straight: self.straight - other.straight, diagonal: self.diagonal - other.diagonal }
    }

    /// All that the library shows of a cost.
    pub fn shown(self) -> Shown {
        let whole = (self.diagonal == 0).then_some(self.straight as u64);
        (whole, self.straight as f64 + self.diagonal as f64 * 2_f64.sqrt())
    }
}

pub type Shown = (Option<u64>, f64);

pub fn shown(cost: Cost) -> Shown {
    (cost.as_integer(), cost.to_f64())
}

impl Ord for Exact {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let Self { straight: a, diagonal: b } = self.minus(*other);
        // The sign of a + b sqrt 2 is that of its larger term.
        if b == 0 || a * a > 2 * b * b { a.cmp(&0) } else { b.cmp(&0) }
    }
}

impl PartialOrd for Exact {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub fn positions(grid: &Grid) -> impl Iterator<Item = Pos> + use<> {
    let cols = grid.cols();
    (0..grid.rows() * cols).map(move |place| Pos::row_col(place / cols, place % cols))
}

/// What one step pays and spends; `None` if the rules forbid it.
pub fn step(grid: &Grid, query: &Query, from: Pos, to: Pos) -> Option<(Exact, u64)> {
    let cell = grid.get(to)?;
    let cost = i128::from(cell.cost()?);
    let breaks = u64::from(cell.strength().unwrap_or(0));
    let straight = Some((Exact { straight: cost, diagonal: 0 }, breaks));
    match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
        (0, 1) | (1, 0) => straight,
        (1, 1) => {
            let beside = [Pos::row_col(from.row, to.col), Pos::row_col(to.row, from.col)];
            let open = beside.iter().filter(|&&pos| grid.get(pos).is_some_and(Cell::is_open));
            let needed = match query.corners() {
                Corners::BothOpen => 2,
                Corners::OneOpen => 1,
                _ => 0,
            };
            match query.moves() {
                _ if open.count() < needed => None,
                Moves::Octile => Some((Exact { straight: 0, diagonal: cost }, breaks)),
                Moves::King => straight,
                _ => None,
            }
        }
        _ => None,
    }
}

/// For each cell that can be reached, and each exact number of breaks, the least cost.
pub type Table = BTreeMap<Pos, BTreeMap<u64, Exact>>;

pub fn table(grid: &Grid, query: &Query) -> Table {
    // More breaks than a cell's cheapest route takes can buy nothing, so this cap loses no answer.
    let cheapest = dijkstra(grid, query, u64::MAX, true, |_| true);
    let useful = cheapest.values().flat_map(BTreeMap::keys).max().copied().unwrap_or(0);
    dijkstra(grid, query, query.budget().limit().unwrap_or(u64::MAX).min(useful), false, |_| true)
}

/// What the cheapest route spends, whatever the budget; 0 if there is none.
pub fn cheapest_breaks(grid: &Grid, query: &Query) -> u64 {
    let cheapest = dijkstra(grid, query, u64::MAX, true, |_| true);
    tradeoff(&cheapest, query.goals()).last().map_or(0, |&(breaks, _)| breaks)
}

/// The least cost to a goal for a walker who may enter no wall but `wall`.
pub fn cost_through(grid: &Grid, query: &Query, wall: Option<Pos>) -> Option<Exact> {
    let allowed = |pos| Some(pos) == wall || grid.get(pos).is_some_and(Cell::is_open);
    let table = dijkstra(grid, query, query.budget().limit().unwrap_or(u64::MAX), true, allowed);
    tradeoff(&table, query.goals()).last().map(|&(_, cost)| cost)
}

/// The fewest breaks of any route, whatever the budget.
pub fn breaks_needed(grid: &Grid, query: &Query) -> Option<u64> {
    if query.max_cost().is_some() {
        let unlimited = table(grid, &query.clone().with_budget(Budget::UNLIMITED));
        return tradeoff(&unlimited, query.goals()).first().map(|&(breaks, _)| breaks);
    }
    let mut queue = BinaryHeap::from_iter(starts(grid, query).map(|start| Reverse((0, start))));
    let mut seen = BTreeSet::new();
    while let Some(Reverse((breaks, pos))) = queue.pop() {
        if query.goals().contains(&pos) {
            return Some(breaks);
        }
        if seen.insert(pos) {
            queue.extend(
                steps(grid, query, pos).map(|(next, _, spent)| Reverse((breaks + spent, next))),
            );
        }
    }
    None
}

fn starts(grid: &Grid, query: &Query) -> impl Iterator<Item = Pos> {
    query.starts().iter().copied().filter(|&start| grid.get(start) != Some(Cell::SOLID))
}

/// Each step from `pos`: where it ends, what it pays and what it spends.
fn steps(grid: &Grid, query: &Query, pos: Pos) -> impl Iterator<Item = (Pos, Exact, u64)> {
    let around =
        move |row| (pos.col.saturating_sub(1)..=pos.col + 1).map(move |col| Pos { row, col });
    (pos.row.saturating_sub(1)..=pos.row + 1).flat_map(around).filter_map(move |next| {
        step(grid, query, pos, next).map(|(paid, spent)| (next, paid, spent))
    })
}

fn dijkstra(
    grid: &Grid,
    query: &Query,
    budget: u64,
    once_a_cell: bool,
    allowed: impl Fn(Pos) -> bool,
) -> Table {
    let mut table = Table::new();
    let mut queue = BinaryHeap::from_iter(
        starts(grid, query).map(|start| Reverse((Exact::default(), 0, start))),
    );
    let is_settled = |table: &Table, pos, breaks| {
        table.get(&pos).is_some_and(|known| once_a_cell || known.contains_key(&breaks))
    };
    while let Some(Reverse((cost, breaks, pos))) = queue.pop() {
        if is_settled(&table, pos, breaks) {
            continue;
        }
        table.entry(pos).or_default().insert(breaks, cost);
        for (next, paid, spent) in steps(grid, query, pos) {
            let is_in_range =
                query.max_cost().is_none_or(|limit| cost.plus(paid).shown().1 <= limit);
            let may_enter = breaks + spent <= budget && is_in_range && allowed(next);
            if may_enter && !is_settled(&table, next, breaks + spent) {
                queue.push(Reverse((cost.plus(paid), breaks + spent, next)));
            }
        }
    }
    table
}

/// Every (breaks, cost) at one of `goals` that nothing beats on both, breaks rising.
pub fn tradeoff(table: &Table, goals: &[Pos]) -> Vec<(u64, Exact)> {
    let arrivals = goals.iter().filter_map(|goal| table.get(goal)).flatten();
    let mut arrivals: Vec<_> = arrivals.map(|(&breaks, &cost)| (breaks, cost)).collect();
    arrivals.sort();
    let mut points: Vec<(u64, Exact)> = Vec::new();
    for (breaks, cost) in arrivals {
        if points.last().is_none_or(|&(_, best)| cost < best) {
            points.push((breaks, cost));
        }
    }
    points
}
