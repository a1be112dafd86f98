from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Literal, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from ._arguments import Breaks, NamedGoals, Options, Position, Positions, ReadOptions, Source
from ._records import Contents, Deed, Fence, Link, MapText, MapWarning

__all__ = [
    "Batch",
    "Cell",
    "Check",
    "Chokepoints",
    "Corridor",
    "Field",
    "GoalCheck",
    "Grid",
    "Map",
    "NoRoute",
    "Reinforcement",
    "Route",
    "Shortcuts",
    "TradeoffPoint",
    "Zones",
    "inspect",
    "read",
    "__version__",
]
__version__: str

@final
class Grid:
    """A rectangular map of open cells, walls and solid cells. Positions are (row, col)."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        walls: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        solid: ArrayLike | None = None,
    ) -> Grid: ...
    def __eq__(self, other: object, /) -> bool: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def get(self, pos: Position) -> Cell: ...
    def set(self, pos: Positions, cell: Cell) -> None: ...
    def link(
        self, a: Positions, b: Positions, extra: SupportsIndex = 0, one_way: bool = False
    ) -> None:
        """Adds a step from a to b, and unless it is one_way, back."""
    def fence(self, a: Positions, b: Positions, one_way: bool = False) -> None:
        """Stops the step from a to its neighbour b, and unless it is one_way, back."""
    def restore(self, a: Positions, b: Positions) -> None: ...
    def set_no_build(self, cells: Positions, no_build: bool = True) -> None: ...
    def place(
        self,
        cells: Positions,
        gives: str | Sequence[str] | None = None,
        needs: str | Sequence[str] | None = None,
        uses: str | Sequence[str] | None = None,
    ) -> None:
        """Puts one thing on all the cells, for check(). An item is like "red" or "coin:5"."""
    @property
    def placements(self) -> list[tuple[list[tuple[int, int]], str]]: ...
    @property
    def links(self) -> list[Link]: ...
    @property
    def fences(self) -> list[Fence]: ...
    @property
    def no_build(self) -> NDArray[np.int64]: ...
    def layers(self) -> tuple[NDArray[np.uint16], NDArray[np.uint16], NDArray[np.bool_]]:
        """A copy of the cells as the arrays (walls, costs, solid), which Grid() takes."""
    def write(
        self,
        *,
        starts: Positions | None = None,
        goals: Positions | None = None,
        budget: Breaks | None = None,
    ) -> MapText:
        """The map as text that read() and the command line read back as it is."""
    def shortest(
        self, start: Positions, goal: Positions, *, breaks: Breaks, **options: Unpack[Options]
    ) -> Route | None:
        """The route of least cost; among those, one with the fewest breaks. None if no route."""
    def shortest_cost(
        self, start: Positions, goal: Positions, *, breaks: Breaks, **options: Unpack[Options]
    ) -> float | None:
        """The cost of shortest(), found with less memory. None if there is no route."""
    def fewest_breaks(
        self,
        start: Positions,
        goal: Positions,
        *,
        breaks: Breaks = ...,
        **options: Unpack[Options],
    ) -> Route | None:
        """The route with the fewest breaks; among those, one of least cost. None if no route."""
    def breaks_needed(
        self,
        start: Positions,
        goal: Positions,
        *,
        breaks: Breaks = ...,
        **options: Unpack[Options],
    ) -> int | None:
        """The smallest budget that has a route, whatever breaks is. None if no budget is enough."""
    def closest(
        self, start: Positions, goal: Positions, *, breaks: Breaks, **options: Unpack[Options]
    ) -> Route | None:
        """The shortest route, or else the route to the cell in reach that is nearest a goal."""
    def tradeoff(
        self,
        start: Positions,
        goal: Positions,
        *,
        breaks: Breaks = ...,
        **options: Unpack[Options],
    ) -> list[TradeoffPoint]:
        """Every (breaks, cost) that no route beats on both, by breaks. Empty if no route."""
    def shortcuts(
        self,
        start: Positions,
        goal: Positions,
        *,
        breaks: Breaks = ...,
        min_saves: float = 0.0,
        **options: Unpack[Options],
    ) -> Shortcuts:
        """Each wall that, broken alone, makes the best route cheaper or makes one possible."""
    def why_no_route(
        self, start: Positions, goal: Positions, *, breaks: Breaks, **options: Unpack[Options]
    ) -> NoRoute | None:
        """Why shortest() finds no route with the same arguments. None if it finds one."""
    def distances(
        self,
        start: Positions,
        *,
        breaks: Breaks,
        initial: ArrayLike | None = None,
        **options: Unpack[Options],
    ) -> NDArray[np.float64]:
        """The least cost from a start to every cell, as float64, with inf where out of reach."""
    def distances_to_goal(
        self,
        goal: Positions,
        *,
        breaks: Breaks,
        initial: ArrayLike | None = None,
        **options: Unpack[Options],
    ) -> NDArray[np.float64]:
        """The least cost from every cell to a goal, as float64, with inf where out of reach."""
    def field(
        self,
        goal: Positions,
        *,
        breaks: Breaks,
        initial: ArrayLike | None = None,
        **options: Unpack[Options],
    ) -> Field:
        """The way to a goal from every cell, for every budget up to breaks, from one search."""
    def zones(self, start: Positions, *, breaks: Breaks = ..., **options: Unpack[Options]) -> Zones:
        """What each break opens: the fewest breaks from a start to every cell."""
    def check(
        self,
        start: Positions,
        goal: Positions | NamedGoals,
        *,
        breaks: Breaks,
        at_least: Mapping[str, SupportsIndex] | None = None,
        each_start: bool = False,
        **options: Unpack[Options],
    ) -> Check:
        """Whether each goal fits the budget, judged one by one."""
    def corridor(
        self,
        start: Positions,
        goal: Positions,
        *,
        breaks: Breaks,
        within: float | Literal["any"] = 0.0,
        **options: Unpack[Options],
    ) -> Corridor | None:
        """The least cost from a start through each cell to a goal. None if no route."""
    def chokepoints(
        self,
        start: Positions,
        goal: Positions,
        *,
        breaks: Breaks,
        top: SupportsIndex | None = None,
        each_start: bool = False,
        **options: Unpack[Options],
    ) -> Chokepoints | None:
        """Each cell that, made solid, leaves no route or only a dearer one. None if no route."""
    def reinforce(
        self,
        start: Positions,
        goal: Positions,
        *,
        breaks: Breaks,
        margin: SupportsIndex = 0,
        reserved: Positions | None = None,
        **options: Unpack[Options],
    ) -> Reinforcement:
        """The fewest open cells to turn into walls, so that no route fits the budget."""
    def batch(
        self,
        queries: ArrayLike,
        *,
        breaks: Breaks,
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> Batch:
        """The totals of shortest() for each (start row, start col, goal row, goal col)."""

@final
class Cell:
    """What one square of a map is."""

    OPEN: ClassVar[Cell]
    WALL: ClassVar[Cell]
    SOLID: ClassVar[Cell]
    @staticmethod
    def wall(strength: SupportsIndex) -> Cell: ...
    def with_cost(self, cost: SupportsIndex) -> Cell: ...
    @property
    def cost(self) -> int | None: ...
    @property
    def strength(self) -> int | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Route:
    """A way from a start to a goal. path and broken are (n, 2) arrays."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def cost(self) -> float: ...
    @property
    def steps(self) -> int: ...
    @property
    def breaks(self) -> int: ...
    @property
    def path(self) -> NDArray[np.int64]: ...
    @property
    def broken(self) -> NDArray[np.int64]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def _repr_png_(self) -> bytes | None: ...

@final
class Field:
    """The way to the goals from every cell, for a walker with any number of breaks left."""
    def cost(self, pos: Position, breaks_left: Breaks) -> float | None: ...
    def costs(self, breaks_left: Breaks) -> NDArray[np.float64]: ...
    def steps(self, pos: Position, breaks_left: Breaks) -> list[tuple[int, int]]: ...
    def next_step(self, pos: Position, breaks_left: Breaks) -> tuple[int, int] | None: ...
    def route(self, pos: Position, breaks_left: Breaks) -> Route | None: ...

@final
class TradeoffPoint:
    """A number of breaks, and the least cost that it buys. It unpacks as breaks, cost."""
    def __iter__(self) -> Iterator[Any]: ...
    @property
    def breaks(self) -> int: ...
    @property
    def cost(self) -> float: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Shortcuts:
    """The walls that are worth breaking on their own: by cost, then in reading order."""
    @property
    def baseline(self) -> float | None: ...
    @property
    def walls(self) -> NDArray[np.int64]: ...
    @property
    def costs(self) -> NDArray[np.float64]: ...
    @property
    def saves(self) -> NDArray[np.float64]: ...
    def __len__(self) -> int: ...

@final
class Zones:
    """The fewest breaks to each cell, with inf where out of reach."""
    @property
    def zones(self) -> NDArray[np.float64]: ...
    def to_png(self) -> bytes: ...
    def _repr_png_(self) -> bytes: ...

@final
class Check:
    """The verdict on each goal. It is true if all pass."""
    @property
    def ok(self) -> bool: ...
    @property
    def goals(self) -> list[GoalCheck]: ...
    def __bool__(self) -> bool: ...
    def to_png(self) -> bytes: ...
    def _repr_png_(self) -> bytes: ...

@final
class GoalCheck:
    """The verdict on one goal. It is true if the goal passes."""
    @property
    def name(self) -> str | None: ...
    @property
    def at(self) -> tuple[int, int]: ...
    @property
    def possible(self) -> bool: ...
    @property
    def order(self) -> list[Deed] | None: ...
    @property
    def breaks_needed(self) -> int | None: ...
    @property
    def ok(self) -> bool: ...
    @property
    def reason(self) -> str | None: ...
    def __bool__(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Corridor:
    """The least cost of a route through each cell, with inf outside the corridor."""
    @property
    def baseline(self) -> float: ...
    @property
    def corridor(self) -> NDArray[np.float64]: ...
    def to_png(self) -> bytes: ...
    def _repr_png_(self) -> bytes: ...

@final
class Chokepoints:
    """The cells that every shortest route needs, the dearest to lose first."""
    @property
    def baseline(self) -> float: ...
    @property
    def cells(self) -> NDArray[np.int64]: ...
    @property
    def costs(self) -> NDArray[np.float64]: ...
    @property
    def adds(self) -> NDArray[np.float64]: ...
    def __len__(self) -> int: ...
    def to_png(self) -> bytes: ...
    def _repr_png_(self) -> bytes: ...

@final
class Reinforcement:
    """The fewest new walls that keep a budget out. It is true if some walls are enough."""
    @property
    def found(self) -> bool: ...
    @property
    def walls(self) -> NDArray[np.int64]: ...
    @property
    def reason(self) -> str | None: ...
    def __bool__(self) -> bool: ...
    def to_png(self) -> bytes: ...
    def _repr_png_(self) -> bytes: ...

@final
class NoRoute:
    """Why there is no route. str() gives it as a sentence."""
    @property
    def breaks_needed(self) -> int | None: ...
    @property
    def over_max_cost(self) -> bool | None: ...

@final
class Batch:
    """An entry for each query. Without a route, cost is inf, and steps and breaks are -1."""
    @property
    def found(self) -> NDArray[np.bool_]: ...
    @property
    def cost(self) -> NDArray[np.float64]: ...
    @property
    def steps(self) -> NDArray[np.int64]: ...
    @property
    def breaks(self) -> NDArray[np.int64]: ...
    def __len__(self) -> int: ...

@final
class Map:
    """What a map's file holds. starts and goals are (n, 2) arrays."""
    @property
    def grid(self) -> Grid: ...
    @property
    def starts(self) -> NDArray[np.int64]: ...
    @property
    def goals(self) -> NDArray[np.int64]: ...
    @property
    def named_goals(self) -> list[tuple[str | None, NDArray[np.int64]]]: ...
    @property
    def budget(self) -> int | None: ...
    @property
    def named_starts(self) -> list[tuple[str | None, NDArray[np.int64]]]: ...
    @property
    def chose_start(self) -> bool: ...
    @property
    def chose_goal(self) -> bool: ...
    @property
    def format(self) -> str: ...
    @property
    def warnings(self) -> list[MapWarning]: ...
    @property
    def options(self) -> Options: ...

def read(source: Source, /, **options: Unpack[ReadOptions]) -> Map:
    """Reads a map in any format, from a path or from the bytes of a file."""

def inspect(source: Source, /, **options: Unpack[ReadOptions]) -> Contents:
    """Lists what a file holds. It needs no rule, layer or level."""
