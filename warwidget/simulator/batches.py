"""The one way into the kernel, which is loaded when it is first needed."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.rules import Rules
from warwidget.in_browser import IN_BROWSER
from warwidget.simulator.lanes import new_memory
from warwidget.simulator.recipes import Recipe, from_deal
from warwidget.simulator.records import OUTCOME

BATCH = 2**17  # large, because lanes stand idle while a batch's longest game is finished
STEPS = 2**13 if IN_BROWSER else 2**16  # in one call: some hundredths of a second
_NO_TRACE = np.empty((0, 0, 0), np.uint8)


class Batch:
    """Games `first`, `first` + 1, ..., played a little at a time, so that a caller can stop."""

    def __init__(
        self, recipe: Recipe, first: int, games: int, trace: NDArray[np.uint8] = _NO_TRACE
    ) -> None:
        self.outcomes, self._memory = np.zeros(games, OUTCOME), new_memory()
        self._arrays = recipe.record, recipe.kinds.flips, trace, self.outcomes, self._memory
        self._first = first

    def play_on(self) -> bool:
        """Returns whether there is more to play."""
        kernel()(*self._arrays, self._first, STEPS)
        return bool(self._memory["finished"][0] < len(self.outcomes))

    @property
    def unfinished(self) -> int:
        """How many games have been given up so far."""
        return int(self._memory["unfinished"][0])


def play_batch(
    recipe: Recipe, first: int, games: int, trace: NDArray[np.uint8] = _NO_TRACE
) -> NDArray[Any]:
    batch = Batch(recipe, first, games, trace)
    while batch.play_on():
        pass
    return batch.outcomes


def kernel() -> Callable[..., None]:
    """`play_games`, as numba compiles it, or in a browser as the site's build did."""
    home = "webassembly" if IN_BROWSER else "kernel"
    play_games: Callable[..., None] = import_module(f"warwidget.simulator.{home}").play_games
    return play_games


def is_ready() -> bool:
    """Whether the kernel is loaded, so that games start at once."""
    entry = getattr(sys.modules.get("warwidget.simulator.kernel"), "play_games", None)
    return IN_BROWSER or bool(entry and entry.signatures)


def load() -> None:
    """Load the kernel, or compile it if this is its first use. It then plays any rules."""
    play_batch(from_deal(Rules(), 0), 0, 1)
