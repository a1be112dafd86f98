"""The types of arguments, for the stubs of the compiled part."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

Position: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]] | NDArray[np.bool_]
Positions: TypeAlias = Position | Sequence[Position] | AbstractSet[tuple[int, int]]
NamedGoals: TypeAlias = Mapping[str, Positions] | Sequence[tuple[str | None, Positions]]
Breaks: TypeAlias = SupportsIndex | Literal["any"]
Source: TypeAlias = str | PathLike[str] | bytes | bytearray


class Options(TypedDict, total=False):
    """What every question takes."""

    moves: Literal["four", "octile", "king", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"]
    corners: Literal["both-open", "one-open", "ignore"]
    size: int
    max_cost: float | None
    max_memory: int | None


class ReadOptions(TypedDict, total=False):
    """What read() and inspect() take."""

    format: str | None
    layer: str | Sequence[str] | None
    level: str | None
    cells: str | Sequence[str] | None
    legend: Source | None
    maze: bool
    threshold: int | None
    world: bool
    max_cells: int | None
    files: dict[str, bytes] | None
