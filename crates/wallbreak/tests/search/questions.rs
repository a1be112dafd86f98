//! Every question, on the whole rule set.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Corners, Cost, ErrorKind, Grid, Map, Moves, Pos, Query, Solver};

use crate::support::cases::{self, corner_to_corner, from_fn};
use crate::support::{checks, oracle};

const SIDES: [usize; 10] = [1, 2, 3, 5, 6, 7, 8, 9, 10, 17];

/// An `ascii` map with `/` between its rows, and the query of its markers.
fn drawn(rows: &str, budget: Budget) -> (Grid, Query) {
    let map: Map = rows.replace('/', "\n").parse().unwrap();
    let query = map.query(wallbreak::Question::Shortest, &[], &[], Some(budget)).unwrap();
    (map.into_grid(), query)
}

fn tradeoff(grid: &Grid, query: &Query) -> Vec<(u64, String)> {
    let points = Solver::new().tradeoff(grid, query).unwrap();
    points.iter().map(|point| (point.breaks(), point.cost().to_string())).collect()
}

fn cost(grid: &Grid, query: &Query) -> Cost {
    let route = Solver::new().shortest(grid, query).unwrap().unwrap();
    checks::replay(grid, query, &route);
    route.cost()
}

#[test]
fn every_question_agrees_with_the_oracle_on_plain_maps() {
    let (mut rng, mut solver) = (Rng::with_seed(4), Solver::new());
    for _ in 0..3000 {
        let (grid, query) = cases::plain(&mut rng, &SIDES);
        checks::every_question(&mut solver, &grid, &query);
    }
}

#[test]
fn every_question_agrees_with_the_oracle_on_terrain() {
    let (mut rng, mut solver) = (Rng::with_seed(5), Solver::new());
    for _ in 0..4000 {
        let (grid, query) = cases::terrain(&mut rng, &SIDES);
        checks::every_question(&mut solver, &grid, &query);
    }
}

#[test]
fn every_question_agrees_with_the_oracle_on_sparse_terrain() {
    let (mut rng, mut solver) = (Rng::with_seed(8), Solver::new());
    for _ in 0..3000 {
        let (grid, query) = cases::sparse(&mut rng, &SIDES);
        checks::every_question(&mut solver, &grid, &query);
    }
}

#[test]
fn every_question_agrees_with_the_oracle_on_maps_of_50_to_200_a_side() {
    let (mut rng, mut solver) = (Rng::with_seed(9), Solver::new());
    for make in [cases::plain, cases::sparse, cases::sparse, cases::terrain].repeat(30) {
        let (grid, query) = make(&mut rng, &[50, 64, 65, 97, 200]);
        // The oracle visits each cell once for each number of breaks.
        let most = Budget::at_most((200_000 / (grid.rows() * grid.cols())) as u64);
        checks::every_question(
            &mut solver,
            &grid,
            &query.clone().with_budget(query.budget().min(most)),
        );
    }
}

#[test]
fn every_question_agrees_with_the_oracle_on_diagonals_over_plain_ground() {
    let (mut rng, mut solver) = (Rng::with_seed(6), Solver::new());
    for _ in 0..2000 {
        let (grid, query) = cases::plain(&mut rng, &[2, 5, 9, 17, 26]);
        let query = query
            .with_budget(Budget::at_most(rng.u64(..3)))
            .with_moves([Moves::Octile, Moves::King][rng.usize(..2)])
            .with_corners([Corners::BothOpen, Corners::OneOpen, Corners::Ignore][rng.usize(..3)]);
        checks::every_question(&mut solver, &grid, &query);
    }
}

#[test]
fn distances_are_exact_where_the_budget_outgrows_a_mark() {
    let grid = Grid::filled(1, 8200, Cell::WALL).unwrap();
    for budget in 8188..8194 {
        let query = Query::without_goal(Pos::default(), Budget::at_most(budget));
        let last = Solver::new().distances(&grid, &query).unwrap().reached().last();
        assert_eq!(last, Some((Pos::xy(budget as usize, 0), Cost::from(budget as u32))));
    }
}

#[test]
fn a_reused_solver_on_edited_terrain_returns_the_route_of_new_ones() {
    let (mut rng, mut solver) = (Rng::with_seed(6), Solver::new());
    for _ in 0..1000 {
        let (grid, query) = cases::terrain(&mut rng, &SIDES);
        let mut edited =
            Grid::filled(grid.rows(), grid.cols(), Cell::wall(9).with_cost(9)).unwrap();
        for pos in oracle::positions(&grid) {
            edited.set(pos, grid.get(pos).unwrap()).unwrap();
        }
        assert_eq!(edited, grid);
        for ask in [Solver::shortest, Solver::fewest_breaks, Solver::closest] {
            let expected = ask(&mut Solver::new(), &grid, &query).unwrap();
            assert_eq!(ask(&mut solver, &edited, &query).unwrap(), expected, "{grid:?}{query:?}");
        }
    }
}

#[test]
fn a_tradeoff_holds_points_that_no_wall_cost_picks_and_skips_useless_budgets() {
    let (grid, query) = drawn(".G##S/.#.#./.....", Budget::UNLIMITED);
    assert_eq!(tradeoff(&grid, &query), [(0, "9".into()), (1, "7".into()), (2, "3".into())]);
    let (grid, query) = drawn("....#/G##.#/.X#../.XS.#", Budget::UNLIMITED);
    assert_eq!(tradeoff(&grid, &query), [(0, "8".into()), (2, "6".into()), (3, "4".into())]);
}

#[test]
fn the_corner_rule_decides_a_diagonal() {
    let (grid, query) = drawn(".#/..", Budget::at_most(0));
    let query = query.with_moves(Moves::Octile);
    assert_eq!(cost(&grid, &query), Cost::from(2));
    assert_eq!(cost(&grid, &query.with_corners(Corners::OneOpen)).to_f64(), 2_f64.sqrt());
}

#[test]
fn straight_8119_steps_cost_less_than_5741_diagonals() {
    let grid = Grid::filled(5742, 8120, Cell::OPEN).unwrap();
    let to = |goal| Query::new(Pos::default(), goal, Budget::at_most(0)).with_moves(Moves::Octile);
    let (straight, diagonal) = (Pos::xy(8119, 0), Pos::xy(5741, 5741));
    assert!(cost(&grid, &to(straight)) < cost(&grid, &to(diagonal)));
    let either = to(diagonal).with_more_goals([straight]);
    assert_eq!(Solver::new().shortest(&grid, &either).unwrap().unwrap().end(), straight);
}

#[test]
fn equal_routes_make_no_false_tradeoff_point() {
    // Many orders of the same steps pass through the walls, and as floats their sums would differ.
    let is_wall = |pos: Pos| {
        pos.row >= 100
            && pos.col < 190
            && (pos.row + pos.col).is_multiple_of(7)
            && pos.col < pos.row + 50
    };
    let grid = from_fn(200, 300, |pos| if is_wall(pos) { Cell::WALL } else { Cell::OPEN });
    let query = corner_to_corner(&grid, Budget::UNLIMITED).with_moves(Moves::Octile);
    assert_eq!(tradeoff(&grid, &query), [(0, "381.428".into())]);
}

#[test]
fn the_largest_costs_and_strengths_add_up_exactly_over_100000_steps() {
    let grid = Grid::filled(2, 100_001, Cell::wall(65535).with_cost(65535)).unwrap();
    for moves in [Moves::Four, Moves::Octile, Moves::King] {
        let query = Query::new(Pos::xy(0, 0), Pos::xy(100_000, 0), Budget::at_most(6_553_500_000));
        let route = Solver::new().shortest(&grid, &query.with_moves(moves)).unwrap().unwrap();
        assert_eq!(
            (route.cost().as_integer(), route.breaks()),
            (Some(6_553_500_000), 6_553_500_000)
        );
    }
    // A zigzag of diagonals, whose multiple of the root of 2 passes 2^32.
    let zigzag = from_fn(2, 100_001, |pos| match (pos.row + pos.col) % 2 {
        0 => Cell::OPEN.with_cost(65535),
        _ => Cell::SOLID,
    });
    let query = Query::new(Pos::xy(0, 0), Pos::xy(100_000, 0), Budget::at_most(0));
    let query = query.with_moves(Moves::Octile).with_corners(Corners::Ignore);
    assert_eq!(cost(&zigzag, &query).to_f64(), 6_553_500_000.0 * 2_f64.sqrt());
}

#[test]
fn a_nearer_goal_beyond_the_budget_loses_to_a_farther_one() {
    for (budget, end) in [(1, 9), (2, 0)] {
        let (grid, query) = drawn("G##S..#..G", Budget::at_most(budget));
        assert_eq!(Solver::new().shortest(&grid, &query).unwrap().unwrap().end(), Pos::xy(end, 0));
    }
}

#[test]
fn only_distances_do_without_a_goal() {
    let grid = Grid::filled(2, 3, Cell::OPEN).unwrap();
    let query = Query::without_goal(Pos::default(), Budget::UNLIMITED);
    assert_eq!(
        Solver::new().shortest(&grid, &query).unwrap_err().kind(),
        ErrorKind::MissingEndpoint
    );
    let distances = Solver::new().distances(&grid, &query).unwrap();
    assert_eq!(
        (distances.get(Pos::xy(2, 1)), distances.get(Pos::xy(3, 0))),
        (Some(3.into()), None)
    );
}
