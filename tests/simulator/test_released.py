from pathlib import Path

from tests.simulator.released import digests

STORED = Path(__file__).with_name("stored") / "digests-0.1.0.txt"


def test_every_released_seed_gives_the_same_games():
    pairs = zip(digests(), STORED.read_text().split(), strict=True)
    assert [request for (request, found), stored in pairs if found != stored] == []
