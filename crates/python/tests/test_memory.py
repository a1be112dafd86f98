"""Where the system refuses memory, a call raises MemoryError and the interpreter lives on."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS and /proc")

# Raises the cap by steps until the call succeeds, so that each of its allocations fails in turn.
UNDER_RISING_CAPS = """
import base64, resource, zlib
from pathlib import Path
import numpy as np
from wallbreak import Grid, read

{setup}
_, hard = resource.getrlimit(resource.RLIMIT_AS)
used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
for refusals in range(1000):
    resource.setrlimit(resource.RLIMIT_AS, (used + (refusals + 1) * 2**18, hard))
    try:
        answer = {call}
        break
    except MemoryError:
        pass
print(refusals > 0, answer)
"""

# A stack cannot grow under the cap either, and the unoptimised decompressor needs a deep one.
# Reading a tiny level first grows the stack, and leaves the heap as it is.
COMPRESSED_LEVEL = """
def square_level(side):
    packer = zlib.compressobj()
    rows = [packer.compress(b"\\1\\0\\0\\0" * side) for _ in range(side)]
    data = base64.b64encode(b"".join(rows) + packer.flush()).decode()
    return f'''<map width="{side}" height="{side}" tilewidth="8" tileheight="8">
    <layer name="Walls"><data encoding="base64" compression="zlib">{data}</data></layer>
    </map>'''.encode()

read(square_level(2))
level = square_level(1000)
"""

ROUTE = "route = Grid(np.zeros((1000, 1000), bool)).shortest((0, 0), (999, 999), breaks=0)"


@pytest.mark.parametrize(
    ("setup", "call", "answer"),
    [
        pytest.param(COMPRESSED_LEVEL, "read(level).grid.shape", (1000, 1000), id="level"),
        pytest.param(ROUTE, "route._repr_png_()[:4]", b"\x89PNG", id="picture"),
    ],
)
def test_every_cap_gives_memory_error_or_the_answer(setup, call, answer):
    command = [sys.executable, "-c", UNDER_RISING_CAPS.format(setup=setup, call=call)]
    child = subprocess.run(command, capture_output=True, text=True)
    assert (child.returncode, child.stdout) == (0, f"True {answer}\n"), child.stderr
