//! Seeded random maps and queries.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Corners, Grid, Moves, Pos, Query};

use super::oracle;

/// Sizes on both sides of the edges of tiles.
pub const EDGE_SIDES: [usize; 14] = [1, 2, 3, 7, 8, 9, 15, 16, 17, 23, 24, 25, 32, 33];

/// A map from rows of 0 and 1, separated by `/`.
pub fn digits(rows: &str) -> Grid {
    let rows: Vec<&str> = rows.split('/').collect();
    format!("{} {}\n{}", rows.len(), rows[0].len(), rows.join("\n")).parse().unwrap()
}

pub fn corner_to_corner(grid: &Grid, budget: Budget) -> Query {
    Query::new(Pos::default(), Pos::row_col(grid.rows() - 1, grid.cols() - 1), budget)
}

pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(Pos) -> Cell) -> Grid {
    let cells = (0..rows * cols).map(|place| cell(Pos::row_col(place / cols, place % cols)));
    Grid::from_cells(rows, cols, cells).unwrap()
}

/// One corridor that runs back and forth between rows of `fence`.
pub fn snake(rows: usize, cols: usize, fence: Cell) -> Grid {
    from_fn(rows, cols, |Pos { row, col }| {
        let gap = if row % 4 == 1 { cols - 1 } else { 0 };
        if row % 2 == 1 && col != gap { fence } else { Cell::OPEN }
    })
}

pub fn anywhere(rng: &mut Rng, grid: &Grid) -> Pos {
    Pos::row_col(rng.usize(..grid.rows()), rng.usize(..grid.cols()))
}

/// Four moves and one goal, on noise or stripes of walls, sometimes with solid cells.
pub fn plain(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (rows, cols) = (sides[rng.usize(..sides.len())], sides[rng.usize(..sides.len())]);
    let walls = [0.0, 0.1, 0.3, 0.4, 0.5, 0.7, 0.95][rng.usize(..7)];
    let solids = [0.0, 0.0, 0.1, 0.3][rng.usize(..4)];
    let striped = rng.u8(..4) == 0;
    let grid = from_fn(rows, cols, |pos| {
        let walls = if striped { [0.03, 0.9][pos.row % 2] } else { walls };
        let cell = if rng.f64() < walls { Cell::WALL } else { Cell::OPEN };
        if rng.f64() < solids { Cell::SOLID } else { cell }
    });
    let budgets = [0, 0, 1, 1, 1, 2, 3, 5, 14, 15, 16, 30, u64::MAX];
    let budget = Budget::at_most(budgets[rng.usize(..budgets.len())]);
    let query = Query::new(anywhere(rng, &grid), anywhere(rng, &grid), budget);
    (grid, query)
}

/// Rectangles of wall on open ground, one to five cells thick.
pub fn blocks(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (base, query) = plain(rng, sides);
    let mut grid = Grid::filled(base.rows(), base.cols(), Cell::OPEN).unwrap();
    for _ in 0..rng.usize(..=grid.rows() * grid.cols() / 12) {
        let (corner, rows, cols) = (anywhere(rng, &grid), rng.usize(1..=5), rng.usize(1..=5));
        for at in 0..rows * cols {
            // Those off the map are left out.
            _ = grid.set(Pos::row_col(corner.row + at / cols, corner.col + at % cols), Cell::WALL);
        }
    }
    (grid, query)
}

/// Any mix of costs, strengths, moves, corner rules and goals.
pub fn terrain(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (base, query) = plain(rng, sides);
    let costs: &[u16] =
        [&[1][..], &[1], &[1, 1, 2, 3], &[1, 7, 900, 65535], &[3, 3, 3, 4, 9]][rng.usize(..5)];
    let strengths: &[u16] = [&[1][..], &[1, 2, 3]][rng.usize(..2)];
    let grid = from_fn(base.rows(), base.cols(), |pos| {
        let cell = base.get(pos).unwrap();
        let wall = Cell::wall(strengths[rng.usize(..strengths.len())]);
        if cell.is_wall() { wall } else { cell }.with_cost(costs[rng.usize(..costs.len())])
    });
    let more_goals = [0, 0, 1, 2, 12][rng.usize(..5)];
    let query = query
        .with_moves([Moves::Four, Moves::Octile, Moves::King][rng.usize(..3)])
        .with_corners([Corners::BothOpen, Corners::OneOpen, Corners::Ignore][rng.usize(..3)])
        .with_more_goals((0..more_goals).map(|_| anywhere(rng, &grid)));
    (grid, query)
}

/// Mostly ordinary ground, as games have it: a few costly cells and strong walls, and a few goals.
pub fn sparse(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (mut grid, query) = plain(rng, sides);
    let cells = grid.rows() * grid.cols();
    for _ in 0..[1, 3, cells / 100, cells / 10][rng.usize(..4)] {
        let kinds = [Cell::OPEN, Cell::OPEN, Cell::WALL, Cell::wall(2), Cell::wall(5)];
        let cell = kinds[rng.usize(..5)].with_cost([1, 2, 2, 3, 8, 3000][rng.usize(..6)]);
        grid.set(anywhere(rng, &grid), cell).unwrap();
    }
    let more_goals = [0, 0, 1, 2, 30][rng.usize(..5)];
    let query = query
        .with_moves([Moves::Four, Moves::Four, Moves::Octile, Moves::King][rng.usize(..4)])
        .with_corners([Corners::BothOpen, Corners::OneOpen, Corners::Ignore][rng.usize(..3)])
        .with_more_goals((0..more_goals).map(|_| anywhere(rng, &grid)));
    (grid, query)
}

/// Any of the above, with several starts, a cost limit, or both.
pub fn limited(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (grid, query) = [plain, terrain, sparse, sparse][rng.usize(..4)](rng, sides);
    let more_starts = [0, 1, 2, 9][rng.usize(..4)];
    let query = query.with_more_starts((0..more_starts).map(|_| anywhere(rng, &grid)));
    let (whole, roots) = (rng.usize(..grid.rows() + grid.cols()) as f64, f64::from(rng.u8(..5)));
    let limits = [0.0, whole, whole, 3.0 * whole + 0.5, whole + roots * 2_f64.sqrt(), 1e5, 1e300];
    let limit = limits.get(rng.usize(..limits.len() + 3)).copied();
    (grid, limit.into_iter().fold(query, Query::with_max_cost))
}

/// Walls of a few strengths up to the highest, as noise or as fences across the map. The budget is a
/// part of what the cheapest route spends, so it binds, and the best routes are far apart.
pub fn hit_points(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (base, query) = limited(rng, sides);
    let strengths: &[u16] = [&[1][..], &[2, 3], &[100, 170, 999], &[65535, 40_000]][rng.usize(..4)];
    let fences = snake(base.rows(), base.cols(), Cell::WALL);
    let layout = if rng.bool() { &base } else { &fences };
    let grid = from_fn(base.rows(), base.cols(), |pos| match layout.get(pos).unwrap() {
        cell if cell.is_wall() => Cell::wall(strengths[rng.usize(..strengths.len())]),
        cell => cell,
    });
    let cheapest = oracle::cheapest_breaks(&grid, &query);
    (grid, query.with_budget(Budget::at_most(rng.u64(..=cheapest))))
}

/// A plain map with open ends in opposite corners, and sometimes a cost limit.
pub fn opposite_corners(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (mut grid, query) = plain(rng, sides);
    let (row, col) = (rng.usize(..2) * (grid.rows() - 1), rng.usize(..2) * (grid.cols() - 1));
    let ends = [Pos { row, col }, Pos::row_col(grid.rows() - 1 - row, grid.cols() - 1 - col)];
    ends.into_iter().for_each(|end| grid.set(end, Cell::OPEN).unwrap());
    let limit = [0, 3, 8].get(rng.usize(..8)).map(|more| (grid.rows() + grid.cols() + more) as f64);
    (
        grid,
        limit.into_iter().fold(Query::new(ends[0], ends[1], query.budget()), Query::with_max_cost),
    )
}

pub const HEXAGONS: [Moves; 4] = [Moves::HexOddR, Moves::HexEvenR, Moves::HexOddQ, Moves::HexEvenQ];

/// Any map, sometimes of hexagons, with links, fences and cells that cannot be built on.
pub fn passages(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (mut grid, mut query) = [plain, terrain, sparse, limited][rng.usize(..4)](rng, sides);
    if rng.u8(..3) == 0 {
        query = query.with_moves(HEXAGONS[rng.usize(..4)]);
    }
    let cells = grid.rows() * grid.cols();
    for _ in 0..[0, 1, 3, cells / 4][rng.usize(..4)] {
        add_link(rng, &mut grid);
    }
    for _ in 0..[0, 2, cells / 4, cells][rng.usize(..4)] {
        add_fence(rng, &mut grid, query.moves());
    }
    for _ in 0..[0, 0, cells / 4][rng.usize(..3)] {
        grid.set_no_build(anywhere(rng, &grid), true).unwrap();
    }
    (grid, query)
}

pub fn add_link(rng: &mut Rng, grid: &mut Grid) {
    let (from, to) = (anywhere(rng, grid), anywhere(rng, grid));
    if from != to {
        grid.link(from, to, [0, 0, 0, 1, 4, u16::MAX][rng.usize(..6)], rng.bool()).unwrap();
    }
}

pub fn add_fence(rng: &mut Rng, grid: &mut Grid, moves: Moves) {
    let from = anywhere(rng, grid);
    let to = Pos::row_col(
        (from.row + rng.usize(..3)).saturating_sub(1),
        (from.col + rng.usize(..3)).saturating_sub(1),
    );
    let is_straight = from.row == to.row || from.col == to.col;
    let touches = oracle::hex_distance(moves, from, to)
        .map_or(is_straight || moves != Moves::Four, |steps| steps == 1);
    if from != to && touches && grid.get(to).is_some() {
        grid.fence(from, to, rng.bool()).unwrap();
    }
}

/// A walker of size 2 or 3, on a map with few solid cells. No side may be below 3.
pub fn wide(rng: &mut Rng, sides: &[usize]) -> (Grid, Query) {
    let (mut grid, query) = [blocks, terrain, sparse, limited][rng.usize(..4)](rng, sides);
    let share = rng.f64();
    for pos in oracle::positions(&grid) {
        if !grid.get(pos).unwrap().is_open() && rng.f64() > share * share {
            grid.set(pos, Cell::OPEN).unwrap();
        }
    }
    (grid, query.with_size([2, 2, 3][rng.usize(..3)]))
}
