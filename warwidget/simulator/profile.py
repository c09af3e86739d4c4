"""A few kilobytes that describe any number of games: enough to chart them, and to compare."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.saving import MAX_BATTLES
from warwidget.simulator.records import BATTLE_LIMIT, LOOP, PLAYED_OUT
from warwidget.simulator.runs import Estimate, Runs, mean, share
from warwidget.simulator.sketches import GIVE_UP

Floats = NDArray[np.float64]
_BINS = 40
_ENOUGH_HANDS = 20  # with fewer of a number of aces, their chance to win is mere noise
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


class Example(NamedTuple):
    """One of the games, which is short enough to go over."""

    number: int
    battles: int


@dataclass(frozen=True)
class Profile:
    """Endless games have no length, so they count in `endings` and among the games not won, only.

    examples: the "longest", the "shortest" and a "looping" game, where the kernel played any.
    """

    games: int
    battles: Spread
    wars: Spread
    minutes: Spread
    mean_battles: Estimate
    mean_wars: Estimate
    mean_minutes: Estimate
    endings: dict[str, float]
    endless: float
    wins_by_seat: list[float]
    wins_by_aces: dict[int, float]
    examples: dict[str, Example]

    @classmethod
    def of(cls, runs: Runs) -> Self:
        ended = runs._endings != LOOP
        measures = (runs.battles, runs.wars, runs.minutes())
        battles, wars, minutes = (Spread.of(values[ended], len(runs)) for values in measures)
        mean_battles, mean_wars, mean_minutes = (mean(values, ended) for values in measures)
        won = runs.winners >= 0
        kept, shuffled = runs.rules.pickup == "keep", runs.rules.pickup not in FIXED_PICKUPS
        played_out = "Most cards, once through" if kept else "Last player with cards"
        endless = f"Not over after {GIVE_UP:,} battles" if shuffled else "Loops for ever"
        endings = {
            played_out: won & (runs._endings == PLAYED_OUT),
            "Most cards at the limit": won & (runs._endings == BATTLE_LIMIT),
            "A draw": ~won & ended,
            endless: ~ended,
        }
        # Every seat counts, since a fixed pickup can favour one.
        dealt = np.bincount(runs.aces.ravel(), minlength=5)
        winning = np.bincount(runs.aces[won, runs.winners[won]], minlength=len(dealt))
        enough = min(_ENOUGH_HANDS, dealt.max())
        return cls(
            len(runs),
            *(battles, wars, minutes, mean_battles, mean_wars, mean_minutes),
            {name: share(hits).value for name, hits in endings.items() if hits.any()},
            share(~ended).value,
            [share(runs.winners == seat).value for seat in range(runs.rules.players)],
            {aces: float(winning[aces] / n) for aces, n in enumerate(dealt) if n >= enough},
            _examples(runs, ended) if runs._setup else {},
        )


def _examples(runs: Runs, ended: NDArray[np.bool_]) -> dict[str, Example]:
    short = runs.battles <= MAX_BATTLES
    wanted = {
        "longest": (ended, np.argmax),
        "shortest": (ended, np.argmin),
        "looping": (~ended, np.argmin),
    }
    examples = {}
    for name, (among, best) in wanted.items():
        if len(numbers := np.flatnonzero(among & short)):
            number = int(numbers[best(runs.battles[numbers])])
            examples[name] = Example(number, int(runs.battles[number]))
    return examples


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
