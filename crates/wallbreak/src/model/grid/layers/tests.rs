use fastrand::Rng;

use super::*;
use crate::model::Cell;

/// Mostly `usual`, so that some rows and some maps hold nothing else.
fn numbers(rng: &mut Rng, len: usize, usual: u16, least: u16) -> Vec<u16> {
    let one_in = [1, 3, 200, usize::MAX][rng.usize(..4)];
    let mut number = || match rng.usize(..one_in) {
        0 => [least, 1, 2, 256, u16::MAX][rng.usize(..5)],
        _ => usual,
    };
    (0..len).map(|_| number()).collect()
}

fn cell(layers: Layers, at: usize) -> Cell {
    let strength = match (layers.walls, layers.strengths) {
        (Some(walls), Some(strengths)) => u16::from(walls[at]) * strengths[at],
        (Some(walls), None) => walls[at].into(),
        (None, strengths) => strengths.map_or(0, |strengths| strengths[at]),
    };
    let cell = match strength {
        _ if layers.solid.is_some_and(|solid| solid[at]) => Cell::SOLID,
        0 => Cell::OPEN,
        _ => Cell::wall(strength),
    };
    cell.with_cost(layers.costs.map_or(1, |costs| costs[at]))
}

#[track_caller]
fn assert_same_as_from_cells(rows: usize, cols: usize, layers: Layers) {
    let grid = Grid::from_layers(rows, cols, layers).unwrap();
    let cells = (0..rows * cols).map(|at| cell(layers, at));
    let expected = Grid::from_cells(rows, cols, cells).unwrap();
    assert_eq!(grid, expected);
    // The searches also read these, which equality leaves out.
    assert_eq!(grid.special, expected.special);
    let totals = |grid: &Grid| (grid.costs.total(), grid.strengths.total());
    assert_eq!(totals(&grid), totals(&expected));
}

#[test]
fn any_choice_of_layers_gives_the_grid_of_from_cells() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..2000 {
        let (rows, cols) = (rng.usize(1..70), rng.usize(1..100));
        let len = rows * cols;
        let [walls, solid] = [(); 2]
            .map(|()| numbers(rng, len, 0, 0).iter().map(|&number| number > 0).collect::<Vec<_>>());
        let usual = rng.u16(0..=1);
        let strengths = numbers(rng, len, usual, 0);
        let mut costs = numbers(rng, len, 1, 1);
        let solid = rng.bool().then_some(&solid[..]);
        for (cost, &solid) in costs.iter_mut().zip(solid.unwrap_or_default()) {
            *cost *= u16::from(!solid || rng.bool());
        }
        let layers = Layers {
            walls: rng.bool().then_some(&walls),
            strengths: rng.bool().then_some(&strengths),
            costs: rng.bool().then_some(&costs),
            solid,
        };
        assert_same_as_from_cells(rows, cols, layers);
    }
}

#[test]
fn a_long_row_of_the_largest_numbers_overflows_no_sum() {
    let numbers = vec![u16::MAX; 70_000];
    let layers = Layers::new().with_costs(&numbers).with_strengths(&numbers);
    assert_same_as_from_cells(1, numbers.len(), layers);
}

#[test]
fn an_error_names_the_slice_or_the_cell() {
    let error = |rows, layers| Grid::from_layers(rows, 2, layers).unwrap_err().to_string();
    let none = Layers::new();
    for (name, layers) in [
        ("walls", none.with_walls(&[true; 3])),
        ("strengths", none.with_strengths(&[1; 3])),
        ("costs", none.with_costs(&[1; 3])),
        ("solid", none.with_solid(&[true; 3])),
    ] {
        let expected = format!("`{name}` has 3 values, but a map of 1 row and 2 columns needs 2");
        assert_eq!(error(1, layers), expected);
    }
    let layers = none.with_costs(&[0, 1, 1, 0]).with_solid(&[true, false, false, false]);
    assert_eq!(error(2, layers), "cell 1,1: a cost runs from 1 to 65535, not 0");
    assert!(error(0, none).contains("at least one row"));
    assert!(error(usize::MAX, none).contains("passes the limit"));
}
