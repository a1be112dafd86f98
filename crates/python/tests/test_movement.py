"""Links, fences, hexagons and wide walkers cross into the library and back."""

import copy

import numpy as np
import pytest
import wallbreak
from wallbreak import Cell, Fence, Grid, Link


def ground(rows=3, cols=5):
    return Grid(np.zeros((rows, cols)))


def test_links_and_fences_change_routes_and_are_listed():
    grid = ground()
    grid.link((0, 0), (2, 4), extra=2, one_way=True)
    grid.fence([(0, 1), (1, 1), (2, 1)], np.array([(0, 2), (1, 2), (2, 2)]))
    assert grid.links == [Link((0, 0), (2, 4), 2, True)]
    assert grid.fences[1] == Fence((1, 1), (1, 2), False)
    assert grid.shortest_cost((0, 0), (2, 3), breaks=0) == 4
    assert grid.shortest_cost((2, 3), (0, 0), breaks="any") is None
    assert grid.batch([(0, 0, 2, 3)], breaks=0).cost.tolist() == [4]
    assert grid.field((2, 3), breaks=0).next_step((0, 0), 0) == (2, 4)
    grid.restore([(2, 4), (0, 1), (1, 1), (2, 1)], [(0, 0), (0, 2), (1, 2), (2, 2)])
    assert grid == ground()


def test_hexagons_and_sizes():
    assert ground().shortest_cost((0, 0), (2, 1), breaks=0, moves="hex-odd-r") == 2
    grid = Grid([[0, 0, 1, 0, 0], [0, 0, 1, 0, 0]])
    assert grid.breaks_needed((0, 0), (0, 3), size=2) == 2


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda grid: grid.link([(0, 0), (1, 1)], [(2, 2), (1, 1)]), "to itself"),
        (lambda grid: grid.link([(0, 0), (1, 1)], (2, 2)), "as many positions"),
        (lambda grid: grid.link((0, 0), (2, 2), extra=-1), "extra must be"),
        (lambda grid: grid.fence([(0, 0), (0, 0)], [(0, 1), (0, 2)]), "neighbours"),
        (lambda grid: grid.set([(0, 0), (3, 0)], Cell.WALL), "off the map"),
        (lambda grid: grid.set_no_build([(0, 0), (3, 0)]), "off the map"),
        (lambda grid: grid.zones((0, 0), size=0), "not 0"),
        (lambda grid: grid.zones((0, 0), size=4), "size 4"),
    ],
)
def test_bad_input_leaves_the_grid_as_it_was(edit, cause):
    grid = ground()
    with pytest.raises((ValueError, TypeError, IndexError), match=cause):
        edit(grid)
    assert grid == ground()


def test_set_takes_a_mask():
    grid, mask = ground(), np.eye(3, 5, dtype=bool)
    grid.set(mask, Cell.WALL)
    assert grid == Grid(mask)


def test_each_start_and_no_build():
    grid = Grid(solid=[[0, 0, 0, 0, 0]])
    starts = [(0, 0), (0, 4)]
    assert len(grid.chokepoints(starts, (0, 2), breaks=0)) == 0
    grid.set_no_build((0, 1))
    found = grid.chokepoints(starts, (0, 2), breaks=0, each_start=True)
    assert (found.cells.tolist(), grid.no_build.tolist()) == ([[0, 3]], [[0, 1]])
    grid.set((0, 3), Cell.WALL)
    assert grid.check(starts, (0, 2), breaks=0)
    assert not grid.check(starts, (0, 2), breaks=0, each_start=True)


def test_text_and_copies_keep_them():
    grid = ground()
    grid.link((0, 0), (2, 4), extra=7)
    grid.fence((1, 1), (1, 0), one_way=True)
    grid.set_no_build([(0, 3), (2, 2)])
    text = grid.write()
    assert wallbreak.read(text.map.encode(), legend=text.legend.encode()).grid == grid
    assert copy.copy(grid) == grid
