"""Every question against the oracle, on seeded maps."""

import dataclasses
import math
import random

import numpy as np
import pytest
from oracle import near, random_case


@pytest.fixture(params=range(150))
def case(request):
    return random_case(request.param)


def ask(case, question):
    return getattr(case.grid(), question)(case.starts, case.goals, **case.options)


def cost_of(arrival, otherwise=None):
    return arrival[0] if arrival else otherwise


def test_shortest(case):
    expected = case.shortest(case.starts, case.goals, case.budget)
    case.check_route(ask(case, "shortest"), expected, case.starts, case.goals)
    assert ask(case, "shortest_cost") == near(cost_of(expected))


def test_tradeoff_and_fewest_breaks(case):
    expected = case.tradeoff(case.starts, case.goals, case.budget)[::-1]
    points = [(point.cost, point.breaks) for point in ask(case, "tradeoff")]
    assert points == [(near(cost), breaks) for cost, breaks in expected]
    fewest = next(iter(expected), None)
    case.check_route(ask(case, "fewest_breaks"), fewest, case.starts, case.goals)


def test_breaks_needed_and_why_no_route(case):
    points = case.tradeoff(case.starts, case.goals, math.inf)
    needed = points[-1][1] if points else None
    assert ask(case, "breaks_needed") == needed
    if needed is None or needed > case.budget:
        why = ask(case, "why_no_route")
        unlimited = dataclasses.replace(case, max_cost=None)
        budget = math.inf if needed is None else case.budget
        is_limit_the_cause = unlimited.shortest(case.starts, case.goals, budget) is not None
        assert (why.breaks_needed, bool(why.over_max_cost)) == (needed, is_limit_the_cause)


def test_closest(case):
    found = case.arrivals(case.starts, case.budget)
    end = min(found, key=lambda pos: (case.gap_to_goal(pos), found[pos][0], pos), default=None)
    ends = case.goals if end in case.goals else [end]
    case.check_route(ask(case, "closest"), end and found[end][0], case.starts, ends)


def test_shortcuts(case):
    def cost_through(wall):
        def allowed(pos):
            return pos == wall or case.is_open(*pos)

        return cost_of(case.shortest(case.starts, case.goals, case.budget, allowed), math.inf)

    baseline = cost_through(None)
    costs = sorted((cost_through(pos), pos) for pos in case.cells() if not case.is_open(*pos))
    expected = [(cost, list(wall)) for cost, wall in costs if cost < baseline]

    shortcuts = ask(case, "shortcuts")
    assert shortcuts.baseline == near(None if baseline == math.inf else baseline)
    assert shortcuts.walls.shape == (len(expected), 2)
    assert shortcuts.walls.tolist() == [wall for _, wall in expected]
    assert shortcuts.costs.tolist() == near([cost for cost, _ in expected])
    assert shortcuts.saves.tolist() == pytest.approx([baseline - cost for cost, _ in expected])


def test_distances(case):
    found = case.arrivals(case.starts, case.budget)
    distances = case.grid().distances(case.starts, **case.options)
    assert (distances.dtype, distances.shape) == (np.float64, np.shape(case.walls))
    expected = [found[pos][0][0] if pos in found else math.inf for pos in case.cells()]
    assert distances.ravel().tolist() == near(expected)


@pytest.mark.parametrize("seed", range(80))
def test_distances_to_goal_and_fields(seed):
    case = random_case(seed, most_cells_a_side=7)
    distances = case.grid().distances_to_goal(case.goals, **case.options)
    field = case.grid().field(case.goals, **case.options)
    for pos in case.cells():
        points = case.tradeoff([pos], case.goals, case.budget)
        assert distances[pos] == near(points[0][0] if points else math.inf)
        for breaks_left in (0, 1, 3, 1000):
            expected = next((point for point in points if point[1] <= breaks_left), None)
            assert field.cost(pos, breaks_left) == near(cost_of(expected))
            route = field.route(pos, breaks_left)
            case.check_route(route, expected, [pos], case.goals)
            second = tuple(route.path[1]) if expected and route.steps else None
            assert field.next_step(pos, breaks_left) == second


@pytest.mark.parametrize("seed", range(40))
def test_batches(seed):
    case, rng = random_case(seed), random.Random(seed)
    grid = case.grid()
    trips = [rng.choices(case.cells(), k=2) for _ in range(25)]
    threads = [None, 1, 3][seed % 3]
    answers = grid.batch(np.reshape(trips, (-1, 4)), threads=threads, **case.options)
    rows = zip(answers.found, answers.cost, answers.steps, answers.breaks, strict=True)
    for (start, goal), row in zip(trips, rows, strict=True):
        if expected := case.shortest([start], [goal], case.budget):
            steps = grid.shortest(start, goal, **case.options).steps
            assert row == (True, near(expected[0]), steps, expected[1])
        else:
            assert row == (False, math.inf, -1, -1)


def test_an_empty_batch_has_empty_answers(grid):
    answers = grid.batch(np.empty((0, 4), int), breaks=1)
    assert answers.found.shape == answers.cost.shape == answers.steps.shape == (0,)


def test_the_defaults_are_the_tools(grid):
    ends = (0, 4), (0, 1)
    assert [(p.breaks, p.cost) for p in grid.tradeoff(*ends)] == [(0, 9), (1, 7), (2, 3)]
    assert grid.fewest_breaks((0, 4), (0, 3)).breaks == 1
    assert grid.shortcuts(*ends).walls.tolist() == [[0, 2], [1, 1]]
    assert grid.shortest_cost(*ends, breaks=0, moves="king") == 9


def test_no_route_is_explained_in_the_tools_words(grid):
    why = grid.why_no_route((0, 4), (0, 3), breaks=0)
    assert "needs 1 break, the budget is 0" in str(why)


def test_a_route_shows_its_totals_and_a_picture(grid):
    route = grid.shortest((0, 4), (0, 1), breaks=1)
    assert all(part in repr(route) for part in ("Route", "cost=7", "breaks=1"))
    assert route._repr_png_().startswith(b"\x89PNG")
