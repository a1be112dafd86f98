"""Exact shortest routes on a grid, with a budget of walls to break.

>>> import wallbreak
>>> wallbreak.Grid([[0, 1, 0]]).shortest((0, 0), (0, 2), breaks=1)
Route(cost=2, steps=2, breaks=1)
"""

from ._records import Contents, Deed, Fence, Link, MapText, MapWarning
from ._wallbreak import (
    Batch,
    Cell,
    Check,
    Chokepoints,
    Corridor,
    Field,
    GoalCheck,
    Grid,
    Map,
    NoRoute,
    Reinforcement,
    Route,
    Shortcuts,
    TradeoffPoint,
    Zones,
    __version__,
    inspect,
    read,
)

__all__ = [
    "Batch",
    "Cell",
    "Check",
    "Chokepoints",
    "Contents",
    "Corridor",
    "Deed",
    "Fence",
    "Field",
    "GoalCheck",
    "Grid",
    "Link",
    "Map",
    "MapText",
    "MapWarning",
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
