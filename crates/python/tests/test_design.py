"""The designer's questions against the oracle, on seeded maps and on the edge cases."""

import dataclasses
import io
import itertools
import math
import random
from math import inf

import numpy as np
import pytest
import wallbreak
from oracle import near, random_case
from PIL import Image
from wallbreak import Cell, Grid

QUESTIONS = ["zones", "check", "corridor", "chokepoints", "reinforce"]

# The starts, the goals and the budget, on two rows: "..#.X." over ".X#.X.".
EDGES = {
    "a start is a goal": ([(0, 0)], [(0, 0)], 1),
    "ends side by side": ([(0, 0)], [(0, 1)], 1),
    "too few breaks": ([(0, 0)], [(1, 3)], 0),
    "sealed off": ([(0, 0)], [(0, 5)], "any"),
    "solid start": ([(1, 1)], [(0, 0)], 1),
    "solid goal": ([(0, 0)], [(1, 1)], 1),
    "any budget": ([(0, 0)], [(1, 3)], "any"),
}


def edge_case(name):
    starts, goals, breaks = EDGES[name]
    return dataclasses.replace(
        random_case(0),
        walls=[[0, 0, 1, 0, 0, 0], [0, 0, 1, 0, 0, 0]],
        costs=[[1] * 6] * 2,
        solid=[[0, 0, 0, 0, 1, 0], [0, 1, 0, 0, 1, 0]],
        starts=starts,
        goals=goals,
        breaks=breaks,
        moves="four",
        max_cost=None,
    )


@pytest.fixture(params=[*range(100), *EDGES])
def case(request):
    return edge_case(request.param) if request.param in EDGES else random_case(request.param, 7)


@pytest.fixture
def rng(case):
    return random.Random(repr(case))


def ask(grid, question, start, goal, **options):
    ends = [start] if question == "zones" else [start, goal]
    return getattr(grid, question)(*ends, **options)


def answer(case, question, **more):
    found = ask(case.grid(), question, case.starts, case.goals, **case.options, **more)
    assert found is None or found.to_png().startswith(b"\x89PNG")
    return found


def least_cost(case):
    best = case.shortest(case.starts, case.goals, case.budget)
    return best[0] if best else inf


def fewest_breaks(case, budget):
    arrivals = case.arrivals(case.starts, budget)
    return {pos: points[-1][1] for pos, points in arrivals.items()}


def with_ones(case, layer, cells):
    rows = [list(row) for row in getattr(case, layer)]
    for row, col in cells:
        rows[row][col] = 1
    return dataclasses.replace(case, **{layer: rows})


def test_zones(case):
    expected = fewest_breaks(case, case.budget)
    zones = answer(case, "zones").zones
    assert zones.shape == case.grid().shape
    assert zones.ravel().tolist() == [expected.get(pos, inf) for pos in case.cells()]


def verdicts(case, goals, at_least):
    fewest = fewest_breaks(case, inf)
    for name, cells in sorted(goals, key=lambda goal: min(goal[1])):
        needed = min((fewest[pos] for pos in cells if pos in fewest), default=None)
        ok = needed is not None and at_least.get(name, 0) <= needed <= case.budget
        yield name, min(cells), needed, ok


def assert_verdicts(check, expected):
    assert [(goal.name, goal.at, goal.breaks_needed, goal.ok) for goal in check.goals] == expected
    assert all(bool(goal) == goal.ok == (goal.reason is None) for goal in check.goals)
    assert bool(check) == check.ok == all(ok for *_, ok in expected)


def test_check(case):
    goals = [(None, [pos]) for pos in set(case.goals)]
    assert_verdicts(answer(case, "check"), list(verdicts(case, goals, {})))


def test_check_of_named_goals(case, rng):
    cells = rng.sample(case.cells(), min(5, len(case.cells())))
    parts = [("Boss", cells[:3]), ("Item", cells[3:4]), ("Item", cells[4:])]
    goals = [(name, part) for name, part in parts if part]
    at_least = {name: rng.randint(0, 2) for name, _ in goals}
    for given, meant in [(goals, goals), (dict(goals), dict(goals).items())]:
        check = case.grid().check(case.starts, given, at_least=at_least, **case.options)
        assert_verdicts(check, list(verdicts(case, meant, at_least)))


def test_corridor(case, rng):
    within = rng.choice([0, 2, 3.5, "any"])
    corridor, baseline = answer(case, "corridor", within=within), least_cost(case)
    if baseline == inf:
        assert corridor is None
        return
    most = min(inf if within == "any" else baseline + within + 1e-7, case.max_cost or inf)
    arrivals = case.arrivals(case.starts, case.budget)

    def through(pos):
        halves = itertools.product(arrivals.get(pos, []), case.tradeoff([pos], case.goals, inf))
        costs = (there[0] + on[0] for there, on in halves if there[1] + on[1] <= case.budget)
        return min((cost for cost in costs if cost <= most), default=inf)

    assert corridor.baseline == near(baseline)
    assert corridor.corridor.ravel().tolist() == near([through(pos) for pos in case.cells()])


def test_chokepoints(case, rng):
    top = rng.choice([None, None, 0, 2])
    chokepoints, baseline = answer(case, "chokepoints", top=top), least_cost(case)
    if baseline == inf:
        assert chokepoints is None
        return
    others = [pos for pos in case.cells() if pos not in case.starts + case.goals]
    without = {pos: least_cost(with_ones(case, "solid", [pos])) for pos in others}
    cells = sorted((pos for pos in others if without[pos] > baseline), key=lambda p: -without[p])
    cells = cells[:top]
    assert (chokepoints.baseline, len(chokepoints)) == (near(baseline), len(cells))
    assert chokepoints.cells.shape == (len(cells), 2)
    assert chokepoints.cells.tolist() == [list(pos) for pos in cells]
    assert chokepoints.costs.tolist() == near([without[pos] for pos in cells])
    assert chokepoints.adds.tolist() == pytest.approx([without[pos] - baseline for pos in cells])


def sparse_case(seed):
    """Small enough to try every set of walls, and with ends far enough apart to need some."""
    rng, cells = random.Random(seed), range(5)
    return dataclasses.replace(
        random_case(seed),
        walls=[[rng.choice([0, 0, 0, 0, 1, 2]) for _ in cells] for _ in range(3)],
        costs=[[1] * 5] * 3,
        solid=[[rng.random() < 0.1 for _ in cells] for _ in range(3)],
        starts=[(rng.randrange(3), 0) for _ in range(rng.randint(1, 2))],
        goals=[(rng.randrange(3), 4)],
        breaks=rng.choice([0, 0, 1, 2]),
        max_cost=None,
    )


@pytest.mark.parametrize("seed", [*range(60), *EDGES])
def test_reinforce(seed):
    case, rng = edge_case(seed) if seed in EDGES else sparse_case(seed), random.Random(seed)
    margin, reserved = rng.choice([0, 0, 1]), rng.sample(case.cells(), rng.choice([0, 2]))
    plan = answer(case, "reinforce", margin=margin, reserved=reserved)

    def may_build(pos):
        gaps = (max(abs(pos[0] - row), abs(pos[1] - col)) for row, col in case.starts + case.goals)
        return case.is_open(*pos) and pos not in reserved and min(gaps) > margin

    def keeps_out(walls):
        return least_cost(with_ones(case, "walls", walls)) == inf

    sites, walls = list(filter(may_build, case.cells())), list(map(tuple, plan.walls.tolist()))
    assert bool(plan) == plan.found == (plan.reason is None) == keeps_out(sites)
    assert plan.walls.shape == (len(walls), 2)
    assert set(walls) <= set(sites)
    assert keeps_out(walls) if plan.found else not walls
    if walls:
        assert not any(map(keeps_out, itertools.combinations(sites, len(walls) - 1)))


def test_min_saves_leaves_out_the_lesser_shortcuts(case, rng):
    least = rng.choice([0, 1, 2.5, 4, math.inf])
    ends, grid = (case.starts, case.goals), case.grid()
    every = grid.shortcuts(*ends, **case.options)
    some = grid.shortcuts(*ends, min_saves=least, **case.options)
    assert some.walls.tolist() == every.walls[every.saves >= least].tolist()


def test_a_map_names_its_goals(root):
    yard = wallbreak.read(root / "maps/yard.tmx", legend=root / "maps/yard.legend")
    [(name, cells)] = yard.named_goals
    assert (name, cells.tolist()) == ("Boss", yard.goals.tolist())
    [boss] = yard.grid.check(yard.starts, yard.named_goals, breaks=1).goals
    assert (boss.name, boss.at) == ("Boss", (0, 7))


@pytest.mark.parametrize(
    ("text", "goals"),
    [(b"SG#G", [("G", [[0, 1]]), ("G", [[0, 3]])]), (b"..#.", [(None, [[0, 3]])])],
)
def test_marked_cells_are_goals_of_their_own_and_an_implied_goal_has_no_name(text, goals):
    level = wallbreak.read(text)
    assert [(name, cells.tolist()) for name, cells in level.named_goals] == goals
    check = level.grid.check(level.starts, level.named_goals, breaks=0)
    assert [goal.name for goal in check.goals] == [name for name, _ in goals]


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_picture_shows_the_answer_over_the_grid_as_it_was(grid, question):
    found = ask(grid, question, (0, 4), (0, 1), breaks=0)
    before = found.to_png()
    Image.open(io.BytesIO(before)).load()
    grid.set((1, 1), Cell.SOLID)
    assert found.to_png() == found._repr_png_() == before
    assert ask(grid, question, (0, 4), (0, 1), breaks=0).to_png() != before


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_memory_limit_holds(question):
    grid = Grid(np.zeros((300, 300), bool))
    with pytest.raises(MemoryError, match="max_memory"):
        ask(grid, question, (0, 0), (299, 299), breaks=1, max_memory=1000)


@pytest.mark.parametrize(
    ("question", "arguments", "error", "message"),
    [
        ("check", {"at_least": {"Bos": 1}}, ValueError, "no goal is named `Bos`"),
        ("check", {"at_least": {"Boss": -1}}, ValueError, "at_least must be"),
        ("check", {"at_least": {None: 1}}, ValueError, "at_least must be"),
        ("check", {"at_least": 2}, ValueError, "at_least must be"),
        ("check", {"goal": {"Boss": (0, 1), "Key": []}}, ValueError, "`Key` has no cells"),
        ("check", {"goal": {"Boss": "here"}}, ValueError, 'goal "Boss" must be'),
        ("check", {"goal": {"Boss": (9, 9)}}, IndexError, "9,9"),
        ("check", {"goal": {1: (0, 1)}}, ValueError, "a named goal must be"),
        ("check", {"goal": [("Boss", (0, 1)), (0, 0)]}, ValueError, "a named goal must be"),
        ("check", {"goal": {}}, ValueError, "goal"),
        ("check", {"goal": []}, ValueError, "goal"),
        ("corridor", {"within": -1}, ValueError, "within must be"),
        ("corridor", {"within": math.nan}, ValueError, "within must be"),
        ("corridor", {"within": "all"}, ValueError, "within must be"),
        ("chokepoints", {"top": -1}, ValueError, "top must be"),
        ("reinforce", {"margin": 1.5}, ValueError, "margin must be"),
        ("reinforce", {"reserved": [(9, 9)]}, IndexError, "9,9"),
        ("reinforce", {"reserved": np.ones((3, 5))}, ValueError, "reserved must be"),
        ("reinforce", {"max_cost": 5}, ValueError, "no cost limit"),
        ("shortcuts", {"min_saves": math.nan}, ValueError, "min_saves must be"),
        ("shortcuts", {"min_saves": True}, ValueError, "min_saves must be"),
    ],
)
def test_a_bad_argument_is_named(grid, question, arguments, error, message):
    with pytest.raises(error, match=message):
        getattr(grid, question)(**{"start": (0, 4), "goal": (0, 1), "breaks": 1, **arguments})
