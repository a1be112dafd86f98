//! The rules, written as plainly as possible: a search over every (cell, breaks) pair.
//!
//! It uses only the getters of the grid and the query, and has cost arithmetic of its own.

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

/// The cells under a walker at `pos`.
pub fn covered(query: &Query, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
    let size = query.size();
    (0..size * size).map(move |at| Pos::row_col(pos.row + at / size, pos.col + at % size))
}

pub fn can_stand(grid: &Grid, query: &Query, pos: Pos) -> bool {
    covered(query, pos).all(|cell| grid.get(cell).is_some_and(|cell| cell != Cell::SOLID))
}

/// The walls that a step newly covers.
pub fn walls_entered(grid: &Grid, query: &Query, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    covered(query, to).filter(move |&cell| {
        grid.get(cell).is_some_and(Cell::is_wall) && covered(query, from).all(|old| old != cell)
    })
}

/// What one step pays and spends; `None` if the rules forbid it.
pub fn step(grid: &Grid, query: &Query, from: Pos, to: Pos) -> Option<(Exact, u64)> {
    Rules::new(grid, query).step(from, to)
}

pub struct Rules<'a> {
    grid: &'a Grid,
    query: &'a Query,
    links: BTreeMap<(Pos, Pos), u16>,
    fenced: BTreeSet<(Pos, Pos)>,
}

impl<'a> Rules<'a> {
    pub fn new(grid: &'a Grid, query: &'a Query) -> Self {
        let (mut links, mut fenced) = (BTreeMap::new(), BTreeSet::new());
        for link in grid.links() {
            links.insert((link.from, link.to), link.extra);
            links.extend((!link.one_way).then_some(((link.to, link.from), link.extra)));
        }
        for fence in grid.fences() {
            fenced.insert((fence.from, fence.to));
            fenced.extend((!fence.one_way).then_some((fence.to, fence.from)));
        }
        Self { grid, query, links, fenced }
    }

    /// Of a link and an ordinary step between the same cells, the cheaper.
    pub fn step(&self, from: Pos, to: Pos) -> Option<(Exact, u64)> {
        let Self { grid, query, .. } = *self;
        let mut cost = 0;
        for cell in covered(query, to) {
            cost = cost.max(i128::from(grid.get(cell)?.cost()?));
        }
        let walked = self.walk(from, to, cost).filter(|_| !self.fenced.contains(&(from, to)));
        let extra = self.links.get(&(from, to));
        let linked = extra.map(|&extra| Exact { straight: cost + i128::from(extra), diagonal: 0 });
        let paid = walked.into_iter().chain(linked).min()?;
        let walls =
            walls_entered(grid, query, from, to).filter_map(|wall| grid.get(wall)?.strength());
        Some((paid, walls.map(u64::from).sum()))
    }

    fn walk(&self, from: Pos, to: Pos, cost: i128) -> Option<Exact> {
        let straight = Some(Exact { straight: cost, diagonal: 0 });
        if let Some(steps) = hex_distance(self.query.moves(), from, to) {
            return straight.filter(|_| steps == 1);
        }
        match (from.row.abs_diff(to.row), from.col.abs_diff(to.col), self.query.moves()) {
            (0, 1, _) | (1, 0, _) => straight,
            (1, 1, Moves::King) if self.may_cut_corner(from, to) => straight,
            (1, 1, Moves::Octile) if self.may_cut_corner(from, to) => {
                Some(Exact { straight: 0, diagonal: cost })
            }
            _ => None,
        }
    }

    fn may_cut_corner(&self, from: Pos, to: Pos) -> bool {
        let Self { grid, query, .. } = *self;
        let ways = [Pos::row_col(from.row, to.col), Pos::row_col(to.row, from.col)];
        let unfenced = ways
            .into_iter()
            .filter(|&by| !self.fenced.contains(&(from, by)) && !self.fenced.contains(&(by, to)));
        let is_swept =
            |cell: &Pos| covered(query, from).chain(covered(query, to)).all(|under| under != *cell);
        let is_open = |by: &Pos| {
            covered(query, *by)
                .filter(is_swept)
                .all(|cell| grid.get(cell).is_some_and(Cell::is_open))
        };
        match query.corners() {
            Corners::BothOpen => unfenced.filter(is_open).count() == 2,
            Corners::OneOpen => unfenced.filter(is_open).count() >= 1,
            _ => unfenced.count() >= 1,
        }
    }

    /// Each step from `pos`: where it ends, what it pays and what it spends.
    pub fn steps(&self, pos: Pos) -> impl Iterator<Item = (Pos, Exact, u64)> {
        let around =
            move |row| (pos.col.saturating_sub(1)..=pos.col + 1).map(move |col| Pos { row, col });
        let linked = self.links.keys().filter(move |link| link.0 == pos).map(|link| link.1);
        let others = (pos.row.saturating_sub(1)..=pos.row + 1).flat_map(around).chain(linked);
        others.filter_map(move |next| self.step(pos, next).map(|(paid, spent)| (next, paid, spent)))
    }
}

/// The rules of `query`, with other ends.
pub fn with_ends(query: &Query, starts: &[Pos], goals: &[Pos]) -> Query {
    let same = Query::towards(goals.iter().copied(), query.budget())
        .with_more_starts(starts.iter().copied())
        .with_moves(query.moves())
        .with_corners(query.corners())
        .with_size(query.size());
    query.max_cost().into_iter().fold(same, Query::with_max_cost)
}

/// By way of cube coordinates; `None` if the moves are not those of hexagons.
pub fn hex_distance(moves: Moves, from: Pos, to: Pos) -> Option<i128> {
    let cube = |pos: Pos| {
        let (row, col) = (pos.row as i128, pos.col as i128);
        let (q, r) = match moves {
            Moves::HexOddR => (col - row / 2, row),
            Moves::HexEvenR => (col - (row + 1) / 2, row),
            Moves::HexOddQ => (col, row - col / 2),
            Moves::HexEvenQ => (col, row - (col + 1) / 2),
            _ => return None,
        };
        Some([q, r, -q - r])
    };
    std::iter::zip(cube(from)?, cube(to)?).map(|(from, to)| (from - to).abs()).max()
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
    let (rules, mut seen) = (Rules::new(grid, query), BTreeSet::new());
    while let Some(Reverse((breaks, pos))) = queue.pop() {
        if query.goals().contains(&pos) {
            return Some(breaks);
        }
        if seen.insert(pos) {
            queue.extend(rules.steps(pos).map(|(next, _, spent)| Reverse((breaks + spent, next))));
        }
    }
    None
}

fn starts(grid: &Grid, query: &Query) -> impl Iterator<Item = Pos> {
    query.starts().iter().copied().filter(|&start| can_stand(grid, query, start))
}

fn dijkstra(
    grid: &Grid,
    query: &Query,
    budget: u64,
    once_a_cell: bool,
    allowed: impl Fn(Pos) -> bool,
) -> Table {
    let (rules, mut table) = (Rules::new(grid, query), Table::new());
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
        for (next, paid, spent) in rules.steps(pos) {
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
