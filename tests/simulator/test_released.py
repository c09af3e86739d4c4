from pathlib import Path

import pytest

from tests.simulator.released import digests, requests, variant_requests

STORED = Path(__file__).with_name("stored")


@pytest.mark.parametrize(
    ("file", "asked"), [("digests-0.1.0.txt", requests), ("digests-variants.txt", variant_requests)]
)
def test_every_released_seed_gives_the_same_games(file, asked):
    pairs = zip(digests(asked()), (STORED / file).read_text().split(), strict=True)
    assert [request for (request, found), stored in pairs if found != stored] == []
