"""Cells, edits and copies."""

import copy
import multiprocessing
import pickle
import random
from functools import partial

import pytest
from oracle import random_case
from wallbreak import Cell, Grid


def test_cells():
    rock = Cell.wall(2).with_cost(5)
    cells = [Cell.OPEN, Cell.WALL, Cell.SOLID, rock]
    parts = [(cell.strength, cell.cost) for cell in cells]
    assert parts == [(None, 1), (1, 1), (None, None), (2, 5)]
    assert len({*cells, Cell.wall(1)}) == 4
    assert [eval(repr(cell)) for cell in cells] == cells


@pytest.mark.parametrize("seed", range(30))
def test_answers_follow_edits(seed):
    case, rng = random_case(seed), random.Random(seed)
    grid = case.grid()
    for row, col in rng.choices(case.cells(), k=15):
        strength, cost, is_solid = rng.randrange(3), rng.choice([1, 1, 400]), rng.random() < 0.2
        case.walls[row][col], case.costs[row][col], case.solid[row][col] = strength, cost, is_solid
        cell = (Cell.wall(strength) if strength else Cell.OPEN).with_cost(cost)
        grid.set((row, col), Cell.SOLID if is_solid else cell)
        route = grid.shortest(case.starts, case.goals, **case.options)
        expected = case.shortest(case.starts, case.goals, case.budget)
        case.check_route(route, expected, case.starts, case.goals)


def test_a_field_shows_the_grid_as_it_was(grid):
    field = grid.field((0, 1), breaks=0)
    grid.set((2, 2), Cell.SOLID)
    assert field.cost((0, 4), 0) == field.route((0, 4), 0).cost == 9
    assert grid.shortest((0, 4), (0, 1), breaks=0) is None


@pytest.mark.parametrize("seed", range(30))
def test_a_pickle_keeps_every_cell(seed):
    case = random_case(seed)
    grid = case.grid()
    loaded = pickle.loads(pickle.dumps(grid, protocol=2 + seed % 4))
    assert loaded.shape == grid.shape
    assert list(map(loaded.get, case.cells())) == list(map(grid.get, case.cells()))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_is_edited_alone(grid, duplicate):
    other = duplicate(grid)
    other.set((0, 0), Cell.SOLID)
    assert (grid.get((0, 0)), other.get((0, 0))) == (Cell.OPEN, Cell.SOLID)


def batch_cost(grid, breaks):
    return grid.batch([[0, 4, 0, 1]] * 50, breaks=breaks, threads=2).cost[-1]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_other_processes_can_search(grid, method):
    # Threads that this batch left behind would hang a forked child.
    assert batch_cost(grid, 0) == 9
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map_async(partial(batch_cost, grid), range(3)).get(60) == [9, 7, 3]
        assert pool.apply_async(Grid, [[[0, 1]]]).get(60).get((0, 1)) == Cell.WALL
