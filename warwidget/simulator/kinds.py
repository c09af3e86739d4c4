"""The engine's ranking as tables over the kinds of card, so that a new rule needs no compiling."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import pairwise, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine import loops
from warwidget.engine.cards import Card
from warwidget.engine.named_rankings import Score
from warwidget.engine.ranking import Ranking
from warwidget.engine.ranks import ranks_in
from warwidget.engine.rules import Rules
from warwidget.engine.wars import war_length
from warwidget.simulator import records
from warwidget.simulator.records import BY_DUEL, BY_KIND, BY_NUMBER, COLUMN_WINS, DUELISTS, ROW_WINS


class Kinds:
    """The kinds of these cards under these rules, numbered from the weakest up.

    of: each card's kind.
    flips: what the kernel needs to know of each way to turn cards up: see records.py.
    fields: the rest of the tables, by their names in RECIPE.
    """

    def __init__(self, rules: Rules, cards: frozenset[Card]) -> None:
        ranking = rules.ranking
        ranking.check(cards)
        alike = loops.kinds(rules, cards)
        examples = list({alike[card]: card for card in sorted(cards)}.values())
        scores = ranking.scores(examples)
        merits = _merits(ranking, scores)
        examples.sort(key=lambda card: merits[ranking.score([card])])
        kinds = dict(zip(_numbers(rules, examples), examples, strict=True))
        numbers = {alike[card]: kind for kind, card in kinds.items()}
        self.of = {card: numbers[alike[card]] for card in cards}

        # A number that is no card's kind is filled in with any card.
        shown = [kinds.get(kind, examples[0]) for kind in range(max(kinds, default=-1) + 1)]
        self.flips = _flips(ranking, shown, scores)
        underdogs = [card.rank in ranks_in(rules.underdog) for card in shown]
        self.fields = {
            **_comparing(ranking, shown, list(kinds), scores),
            "kinds": max(len(shown), 1),
            "has_gap": ranking.tie_gap > 0,
            "has_war_cards": self.flips[records.STARTS_WAR].any(),
            "has_underdogs": any(underdogs),
            "underdogs": underdogs,
            "kinds_are_ranks": all(kind == card.rank for kind, card in kinds.items()),
            "ranks": [card.rank for card in shown],
        }


# The meter asks after every battle, and a function of three cards has 148,877 answers.
kinds_of = lru_cache(maxsize=8)(Kinds)


def _merits(ranking: Ranking, scores: Sequence[Score]) -> dict[Score, int]:
    """How many of the others each beats. A ladder may have too many scores to ask about."""
    if not ranking.direction:
        return {a: sum(a != b and ranking.beats(a, b) for b in scores) for a in scores}
    merits = {score: rung for rung, score in enumerate(scores[:: ranking.direction])}
    if wrapped := _wrapped(ranking, scores):
        merits[wrapped[0]] += 1
        merits[wrapped[1]] -= 1
    return merits


def _wrapped(ranking: Ranking, scores: Sequence[Score]) -> Sequence[Score]:
    """The worst score and the best, if the one beats the other and both can come up."""
    return ranking.wrapped if ranking.wrapped and all(s in scores for s in ranking.wrapped) else ()


def _numbers(rules: Rules, examples: list[Card]) -> list[int]:
    """The battle at which a loop is noticed depends on these, and is part of what a seed means."""
    ranks = [card.rank for card in examples]
    if rules.fixed_pickup and all(low < high for low, high in pairwise(ranks)):
        return ranks
    return list(range(len(examples)))


def _flips(ranking: Ranking, shown: Sequence[Card], scores: Sequence[Score]) -> NDArray[np.int32]:
    def most(of_each_kind: list[int]) -> NDArray[Any]:
        each: NDArray[Any] = np.array(of_each_kind, int)
        return reduce(np.maximum.outer, [each] * ranking.turned_up).ravel()

    level = {score: place for place, score in enumerate(scores)}
    turned = product(shown, repeat=ranking.turned_up)
    levels = np.array([level[ranking.score(cards)] for cards in turned], int)
    flips = np.zeros((records.FLIP_ROWS, len(levels)), np.int32)
    flips[records.LEVEL] = levels
    flips[records.STRENGTH] = levels * (ranking.direction or 1)
    if ranking.tie_gap:
        lowest = [_lowest_near(ranking, scores, place) for place in range(len(scores))]
        flips[records.LOWEST_NEAR] = np.array(lowest, int)[levels]
    flips[records.STARTS_WAR] = most([card.rank in ranking.war_ranks for card in shown])
    flips[records.FULL_WAR] = most(list(map(war_length, shown)))
    return flips


def _lowest_near(ranking: Ranking, scores: Sequence[Score], level: int) -> int:
    return bisect_left(scores, True, hi=level, key=lambda low: ranking.near(low, scores[level]))


def _comparing(
    ranking: Ranking, shown: Sequence[Card], in_play: list[int], scores: Sequence[Score]
) -> dict[str, Any]:
    """Where one card is turned up, its kind serves as its strength."""
    beats = np.zeros((DUELISTS, DUELISTS), np.uint8)
    if ranking.turned_up == 1:
        for a, b in product(in_play, repeat=2):
            beats[a, b] = a != b and ranking.hand_beats([shown[a]], [shown[b]])
        if np.array_equal(beats[np.ix_(in_play, in_play)], np.tri(len(in_play), k=-1)):
            return {"comparing": BY_KIND}
    elif ranking.direction:
        wrapped = [scores.index(s) * ranking.direction for s in _wrapped(ranking, scores)]
        return {"comparing": BY_NUMBER, "wrapped": wrapped}
    else:
        for a, b in product(range(len(scores)), repeat=2):
            beats[a, b] = a != b and ranking.beats(scores[a], scores[b])
    return {"comparing": BY_DUEL, "duels": ROW_WINS * beats + COLUMN_WINS * beats.T}
