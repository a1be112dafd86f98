import subprocess
import sys
from importlib.metadata import files


def test_the_notices_are_those_of_the_locked_crates(root):
    fresh = subprocess.check_output([sys.executable, root / ".ci/licenses.py"], encoding="utf-8")
    stored = (root / "THIRD-PARTY-LICENSES").read_text("utf-8")
    assert stored == fresh, "run `python3 .ci/licenses.py > THIRD-PARTY-LICENSES`"


def test_the_package_carries_them():
    assert {"LICENSE", "THIRD-PARTY-LICENSES"} <= {file.name for file in files("wallbreak")}
