"""Prints the licences of the crates that the wheel and the WebAssembly files link.

After a change of dependencies, run `python3 .ci/licenses.py > THIRD-PARTY-LICENSES`.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
# The wheel may be built for any system.
TARGETS = {"wallbreak-python": "all", "wallbreak-wasm": "wasm32-unknown-unknown"}
NOTICE = re.compile("LICEN[CS]E|COPYING|COPYRIGHT|NOTICE", re.IGNORECASE)
ALTERNATIVE_TO_MIT = re.compile("APACHE|ZLIB|0BSD", re.IGNORECASE)
HEADING = """\
wallbreak's Python wheel and WebAssembly files link some or all of the crates below, and Rust's
standard library (MIT, copyright The Rust Project Contributors). Where a crate offers a choice of
licences, MIT is taken. .ci/licenses.py writes this file.
"""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--all-features"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def linked_crates() -> list[dict[str, Any]]:
    linked = set()
    for package, target in TARGETS.items():
        options = ["--package", package, "--target", target, "--edges", "normal,no-proc-macro"]
        tree = cargo("tree", *options, "--prefix", "none")
        linked |= set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    crates = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    return [one for one in crates if one["source"] and (one["name"], one["version"]) in linked]


def notices(crate: dict[str, Any]) -> list[str]:
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    files = [file for file in files if file.is_file() and NOTICE.match(file.name)]
    if any("MIT" in file.name.upper() for file in files):
        files = [file for file in files if not ALTERNATIVE_TO_MIT.search(file.name)]
    if not files:
        sys.exit(f"{crate['name']} has no licence file")
    return [file.read_text("utf-8").strip("\n") for file in files]


def main() -> None:
    crates_by_notice = defaultdict(set)
    for crate in linked_crates():
        for notice in notices(crate):
            crates_by_notice[notice].add(crate["name"])
    parts = [HEADING]
    for names, notice in sorted((sorted(names), text) for text, names in crates_by_notice.items()):
        parts.append(f"{'=' * 80}\n{textwrap.fill(', '.join(names), 80)}\n{'=' * 80}\n\n{notice}\n")
    sys.stdout.buffer.write("\n".join(parts).encode())


if __name__ == "__main__":
    main()
