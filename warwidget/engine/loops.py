"""Noticing a game that repeats, in constant memory, and going round it without playing."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeVar

from warwidget.engine.board import Board, Position
from warwidget.engine.cards import Card
from warwidget.engine.functions import ScoreTable, WinsTable
from warwidget.engine.ranking import examples, scoring_of, unlike
from warwidget.engine.ranks import ranks_in
from warwidget.engine.rules import Rules
from warwidget.engine.wars import war_length

T = TypeVar("T")


def kinds(rules: Rules, cards: Iterable[Card]) -> dict[Card, int]:
    """A number for each card of a game, shared by those that the rules cannot tell apart."""
    held = frozenset(cards)
    by_function = isinstance(rules.wins, WinsTable) and not rules.tie_gap
    worth = _worth(rules.score, rules.wins if by_function else None, held)
    upset = {rank for pair in rules.ranking.upsets for rank in pair}

    def marks(card: Card) -> Hashable:
        return (
            worth[card],
            rules.war_size == "rank" and war_length(card),
            ("high-first" in rules.pickups or card.rank in upset) and card.rank,
            card.rank in rules.ranking.war_ranks,
            card.rank in ranks_in(rules.underdog),
        )

    return _numbered({card: marks(card) for card in sorted(held)})


# This is the costly part, so it is given only what it depends on: rules may change at every battle.
@lru_cache(maxsize=32)
def _worth(
    score: str | ScoreTable, wins: WinsTable | None, held: frozenset[Card]
) -> dict[Card, int]:
    """A number for each card, shared by those that score alike beside any others."""
    scoring = scoring_of(score)
    scores, cards = examples(scoring, held), unlike(scoring, held)
    # A function may treat different scores alike.
    strength = _numbered(
        {
            a: tuple((wins.beats(a, b), wins.beats(b, a)) for b in scores) if wins else a
            for a in scores
        }
    )
    beside, places = list(product(cards, repeat=scoring.turned_up - 1)), range(scoring.turned_up)

    def in_any_company(card: Card) -> Hashable:
        hands = ((*others[:n], card, *others[n:]) for others in beside for n in places)
        return tuple([strength[scoring.worth(*hand)] for hand in hands])

    worth = _numbered({scoring.likeness(card): in_any_company(card) for card in cards})
    return {card: worth[scoring.likeness(card)] for card in held}


def _numbered(marks: Mapping[T, Hashable]) -> dict[T, int]:
    numbers: dict[Hashable, int] = {}
    return {thing: numbers.setdefault(mark, len(numbers)) for thing, mark in marks.items()}


def likeness(cards: Board | Position, kind: Mapping[Card, int]) -> list[bytes]:
    """The same for two positions that the rules cannot tell apart."""
    table = ([laid.card for laid in lane] for lane in cards.table)
    piles = (*cards.hands, *cards.stacks, *cards.won, *table)
    remembered = bytes([cards.opener, *(cards.streak or ())])
    return [*(bytes(map(kind.__getitem__, pile)) for pile in piles), remembered]


class LoopWatch:
    """Brent's method: remember one position, and move the mark after 1, 2, 4, ... battles."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = cards
        self._mark: Position | None = None
        self._counts: tuple[int, ...] = ()
        # Worked out only when they are needed, as a change of rules starts a new watch.
        self._kinds: dict[Card, int] = {}
        self._wanted: list[bytes] = []
        self._patience = 1
        self._left = 1

    def lap(self, board: Board) -> int:
        """Called after each battle: how many battles the loop takes, or 0 if none is seen yet."""
        counts = board.counts()
        if self._mark and counts == self._counts:
            self._kinds = self._kinds or kinds(board.rules, self._cards)
            self._wanted = self._wanted or likeness(self._mark, self._kinds)
            if likeness(board, self._kinds) == self._wanted:
                return board.battles - self._mark.battles
        self._left -= 1
        if not self._left:
            self._mark, self._counts, self._wanted = board.position(), counts, []
            self._left = self._patience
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
