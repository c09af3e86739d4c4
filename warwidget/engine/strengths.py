"""How strong each card is under some rules, worked out once for the computer's use."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from warwidget.engine.cards import ALL_CARDS, Card
from warwidget.engine.deal import deck_cards
from warwidget.engine.rules import Rules


class Strengths:
    """Cards that fare alike have one `level`. Levels run from the weakest to the strongest.

    `versus[a][b]` is 1 if level `a` beats `b`, -1 if it loses, and 0 if they tie. `in_deck` counts
    the cards of each level, and a card's `share` is how much of the deck it beats, from 0 to 1.
    """

    def __init__(self, rules: Rules) -> None:
        self._ranking = ranking = rules.ranking
        # Upsets go with named scores alone, and those tell the ranks apart already.
        marks = {
            card: (score, card.rank in ranking.war_ranks)
            for card in ALL_CARDS
            if (score := ranking.score([card])) is not None
        }
        example = {mark: card for card, mark in marks.items()}
        self.deck = Counter(deck_cards(rules))
        copies = Counter(marks[card] for card in self.deck.elements())
        versus = {a: {b: self._among(example[a], example[b]) for b in example} for a in example}
        merits = {
            a: sum((1 + versus[a][b]) * copies[b] for b in copies) / (2 * copies.total())
            for a in example
        }
        order = sorted(example, key=lambda mark: (merits[mark], mark[0] * ranking.direction))
        self.level = {card: order.index(mark) for card, mark in marks.items()}
        self.share = {card: merits[mark] for card, mark in marks.items()}
        self.versus = [[versus[a][b] for b in order] for a in order]
        self.beaten_by = [[int(result < 0) for result in row] for row in self.versus]
        self.tied_with = [[int(result == 0) for result in row] for row in self.versus]
        self.in_deck = [copies[mark] for mark in order]

    def outcome(self, card: Card, showing: Sequence[Card]) -> int:
        """Beside the cards showing: 1 if this one leads alone, 0 if it shares the lead, else -1."""
        if len(showing) == 1:
            return self.versus[self.level[card]][self.level[showing[0]]]
        return self._among(card, *showing)

    def _among(self, *cards: Card) -> int:
        """The outcome for the first of these."""
        leaders = self._ranking.leaders(list(enumerate(cards)))
        return -1 if 0 not in leaders else int(len(leaders) == 1)


strengths = lru_cache(maxsize=16)(Strengths)
