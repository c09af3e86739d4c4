"""Strategies: functions that are handed a seat's view, and return a card of its hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from warwidget.engine.cards import Card
from warwidget.engine.checks import brief, listed, one_of, refusal
from warwidget.engine.expert import expert
from warwidget.engine.notation import TypedPile, read_pile
from warwidget.engine.seat_view import View
from warwidget.engine.strengths import strengths

Chooser = Callable[[View], object]
# How often Easy plays as Standard would.
EASY_CARE = 0.2


class StrategyError(ValueError):
    """A strategy raised, or chose no card of its hand. `view` is what it was given."""

    def __init__(self, name: str, fault: str, view: View) -> None:
        super().__init__(f"the strategy {name} {fault}. It was given {view!r}")
        self.name, self.fault, self.view = name, fault, view

    def __reduce__(self) -> tuple[type, tuple[str, str, View]]:
        return type(self), (self.name, self.fault, self.view)


class Strategy(NamedTuple):
    name: str
    function: Chooser

    def place(self, view: View, hand: Sequence[Card]) -> int:
        """Where in `hand` the card is that this chooses. The view's own list may be changed."""
        try:
            answer = self.function(view)
        except Exception as error:
            fault = f"raised {type(error).__name__}: {str(error)[:200]}".removesuffix(": ")
            view.hand = list(hand)
            raise StrategyError(self.name, fault, view) from error
        if type(answer) is Card and answer in hand:
            return hand.index(answer)
        try:
            return place_in(hand, answer)
        except (ValueError, TypeError):
            fault = f"returned {brief(answer)}, which is not a card in its hand"
            fault += " (is a return missing?)" * (answer is None)
            view.hand = list(hand)
            raise StrategyError(self.name, fault, view) from None


def place_in(hand: Sequence[Card], card: object) -> int:
    """Where a card is, as typed. Of several that fit, it is the one held longest."""
    typed: TypedPile = card if isinstance(card, str) else [card]
    cards = read_pile(typed, "the choice")
    if len(cards) != 1:
        raise ValueError(refusal("the choice", card, "one card, such as 'KH'"))
    for place, held in enumerate(hand):
        if cards[0] in (held, Card(held.rank)):
            return place
    raise ValueError(f"there is no {cards[0].full_name} in the hand, which is {listed(hand)}")


def at_random(view: View) -> Card:
    return view.hand[int(view.random.random() * len(view.hand))]


def easy(view: View) -> Card:
    return standard(view) if view.random.random() < EASY_CARE else at_random(view)


def standard(view: View) -> Card:
    """Answer with the cheapest card that wins. Open with the weakest or, in a war, the best."""
    known = strengths(view.rules)
    hand = sorted(view.hand, key=known.share.__getitem__)
    if not view.showing:
        return hand[-1 if view.war else 0]
    return next((card for card in hand if known.outcome(card, view.showing) > 0), hand[0])


BUILT_IN: dict[str, Chooser] = {
    "random": at_random,
    "easy": easy,
    "standard": standard,
    "expert": expert,
}


def checked_strategy(given: object) -> Strategy:
    if isinstance(given, Strategy):
        return given
    if callable(given):
        name = getattr(getattr(given, "func", given), "__name__", type(given).__name__)
        return Strategy(str(name).strip("<>"), given)
    allowed = f"a function of a view, or {listed(map(repr, BUILT_IN), 'or')}"
    name = one_of("a strategy", given, list(BUILT_IN), allowed=allowed)
    return Strategy(name, BUILT_IN[name])


def one_per_seat(given: object, players: int) -> list[Strategy]:
    if not isinstance(given, Sequence) or isinstance(given, str):
        raise TypeError(refusal("strategies", given, "a list with one strategy per player"))
    if len(given) != players:
        raise ValueError(f"{players} players need {players} strategies, not {len(given)}")
    return list(map(checked_strategy, given))
