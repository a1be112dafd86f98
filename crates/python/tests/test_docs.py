"""Runs the Python examples of the README and the manual, and compares their output."""

import doctest
import re

import pytest


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/games.md"])
def test_every_example_prints_what_the_docs_show(page, root, monkeypatch):
    monkeypatch.chdir(root)
    blocks = re.findall(r"```pycon\n(.*?)```", (root / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0
