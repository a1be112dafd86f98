from pathlib import Path

import pytest
import wallbreak

pytest.register_assert_rewrite("oracle")


@pytest.fixture
def root():
    return Path(__file__).parents[3]


@pytest.fixture
def grid():
    """From (0, 4) to (0, 1) takes 9 steps with no break, 7 with one and 3 with two."""
    return wallbreak.Grid([[0, 0, 1, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 0, 0]])
