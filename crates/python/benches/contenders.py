"""Each package's ways to do a job. Its arrays are prepared here, in the types that it prefers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import dijkstra3d_rs
import nano_astar
import numpy as np
import pyastar2d
import tcod.path
import wallbreak
from skimage.graph import MCP

from maps import Array, Pos


@dataclass
class Job:
    """Routes or fields without breaks. A map has costs or walls, never both."""

    name: str
    costs: Array
    walls: Array
    moves: Any
    trips: list[tuple[Pos, Pos]]
    is_field: bool = False
    keeps_grid: bool = False
    repeats: int = 1

    @property
    def is_plain(self) -> bool:
        return bool(self.walls.any())

    def weights(self, wall: float, dtype: Any) -> Array:
        return np.where(self.walls, wall, self.costs).astype(dtype)


@dataclass
class Way:
    """`call` is timed. `tidy` is not, and makes its answer a path or an array of costs."""

    name: str
    call: Callable[[Pos, Pos], Any]
    tidy: Callable[[Any, Pos], Any] = lambda answer, start: answer


def our_ways(job: Job) -> Iterator[Way]:
    walls, costs = (job.walls, None) if job.is_plain else (None, job.costs.astype(np.uint16))
    moves, kept = job.moves, wallbreak.Grid(walls, costs)

    def field(start: Pos, goal: Pos) -> Any:
        return wallbreak.Grid(walls, costs).distances(start, breaks=0, moves=moves)

    def route(start: Pos, goal: Pos) -> Any:
        grid = kept if job.keeps_grid else wallbreak.Grid(walls, costs)
        found = grid.shortest(start, goal, breaks=0, moves=moves)
        return None if found is None else found.path

    yield Way("distances", field) if job.is_field else Way("shortest", route)


def tcod_ways(job: Job) -> Iterator[Way]:
    if job.moves == "octile":
        return
    cost, diagonal = job.weights(0, np.uint8), int(job.moves == "king")
    kept = tcod.path.AStar(cost, diagonal)

    def field(start: Pos, goal: Pos) -> Any:
        distances = tcod.path.maxarray(cost.shape, np.int32)
        distances[start] = 0
        return tcod.path.dijkstra2d(distances, cost, 1, diagonal, out=distances)

    def route(start: Pos, goal: Pos) -> Any:
        return tcod.path.path2d(
            cost, start_points=[start], end_points=[goal], cardinal=1, diagonal=diagonal
        )

    def older_route(start: Pos, goal: Pos) -> Any:
        return (kept if job.keeps_grid else tcod.path.AStar(cost, diagonal)).get_path(*start, *goal)

    if job.is_field:
        yield Way("dijkstra2d", field)
    else:
        yield Way("path2d", route)
        yield Way("AStar", older_route, lambda path, start: [start, *path])


def skimage_ways(job: Job) -> Iterator[Way]:
    if job.moves == "octile":
        return
    costs = np.asfortranarray(job.weights(-1, np.float64))
    build = partial(MCP, costs, fully_connected=job.moves == "king")
    kept = build()

    def route(start: Pos, goal: Pos) -> Any:
        search = kept if job.keeps_grid else build()
        search.find_costs([start], [goal])
        return search.traceback(goal)

    def field(start: Pos, goal: Pos) -> Any:
        return build().find_costs([start])[0]

    if job.is_field:
        # It also pays for the start.
        yield Way("MCP", field, lambda found, start: found - costs[start])
    else:
        yield Way("MCP", route)


def pyastar2d_ways(job: Job) -> Iterator[Way]:
    if job.moves != "octile" and not job.is_field:
        weights = job.weights(np.inf, np.float32)
        route = partial(pyastar2d.astar_path, weights, allow_diagonal=job.moves == "king")
        yield Way("astar_path", route)


def dijkstra3d_ways(job: Job) -> Iterator[Way]:
    if job.moves == "octile":
        return
    # In one plane, 18 neighbours are the eight of a king.
    connectivity = 18 if job.moves == "king" else 6

    def field(volume: Array, start: Pos, goal: Pos) -> Any:
        return dijkstra3d_rs.distance_field(volume, (0, *start), connectivity)

    def route(volume: Array, mode: tuple[bool, bool], start: Pos, goal: Pos) -> Any:
        return dijkstra3d_rs.dijkstra(volume, (0, *start), (0, *goal), connectivity, *mode)

    modes = {"one way": (False, False), "bidirectional": (True, False)}
    if job.is_plain:
        # Its manual says that the compass is not exact on weighted ground.
        modes["compass"] = (False, True)
    # It has no walls, so a wall is a cost that no detour reaches.
    plain = [job.weights(65535, np.uint16), job.weights(1e6, np.float32)]
    for weights in plain if job.is_plain else [job.weights(0, np.uint8)]:
        volume = weights[np.newaxis]
        if job.is_field:
            yield Way("distance_field", partial(field, volume), lambda found, start: found[0])
            continue
        for name, mode in modes.items():
            call = partial(route, volume, mode)
            yield Way(f"{name}, {volume.dtype}", call, lambda path, start: path[:, 1:])


def nano_astar_ways(job: Job) -> Iterator[Way]:
    if job.is_plain and not job.is_field:
        is_octile = job.moves == "octile"
        heuristic = "octile" if is_octile else "manhattan"
        walls = job.walls.astype(np.uint8)
        route = partial(nano_astar.astar, walls, heuristic=heuristic, diagonal=is_octile)
        yield Way("astar", route, lambda answer, start: answer[0])


# By the names that pip knows.
PACKAGES = {
    "wallbreak": our_ways,
    "tcod": tcod_ways,
    "scikit-image": skimage_ways,
    "pyastar2d": pyastar2d_ways,
    "dijkstra3d-rs": dijkstra3d_ways,
    "nano-astar": nano_astar_ways,
}
