import secrets
from random import Random

import pytest


@pytest.fixture(autouse=True)
def same_deals_every_run(request, monkeypatch):
    """A game with no seed takes one from `secrets`. Kernels and pages still get real chance."""
    chance = Random(request.node.nodeid + request.config.getoption("deals"))
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)


def pytest_addoption(parser):
    parser.addoption("--deals", default="", help="any text, to give the tests other deals")
