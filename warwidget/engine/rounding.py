"""Scores that differ only by rounding error are one score: 0.2 + 0.4 ties with 0.3 + 0.3."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from numbers import Rational

from warwidget.engine.named_rankings import Score

# As a share of a number: some hundreds of roundings of a float, and a few of NumPy's short ones.
SLACK, SHORT_FLOAT_SLACK = 1e-13, 1e-6
# Every fraction that three cards' values make has a smaller denominator.
SIMPLE = 10_000


def slack_of(answer: object, score: Score) -> float:
    """How far rounding may have moved this answer of a function, as a share of it."""
    if isinstance(answer, Decimal):
        return SLACK * (len(answer.as_tuple().digits) > 20)
    if isinstance(answer, Rational) or (isinstance(score, int) and _size(score) < 2**53):
        return 0
    return SHORT_FLOAT_SLACK if getattr(answer, "itemsize", 8) < 8 else SLACK


def tidied(slacks: Mapping[Score, float]) -> dict[Score, Score]:
    """For each score, given with its slack, the one that stands for all that it equals."""
    tidy: dict[Score, Score] = dict.fromkeys(_left_of_zero(slacks), 0)
    runs: list[list[Score]] = []
    for score in sorted(slacks.keys() - tidy.keys()):
        if runs and _joins(runs[-1], score, slacks):
            runs[-1].append(score)
        else:
            runs.append([score])
    for run in runs:
        best = min(run, key=slacks.__getitem__)
        tidy |= dict.fromkeys(run, _simplest(best, slacks[best]))
    return tidy


def simple_fraction(score: Score) -> Fraction:
    return Fraction(score).limit_denominator(SIMPLE)


def within(a: Score, b: Score, gap: int) -> bool:
    """Whether two scores are at most `gap` apart, as 1.1 and 0.1 are at most 1 apart."""
    rounded = isinstance(a, float) or isinstance(b, float)
    most = gap + SLACK * max(_size(a), _size(b)) if rounded else gap
    return -most <= a - b <= most


def _joins(run: list[Score], score: Score, slacks: Mapping[Score, float]) -> bool:
    if not slacks[score] and not all(map(slacks.__getitem__, run)):
        return False  # Two exact numbers are never one.
    return score - run[0] <= max(slacks[score], slacks[run[0]]) * _size(score)


def _simplest(score: Score, slack: float) -> Score:
    if not slack or _size((simple := simple_fraction(score)) - score) > slack * _size(score):
        return score
    if simple.denominator == 1:
        return simple.numerator
    return float(simple) if isinstance(score, float) else simple


def _left_of_zero(slacks: Mapping[Score, float]) -> list[Score]:
    """What is left of 0.1 + 0.2 - 0.3: tiny, and far below the smallest score that is meant."""
    by_size = sorted(filter(None, slacks), key=_size)
    for count, (score, larger) in enumerate(pairwise(by_size), 1):
        if _size(score) > slacks[score]:
            break
        if _size(score) < 1000 * slacks[score] * _size(larger):
            return by_size[:count]
    return []


def _size(score: Score) -> float:
    return abs(float(score))
