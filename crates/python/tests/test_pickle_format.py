"""What a release has pickled must keep loading. Never write a stored sample anew."""

import pickle
from pathlib import Path

import pytest
from wallbreak import Grid

STORED = Path(__file__).parent / "stored"


def sample():
    return Grid(
        walls=[[0, 1, 0, 300, 0], [2, 0, 0, 0, 65535]],
        costs=[[1, 1, 7, 2, 1], [1, 65535, 1, 258, 3]],
        solid=[[0, 0, 0, 0, 1], [0, 0, 1, 0, 0]],
    )


def test_version_1_loads():
    plain = Grid([[0, 1, 0], [1, 0, 0], [0, 0, 1]])
    assert pickle.loads((STORED / "grids-v1.pickle").read_bytes()) == [sample(), plain]


def sample_with_passages():
    grid = sample()
    grid.link([(0, 0), (1, 1)], [(1, 4), (0, 3)], extra=300, one_way=True)
    grid.link((0, 1), (1, 3))
    grid.fence((0, 0), (0, 1))
    grid.fence((1, 1), (0, 1), one_way=True)
    grid.set_no_build((0, 2))
    grid.place([(0, 0), (0, 2)], gives=["red", "breaks:2"], needs="red:3")
    return grid


def test_version_2_loads():
    grid, saved, goal = pickle.loads((STORED / "grid-map-and-goal-v2.pickle").read_bytes())
    assert grid == sample_with_passages()
    assert saved.options == {"moves": "king", "size": 2}
    assert [deed.did for deed in goal.order] == ["took", "broke", "opened"]


def test_a_later_version_is_refused_by_number():
    restore, (version, state) = sample().__reduce__()
    with pytest.raises(ValueError, match=f"version {version + 1}"):
        restore(version + 1, state)


@pytest.mark.parametrize("part", range(6))
def test_a_damaged_state_is_refused(part):
    restore, (version, state) = sample().__reduce__()
    state = list(state)
    state[part] = state[part] + 1 if part < 2 else state[part][:-1]
    with pytest.raises(ValueError, match="damaged"):
        restore(version, tuple(state))
