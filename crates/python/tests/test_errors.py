"""Bad input raises the usual exception, and the message names the cause."""

import numpy as np
import pytest
from wallbreak import Cell, Grid, read

NEED_A_BUDGET = ["shortest", "shortest_cost", "closest", "why_no_route"]
TRIPS = [*NEED_A_BUDGET, "fewest_breaks", "breaks_needed", "tradeoff", "shortcuts"]
FLOODS = ["distances", "distances_to_goal", "field"]
OFF_THE_GRID = [(3, 0), (0, 5), (-1, 0), (0, -1), (2**32, 0), (0, 2**63), (2**70, 0)]


def with_last_cell(value, dtype=None):
    return np.array([[1, 1, 1], [1, 1, value]], dtype)


@pytest.mark.parametrize("cost", [0, -1, 1.5, 65536, 2**32 + 1, np.inf, np.nan])
def test_a_bad_cost_names_its_cell_and_the_remedy(cost):
    with pytest.raises(ValueError, match=r"1, ?2") as error:
        Grid(costs=np.asfortranarray(with_last_cell(cost)))
    assert all(word in str(error.value) for word in ("cost", "round", "solid="))


@pytest.mark.parametrize("dtype", ["bool", "uint8", "uint16", "int32", "float32"])
def test_a_cost_of_zero_is_refused_in_every_type(dtype):
    with pytest.raises(ValueError, match=r"1, ?2.*solid="):
        Grid(costs=with_last_cell(0, dtype))


@pytest.mark.parametrize("strength", [-1, 0.5, 65536, np.inf, np.nan])
def test_a_bad_strength_names_its_cell(strength):
    with pytest.raises(ValueError, match=r"1, ?2"):
        Grid(with_last_cell(strength))


@pytest.mark.parametrize(
    ("layers", "cause"),
    [
        ({}, "walls"),
        ({"walls": [0, 1]}, "2-D"),
        ({"costs": np.ones((2, 2, 2))}, "2-D"),
        ({"solid": True}, "2-D"),
        ({"walls": np.zeros((0, 3))}, "cell|row"),
        ({"walls": [[0, 1], [0]]}, "shape|length"),
        ({"walls": np.zeros((2, 3)), "costs": np.ones((3, 2))}, "shape"),
        ({"walls": [["#", "."]]}, "numbers"),
        ({"walls": [[0, None]]}, "0, 1. is None"),
        ({"costs": [[1, 1 + 1j]]}, "0, 1. is .1.1j"),
        ({"walls": np.ma.masked_equal([[0, 9]], 9)}, "masked"),
        ({"walls": np.zeros((1, 2**20 + 1), bool)}, "side|limit"),
    ],
)
def test_bad_layers(layers, cause):
    with pytest.raises(ValueError, match=cause):
        Grid(**layers)


@pytest.mark.parametrize("pos", OFF_THE_GRID)
def test_a_position_off_the_grid(grid, pos):
    named = str(max(pos, key=abs))
    for question in TRIPS:
        for ends in [(pos, (0, 0)), ((0, 0), pos), ([(0, 0), pos], (0, 0))]:
            with pytest.raises(IndexError, match=named):
                getattr(grid, question)(*ends, breaks=1)
    for question in FLOODS:
        with pytest.raises(IndexError, match=named):
            getattr(grid, question)(pos, breaks=1)
    field = grid.field((0, 0), breaks=1)
    for method in (field.cost, field.next_step, field.route):
        with pytest.raises(IndexError, match=named):
            method(pos, 1)
    with pytest.raises(IndexError, match=named):
        grid.get(pos)
    with pytest.raises(IndexError, match=named):
        grid.set(pos, Cell.WALL)


@pytest.mark.parametrize(
    "start", [(0,), (0, 1, 2), (0.5, 1), "01", None, [], np.zeros((2, 3), int)]
)
def test_a_malformed_position(grid, start):
    with pytest.raises(ValueError, match="start|position"):
        grid.shortest(start, (0, 0), breaks=1)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ({"breaks": -1}, "any"),
        ({"breaks": 1.5}, "any"),
        ({"breaks": "all"}, "any"),
        ({"moves": "eight"}, "octile"),
        ({"corners": "cut"}, "both-open"),
        ({"max_cost": -1}, "cost"),
        ({"max_cost": np.nan}, "cost"),
        ({"max_memory": -1}, "max_memory"),
    ],
)
def test_a_bad_option(grid, option, cause):
    options = {"breaks": 1} | option
    for question in TRIPS + FLOODS:
        ends = [(0, 0)] if question in FLOODS else [(0, 0), (2, 2)]
        with pytest.raises(ValueError, match=cause):
            getattr(grid, question)(*ends, **options)


@pytest.mark.parametrize("question", NEED_A_BUDGET + FLOODS)
def test_the_budget_must_be_given(grid, question):
    ends = [(0, 0)] if question in FLOODS else [(0, 0), (2, 2)]
    with pytest.raises(TypeError, match="breaks"):
        getattr(grid, question)(*ends)


@pytest.mark.parametrize(
    ("queries", "threads", "error", "cause"),
    [
        ([[0, 0, 1]], 1, ValueError, "4"),
        ([[0, 0, 1, 1.5]], 1, ValueError, "1.5"),
        ([[0, 0, 1, 1], [0, 0, 1, 77]], 1, IndexError, "77"),
        ([[0, 0, 1, 1], [0, -1, 1, 1]], 1, IndexError, "-1"),
        ([[0, 0, 1, 1]], 0, ValueError, "threads"),
        ([[0, 0, 1, 1]], -1, ValueError, "threads"),
    ],
)
def test_a_bad_batch(grid, queries, threads, error, cause):
    with pytest.raises(error, match=cause):
        grid.batch(queries, breaks=1, threads=threads)


@pytest.mark.parametrize("number", [0, -1, 65536])
def test_a_bad_cell(number):
    with pytest.raises(ValueError, match="strength"):
        Cell.wall(number)
    with pytest.raises(ValueError, match="cost"):
        Cell.OPEN.with_cost(number)


def test_negative_breaks_left(grid):
    with pytest.raises(ValueError, match="breaks"):
        grid.field((0, 0), breaks=1).cost((2, 2), -1)


def test_the_memory_limit_holds_for_one_call():
    grid = Grid(costs=np.full((300, 300), 2))
    with pytest.raises(MemoryError, match="limit"):
        grid.distances((0, 0), breaks=0, max_memory=1000)
    assert grid.distances((0, 0), breaks=0)[-1, -1] == 2 * 598


@pytest.mark.parametrize(
    ("call", "error", "kind"),
    [
        (lambda grid: grid.get((9, 9)), IndexError, "OffMap"),
        (lambda grid: grid.get((-1, 0)), IndexError, "OffMap"),
        (lambda grid: grid.field((0, 0), breaks=-1), ValueError, "InvalidQuery"),
        (lambda grid: grid.field((0, 0), breaks=1, max_memory=1), MemoryError, "MemoryLimit"),
        (lambda grid: Grid([[-1]]), ValueError, "InvalidGrid"),
        (lambda grid: Grid([[0], [0, 0]]), ValueError, "InvalidGrid"),
    ],
)
def test_an_error_is_a_built_in_class_with_a_kind(grid, call, error, kind):
    with pytest.raises(error) as raised:
        call(grid)
    assert raised.type is error
    found = raised.value
    assert (found.kind, found.choices, found.symbol, found.diagnosis) == (kind, [], None, None)


def test_a_misspelt_or_mistyped_option_is_an_error():
    grid, options = Grid([[0, 0]]), {"moves": "king", "max_cost": None}
    assert grid.shortest_cost((0, 0), (0, 1), breaks=0, **options) == 1
    assert options == {"moves": "king", "max_cost": None}
    for wrong in ({"move": "king"}, {"margin": 1}, {"moves": 8}):
        with pytest.raises(TypeError, match=f"'{next(iter(wrong))}'"):
            grid.shortest((0, 0), (0, 1), breaks=0, **wrong)
    with pytest.raises(TypeError, match="'layers'"):
        read(b"S.G", layers="Walls")
