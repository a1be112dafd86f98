"""Without breaks, the answers are those of scipy's Dijkstra."""

import itertools

import numpy as np
import pytest
import wallbreak
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra


def graph(walls, costs, moves):
    """An edge for each step between open cells that cuts no corner."""
    is_open = np.pad(~walls, 1)
    rows, cols = np.nonzero(is_open)
    edges = []
    for down, right in itertools.product((-1, 0, 1), repeat=2):
        is_diagonal = down != 0 and right != 0
        if down == right == 0 or is_diagonal and moves == "four":
            continue
        beside = is_open[rows + down, cols] & is_open[rows, cols + right]
        allowed = beside & is_open[rows + down, cols + right]
        sources = (rows[allowed] - 1) * walls.shape[1] + cols[allowed] - 1
        targets = sources + down * walls.shape[1] + right
        length = np.sqrt(2) if is_diagonal and moves == "octile" else 1.0
        edges.append((costs.ravel()[targets] * length, sources, targets))
    weights, sources, targets = map(np.concatenate, zip(*edges, strict=True))
    return csr_matrix((weights, (sources, targets)), shape=(walls.size, walls.size))


@pytest.mark.parametrize("moves", ["four", "octile", "king"])
@pytest.mark.parametrize("highest_cost", [1, 9, 65535])
@pytest.mark.parametrize("wall_share", [0, 0.3])
def test_distances_and_routes(moves, highest_cost, wall_share):
    rng = np.random.default_rng(highest_cost)
    shape, middle = (131, 203), (60, 90)
    walls = rng.random(shape) < wall_share
    walls[middle[0], :] = False
    costs = rng.integers(1, highest_cost + 1, shape)
    grid, edges = wallbreak.Grid(walls, costs), graph(walls, costs, moves)
    source = np.ravel_multi_index(middle, shape)

    expected = dijkstra(edges, indices=source).reshape(shape)
    np.testing.assert_allclose(grid.distances(middle, breaks=0, moves=moves), expected)
    for goal in rng.integers(0, shape, (20, 2)):
        route = grid.shortest(middle, goal, breaks=0, moves=moves)
        assert (route.cost if route else np.inf) == pytest.approx(expected[tuple(goal)])

    expected = dijkstra(edges.T, indices=source).reshape(shape)
    to_goal = grid.distances_to_goal(middle, breaks=0, moves=moves)
    np.testing.assert_allclose(to_goal[~walls], expected[~walls])
