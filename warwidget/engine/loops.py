"""Noticing a game that repeats, in constant memory, and going round it without playing."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from warwidget.engine.board import Board, Position
from warwidget.engine.cards import Card
from warwidget.engine.rules import Rules
from warwidget.engine.wars import war_length

T = TypeVar("T")


def kinds(rules: Rules, cards: Iterable[Card]) -> dict[Card, int]:
    """A number for each card of a game, shared by those that the rules cannot tell apart."""
    return dict(_kinds(rules, frozenset(cards)))


@lru_cache(maxsize=32)
def _kinds(rules: Rules, held: frozenset[Card]) -> dict[Card, int]:
    ranking, cards = rules.ranking, sorted(held)
    scores = ranking.scores(cards)
    # A function may treat different scores alike.
    strength = _numbered(
        {
            a: a
            if ranking.direction
            else tuple((ranking.beats(a, b), ranking.beats(b, a)) for b in scores)
            for a in scores
        }
    )

    def marks(card: Card) -> Hashable:
        hands: list[tuple[Card, ...]] = [(card,)]
        if ranking.turned_up == 2:
            hands += [hand for other in cards for hand in ((card, other), (other, card))]
        return (
            tuple(strength[ranking.score(hand)] for hand in hands),
            rules.war_size == "rank" and war_length(card),
            rules.pickup == "high-first" and card.rank,
        )

    return _numbered({card: marks(card) for card in cards})


def _numbered(marks: Mapping[T, Hashable]) -> dict[T, int]:
    numbers: dict[Hashable, int] = {}
    return {thing: numbers.setdefault(mark, len(numbers)) for thing, mark in marks.items()}


def likeness(cards: Board | Position, kind: Mapping[Card, int]) -> list[bytes]:
    """The same for two positions that the rules cannot tell apart."""
    table = ([laid.card for laid in lane] for lane in cards.table)
    piles = (*cards.hands, *cards.stacks, *cards.won, *table)
    return [*(bytes(map(kind.__getitem__, pile)) for pile in piles), bytes([cards.opener])]


class LoopWatch:
    """Brent's method: remember one position, and move the mark after 1, 2, 4, ... battles."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = cards
        self._kinds: dict[Card, int] = {}
        self._mark: list[bytes] | None = None
        self._counts: tuple[int, ...] = ()
        self._marked_at = 0
        self._patience = 1
        self._left = 1

    def lap(self, board: Board) -> int:
        """Called after each battle: how many battles the loop takes, or 0 if none is seen yet."""
        self._kinds = self._kinds or kinds(board.rules, self._cards)
        counts = board.counts()
        if counts == self._counts and likeness(board, self._kinds) == self._mark:
            return board.battles - self._marked_at
        self._left -= 1
        if not self._left:
            self._mark, self._counts = likeness(board, self._kinds), counts
            self._marked_at, self._left = board.battles, self._patience
            self._patience *= 2
        return 0


def after_laps(cards: Sequence[Card], sources: Sequence[int], laps: int) -> list[Card]:
    """Where these cards are after many laps, if one brings place `sources[n]`'s to place `n`."""
    moved = []
    for place in range(len(cards)):
        cycle = [place]
        while sources[cycle[-1]] != place:
            cycle.append(sources[cycle[-1]])
        moved.append(cards[cycle[laps % len(cycle)]])
    return moved
