"""Keys, doors and bombs cross into the library and back."""

import copy

import pytest
import wallbreak
from wallbreak import Deed, Grid


def level():
    grid = Grid([[0, 0, 1, 0, 0]])
    grid.place((0, 0), gives="red")
    grid.place([(0, 3)], uses=["red"])
    return grid


def test_a_check_gives_the_order_or_what_stops_it():
    (goal,) = level().check((0, 1), (0, 4), breaks=2).goals
    assert (goal.ok, goal.breaks_needed) == (True, 1)
    assert goal.order == [
        Deed((0, 0), "took", "red"),
        Deed((0, 2), "broke", None),
        Deed((0, 3), "opened", "red"),
    ]
    assert copy.copy(goal) == goal
    (goal,) = level().check((0, 1), (0, 4), breaks=0).goals
    assert (goal.ok, goal.breaks_needed, goal.possible, goal.order) == (False, None, True, None)
    (goal,) = level().check((0, 4), (0, 1), breaks=1).goals
    assert goal.reason == "the door at 0,3 needs `red`, which lies behind it"
    assert not goal.possible


def test_items_are_kept_listed_and_removed():
    grid = level()
    assert grid.placements == [([(0, 0)], "gives=red"), ([(0, 3)], "uses=red")]
    assert copy.copy(grid) == grid == wallbreak.read(grid.write().map.encode()).grid
    with pytest.raises(ValueError, match="only `check` follows items"):
        grid.shortest((0, 1), (0, 4), breaks=1)
    with pytest.raises(ValueError, match="letters"):
        grid.place((0, 1), gives="a,needs=b")
    grid.place([(0, 0), (0, 3)])
    assert grid.shortest_cost((0, 1), (0, 4), breaks=1) == 3
