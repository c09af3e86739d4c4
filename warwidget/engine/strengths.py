"""How strong each card is under some rules, worked out once for the computer's use."""

from collections.abc import Sequence
from functools import lru_cache

from warwidget.engine.cards import ALL_CARDS, Card, Pile
from warwidget.engine.deal import deck_cards
from warwidget.engine.named_rankings import Score
from warwidget.engine.rules import Rules


class Strengths:
    """Cards with one score have one `level`. Levels run from the weakest to the strongest.

    `versus[a][b]` is 1 if level `a` beats `b`, -1 if it loses, and 0 if they tie. `in_deck` counts
    the cards of each level, and a card's `share` is how much of the deck it beats, from 0 to 1.
    """

    def __init__(self, rules: Rules) -> None:
        ranking, deck = rules.ranking, deck_cards(rules)
        scores = {card: s for card in ALL_CARDS if (s := ranking.score([card])) is not None}

        def merit(a: Score) -> float:
            return sum(1 + ranking.beats(a, scores[c]) - ranking.beats(scores[c], a) for c in deck)

        merits = {score: merit(score) / (2 * len(deck)) for score in set(scores.values())}
        order = sorted(merits, key=lambda score: (merits[score], score * ranking.direction))
        self.level = {card: order.index(score) for card, score in scores.items()}
        self.share = {card: merits[score] for card, score in scores.items()}
        self.versus = [[ranking.beats(a, b) - ranking.beats(b, a) for b in order] for a in order]
        self.beaten_by = [[int(result < 0) for result in row] for row in self.versus]
        self.tied_with = [[int(result == 0) for result in row] for row in self.versus]
        self.in_deck = [sum(scores[card] == score for card in deck) for score in order]
        self._ranking = ranking

    def outcome(self, card: Card, showing: Sequence[Card]) -> int:
        """Beside the cards showing: 1 if this one leads alone, 0 if it shares the lead, else -1."""
        if len(showing) == 1:
            return self.versus[self.level[card]][self.level[showing[0]]]
        cards: Pile = (card, *showing)
        leaders = self._ranking.leaders(list(enumerate(cards)))
        return -1 if 0 not in leaders else int(len(leaders) == 1)


strengths = lru_cache(maxsize=16)(Strengths)
