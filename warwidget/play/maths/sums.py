"""Facts that are two numbers and a sign, as homework sets them and a grid shows them."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from warwidget.engine.cards import ACE, JOKER, Card
from warwidget.engine.ranking import scoring_of
from warwidget.engine.rules import Rules
from warwidget.play.maths.facts import Fact, practice_rules

Pair = tuple[int, int]


class Operation(NamedTuple):
    """`name` is for a menu. In a `signed` one, a red card is a negative number."""

    name: str
    sign: str
    signed: bool = False


# By the rule `score`.
OPERATIONS = {
    "sum": Operation("Sums", "+"),
    "difference": Operation("Differences", "−"),
    "product": Operation("Products", "×"),
    "fraction": Operation("Fractions", "/"),
    "signed-sum": Operation("Negative numbers", "+", signed=True),
    "signed-product": Operation("Negative products", "×", signed=True),
}


def card_of(number: int, suits: str = "SH") -> Card:
    """In the first of `suits` or, if it is negative, the second."""
    if not number:
        return Card(JOKER)
    return Card(ACE if abs(number) == 1 else abs(number), suits[number < 0])


@lru_cache(maxsize=4096)
def sum_fact(score: str, a: int, b: int) -> Fact:
    return Fact(_rules(score), "score", ((card_of(a), card_of(b)),))


def pair_in(fact: Fact) -> Pair | None:
    """Its two numbers, lower first, if it is a sum."""
    counts = scoring_of(fact.rules.score).counts
    if fact.kind != "score" or fact.rules.score not in OPERATIONS or not counts:
        return None
    numbers = sorted(map(counts, fact.hands[0]))
    return numbers[0], numbers[-1]


def with_signs(score: str, numbers: Iterable[int]) -> list[int]:
    signs = (1, -1) if OPERATIONS[score].signed else (1,)
    return [sign * number for number in numbers for sign in signs]


def pairs(score: str, tables: Collection[int], up_to: int) -> list[Pair]:
    """One for each fact, with the table's number first."""
    others = with_signs(score, range(1, up_to + 1))
    each: dict[frozenset[int], Pair] = {}
    for table in with_signs(score, tables):
        for other in others:
            each.setdefault(frozenset((table, other)), (table, other))
    return list(each.values())


@lru_cache
def _rules(score: str) -> Rules:
    return practice_rules(Rules(score=score))
