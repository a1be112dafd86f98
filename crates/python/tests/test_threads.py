"""Threads share a grid, a search releases the GIL, and Ctrl-C ends it."""

import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from wallbreak import Cell, Grid


@pytest.fixture
def raster():
    rng = np.random.default_rng(1)
    return Grid(rng.random((300, 300)) < 0.2, rng.integers(1, 10, (300, 300)))


def test_threads_get_the_answers_of_one_thread(raster):
    def path(row):
        return raster.shortest((row, 0), (299 - row, 299), breaks=2).path.tolist()

    rows = range(0, 300, 20)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(path, rows)) == list(map(path, rows))


def test_a_search_sees_an_edit_whole_or_not_at_all(raster):
    start, goal = (0, 0), (299, 299)
    cells = [Cell.OPEN, Cell.OPEN.with_cost(1000)]

    def cost_after_edit(turn):
        raster.set(goal, cells[turn % 2])
        return raster.shortest_cost(start, goal, breaks=2)

    possible = {cost_after_edit(0), cost_after_edit(1)}
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(cost_after_edit, range(20))) <= possible


SEARCHES = {
    "shortest": lambda grid: grid.shortest((0, 0), (299, 299), breaks=3),
    "tradeoff": lambda grid: grid.tradeoff((0, 0), (299, 299), breaks=3),
    "distances": lambda grid: grid.distances((0, 0), breaks=3),
    "field": lambda grid: grid.field((0, 0), breaks=3),
    "zones": lambda grid: grid.zones((0, 0)),
    "check": lambda grid: grid.check((0, 0), (299, 299), breaks=3),
    "corridor": lambda grid: grid.corridor((0, 0), (20, 20), breaks=3),
    "chokepoints": lambda grid: grid.chokepoints((0, 0), (20, 20), breaks=3),
    "reinforce": lambda grid: grid.reinforce((0, 0), (20, 20), breaks=1),
    "batch": lambda grid: grid.batch([[0, 0, 299, 299]], breaks=3),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_releases_the_gil(raster, name):
    search, gate, has_run = SEARCHES[name], threading.Event(), threading.Event()
    search(raster)
    other = threading.Thread(target=lambda: gate.wait() and has_run.set())
    interval = sys.getswitchinterval()
    # Python now never takes the GIL from this thread, so only a search can let the other run.
    sys.setswitchinterval(1000)
    try:
        other.start()
        gate.set()
        for _ in range(100):
            if not has_run.is_set():
                search(raster)
        assert has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


# Left alone, each search on this map takes many minutes.
LONG_SEARCH = """
import signal
import numpy as np
from wallbreak import Cell, Grid

signal.signal(signal.SIGINT, signal.default_int_handler)
rng = np.random.default_rng(1)
strengths = rng.integers(0, 1000, (1000, 1000))
grid = Grid(strengths, 1000 - strengths)
try:
    print("searching", flush=True)
    {call}
except KeyboardInterrupt:
    grid.set((0, 1), Cell.OPEN)
    print("interrupted", grid.shortest_cost((0, 0), (0, 1), breaks=0))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
@pytest.mark.parametrize(
    "call",
    [
        "grid.tradeoff((0, 0), (999, 999))",
        "grid.distances((0, 0), breaks=500_000)",
        "grid.field((0, 0), breaks='any')",
        "grid.zones((0, 0), max_cost=900_000)",
        "grid.check((0, 0), (999, 999), breaks=0, max_cost=900_000)",
        "grid.corridor((0, 0), (999, 999), breaks=700_000)",
        "grid.chokepoints((0, 0), (999, 999), breaks=700_000)",
        "Grid(strengths < 0).reinforce((0, 0), (999, 999), breaks=1000)",
        "grid.batch([[0, 0, 999, 999]] * 100, breaks=700_000, threads=2)",
        "grid.batch([[0, 0, 30, 30]] * 1_000_000, breaks='any', threads=1)",
    ],
)
def test_ctrl_c_ends_a_search_and_leaves_the_grid_usable(call):
    command = [sys.executable, "-c", LONG_SEARCH.format(call=call)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            time.sleep(0.5)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=20)[0] == "interrupted 1\n"
        finally:
            child.kill()
