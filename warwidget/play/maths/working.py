"""The working of a question: a few sentences, and a picture that teaches them."""

from collections.abc import Callable
from fractions import Fraction
from itertools import permutations
from math import lcm
from typing import NamedTuple

from warwidget.engine.cards import Card, Pile
from warwidget.engine.checks import counted, listed
from warwidget.engine.named_rankings import digit
from warwidget.engine.ranking import scoring_of
from warwidget.engine.rules import Rules
from warwidget.play.maths.numbers import as_typed
from warwidget.play.maths.questions import PLACE_VALUE, Question, both, unworked
from warwidget.play.narration import Voice
from warwidget.view.diagrams import (
    PLACES,
    Bar,
    Bars,
    Blocks,
    Columns,
    Diagram,
    Dots,
    Mark,
    NumberLine,
    Pips,
    Row,
    Rows,
)

# Past this, rows of pips are too long to compare, and common denominators too large to help.
MOST_PIPS, MOST_PARTS = 20, 60


class Working(NamedTuple):
    words: str
    picture: Diagram


def working(question: Question, voice: Voice) -> Working:
    if question.kind == "score":
        return score_working(question.rules, question.hands[0])
    return Working(_winner_words(question, voice), _comparison(question))


def worked(rules: Rules, hand: Pile) -> str:
    """'7 × 8 = 56', or '7♥ is worth 27'."""
    ranking = rules.ranking
    if ranking.arithmetic:
        return ranking.working(hand)
    cards = listed(card.sign for card in hand)
    return f"{cards} {'are' if hand[1:] else 'is'} worth {written_score(rules, hand)}"


def written_score(rules: Rules, hand: Pile) -> str:
    """As the table writes it, unless that is rounded and so would not be a right answer."""
    score = rules.ranking.score(hand)
    text, exact = rules.ranking.number(score), as_typed(score)
    return text if exact in (None, Fraction(text.replace("−", "-"))) else _signed(exact)


def score_working(rules: Rules, hand: Pile) -> Working:
    score, fact = rules.ranking.score(hand), worked(rules, hand)
    if method := METHODS.get(rules.score):
        how, picture = method(*both(rules, hand))
        return Working(f"{how}. So {'' if '=' in fact else 'it is '}{fact}.", picture)
    if isinstance(score, int) and 0 < score <= MOST_PIPS:
        return Working(f"{fact}.", Pips(score))
    return Working(f"{fact}.", NumberLine((Mark(score, written_score(rules, hand), best=True),)))


# How each named score is worked out. One that is not here is shown by itself.


def _sum(a: Card, b: Card) -> Working:
    return _counted_on(a.value, b.value)


def _counted_on(a: int, b: int) -> Working:
    fewer, more = sorted((a, b))
    how = f"Start at {more} and count on {fewer}" if fewer else "Adding 0 changes nothing"
    return Working(how, Pips(more, added=fewer))


def _difference(a: Card, b: Card) -> Working:
    fewer, more = sorted((a.value, b.value))
    left = more - fewer
    how = f"Take {fewer} away from {more}, and {left or 'none'} {'are' if left > 1 else 'is'} left"
    return Working(how, Pips(left, taken=fewer))


def _product(a: Card, b: Card) -> Working:
    rows, each = a.value, b.value
    if not rows * each:
        return Working("Any number times 0 is 0", Pips(0))
    how = f"{counted(rows, 'row')} of {each} make{'s' * (rows == 1)} {rows * each}"
    easy = 10 if rows > 10 else 5 if 5 < rows < 10 else 0
    if not easy or each in (1, 10):
        return Working(how, Dots(rows, each))
    parts = f"{easy} rows of {each} make {easy * each}, and {counted(rows - easy, 'more row')}"
    how = f"{parts} add{'s' * (rows - easy == 1)} {(rows - easy) * each}"
    return Working(how, Dots(rows, each, split=easy))


def _fraction(a: Card, b: Card) -> Working:
    top, bottom = sorted((a.value, b.value))
    if not top:
        return Working("A joker is 0, so no part is shaded", Bars((Bar(0, bottom or 1, "0"),)))
    bars, lowest = [Bar(top, bottom, f"{top}/{bottom}")], Fraction(top, bottom)
    if lowest.denominator != bottom:
        bars.append(Bar(lowest.numerator, lowest.denominator, str(lowest)))
    how = f"The smaller number goes on top: {top} out of {bottom} equal parts"
    return Working("Equal numbers make one whole" if top == bottom else how, Bars(tuple(bars)))


def _signed_sum(a: Card, b: Card) -> Working:
    start, step = a.signed_value, b.signed_value
    way = f"go {abs(step)} to the {'left' if step < 0 else 'right'}" if step else "stay there"
    marks = (Mark(start, _signed(start)),) * bool(step)
    end = Mark(start + step, _signed(start + step), best=True)
    return Working(f"Start at {_signed(start)} and {way}", NumberLine((*marks, end), hops=True))


def _signed_product(a: Card, b: Card) -> Working:
    how, picture = _product(a, b)
    if not isinstance(picture, Dots):
        return Working(how, picture)
    signs = ("", ". One minus sign makes it negative", ". Two minus signs make it positive")
    return Working(how + signs[a.red + b.red], picture._replace(negative=a.red != b.red))


def _three_sum(*cards: Card) -> Working:
    """A pair that makes ten is added first, and otherwise the two largest."""
    values = sorted((card.value for card in cards), reverse=True)
    a, b, rest = min(permutations(values), key=lambda order: order[0] + order[1] != 10)
    then, picture = _counted_on(a + b, rest)
    return Working(f"First, {a} and {b} make {a + b}. {then}", picture)


def _place_value(*cards: Card) -> Working:
    digits = tuple(sorted(map(digit, cards), reverse=True))
    places = PLACES[-len(digits) :]
    parts = listed(counted(n, place[:-1]) for n, place in zip(digits, places, strict=True))
    return Working(f"The largest digit goes first: {parts}", Blocks(digits))


METHODS: dict[object, Callable[..., Working]] = {
    "sum": _sum,
    "difference": _difference,
    "product": _product,
    "fraction": _fraction,
    "signed-sum": _signed_sum,
    "signed-product": _signed_product,
    "three-sum": _three_sum,
    **dict.fromkeys(PLACE_VALUE, _place_value),
}


# Who wins.


def _winner_words(question: Question, voice: Voice) -> str:
    flip, rules = question.flip, question.rules
    if flip.tied:
        war = " That is a war." * (rules.ties == "war")
        return f"{_like_parts(question)}{voice.tie(flip, rules)}{war}"
    wins = voice.does(question.winner, "win", "wins", opening=True)
    ranks = [hand[0].rank for hand in question.hands]
    suits = rules.score == "suits" and len(set(ranks)) < len(ranks)
    order = "Suits go up from ♣ through ♦ and ♥ to ♠. " * suits
    if rules.score in PLACE_VALUE and (column := _columns(question).deciding) is not None:
        places = PLACES[-rules.ranking.turned_up :]
        level = (
            f"The {listed(places[:column])} do not settle it, so look" if column else "Look first"
        )
        order = f"{level} at the {places[column]}. "
    return f"{order}{_like_parts(question)}{voice.beats(flip, rules)}. {wins}."


def _like_parts(question: Question) -> str:
    """Fractions over one denominator, where that helps."""
    if question.rules.score != "fraction":
        return ""
    scores = [Fraction(score) for _, score in question.flip.scores]
    parts = lcm(*(score.denominator for score in scores))
    bottoms = {max(card.value for card in hand) for hand in question.hands}
    if not 1 < parts <= MOST_PARTS or len(bottoms) == 1:
        return ""
    return f"In equal parts, they are {listed(f'{score * parts}/{parts}' for score in scores)}. "


def _columns(question: Question) -> Columns:
    """A column decides if it is the first to set the one leader apart, by size alone."""
    flip, ranking = question.flip, question.rules.ranking
    rows = tuple(
        Row(int(score), str(score).zfill(ranking.turned_up), seat, seat in flip.leaders)
        for seat, score in flip.scores
    )
    if flip.tied or question.rules.wins not in ("high", "low"):
        return Columns(rows, None)
    best = next(row.label for row in rows if row.best)
    apart = (
        n for n in range(len(best)) if sum(r.label.startswith(best[: n + 1]) for r in rows) == 1
    )
    return Columns(rows, next(apart))


def _comparison(question: Question) -> Diagram:
    flip, rules = question.flip, question.rules
    if rules.score in PLACE_VALUE:
        return _columns(question)
    hands = [(seat, flip.shown(seat), seat in flip.leaders) for seat in flip.seats]
    if rules.score == "fraction":
        pairs = [sorted(card.value for card in both(rules, hand)) for _, hand, _ in hands]
        return Bars(
            tuple(
                Bar(top, bottom or 1, unworked(rules, hand), seat, best)
                for (top, bottom), (seat, hand, best) in zip(pairs, hands, strict=True)
            )
        )
    # Players know cards that carry no score by their rank, and never see another number.
    scored = scoring_of(rules.score).tagged
    sizes = [rules.ranking.score(hand) if scored else hand[0].rank for _, hand, _ in hands]
    if all(isinstance(size, int) and 0 <= size <= MOST_PIPS for size in sizes):
        return Rows(
            tuple(
                Row(int(size), rules.ranking.tag(hand) or hand[0].sign, seat, best)
                for size, (seat, hand, best) in zip(sizes, hands, strict=True)
            )
        )
    return NumberLine(
        tuple(
            Mark(size, rules.ranking.tag(hand), seat, best)
            for size, (seat, hand, best) in zip(sizes, hands, strict=True)
        )
    )


def _signed(number: object) -> str:
    return str(number).replace("-", "−")
