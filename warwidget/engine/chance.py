"""Seeded chance that gives the same game on every Python."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cached_property
from random import Random
from typing import Literal, Self

from warwidget.engine.cards import Card, Pile
from warwidget.engine.checks import whole_number

Why = Literal["reshuffle", "forfeit", "pickup"]
Shuffle = Callable[[Why, int, Pile], Sequence[Card]]


def checked_seed(seed: object) -> int:
    """The seed given, or a fresh one that is short enough to copy by hand."""
    return secrets.randbelow(10**9) if seed is None else whole_number("seed", seed, 0)


class Chance:
    """Python promises a stable sequence for `Random.random` alone, so nothing else is used.

    The shuffles during play can be given instead: as `orders`, each the places that the cards
    come from, or by `ask`, whose answers are kept as orders.
    """

    def __init__(self, seed: int) -> None:
        self._cards = Random(seed)
        self._seed = seed
        self.orders: list[bytes] = []
        self.ask: Shuffle | None = None
        self._used = 0

    @cached_property
    def _lots(self) -> Random:
        """Its own stream, so that a dead heat does not change later shuffles."""
        return Random(f"lots {self._seed:x}")

    def shuffled(self, cards: Iterable[Card]) -> Pile:
        pile = list(cards)
        for last in range(len(pile) - 1, 0, -1):
            other = int(self._cards.random() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)

    def in_play(self, why: Why, seat: int, cards: Sequence[Card]) -> Pile:
        """A shuffle after the deal."""
        if self.ask and cards:
            order = _order(cards, self.ask(why, seat, tuple(cards)))
            if len(cards) > 1:
                self.orders.append(order)
        if self._used < len(self.orders) and len(cards) > 1:
            order = self.orders[self._used]
            self._used += 1
            # It will not fit if the game has since been taken another way.
            if sorted(order) == list(range(len(cards))):
                return tuple([cards[place] for place in order])
        return self.shuffled(cards)

    def draw_lots(self, seats: Sequence[int]) -> int:
        return seats[int(self._lots.random() * len(seats))]

    def copy(self) -> Self:
        twin = copy(self)
        twin._cards, twin._lots = copy(self._cards), copy(self._lots)
        return twin


def _order(before: Sequence[Card], after: Sequence[Card]) -> bytes:
    if sorted(before) != sorted(after):
        raise ValueError(f"a shuffle of {before} gave other cards: {after}")
    places: dict[Card, list[int]] = {}
    for place, card in enumerate(before):
        places.setdefault(card, []).append(place)
    return bytes(places[card].pop() for card in after)
