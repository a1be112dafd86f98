"""Answers cross between processes, and stored ones keep loading. Never write the sample anew."""

import multiprocessing
import pickle
import warnings
from pathlib import Path

import numpy as np
import pytest
from wallbreak import Cell, Grid, inspect, read

SAMPLE = Path(__file__).parent / "stored/answers-v1.pickle"


def answers():
    grid, ends = Grid([[0, 0, 1, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 0, 0]]), ((0, 4), (0, 1))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        level = read(b"Level one\nS.#\n..G")
    return [
        [Cell.OPEN, Cell.SOLID, Cell.wall(300).with_cost(7)],
        grid.shortest(*ends, breaks=2),
        grid.shortest(*ends, breaks=0, moves="octile", corners="ignore"),
        grid.tradeoff(*ends, moves="octile", corners="ignore"),
        grid.shortcuts(*ends),
        grid.why_no_route(*ends, breaks=0, max_cost=3),
        grid.batch([[0, 4, 0, 1], [0, 4, 0, 3]], breaks=0),
        grid.zones(ends[0]),
        grid.check(ends[0], {"Key": (1, 2), "Door": (0, 2)}, breaks=0),
        grid.corridor(*ends, breaks=2, within=2),
        grid.chokepoints(*ends, breaks=2),
        grid.reinforce(*ends, breaks=0),
        level,
        inspect(b"0,7,7"),
        grid.write(starts=ends[0], budget=2),
    ]


def plain(value):
    """All that a user can see of an answer but its picture, in a form that compares."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tolist()
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    if isinstance(value, Grid) or type(value).__module__ != "wallbreak":
        return type(value), value
    fields = {name: getattr(value, name) for name in dir(value) if name[0].islower()}
    return str(value), {name: plain(part) for name, part in fields.items() if not callable(part)}


def pictures(all_answers):
    return [answer.to_png() for answer in all_answers if hasattr(answer, "to_png")]


def test_a_worker_returns_every_answer_and_error():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        returned = pool.apply_async(answers).get(60)
        with pytest.raises(ValueError) as raised:
            pool.apply_async(read, (b"2 3\n000\n0~0",)).get(60)
    assert (raised.value.kind, raised.value.symbol) == ("UnknownSymbol", "~")
    expected = answers()
    assert plain(returned) == plain(expected) == plain(pickle.loads(pickle.dumps(returned)))
    assert returned[:4] == expected[:4]
    assert pictures(returned) == pictures(expected)
    assert returned[1]._repr_png_() is None


@pytest.mark.skipif(np.__version__.startswith("1."), reason="its arrays are numpy 2's pickles")
def test_version_1_loads():
    stored = pickle.loads(SAMPLE.read_bytes())
    assert plain(stored) == plain(answers())
    assert [png[:4] for png in pictures(stored)] == [b"\x89PNG"] * 5


@pytest.mark.parametrize("answer", [Cell.WALL, *answers()[1:3], *answers()[4:13]], ids=repr)
def test_a_later_version_and_a_damaged_state_are_refused(answer):
    restore, (version, state) = answer.__reduce__()
    with pytest.raises(ValueError, match=f"version {version + 1}"):
        restore(version + 1, state)
    with pytest.raises(ValueError, match="damaged"):
        restore(version, state[:-1])
