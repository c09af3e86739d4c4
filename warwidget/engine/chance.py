"""Seeded chance that gives the same game on every Python."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random

from warwidget.engine.cards import Card, Pile
from warwidget.engine.checks import whole_number


def checked_seed(seed: object) -> int:
    """The seed given, or a fresh one that is short enough to copy by hand."""
    return secrets.randbelow(10**9) if seed is None else whole_number("seed", seed, 0)


class Chance:
    """Python promises a stable sequence for `Random.random` alone, so nothing else is used."""

    def __init__(self, seed: int) -> None:
        self._cards = Random(seed)
        # Its own stream, so that a dead heat does not change later shuffles.
        self._lots = Random(f"lots {seed:x}")

    def shuffled(self, cards: Iterable[Card]) -> Pile:
        pile = list(cards)
        for last in range(len(pile) - 1, 0, -1):
            other = int(self._cards.random() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)

    def draw_lots(self, seats: Sequence[int]) -> int:
        return seats[int(self._lots.random() * len(seats))]
