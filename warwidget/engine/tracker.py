"""Expert, where won cards are played again: it tracks which cards a rival is holding back.

A card that was played lately is in a pile. One that has not come round when it should have is in
somebody's hand. A card that wins comes back, so it is played as soon as it is safe.
"""

from collections import Counter
from functools import cached_property
from math import prod

from warwidget.engine.cards import Card
from warwidget.engine.seat_view import View
from warwidget.engine.strengths import strengths

# These weights were fitted by play against random choice, Standard and habits of opening high.
# In decks' worth of cards shown since: a card is in no hand before SOON, and in one by OVERDUE.
SOON, OVERDUE = 0.2, 1.5
# One that has not been shown at all counts as shown this long before the deal.
UNSEEN = 0.35
# To lose a card that beats a share s of the deck costs 1 + PRIZE * s ** STEEP.
PRIZE, STEEP = 6.0, 4
# How sure it must be of the best card left, to start a war that it need not.
SURE = 0.5


class Tracker:
    def __init__(self, view: View) -> None:
        self._view, self._known = view, strengths(view.rules)
        self._hand = sorted(view.hand, key=self._known.share.__getitem__)

    def choice(self) -> Card:
        view, hand = self._view, self._hand
        war_ranks = view.rules.ranking.war_ranks
        if not view.showing:
            # A card that always starts a war is never beaten, and yet wins nothing.
            plain = [card for card in hand if card.rank not in war_ranks]
            if war_ranks and not view.war and view.rules.ties == "war":
                plain = plain[:-1]  # A war can come at any time, so the best card is kept for it.
            return max(plain or hand, key=self._safety if view.war else self._opening)
        outcomes = {card: self._known.outcome(card, view.showing) for card in hand}
        wins, ties = ([card for card in hand if outcomes[card] == end] for end in (1, 0))
        if wins and view.war:
            return wins[0]
        if ties and (self._worth_a_war(ties[0]) if view.rules.ties == "war" else not wins):
            return ties[0]
        return (wins or [card for card in hand if card not in ties] or hand)[0]

    def _opening(self, card: Card) -> float:
        safe = self._safety(card)
        return safe - (1 - safe) * (1 + PRIZE * self._known.share[card] ** STEEP)

    def _worth_a_war(self, tying: Card) -> bool:
        if self._view.war:
            return True  # The stakes are lost otherwise.
        rest = self._hand.copy()
        rest.remove(tying)
        return self._safety(rest[-1], ties_too=True) > SURE

    def _safety(self, card: Card, ties_too: bool = False) -> float:
        """The chance that no rival holds a card that beats this one."""
        versus = self._known.versus[self._known.level[card]]
        return prod(
            away for away, result in zip(self._away, versus, strict=True) if result < ties_too
        )

    @cached_property
    def _away(self) -> list[float]:
        """For each level, the chance that no rival's hand has a card of it."""
        view, known = self._view, self._known
        size = known.deck.total()
        hidden = known.deck - Counter(view.hand + view.showing)
        away = [1.0] * len(known.in_deck)
        latest = view.latest(int(OVERDUE * size))
        for since, card in enumerate(reversed(latest)):
            if hidden.get(card):
                hidden[card] -= 1
                away[known.level[card]] *= _in_no_hand(since / size)
        unseen = _in_no_hand(len(latest) / size + UNSEEN)
        for card, copies in hidden.items():
            away[known.level[card]] *= unseen**copies
        return away


def _in_no_hand(since: float) -> float:
    return min(max((OVERDUE - since) / (OVERDUE - SOON), 0.02), 1)
