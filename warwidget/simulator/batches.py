"""The one way into the kernel. numba is imported when it is first needed."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.rules import Rules
from warwidget.simulator.records import OUTCOME
from warwidget.simulator.setups import Setup, from_deal

BATCH = 2**17  # large, because lanes stand idle while a batch's longest game is finished
_NO_TRACE = np.empty((0, 0, 0), np.uint8)


class Stopped(Exception):
    """The stop flag was raised, so some games were not finished."""


def is_ready() -> bool:
    """Whether the kernel is loaded, so that games start at once."""
    entry = getattr(sys.modules.get("warwidget.simulator.kernel"), "play_games", None)
    return bool(entry and entry.signatures)


def load() -> None:
    """Load the kernel, or compile it if this is its first use. It then plays any rules."""
    play_batch(from_deal(Rules(), 0), 0, 1, bytearray(1))


def play_batch(
    setup: Setup, first: int, games: int, stop: bytearray, trace: NDArray[np.uint8] = _NO_TRACE
) -> NDArray[Any]:
    """Play games `first`, `first` + 1, ... on this thread. Any thread may set `stop[0]`."""
    from warwidget.simulator import kernel, machine

    outcomes, flag = np.zeros(games, OUTCOME), np.frombuffer(stop, np.uint8)
    memory = machine.new_memory()
    kernel.play_games(setup.record, setup.kinds.duels, first, outcomes, trace, memory, flag)
    if stop[0]:
        raise Stopped
    return outcomes
