//! The main job: shortest routes on plain maps.

use fastrand::Rng;
use wallbreak::{Budget, Cell, ErrorKind, Grid, Pos, Query, Solver};

use crate::support::cases::{self, EDGE_SIDES, corner_to_corner, digits, from_fn};
use crate::support::{checks, oracle};

fn cells(grid: &Grid, budget: u64) -> Option<usize> {
    let query = corner_to_corner(grid, Budget::at_most(budget));
    let route = Solver::new().shortest(grid, &query).unwrap();
    let cost = Solver::new().shortest_cost(grid, &query).unwrap();
    assert_eq!(cost, route.as_ref().map(|route| route.cost()));
    route.inspect(|route| _ = checks::replay(grid, &query, route)).map(|route| route.cells().len())
}

#[test]
fn every_map_up_to_4x4_agrees_with_the_oracle() {
    let mut solver = Solver::new();
    for (rows, cols) in (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))) {
        for walls in 0..1_u32 << (rows * cols) {
            let is_wall = |pos: Pos| walls >> (pos.row * cols + pos.col) & 1 == 1;
            let grid =
                from_fn(rows, cols, |pos| if is_wall(pos) { Cell::WALL } else { Cell::OPEN });
            for budget in [0, 1, 2, u64::MAX] {
                let query = corner_to_corner(&grid, Budget::at_most(budget));
                checks::shortest(&mut solver, &grid, &query, &oracle::table(&grid, &query));
            }
        }
    }
}

#[test]
fn random_maps_around_tile_edges_agree_with_the_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new());
    for sides in [[&EDGE_SIDES[..]; 1500].as_slice(), &[&[5, 63, 64, 65][..]; 60]].concat() {
        let (grid, query) = cases::plain(&mut rng, sides);
        let table = oracle::table(&grid, &query);
        for _ in 0..8 {
            let query =
                Query::new(query.starts()[0], cases::anywhere(&mut rng, &grid), query.budget());
            checks::shortest(&mut solver, &grid, &query, &table);
        }
    }
}

#[test]
fn mirroring_or_transposing_a_map_changes_no_answer() {
    let (mut rng, mut solver) = (Rng::with_seed(2), Solver::new());
    let mut answer = |grid: &Grid, query: &Query| {
        solver.shortest(grid, query).unwrap().map(|route| checks::replay(grid, query, &route))
    };
    for _ in 0..1500 {
        let (grid, query) = cases::plain(&mut rng, &[1, 8, 9, 31, 64, 65, 130]);
        let (rows, cols) = (grid.rows(), grid.cols());
        type Turn<'a> = &'a dyn Fn(Pos) -> Pos;
        let turns: [(usize, usize, Turn); 3] = [
            (rows, cols, &|pos| Pos::row_col(rows - 1 - pos.row, pos.col)),
            (rows, cols, &|pos| Pos::row_col(pos.row, cols - 1 - pos.col)),
            (cols, rows, &|pos| Pos::row_col(pos.col, pos.row)),
        ];
        let expected = answer(&grid, &query);
        for (rows, cols, turn) in turns {
            let turned = from_fn(rows, cols, |pos| grid.get(turn(pos)).unwrap());
            let query = Query::new(turn(query.starts()[0]), turn(query.goals()[0]), query.budget());
            assert_eq!(answer(&turned, &query), expected, "{turned:?}{query:?}");
        }
    }
}

#[test]
fn a_reused_solver_on_an_edited_grid_returns_the_route_of_new_ones() {
    let (mut rng, mut solver) = (Rng::with_seed(3), Solver::new());
    for _ in 0..1000 {
        let (mut grid, query) = cases::plain(&mut rng, &EDGE_SIDES);
        for _ in 0..5 {
            let cell = [Cell::OPEN, Cell::WALL, Cell::SOLID][rng.usize(..3)];
            grid.set(cases::anywhere(&mut rng, &grid), cell).unwrap();
            let new = from_fn(grid.rows(), grid.cols(), |pos| grid.get(pos).unwrap());
            assert_eq!(grid, new);
            let expected = Solver::new().shortest(&new, &query).unwrap();
            assert_eq!(solver.shortest(&grid, &query).unwrap(), expected, "{grid:?}{query:?}");
        }
    }
}

#[test]
fn a_cell_first_reached_with_the_break_spent_stays_reachable_with_it_unspent() {
    assert_eq!(cells(&digits("0011/1010"), 1), Some(5));
    assert_eq!(cells(&digits("01010/11000/00010"), 1), Some(7));
}

#[test]
fn a_goal_on_a_wall_takes_a_break_and_a_start_on_one_is_free() {
    assert_eq!(cells(&digits("00/01"), 1), Some(3));
    assert_eq!(cells(&digits("00/01"), 0), None);
    assert_eq!(cells(&digits("10/00"), 0), Some(3));
    assert_eq!(cells(&digits("1"), 0), Some(1));
}

#[test]
fn one_cell_one_row_and_one_column() {
    assert_eq!(cells(&digits("0"), 1), Some(1));
    assert_eq!(cells(&digits("00100"), 1), Some(5));
    assert_eq!(cells(&digits("0/0/1/0/0"), 1), Some(5));
    assert_eq!(cells(&digits("01010"), 1), None);
    assert_eq!(cells(&digits("0/1/0/1/0"), 1), None);
}

#[test]
fn a_route_may_be_longer_than_65535_cells() {
    // 201 corridors of 400 cells and 200 gaps; a break saves two corridors but their ends.
    let snake = cases::snake(401, 400, Cell::WALL);
    assert_eq!(cells(&snake, 0), Some(201 * 400 + 200));
    assert_eq!(cells(&snake, 1), Some(201 * 400 + 200 - 2 * 399));
}

#[test]
fn budgets_on_both_sides_of_each_power_of_two_are_exact() {
    for walls in (1..=8).chain([16]).flat_map(|bits| (1 << bits) - 1..(1 << bits) + 2) {
        // Straight on takes `walls` breaks. A bend at the far end saves one.
        let cols = walls + 4;
        let grid = from_fn(2, cols, |Pos { row, col }| match (row, cols - 1 - col) {
            (1, 1..=3) | (0, 0 | 1 | 3) => Cell::OPEN,
            (1, _) => Cell::SOLID,
            _ if col == 0 => Cell::OPEN,
            _ => Cell::WALL,
        });
        let steps = |budget: usize| {
            let query =
                Query::new(Pos::xy(0, 0), Pos::xy(cols - 1, 0), Budget::at_most(budget as u64));
            Solver::new().shortest(&grid, &query).unwrap().map(|route| route.steps())
        };
        assert_eq!((steps(walls), steps(walls - 1)), (Some(cols - 1), Some(cols + 1)), "{walls}");
        assert!(walls < 2 || steps(walls - 2).is_none(), "{walls}");
    }
}

#[test]
fn the_widest_and_the_tallest_map_work() {
    for (rows, cols) in [(3, Grid::MAX_SIDE), (Grid::MAX_SIDE, 3)] {
        assert_eq!(cells(&Grid::filled(rows, cols, Cell::OPEN).unwrap(), 1), Some(rows + cols - 1));
    }
}

#[test]
fn a_position_off_the_map_says_whether_it_would_fit_swapped() {
    let grid = digits("0000/0000");
    let error = |goal| {
        let query = Query::new(Pos::default(), goal, Budget::UNLIMITED);
        Solver::new().shortest(&grid, &query).unwrap_err()
    };
    assert_eq!(error(Pos::row_col(usize::MAX, 0)).kind(), ErrorKind::OffMap);
    assert!(error(Pos::row_col(3, 1)).to_string().ends_with("swapped, 1,3 would fit"));
    assert!(!error(Pos::row_col(4, 1)).to_string().contains("swapped"));
}

#[test]
fn impossible_grids_are_errors() {
    let kind = |grid: Result<Grid, wallbreak::Error>| grid.unwrap_err().kind();
    assert_eq!(kind(Grid::filled(0, 3, Cell::OPEN)), ErrorKind::InvalidGrid);
    assert_eq!(kind(Grid::filled(1, 1, Cell::wall(0))), ErrorKind::InvalidGrid);
    assert_eq!(kind(Grid::filled(1, 1, Cell::OPEN.with_cost(0))), ErrorKind::InvalidGrid);
    assert_eq!(kind(Grid::from_cells(2, 2, [Cell::OPEN; 3])), ErrorKind::InvalidGrid);
    assert_eq!(kind(Grid::from_cells(2, 2, [Cell::OPEN; 5])), ErrorKind::InvalidGrid);
    assert_eq!(kind(Grid::filled(usize::MAX, usize::MAX, Cell::OPEN)), ErrorKind::SizeLimit);
    assert_eq!(kind(Grid::filled(1 << 15, (1 << 15) + 1, Cell::OPEN)), ErrorKind::SizeLimit);
}
