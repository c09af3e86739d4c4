"""Users' functions, made into tables. Each is asked about everything once, and never again."""

import inspect
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from numbers import Rational, Real
from typing import Any

from warwidget.engine.cards import ALL_CARDS, Card, Pile
from warwidget.engine.checks import brief, is_truth_value, listed
from warwidget.engine.named_rankings import Score

MAX_SCORES = 256
MAX_DIGITS = 300
UNNAMED = "unnamed function"
YES, NO, FAILED = "1", "0", "?"

_PLACES = {card: place for place, card in enumerate(ALL_CARDS)}


class FunctionTable:
    """A function's answers. Two are equal if their answers are, whatever they are called.

    `errors` says what went wrong at each place in the table that has no answer.
    """

    def __init__(self, name: str, doc: str, answers: object, errors: Mapping[int, str]) -> None:
        self.name = _one_line(name, 60) or UNNAMED
        self.doc = _one_line(doc, 200)
        self.errors = {place: _one_line(error, 100) for place, error in errors.items()}
        self._answers = answers

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FunctionTable) and self._answers == other._answers

    def __hash__(self) -> int:
        return hash(self._answers)

    def __deepcopy__(self, memo: object) -> "FunctionTable":
        return self

    def __repr__(self) -> str:
        return f"<{self.name}>"


class ScoreTable(FunctionTable):
    """`values` has a score, or None, for each of ALL_CARDS or for each ordered pair of them."""

    def __init__(
        self, name: str, doc: str, values: Sequence[Score | None], errors: Mapping[int, str]
    ) -> None:
        self.values = tuple(values)
        self.turned_up = {len(ALL_CARDS): 1, len(ALL_CARDS) ** 2: 2}[len(values)]
        super().__init__(name, doc, self.values, errors)

    @staticmethod
    def of(function: Callable[..., object]) -> "ScoreTable":
        turned_up = _required_parameters("score", function, (1, 2), "one or two cards")
        values: list[Score | None] = []
        errors = {}
        for place, cards in enumerate(product(ALL_CARDS, repeat=turned_up)):
            try:
                values.append(as_score(function(*cards)))
            except Exception as error:
                values.append(None)
                errors[place] = _in_words(error)
        return ScoreTable(*_name_and_doc(function), values, errors)

    def worth(self, *cards: Card) -> Any:
        place = _PLACES[cards[0]]
        return self.values[place * len(_PLACES) + _PLACES[cards[1]] if cards[1:] else place]

    def check(self, cards: Collection[Card]) -> None:
        for place, error in self.errors.items():
            places = divmod(place, len(ALL_CARDS))[-self.turned_up :]
            if all(ALL_CARDS[n] in cards for n in places):
                named = listed(ALL_CARDS[n].sign for n in places)
                raise ValueError(f"the score rule '{self.name}' fails for {named}: {error}")


class WinsTable(FunctionTable):
    """`rows[i][j]` says whether `scores[i]` beats `scores[j]`: YES, NO or FAILED."""

    def __init__(
        self,
        name: str,
        doc: str,
        scores: Sequence[Score],
        rows: Sequence[str],
        errors: Mapping[int, str],
    ) -> None:
        self.scores, self.rows = tuple(scores), tuple(rows)
        self._places = {score: place for place, score in enumerate(scores)}
        super().__init__(name, doc, (self.scores, self.rows), errors)
        for i, j in combinations(range(len(scores)), 2):
            if rows[i][j] == rows[j][i] == YES:
                raise ValueError(
                    f"under the wins rule '{self.name}', {scores[i]} and {scores[j]} beat each "
                    "other: at most one of wins(a, b) and wins(b, a) may be true"
                )

    @staticmethod
    def of(function: Callable[..., object], scores: Sequence[Score]) -> "WinsTable":
        _required_parameters("wins", function, (2,), "two scores")
        name, doc = _name_and_doc(function)
        if len(scores) > MAX_SCORES:
            raise ValueError(
                f"a wins function can compare at most {MAX_SCORES} different scores, and this "
                f"score gives {len(scores):,}: round the scores, or use wins='high' or 'low'"
            )
        answers, errors = [], {}
        for place, (a, b) in enumerate(product(scores, repeat=2)):
            try:
                answers.append(YES if a != b and function(a, b) else NO)
            except Exception as error:
                answers.append(FAILED)
                errors[place] = _in_words(error)
        size = len(scores)
        rows = ["".join(answers[start : start + size]) for start in range(0, size**2, size or 1)]
        return WinsTable(name, doc, scores, rows, errors)

    def beats(self, a: Score, b: Score) -> bool:
        return self.rows[self._places[a]][self._places[b]] == YES

    def check(self, examples: Mapping[Score, Pile]) -> None:
        """`examples` are the scores that can come up, each with cards that give it."""
        for place, error in self.errors.items():
            pair = [self.scores[n] for n in divmod(place, len(self.scores))]
            if all(score in examples for score in pair):
                a, b = (f"{n} ({' '.join(card.sign for card in examples[n])})" for n in pair)
                raise ValueError(f"the wins rule '{self.name}' fails for {a} against {b}: {error}")


class _NoScoreError(ValueError):
    pass


def as_score(value: Any) -> Score:
    """Any finite number, as an int, a Fraction or a float of the same value."""
    if is_truth_value(value):
        return int(value)
    if isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) <= MAX_DIGITS:
        value = Fraction(value)
    if isinstance(value, Rational):
        top, bottom = int(value.numerator), int(value.denominator)
        if max(abs(top), bottom) >= 10**MAX_DIGITS:
            raise _NoScoreError(f"it returned a number of over {MAX_DIGITS} digits")
        return top if bottom == 1 else Fraction(top, bottom)
    if isinstance(value, Real) and math.isfinite(number := float(value)):
        return as_score(int(number)) if number.is_integer() else number
    raise _NoScoreError(f"it returned {brief(value)}, which is no finite number")


def _required_parameters(
    option: str, function: Callable[..., object], allowed: Collection[int], words: str
) -> int:
    name, _ = _name_and_doc(function)
    advice = f"{option} must be a function of {words}"
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        raise TypeError(f"{advice}, and '{name}' does not say: wrap it in a def") from None
    required = [
        parameter
        for parameter in parameters
        if parameter.default is parameter.empty
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
    if len(required) not in allowed or any(p.kind is p.KEYWORD_ONLY for p in required):
        needs = f"({', '.join(parameter.name for parameter in required)})"
        raise TypeError(f"{advice}, given by position, but '{name}' takes {needs}")
    return len(required)


def _name_and_doc(function: object) -> tuple[str, str]:
    while isinstance(function, partial):
        function = function.func
    name = str(getattr(function, "__name__", type(function).__name__))
    doc = (inspect.getdoc(function) or "").strip().partition("\n")[0]
    return UNNAMED if name == "<lambda>" else name, doc


def _in_words(error: Exception) -> str:
    return str(error) if isinstance(error, _NoScoreError) else f"{type(error).__name__}: {error}"


def _one_line(text: str, most: int) -> str:
    line = "".join(filter(str.isprintable, " ".join(text[: 10 * most].split())))
    return line if len(line) <= most else line[: most - 1] + "…"
