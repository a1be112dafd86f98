"""Times wallbreak beside other Python packages, and prints a Markdown table.

    pip install . scipy tcod scikit-image pyastar2d dijkstra3d-rs nano-astar
    python crates/python/benches/peers.py

A package enters only the jobs whose rules it shares, with the fastest of its ways that is exact
there. Every answer is checked against scipy's Dijkstra. Each call starts from arrays, unless the
job says that the grid is kept, and a route's call ends with the path in hand.
"""

import argparse
import itertools
import math
import statistics
import sys
import time
from collections.abc import Iterator
from importlib.metadata import version

import numpy as np
from contenders import PACKAGES, Job, Way
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

import maps
from maps import Array


class WrongAnswer(Exception):
    pass


def jobs(size: int) -> Iterator[Job]:
    no_walls = np.zeros((size, size), bool)
    rasters = {"Smooth 1-9": maps.smooth_costs(size), "Random 1-255": maps.random_costs(size)}
    for kind, moves, name in itertools.product(["route", "field"], ["four", "king"], rasters):
        trips = maps.trips(no_walls, 4 if kind == "route" else 1)
        title = f"{name}, {moves}, {kind}"
        yield Job(title, rasters[name], no_walls, moves, trips, is_field=kind == "field")

    makers = {"Scattered": maps.scattered_walls, "Caves": maps.caves, "Rooms": maps.rooms}
    plain = {name: make(size) for name, make in makers.items()} | {"Maze": maps.maze(size)}
    for moves, (name, walls) in itertools.product(["four", "octile"], plain.items()):
        ones = np.ones(walls.shape, int)
        yield Job(f"{name}, {moves}, route", ones, walls, moves, maps.trips(walls, 6))

    walls = maps.scattered_walls(16)
    ones, trips = np.ones(walls.shape, int), maps.trips(walls, 10)
    yield Job("16x16, four, route", ones, walls, "four", trips, repeats=30)
    yield Job("The same, grid kept", ones, walls, "four", trips, keeps_grid=True, repeats=30)


class Referee:
    """Knows each step that the rules allow, and the least costs from each start."""

    def __init__(self, job: Job) -> None:
        self.job = job
        is_open, width = np.pad(~job.walls, 1), job.walls.shape[1]
        rows, cols = np.nonzero(is_open)
        edges = []
        for down, right in itertools.product((-1, 0, 1), repeat=2):
            is_diagonal = down != 0 and right != 0
            if down == right == 0 or is_diagonal and job.moves == "four":
                continue
            beside = is_open[rows + down, cols] & is_open[rows, cols + right]
            allowed = beside & is_open[rows + down, cols + right]
            sources = (rows[allowed] - 1) * width + cols[allowed] - 1
            targets = sources + down * width + right
            length = math.sqrt(2) if is_diagonal and job.moves == "octile" else 1.0
            edges.append((job.costs.ravel()[targets] * length, sources, targets))
        weights, sources, targets = map(np.concatenate, zip(*edges, strict=True))
        self.steps = csr_matrix((weights, (sources, targets)), shape=(job.walls.size,) * 2)
        self.least = {
            start: dijkstra(self.steps, indices=start[0] * width + start[1]).reshape(-1, width)
            for start, _ in job.trips
        }

    def is_right(self, answer: Array, start: maps.Pos, goal: maps.Pos) -> bool:
        if self.job.is_field:
            return np.array_equal(answer, self.least[start])
        if answer.ndim != 2 or len(answer) < 2:
            return False
        places = np.ravel_multi_index(tuple(answer.T), self.job.walls.shape)
        paid = self.steps[places[:-1], places[1:]]
        has_right_ends = (tuple(answer[0]), tuple(answer[-1])) == (start, goal)
        is_cheapest = math.isclose(paid.sum(), self.least[start][goal])
        return has_right_ends and bool(paid.all()) and is_cheapest

    def seconds_a_call(self, way: Way) -> float:
        seconds, call = 0.0, way.call
        for start, goal in self.job.trips:
            began = time.perf_counter()
            for _ in range(self.job.repeats):
                answer = call(start, goal)
            seconds += time.perf_counter() - began
            if not self.is_right(np.asarray(way.tidy(answer, start)), start, goal):
                raise WrongAnswer(f"{self.job.name}: {way.name} is wrong from {start} to {goal}")
        return seconds / len(self.job.trips) / self.job.repeats


def race(job: Job, rounds: int) -> dict[str, float]:
    """The median time of each package that has an exact way. The trials also warm it up."""
    referee, entrants = Referee(job), {}
    for package, ways in PACKAGES.items():
        trials = []
        for way in ways(job):
            try:
                trials.append((referee.seconds_a_call(way), way))
            except WrongAnswer as error:
                if package == "wallbreak":
                    raise
                print(f"left out, of {package}: {error}", file=sys.stderr)
        if trials:
            entrants[package] = min(trials, key=lambda trial: trial[0])[1]

    times: dict[str, list[float]] = {package: [] for package in entrants}
    for _ in range(rounds):
        for package, way in entrants.items():
            times[package].append(referee.seconds_a_call(way))
    return {package: statistics.median(seconds) for package, seconds in times.items()}


def shown(seconds: float | None) -> str:
    if seconds is None:
        return ""
    number, unit = (seconds * 1e6, "µs") if seconds < 1e-3 else (seconds * 1e3, "ms")
    return f"{number:.{1 if number < 100 else 0}f} {unit}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Times wallbreak beside other Python packages.")
    parser.add_argument("--size", type=int, default=512, help="cells to a side")
    parser.add_argument("--rounds", type=int, default=3, help="turns of each package")
    arguments = parser.parse_args()

    versions = ", ".join(f"{package} {version(package)}" for package in PACKAGES)
    print(f"{arguments.size}x{arguments.size} cells, median of {arguments.rounds}; {versions}.\n")
    print(f"| Job | {' | '.join(PACKAGES)} | Times as fast as the best |")
    print("|---|" + "--:|" * (len(PACKAGES) + 1))
    for job in jobs(arguments.size):
        times = race(job, arguments.rounds)
        cells = " | ".join(shown(times.get(package)) for package in PACKAGES)
        ours = times.pop("wallbreak")
        print(f"| {job.name} | {cells} | {min(times.values()) / ours:.2f} |", flush=True)


if __name__ == "__main__":
    main()
