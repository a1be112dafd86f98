"""Initial costs, a field's costs and steps, layers and masks."""

import itertools

import numpy as np
import pytest
from wallbreak import Grid

FLOODS = ["distances", "distances_to_goal", "field"]


def random_grid(rng, shape=(5, 7)):
    walls = rng.integers(0, 3, shape) * (rng.random(shape) < 0.5)
    return Grid(walls, rng.integers(1, 5, shape), rng.random(shape) < 0.1)


@pytest.mark.parametrize("moves", ["four", "octile", "king"])
@pytest.mark.parametrize("seed", range(10))
def test_initial_is_added_to_the_costs_of_each_end(seed, moves):
    rng = np.random.default_rng(seed)
    grid, mask = random_grid(rng), rng.random((5, 7)) < 0.3
    initial, rules = rng.integers(0, 20, mask.sum()), {"breaks": seed % 3, "moves": moves}
    for question in (grid.distances, grid.distances_to_goal):
        ends = zip(np.argwhere(mask), initial, strict=True)
        expected = np.min([question(end, **rules) + cost for end, cost in ends], axis=0)
        np.testing.assert_allclose(question(mask, initial=initial, **rules), expected)
    costs = grid.field(mask, initial=initial, **rules).costs("any")
    np.testing.assert_allclose(costs, expected)


@pytest.mark.parametrize("question", FLOODS)
@pytest.mark.parametrize(
    "ends", list(itertools.permutations([((0, 4), 100), ((0, 0), 0), ((0, 0), 9)]))
)
def test_initial_follows_ends_in_any_order_and_the_lower_of_a_repeat_counts(question, ends):
    cells, initial = zip(*ends, strict=True)
    for given in (list(cells), np.array(cells)):
        answer = getattr(Grid(np.zeros((1, 5))), question)(given, breaks=0, initial=initial)
        costs = answer.costs(0) if question == "field" else answer
        assert costs.tolist() == [[0, 1, 2, 3, 4]]


@pytest.mark.parametrize("seed", range(10))
def test_steps_are_all_those_that_get_nearer_with_the_best_first(seed):
    grid = random_grid(np.random.default_rng(seed))
    field, (walls, *_) = grid.field([(0, 0), (4, 4)], breaks=2), grid.layers()
    costs, cells = [field.costs(left) for left in range(3)], list(np.ndindex(grid.shape))
    for pos, left in itertools.product(cells, range(3)):
        beside = [to for to in cells if abs(to[0] - pos[0]) + abs(to[1] - pos[1]) == 1]
        fitting = [to for to in beside if walls[to] <= left and np.isfinite(costs[left][pos])]
        nearer = [to for to in fitting if costs[left - walls[to]][to] < costs[left][pos]]
        steps = field.steps(pos, left)
        assert sorted(steps) == nearer
        assert next(iter(steps), None) == field.next_step(pos, left)


@pytest.mark.parametrize("initial", [7, [7], [7.0], np.array([7], np.uint8)])
def test_the_forms_of_initial(grid, initial):
    assert grid.distances((0, 0), breaks=0, initial=initial)[0, 1] == 8


@pytest.mark.parametrize("question", FLOODS)
@pytest.mark.parametrize(
    ("initial", "cause"),
    [
        ([1], "one number for each"),
        (np.zeros((3, 5)), r"values\[mask\]"),
        ([0, -1], r"initial\[1\] is -1"),
        ([0.5, 1], r"initial\[0\] is 0.5"),
        ([0, np.inf], "inf"),
        ([0, np.nan], "NaN"),
        ([0, 2**32], "4294967296"),
        ([True, False], "whole numbers"),
        (["1", "2"], "whole numbers"),
    ],
)
def test_a_bad_initial(grid, question, initial, cause):
    with pytest.raises(ValueError, match=cause):
        getattr(grid, question)([(0, 0), (2, 2)], breaks=0, initial=initial)


def test_initial_needs_ends_with_an_order(grid):
    with pytest.raises(ValueError, match="set"):
        grid.field({(0, 0), (2, 2)}, breaks=0, initial=[1, 2])


def test_layers_give_the_grid_back():
    grid = random_grid(np.random.default_rng(0))
    walls, costs, solid = grid.layers()
    assert (walls.dtype, costs.dtype, solid.dtype) == (np.uint16, np.uint16, bool)
    assert Grid(walls, costs, solid) == grid


def mask_of(*cells):
    mask = np.zeros((3, 5), bool)
    mask[tuple(np.transpose(cells))] = True
    return mask


@pytest.mark.parametrize(
    "form", [np.asfortranarray, np.ndarray.tolist, lambda mask: (mask * np.uint8(7)).view(bool)]
)
def test_a_mask_stands_wherever_positions_do(grid, form):
    start, goals = form(mask_of((0, 4))), form(mask_of((0, 1), (2, 0)))
    assert grid.shortest_cost(start, goals, breaks=0) == 6
    assert grid.get(start) == grid.get((0, 4))
    assert [goal.at for goal in grid.check(start, goals, breaks=0).goals] == [(0, 1), (2, 0)]
    assert grid.check(start, {"Any": goals}, breaks=0).goals[0].at == (0, 1)
    assert not grid.reinforce(start, goals, breaks=0, reserved=form(np.ones((3, 5), bool)))


def test_a_mask_must_have_the_shape_of_the_grid(grid):
    with pytest.raises(ValueError, match=r"\(5, 3\).*\(3, 5\)"):
        grid.field(mask_of((0, 0)).T, breaks=0)


@pytest.mark.parametrize("true_cells", range(5))
def test_what_where_gives_is_refused(grid, true_cells):
    mask = np.arange(15).reshape(3, 5) < true_cells
    for ends in (np.where(mask), np.nonzero(mask)[::-1], list(np.where(mask))):
        with pytest.raises(ValueError, match="np.where.*mask"):
            grid.field(ends, breaks=0)


def test_two_positions_as_arrays_stay_two_positions(grid):
    expected = grid.distances([(0, 4), (2, 1)], breaks=0)
    for table in (np.array([(0, 4), (2, 1)]), np.argwhere(mask_of((0, 4), (2, 1), (2, 2)))):
        assert np.array_equal(grid.distances([table[0], table[1]], breaks=0), expected)
        with pytest.raises(ValueError, match="two arrays"):
            grid.distances((table[0], table[1]), breaks=0)


def test_a_tradeoff_point_unpacks(grid):
    points = grid.tradeoff((0, 4), (0, 1))
    assert [(breaks, cost) for breaks, cost in points] == [(0, 9), (1, 7), (2, 3)]
