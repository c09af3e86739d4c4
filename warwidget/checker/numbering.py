"""How an assignment writes its cards."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from warwidget.checker.referee import deck_of, suits_matter
from warwidget.engine.cards import ACE, JOKER, Card
from warwidget.engine.checks import is_truth_value, listed, refusal
from warwidget.engine.rules import Rules

ALLOWED = (
    "2, 1 or 0 (the number of the lowest card), 'text' (as 'Q'), 'suited' (as 'QH'), "
    "or a list of your own for the ranks from 2 to ace"
)
_RANKS = range(2, JOKER + 1)


class Numbering:
    """`cards` is as for `check`."""

    def __init__(self, cards: object, rules: Rules) -> None:
        deck = deck_of(rules)
        kind = cards.strip().casefold() if isinstance(cards, str) else None
        if kind == "suited":
            self._labels: dict[Card, Any] = {card: repr(card) for card in deck}
        else:
            labels = _labels(kind if kind == "text" else cards, rules)
            if suits_matter(rules):
                raise ValueError(
                    f"under {rules!r} suits matter, and cards={cards!r} has none: "
                    "give cards='suited', for cards such as 'QH'"
                )
            if JOKER not in labels and Card(JOKER) in deck:
                raise ValueError("this deck has jokers: add a 14th entry to cards, for the joker")
            self._labels = {card: labels[card.rank] for card in deck}
        self._cards = {label: card for card, label in self._labels.items()}

    def written(self, pile: Sequence[Card]) -> list[Any]:
        return [self._labels[card] for card in pile]

    def key(self, cards: Iterable[Card]) -> str:
        """What those of these cards are that do not speak for themselves, or ""."""
        odd = [
            f"{label!r} is the {card.name}"
            for card in sorted(set(cards))
            if str(label := self._labels[card]) not in (card.symbol, repr(card))
        ]
        some = odd if len(odd) < 6 else [*odd[:2], odd[-1]]
        return f"In these lists, {listed(some)}." if odd else ""

    def read(self, label: object) -> Card | None:
        try:
            return self._cards.get(label)
        except TypeError:
            return None


def _labels(cards: object, rules: Rules) -> dict[int, Any]:
    if isinstance(cards, str) and cards == "text":
        return {rank: Card(rank).symbol for rank in _RANKS}
    if isinstance(cards, int) and not is_truth_value(cards):
        if cards not in (0, 1, 2):
            raise ValueError(refusal("cards", cards, ALLOWED))
        low_ace = rules.score == "ace-low" and cards != 2
        order = [ACE, *range(2, ACE), JOKER] if low_ace else _RANKS
        return {rank: number for number, rank in enumerate(order, cards)}
    if not isinstance(cards, Sequence):
        raise TypeError(refusal("cards", cards, ALLOWED))
    own = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    own = own[0] if isinstance(cards, str) and len(own) == 1 else own
    usable = len(own) in (13, 14) and all(isinstance(label, Hashable) for label in own)
    if not usable or len(set(own)) < len(own):
        raise ValueError(refusal("cards", cards, f"{ALLOWED}, which has 13 different entries"))
    return dict(zip(_RANKS, own, strict=False))
