"""Plain data that the compiled part hands out. Pickles know each class by its public name."""

from collections.abc import Iterable
from dataclasses import dataclass


class MapWarning(UserWarning):
    """Something that the reader skipped, and that cannot change an answer.

    kind: "Skipped", "UnusedRule" or "UnusedOption".
    line: the line of the file, from 1.
    symbol: the symbol that it is about, as a rule would name it.
    choices: the names in the file that are close to that symbol.
    """

    __module__ = "wallbreak"

    def __init__(
        self,
        message: str,
        kind: str = "Skipped",
        line: int | None = None,
        symbol: str | None = None,
        choices: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.line = line
        self.symbol = symbol
        self.choices = list(choices)


@dataclass(frozen=True)
class Contents:
    """What a file holds, before any rule gives it a meaning. All names are the file's own text.

    rows, cols: None if the size depends on a level or a layer that is not chosen.
    symbols: each symbol that a rule can name, and how many cells and objects it matches.
    """

    __module__ = "wallbreak"

    format: str
    rows: int | None
    cols: int | None
    levels: list[str]
    layers: list[str]
    symbols: list[tuple[str, int]]


@dataclass(frozen=True)
class MapText:
    """A map's file and its legend, which read back as the same grid, ends and budget.

    legend: the rules that the map needs; empty if the format's own symbols are enough.
    marks_starts, marks_goals: a marker stands alone on an open cell. If one start cannot, none is
        marked; goals likewise.
    """

    __module__ = "wallbreak"

    map: str
    legend: str
    marks_starts: bool
    marks_goals: bool


@dataclass(frozen=True)
class Link:
    """One more step between two cells. If it is one_way, it leads only from a to b."""

    __module__ = "wallbreak"

    a: tuple[int, int]
    b: tuple[int, int]
    extra: int
    one_way: bool


@dataclass(frozen=True)
class Fence:
    """A thin wall between two neighbours. If it is one_way, it stops only the step from a to b."""

    __module__ = "wallbreak"

    a: tuple[int, int]
    b: tuple[int, int]
    one_way: bool


@dataclass(frozen=True)
class Deed:
    """One entry of the order of a walk.

    did: "took", "opened" or "broke".
    name: the items that it gets or that the door asks for; None for a wall.
    """

    __module__ = "wallbreak"

    at: tuple[int, int]
    did: str
    name: str | None
