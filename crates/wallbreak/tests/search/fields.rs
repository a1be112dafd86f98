//! What a game asks each frame: fields, ranges and several starts.

use allocation_counter::measure;
use fastrand::Rng;
use wallbreak::{Budget, Cell, Cost, ErrorKind, Grid, Layers, Moves, Pos, Query, Solver};

use crate::support::{cases, checks, initial, oracle};

#[test]
fn every_question_agrees_with_the_oracle_with_several_starts_and_a_limit() {
    let (mut rng, mut solver) = (Rng::with_seed(20), Solver::new());
    for sides in
        [[&[1, 2, 3, 5, 7, 8, 9, 10, 17][..]; 6000].as_slice(), &[&[33, 50, 65][..]; 60]].concat()
    {
        let (grid, query) = cases::limited(&mut rng, sides);
        checks::every_question(&mut solver, &grid, &query);
    }
}

#[test]
fn from_every_cell_and_budget_the_next_steps_arrive_at_the_oracles_cost() {
    let (mut rng, mut solver) = (Rng::with_seed(21), Solver::new());
    for make in [cases::plain, cases::terrain, cases::sparse, cases::limited].repeat(250) {
        let (grid, query) = make(&mut rng, &[1, 2, 4, 7, 9]);
        checks::field(&mut solver, &grid, &query, oracle::positions(&grid));
    }
}

#[test]
fn a_field_of_many_pages_and_labels_agrees_with_the_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(22), Solver::new());
    for make in [cases::plain, cases::terrain, cases::sparse].repeat(8) {
        let (grid, query) = make(&mut rng, &[70, 150]);
        let starts = [(); 2].map(|()| cases::anywhere(&mut rng, &grid));
        checks::field(
            &mut solver,
            &grid,
            &query.with_budget(Budget::at_most(7)),
            starts.into_iter(),
        );
    }
}

#[test]
fn with_initial_costs_distances_fields_and_steps_agree_with_the_oracle() {
    let (mut rng, mut solver) = (Rng::with_seed(23), Solver::new());
    let makers = [cases::plain, cases::terrain, cases::sparse, cases::limited];
    for make in makers.repeat(150) {
        let (grid, query) = make(&mut rng, &[1, 2, 4, 7]);
        initial::every_table(&mut solver, &grid, &query, &mut rng);
    }
    for make in makers.repeat(4) {
        let (wide, query) = make(&mut rng, &[36]);
        let across_pages = cases::from_fn(3, 36, |pos| wide.get(pos).unwrap());
        initial::every_table(&mut solver, &across_pages, &query, &mut rng);
    }
}

#[test]
fn initial_costs_may_come_in_any_order_and_the_lower_of_a_repeat_counts() {
    let (grid, mut solver) = (cases::digits("00000"), Solver::new());
    let mut ends = [(Pos::xy(4, 0), 100), (Pos::xy(0, 0), 0), (Pos::xy(0, 0), 9)];
    let mut rng = Rng::with_seed(25);
    for _ in 0..20 {
        rng.shuffle(&mut ends);
        let cells = ends.map(|(pos, _)| pos);
        let query = Query::towards(cells, Budget::at_most(0)).with_more_starts(cells);
        let query = query.with_initial(ends);
        assert_eq!(solver.field(&grid, &query).unwrap().costs(0).unwrap(), [0., 1., 2., 3., 4.]);
        for ask in [Solver::distances, Solver::distances_to_goal] {
            assert_eq!(ask(&mut solver, &grid, &query).unwrap().get(Pos::xy(4, 0)), Some(4.into()));
        }
    }
}

#[test]
fn an_initial_cost_that_would_be_ignored_is_an_error() {
    let (grid, mut solver) = (cases::digits("00/00"), Solver::new());
    let query =
        cases::corner_to_corner(&grid, Budget::UNLIMITED).with_initial([(Pos::xy(1, 1), 2)]);
    let error = solver.distances(&grid, &query).unwrap_err();
    assert_eq!(error.to_string(), "1,1 has an initial cost, but is no start");
    for error in
        [solver.shortest(&grid, &query).unwrap_err(), solver.zones(&grid, &query).unwrap_err()]
    {
        assert_eq!(error.to_string(), "only distances and fields take initial costs");
    }
}

#[test]
fn the_layers_of_a_grid_make_an_equal_one() {
    let mut rng = Rng::with_seed(24);
    for make in [cases::plain, cases::terrain].repeat(20) {
        let (grid, _) = make(&mut rng, &[1, 7, 40]);
        let (walls, costs, solid) = grid.layers().unwrap();
        let layers = Layers::new().with_strengths(&walls).with_costs(&costs).with_solid(&solid);
        assert_eq!(Grid::from_layers(grid.rows(), grid.cols(), layers).unwrap(), grid);
    }
}

#[test]
fn a_budget_above_the_sides_of_a_map_binds_on_a_winding_route() {
    let grid: Grid = "#####\nXXXX#\n#####\n#XXXX\n#####".parse().unwrap();
    let query = Query::without_goal(Pos::default(), Budget::at_most(12));
    assert_eq!(Solver::new().distances(&grid, &query).unwrap().reached().count(), 13);
}

#[test]
fn a_range_takes_little_memory_on_a_huge_map_even_from_two_far_starts() {
    let mut grid = Grid::filled(4096, 4096, Cell::OPEN).unwrap();
    grid.set(Pos::xy(0, 0), Cell::OPEN.with_cost(3)).unwrap();
    for (moves, cells) in [(Moves::Four, 85), (Moves::King, 169), (Moves::Octile, 105)] {
        let query = Query::without_goal(Pos::xy(40, 50), Budget::at_most(2)).with_moves(moves);
        let query = query.with_more_starts([Pos::xy(4000, 4010)]).with_max_cost(6);
        let mut reached = 0;
        let held =
            measure(|| reached = Solver::new().distances(&grid, &query).unwrap().reached().count());
        assert_eq!(reached, 2 * cells);
        assert!(held.bytes_max < 1 << 20, "{held:?}");
    }
}

#[test]
fn a_limit_of_0_leaves_the_start_and_a_bad_one_is_an_error() {
    let (grid, mut solver) = (cases::digits("00/00"), Solver::new());
    let query = cases::corner_to_corner(&grid, Budget::UNLIMITED);
    let still = query.clone().with_max_cost(0);
    assert_eq!(solver.shortest(&grid, &still).unwrap(), None);
    assert_eq!(solver.closest(&grid, &still).unwrap().unwrap().cells(), [Pos::default()]);
    assert_eq!(
        Vec::from_iter(solver.distances(&grid, &still).unwrap().reached()),
        [(Pos::default(), Cost::ZERO)]
    );
    for limit in [-1.0, -0.001, f64::NAN, f64::NEG_INFINITY] {
        let error = solver.field(&grid, &query.clone().with_max_cost(limit)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidQuery);
        assert_eq!(error.to_string(), format!("a cost limit is a number from 0, not {limit}"));
    }
}

#[test]
fn a_missing_start_or_goal_is_named() {
    let (grid, mut solver) = (cases::digits("00/00"), Solver::new());
    let nowhere = Query::towards([], Budget::UNLIMITED);
    assert_eq!(
        solver.field(&grid, &nowhere).unwrap_err().to_string(),
        "this question needs a goal"
    );
    assert_eq!(
        solver.distances_to_goal(&grid, &nowhere).unwrap_err().kind(),
        ErrorKind::MissingEndpoint
    );
    let unstarted = nowhere.with_more_goals([Pos::xy(1, 1)]);
    assert_eq!(
        solver.shortest(&grid, &unstarted).unwrap_err().to_string(),
        "this question needs a start"
    );
    assert_eq!(solver.distances(&grid, &unstarted).unwrap_err().kind(), ErrorKind::MissingEndpoint);
    assert_eq!(solver.field(&grid, &unstarted).unwrap().cost(Pos::xy(usize::MAX, 2), 0), None);
}

#[test]
fn distances_refuse_a_changed_grid_and_a_slice_of_another_size() {
    let mut grid = cases::digits("000/000");
    let query = Query::without_goal(Pos::default(), Budget::at_most(0));
    let distances = Solver::new().distances(&grid, &query).unwrap();
    assert_eq!(distances.copy_to(&mut [0.0; 5]).unwrap_err().kind(), ErrorKind::InvalidQuery);
    grid.set(Pos::xy(1, 0), Cell::WALL).unwrap();
    for other in [grid, cases::digits("0")] {
        assert_eq!(
            distances.route(&other, Pos::xy(2, 0)).unwrap_err().kind(),
            ErrorKind::InvalidQuery
        );
    }
}
