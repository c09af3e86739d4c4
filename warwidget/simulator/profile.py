"""A few kilobytes that describe any number of games: enough to chart them, and to compare."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.saving import MAX_BATTLES
from warwidget.simulator.records import BATTLE_LIMIT, LOOP, PLAYED_OUT, UNFINISHED
from warwidget.simulator.runs import Estimate, Runs, mean, share
from warwidget.simulator.spreads import Spread

_ENOUGH_HANDS = 20  # with fewer of a number of aces, their chance to win is mere noise


class Example(NamedTuple):
    """One of the games, which is short enough to go over."""

    number: int
    battles: int


@dataclass(frozen=True)
class Profile:
    """Endless and unfinished games have no length: they count only in `endings`, and as not won.

    endless: the share that were proved to be, by a loop.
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
    unfinished: float
    wins_by_seat: list[float]
    wins_by_aces: dict[int, float]
    examples: dict[str, Example]

    @classmethod
    def of(cls, runs: Runs) -> Self:
        ended = runs._ended
        measures = (runs.battles, runs.wars, runs.minutes())
        battles, wars, minutes = (Spread.of(values[ended], len(runs)) for values in measures)
        mean_battles, mean_wars, mean_minutes = (mean(values, ended) for values in measures)
        won = runs.winners >= 0
        kept = runs.rules.pickup == "keep"
        played_out = "Most cards, once through" if kept else "Last player with cards"
        endless, unfinished = runs._endings == LOOP, runs._endings == UNFINISHED
        endings = {
            played_out: won & (runs._endings == PLAYED_OUT),
            "Most cards at the limit": won & (runs._endings == BATTLE_LIMIT),
            "A draw": ~won & ended,
            "Loops for ever": endless,
            f"Unfinished after {runs.battles[unfinished].max(initial=0):,} battles": unfinished,
        }
        # Every seat counts, since a fixed pickup can favour one.
        dealt = np.bincount(runs.aces.ravel(), minlength=5)
        winning = np.bincount(runs.aces[won, runs.winners[won]], minlength=len(dealt))
        enough = min(_ENOUGH_HANDS, dealt.max())
        return cls(
            len(runs),
            *(battles, wars, minutes, mean_battles, mean_wars, mean_minutes),
            {name: share(hits).value for name, hits in endings.items() if hits.any()},
            share(endless).value,
            share(unfinished).value,
            [share(runs.winners == seat).value for seat in range(runs.rules.players)],
            {aces: float(winning[aces] / n) for aces, n in enumerate(dealt) if n >= enough},
            _examples(runs, ended) if runs._recipe else {},
        )


def _examples(runs: Runs, ended: NDArray[np.bool_]) -> dict[str, Example]:
    short = runs.battles <= MAX_BATTLES
    wanted = {
        "longest": (ended, np.argmax),
        "shortest": (ended, np.argmin),
        "looping": (runs._endings == LOOP, np.argmin),
    }
    examples = {}
    for name, (among, best) in wanted.items():
        if len(numbers := np.flatnonzero(among & short)):
            number = int(numbers[best(runs.battles[numbers])])
            examples[name] = Example(number, int(runs.battles[number]))
    return examples
