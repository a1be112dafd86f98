"""Times a roguelike's flee map beside tcod's, and prints a Markdown table.

    pip install . scipy tcod
    python crates/python/benches/flee.py

Every cell in reach is a goal, the cheaper the farther it is from the player. Each call starts from
an array of those costs, on a map that is kept, and ends with an array of costs for the whole map.
"""

import itertools
import statistics
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
import tcod.path
import wallbreak
from scipy import ndimage

import maps
from maps import Array

ROWS, COLS = 50, 80
UNREACHED = np.iinfo(np.int32).max


def initial_costs(walls: Array, moves: Any) -> Array:
    [(player, _)] = maps.trips(walls, 1)
    near = wallbreak.Grid(solid=walls).distances(player, breaks=0, moves=moves, corners="ignore")
    in_reach = np.isfinite(near)
    return np.where(in_reach, np.rint(1.2 * (near[in_reach].max() - near)), np.inf)


def relaxed(initial: Array, moves: Any) -> Array:
    """The right answer, by Bellman and Ford's method."""
    around = ndimage.generate_binary_structure(2, 1 if moves == "four" else 2)
    costs = initial
    while True:
        onward = ndimage.minimum_filter(costs, footprint=around, mode="nearest") + 1
        better = np.where(np.isfinite(initial), np.minimum(costs, onward), np.inf)
        if np.array_equal(better, costs):
            return costs
        costs = better


def ways(walls: Array, initial: Array, moves: Any) -> dict[str, Callable[[], Array]]:
    grid, weights, mask = (
        wallbreak.Grid(solid=walls),
        (~walls).astype(np.uint8),
        np.isfinite(initial),
    )
    values = np.where(mask, initial, UNREACHED).astype(np.int32)
    rules: dict[str, Any] = {"breaks": 0, "moves": moves, "corners": "ignore"}
    diagonal = int(moves == "king")
    return {
        "distances_to_goal": lambda: grid.distances_to_goal(mask, initial=values[mask], **rules),
        "field and costs": lambda: grid.field(mask, initial=values[mask], **rules).costs(0),
        "tcod": lambda: tcod.path.dijkstra2d(values, weights, 1, diagonal, out=values.copy()),
    }


def main() -> None:
    print(f"| Flee map, {COLS}x{ROWS} | `distances_to_goal` | `field` and `costs` | tcod |")
    print("|---|--:|--:|--:|")
    makers = {"Scattered": maps.scattered_walls, "Caves": maps.caves, "Rooms": maps.rooms}
    for moves, (name, make) in itertools.product(["four", "king"], makers.items()):
        walls = make(COLS)[:ROWS]
        initial = initial_costs(walls, moves)
        calls, right = ways(walls, initial, moves), relaxed(initial, moves)
        for way, call in calls.items():
            answer = call()
            if not np.array_equal(np.where(answer == UNREACHED, np.inf, answer), right):
                raise SystemExit(f"{name}, {moves}: {way} is wrong")
        rounds = [
            [timeit.timeit(call, number=20) / 20 for call in calls.values()] for _ in range(25)
        ]
        times = [f"{statistics.median(way) * 1e6:.0f} µs" for way in zip(*rounds, strict=True)]
        print(f"| {name}, {moves} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
