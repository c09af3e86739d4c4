from functools import partial

import pytest

from tests.friends import pages


@pytest.fixture
def gather(tmp_path):
    return partial(pages.gather, tmp_path / "games")
