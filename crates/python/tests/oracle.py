"""The rules, written as plainly as possible: a search over every (cell, breaks) pair."""

import heapq
import itertools
import math
import random
from dataclasses import dataclass

import pytest
import wallbreak

ROOT_2 = math.sqrt(2)
OPEN_CELLS_NEEDED = {"both-open": 2, "one-open": 1, "ignore": 0}


def value(straight, diagonal):
    """Costs are summed as two integers, so that equal costs give the very same float."""
    return straight + diagonal * ROOT_2


def near(cost):
    return None if cost is None else pytest.approx(cost, rel=1e-12)


@dataclass
class Case:
    walls: list
    costs: list
    solid: list
    starts: list
    goals: list
    breaks: object
    moves: str
    corners: str
    max_cost: object

    @property
    def budget(self):
        return math.inf if self.breaks == "any" else self.breaks

    @property
    def options(self):
        return {name: getattr(self, name) for name in ("breaks", "moves", "corners", "max_cost")}

    def grid(self):
        return wallbreak.Grid(self.walls, self.costs, self.solid)

    def cells(self):
        return list(itertools.product(range(len(self.walls)), range(len(self.walls[0]))))

    def can_enter(self, row, col):
        is_on_grid = 0 <= row < len(self.walls) and 0 <= col < len(self.walls[0])
        return is_on_grid and not self.solid[row][col]

    def is_open(self, row, col):
        return self.can_enter(row, col) and not self.walls[row][col]

    def steps(self, pos):
        """For each cell one step away: what the step pays, straight and diagonal, and spends."""
        steps = {}
        for row, col in itertools.product(*(range(at - 1, at + 2) for at in pos)):
            if (row, col) == pos or not self.can_enter(row, col):
                continue
            cost, strength = self.costs[row][col], self.walls[row][col]
            is_diagonal = row != pos[0] and col != pos[1]
            if is_diagonal:
                beside = self.is_open(pos[0], col) + self.is_open(row, pos[1])
                if self.moves == "four" or beside < OPEN_CELLS_NEEDED[self.corners]:
                    continue
            is_longer = is_diagonal and self.moves == "octile"
            steps[row, col] = (0, cost, strength) if is_longer else (cost, 0, strength)
        return steps

    def arrivals(self, starts, budget, allowed=lambda pos: True):
        """For each cell in reach, every (cost, breaks) that nothing beats on both, cost rising."""
        found = {}
        queue = sorted((0, 0, 0, 0, start) for start in starts if self.can_enter(*start))
        while queue:
            cost, breaks, straight, diagonal, pos = heapq.heappop(queue)
            if breaks > budget or self.max_cost is not None and cost > self.max_cost:
                continue
            if any(known <= breaks for _, known in found.get(pos, [])):
                continue
            found.setdefault(pos, []).append((cost, breaks))
            for to, (more_straight, more_diagonal, spent) in self.steps(pos).items():
                if allowed(to):
                    paid = (straight + more_straight, diagonal + more_diagonal)
                    heapq.heappush(queue, (value(*paid), breaks + spent, *paid, to))
        return found

    def tradeoff(self, starts, goals, budget, allowed=lambda pos: True):
        """The same for the goals together. The first is the shortest route."""
        found = self.arrivals(starts, budget, allowed)
        points = []
        for cost, breaks in sorted(point for goal in goals for point in found.get(goal, [])):
            if not points or breaks < points[-1][1]:
                points.append((cost, breaks))
        return points

    def shortest(self, starts, goals, budget, allowed=lambda pos: True):
        return next(iter(self.tradeoff(starts, goals, budget, allowed)), None)

    def gap_to_goal(self, pos):
        """The cost to the nearest goal on empty ground."""

        def gap(goal):
            less, more = sorted(abs(a - b) for a, b in zip(pos, goal, strict=True))
            gaps = {"four": less + more, "king": more, "octile": value(more - less, less)}
            return gaps[self.moves]

        return min(map(gap, self.goals))

    def check_route(self, route, expected, starts, goals):
        """Walks the route, and compares what it took with its totals and with `expected`."""
        if expected is None:
            assert route is None
            return
        path = [tuple(pos) for pos in route.path.tolist()]
        assert path[0] in starts and path[-1] in goals
        taken = [self.steps(pos)[to] for pos, to in itertools.pairwise(path)]
        straight, diagonal, breaks = (sum(step[part] for step in taken) for part in range(3))
        assert (value(straight, diagonal), breaks) == expected
        assert (route.cost, route.breaks, route.steps) == (near(expected[0]), breaks, len(taken))
        assert type(route.cost) is (float if diagonal else int)
        broken = [[row, col] for row, col in path[1:] if self.walls[row][col]]
        assert route.broken.shape == (len(broken), 2)
        assert route.broken.tolist() == broken


def random_case(seed, most_cells_a_side=10):
    rng = random.Random(seed)
    rows, cols = (rng.randint(1, most_cells_a_side) for _ in range(2))

    def layer(usual, shares, others):
        share = rng.choice(shares)
        return [
            [rng.choice(others) if rng.random() < share else usual for _ in range(cols)]
            for _ in range(rows)
        ]

    def positions():
        return [(rng.randrange(rows), rng.randrange(cols)) for _ in range(rng.choice([1, 1, 1, 3]))]

    return Case(
        walls=layer(0, [0.2, 0.4, 0.6], rng.choice([[1], [1, 2, 3]])),
        costs=layer(1, [0, 0.1, 1], rng.choice([[2, 3, 9], [2, 300, 65535]])),
        solid=layer(False, [0, 0, 0.15], [True]),
        starts=positions(),
        goals=positions(),
        breaks=rng.choice([0, 1, 1, 2, 4, "any"]),
        moves=rng.choice(["four", "octile", "king"]),
        corners=rng.choice(list(OPEN_CELLS_NEEDED)),
        max_cost=rng.choice([None, None, None, 4, 7.5, 20]),
    )
