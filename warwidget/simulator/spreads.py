"""How a measure is spread over games, and the curves that show it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
_BINS = 40
_SHOWN = 0.99  # a chart leaves out the longest games, which would squash all the rest


class Spread(NamedTuple):
    """The values that occur, in order, and the share of all games that are at or below each."""

    values: Floats
    up_to: Floats

    @classmethod
    def of(cls, values: NDArray[Any], games: int) -> Self:
        distinct, counts = np.unique(values, return_counts=True)
        return cls(distinct.astype(float), counts.cumsum() / games)

    def at_most(self, limits: Floats) -> Floats:
        return np.append(0.0, self.up_to)[np.searchsorted(self.values, limits, side="right")]

    def quantile(self, part: float) -> float:
        """Among the games that end; 0 if none does."""
        if not len(self.values):
            return 0.0
        return float(self.values[np.searchsorted(self.up_to, part * self.up_to[-1])])


def histograms(
    spreads: Sequence[Spread], first: int, games: int
) -> tuple[Floats, list[Floats], int]:
    """Shares of whole numbers from `first` up, in common bins: edges, shares and the bin width."""
    reach = int(_reach(spreads)) - first + 1
    width = _round_up(reach / min(_BINS, 2 * games**0.5))  # few games make few bins
    below = first - 1 + width * np.arange(max(1, -(-reach // width)) + 1, dtype=float)
    return below + 0.5, [np.diff(spread.at_most(below)) for spread in spreads], width


def cumulative(spreads: Sequence[Spread]) -> tuple[Floats, list[Floats]]:
    limits = np.linspace(0, _reach(spreads) * 1.05 or 1, 160)
    return limits, [spread.at_most(limits) for spread in spreads]


def _reach(spreads: Sequence[Spread]) -> float:
    return max((spread.quantile(_SHOWN) for spread in spreads), default=0.0)


def _round_up(number: float) -> int:
    """To 1, 2, 5, 10, 20, ..."""
    power = 10 ** (len(str(int(number))) - 1)
    return int(next(step * power for step in (1, 2, 5, 10) if step * power >= number))
