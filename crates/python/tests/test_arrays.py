"""Arrays mean the same in every numeric type and every layout."""

import numpy as np
import pytest
from wallbreak import Cell, Grid

NUMBERS = [*"bBhHiIlLqQ", "float16", "float32", "float64", "longdouble"]
SHAPE = (9, 13)


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


LAYOUTS = {
    "rows first": lambda array: array,
    "columns first": np.asfortranarray,
    "strided": lambda array: array.repeat(2, 0).repeat(3, 1)[::2, ::3],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "cropped": lambda array: np.pad(array, 1)[1:-1, 1:-1],
    "swapped bytes": lambda array: array.astype(array.dtype.newbyteorder()),
    "read-only": lambda array: np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape),
    "unaligned": unaligned,
    "a record's field": lambda array: np.rec.fromarrays([array != 0, array])["f1"],
    "lists": np.ndarray.tolist,
}


@pytest.fixture(params=LAYOUTS)
def layout(request):
    return LAYOUTS[request.param]


def cells(grid):
    return [grid.get(pos) for pos in np.ndindex(grid.shape)]


@pytest.mark.parametrize("dtype", ["bool", *NUMBERS, "complex128"])
def test_layers(dtype, layout):
    rng = np.random.default_rng(1)
    ranges = [(0, 3), (1, 128), (0, 2)]
    layers = [rng.integers(*limits, SHAPE).astype(dtype) for limits in ranges]
    expected = [
        Cell.SOLID if solid else (Cell.wall(wall) if wall else Cell.OPEN).with_cost(cost)
        for wall, cost, solid in np.reshape(layers, (3, -1)).real.astype(int).T
    ]
    grid = Grid(*map(layout, layers))
    assert grid.shape == (grid.rows, grid.cols) == SHAPE
    assert cells(grid) == expected


@pytest.mark.parametrize("dtype", NUMBERS)
def test_queries(grid, dtype, layout):
    queries = layout(np.array([[0, 4, 0, 1], [2, 0, 0, 0], [1, 2, 2, 4]], dtype))
    assert grid.batch(queries, breaks=0).cost.tolist() == [9, 2, 3]


@pytest.mark.parametrize("dtype", NUMBERS)
def test_positions(grid, dtype, layout):
    starts = np.array([[0, 4], [2, 3]], dtype)
    assert grid.shortest_cost(layout(starts), (0, 1), breaks=0) == 6
    for start in (starts[0], tuple(starts[0]), list(starts[0])):
        assert grid.shortest_cost(start, [0, 1], breaks=np.uint8(1)) == 7


def test_each_layer_is_enough_alone():
    assert cells(Grid([[0, 65535]])) == [Cell.OPEN, Cell.wall(65535)]
    assert cells(Grid(costs=[[1, 65535]])) == [Cell.OPEN, Cell.OPEN.with_cost(65535)]
    assert cells(Grid(solid=[[False, True]])) == [Cell.OPEN, Cell.SOLID]


def test_a_broadcast_array():
    assert cells(Grid(np.broadcast_to([0, 1], (3, 2)))) == [Cell.OPEN, Cell.WALL] * 3


def test_any_byte_but_zero_is_true():
    mask = np.array([[0, 255, 2, 1] * 20], np.uint8).view(bool)
    assert cells(Grid(mask)) == [Cell.OPEN, Cell.WALL, Cell.WALL, Cell.WALL] * 20
    assert cells(Grid(solid=mask)) == [Cell.OPEN, Cell.SOLID, Cell.SOLID, Cell.SOLID] * 20


@pytest.mark.parametrize("cost", [0, -1, 0.5, 70000, np.inf, np.nan])
def test_a_solid_cell_may_have_any_cost(cost):
    assert cells(Grid(costs=[[1, cost]], solid=[[0, 1]])) == [Cell.OPEN, Cell.SOLID]


def test_a_grid_copies_its_arrays():
    walls = np.zeros((1, 2), bool)
    grid = Grid(walls)
    walls[0, 0] = True
    grid.set((0, 1), Cell.WALL)
    assert cells(grid) == [Cell.OPEN, Cell.WALL]
    assert walls.tolist() == [[True, False]]


def test_a_list_of_masked_rows_is_refused():
    with pytest.raises(ValueError, match="masked"):
        Grid(list(np.ma.masked_equal([[0, 1], [9, 0]], 9)))
