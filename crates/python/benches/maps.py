"""Seeded square maps for the benchmark."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Array = NDArray[Any]
Pos = tuple[int, int]


def blurred_noise(size: int, radius: float) -> Array:
    noise = np.random.default_rng(1).random((size, size))
    return np.asarray(ndimage.gaussian_filter(noise, radius))


def smooth_costs(size: int) -> Array:
    heights = blurred_noise(size, 8)
    return np.asarray(np.rint(1 + 8 * (heights - heights.min()) / np.ptp(heights)), dtype=int)


def random_costs(size: int) -> Array:
    return np.random.default_rng(2).integers(1, 256, (size, size))


def scattered_walls(size: int) -> Array:
    return np.random.default_rng(3).random((size, size)) < 0.25


def caves(size: int) -> Array:
    heights = blurred_noise(size, 3)
    return np.asarray(heights > np.quantile(heights, 0.6))


def rooms(size: int, width: int = 16) -> Array:
    """Square rooms, with a door in four of five walls."""
    rng = np.random.default_rng(4)
    walls = np.zeros((size, size), bool)
    walls[width::width] = walls[:, width::width] = True
    for side in (walls, walls.T):
        for line in range(width, size, width):
            for room in range(0, size - 1, width):
                if rng.random() < 0.8:
                    side[line, rng.integers(room + 1, min(room + width, size))] = False
    return walls


def maze(size: int) -> Array:
    """Corridors one cell wide, dug depth first."""
    rng = np.random.default_rng(5)
    walls = np.ones((size, size), bool)
    walls[0, 0] = False
    trail = [(0, 0)]
    while trail:
        row, col = trail[-1]
        around = [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]
        undug = [pos for pos in around if min(pos) >= 0 and max(pos) < size and walls[pos]]
        if undug:
            to = undug[rng.integers(len(undug))]
            walls[to] = walls[(row + to[0]) // 2, (col + to[1]) // 2] = False
            trail.append(to)
        else:
            trail.pop()
    return walls


def trips(walls: Array, count: int) -> list[tuple[Pos, Pos]]:
    """Random starts and goals in the largest open region."""
    regions, _ = ndimage.label(~walls)
    cells = np.argwhere(regions == np.bincount(regions[~walls]).argmax())
    ends = np.random.default_rng(6).choice(cells, (count, 2), replace=False).tolist()
    return [(tuple(start), tuple(goal)) for start, goal in ends]
