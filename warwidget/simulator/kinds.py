"""The engine's ranking as tables over the kinds of card, so that a new rule needs no compiling."""

from collections.abc import Collection
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from warwidget.engine import loops
from warwidget.engine.cards import Card
from warwidget.engine.named_rankings import Score
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.ranking import Ranking
from warwidget.engine.rules import Rules
from warwidget.engine.wars import war_length
from warwidget.simulator.records import COLUMN_WINS, KINDS, ROW_WINS


class Kinds:
    """The kinds of these cards under these rules, numbered from the weakest up.

    of: each card's kind.
    duels: which of two scores wins. Where one card is turned up, its kind serves as its score.
    fields: the rest of the tables, by their names in SETUP.
    """

    def __init__(self, rules: Rules, cards: Collection[Card]) -> None:
        ranking = rules.ranking
        ranking.check(cards)
        alike = loops.kinds(rules, cards)
        examples = list({alike[card]: card for card in sorted(cards)}.values())
        rows = {score: row for row, score in enumerate(ranking.scores(examples))}
        beats = _beats(ranking, list(rows))
        examples.sort(key=lambda card: int(beats[rows[ranking.score([card])]].sum()))
        kinds = dict(zip(_numbers(rules, examples), examples, strict=True))

        numbers = {alike[card]: kind for kind, card in kinds.items()}
        self.of = {card: numbers[alike[card]] for card in cards}
        scores, ranks, wars = np.zeros((KINDS, KINDS), int), [0] * KINDS, [0] * KINDS
        for kind, card in kinds.items():
            ranks[kind], wars[kind] = card.rank, war_length(card)
            hands = ([beside, card][-ranking.turned_up :] for beside in examples)
            scores[list(kinds), kind] = [rows[ranking.score(hand)] for hand in hands]
        is_ladder = False
        if kinds and ranking.turned_up == 1:
            beats = beats[np.ix_(scores.diagonal(), scores.diagonal())]
            in_play = np.ix_(list(kinds), list(kinds))
            is_ladder = np.array_equal(beats[in_play], np.tri(len(kinds), k=-1))
        self.duels = np.ascontiguousarray(ROW_WINS * beats + COLUMN_WINS * beats.T, np.uint8)
        self.fields = {
            "kinds": max(kinds, default=0) + 1,
            "highest_kind_wins": is_ladder,
            "scores": scores,
            "kinds_are_ranks": all(kind == card.rank for kind, card in kinds.items()),
            "ranks": ranks,
            "war_cards": wars,
        }


def _beats(ranking: Ranking, scores: list[Score]) -> NDArray[np.uint8]:
    """1 where the row's score beats the column's. A ladder may have too many to ask about."""
    size = len(scores)
    if not ranking.direction:
        asked = [a != b and ranking.beats(a, b) for a in scores for b in scores]
        return np.array(asked, np.uint8).reshape(size, size)
    beats = np.tri(size, k=-1, dtype=np.uint8)[:: ranking.direction, :: ranking.direction]
    if ranking.upset and len(set(ranking.upset).intersection(scores)) == 2:
        lowest, highest = map(scores.index, ranking.upset)
        beats[lowest, highest], beats[highest, lowest] = 1, 0
    return beats


def _numbers(rules: Rules, examples: list[Card]) -> list[int]:
    """The battle at which a loop is noticed depends on these, and is part of what a seed means."""
    ranks = [card.rank for card in examples]
    if rules.pickup in FIXED_PICKUPS and all(low < high for low, high in pairwise(ranks)):
        return ranks
    return list(range(len(examples)))
