"""Where the system refuses a buffer as large as the map, a call raises MemoryError."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS and /proc")

UNDER_A_CAP = """
import resource
from pathlib import Path
import numpy as np
from wallbreak import Grid, read

{setup}
_, hard = resource.getrlimit(resource.RLIMIT_AS)
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**24, hard))
try:
    {call}
except MemoryError:
    print("refused")
"""

BITMAP = 'bitmap = b"P4 8000 8000 " + bytes(8_000_000)'
GRID = "grid = Grid(np.zeros((4000, 4000), bool))"
ROUTE = f"{GRID}; route = grid.shortest((0, 0), (9, 9), breaks=0)"


@pytest.mark.parametrize(
    ("setup", "call"),
    [(BITMAP, "read(bitmap)"), (GRID, "grid.layers()"), (ROUTE, "route._repr_png_()")],
)
def test_a_refused_buffer_is_a_memory_error(setup, call):
    command = [sys.executable, "-c", UNDER_A_CAP.format(setup=setup, call=call)]
    child = subprocess.run(command, capture_output=True, text=True)
    assert (child.returncode, child.stdout) == (0, "refused\n"), child.stderr
