"""Users' functions, made into tables. Each is asked about everything twice, and never again."""

import inspect
import math
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from numbers import Rational, Real
from typing import Any, NamedTuple

from warwidget.engine.cards import ALL_CARDS, Card, Pile
from warwidget.engine.checks import brief, is_truth_value, listed
from warwidget.engine.named_rankings import Score
from warwidget.engine.rounding import slack_of, tidied

MAX_SCORES = 256
MAX_DIGITS = 300
UNNAMED = "unnamed function"
YES, NO, FAILED = "1", "0", "?"

_STARS: dict[object, str] = {
    inspect.Parameter.VAR_POSITIONAL: "*",
    inspect.Parameter.VAR_KEYWORD: "**",
}


class FunctionTable:
    """A function's answers. Two are equal if their answers are, whatever they are called.

    `errors` says what went wrong at each place in the table that has no answer.
    """

    def __init__(
        self,
        name: str,
        doc: str,
        answers: tuple[Sequence[Hashable], ...],
        errors: Mapping[int, str],
    ) -> None:
        self.name = _one_line(name, 60) or UNNAMED
        self.doc = _one_line(doc, 200)
        self.errors = {place: _one_line(error, 100) for place, error in errors.items()}
        self._answers = answers

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FunctionTable) and self._answers == other._answers

    def __hash__(self) -> int:
        # Not of every answer, as rules are hashed often and three cards have very many.
        return hash(tuple(part[:64] for part in self._answers))

    def __deepcopy__(self, memo: object) -> "FunctionTable":
        return self

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def title(self) -> str:
        """What players are told that it is called."""
        return "House rule" if self.name == UNNAMED else self.name

    @property
    def mention(self) -> str:
        """The same, within a sentence."""
        return "the house rule" if self.name == UNNAMED else self.name


class ScoreTable(FunctionTable):
    """`groups` has a number for each of ALL_CARDS, and `values` a score, or None, for each way to
    turn up cards of those groups.

    With three cards, those that the function treats alike share a group, or the table would be
    too large to send. Otherwise each card is a group.
    """

    def __init__(
        self,
        name: str,
        doc: str,
        values: Sequence[Score | None],
        errors: Mapping[int, str],
        groups: Sequence[int] | None = None,
    ) -> None:
        self.values, self.groups = tuple(values), tuple(groups or range(len(ALL_CARDS)))
        self.size = len(set(self.groups))
        self.turned_up = 3 if groups else {self.size: 1, self.size**2: 2}[len(values)]
        self._groups = dict(zip(ALL_CARDS, self.groups, strict=True))
        super().__init__(name, doc, ((self.turned_up, *self.groups), self.values), errors)

    @staticmethod
    def of(function: Callable[..., object]) -> "ScoreTable":
        turned_up = _required_parameters("score", function, (1, 2, 3), "one, two or three cards")
        name, doc = _name_and_doc(function)
        slacks: dict[Score, float] = {}

        def ask(*cards: Card) -> Score:
            answer: Any = function(*cards)
            if getattr(answer, "shape", None) == ():
                answer = answer[()]  # NumPy's array of one number, as from `np.where`.
            score = as_score(answer)
            if slacks.get(score, 1):
                slacks[score] = slack_of(answer, score)
            return score

        answers = _asked_twice(
            ask,
            list(product(ALL_CARDS, repeat=turned_up)),
            lambda *cards: f"the score rule '{name}' gave two answers for {_signs(cards)}",
        )
        values = list(map(tidied(slacks).get, answers))
        if turned_up < 3:
            return ScoreTable(name, doc, values, _errors(answers))
        groups, size = _groups(values), len(ALL_CARDS)
        firsts = [groups.index(group) for group in range(max(groups) + 1)]
        kept = [(a * size + b) * size + c for a, b, c in product(firsts, repeat=3)]
        errors = _errors([answers[place] for place in kept])
        return ScoreTable(name, doc, [values[place] for place in kept], errors, groups)

    def group_of(self, card: Card) -> int:
        return self._groups[card]

    def worth(self, *cards: Card) -> Any:
        place = 0
        for card in cards:
            place = place * self.size + self._groups[card]
        return self.values[place]

    def check(self, cards: Collection[Card]) -> None:
        held = {self._groups[card]: card for card in reversed(ALL_CARDS) if card in cards}
        for place, error in self.errors.items():
            groups = [place // self.size**n % self.size for n in reversed(range(self.turned_up))]
            if all(group in held for group in groups):
                named = _signs([held[group] for group in groups])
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
        said = _asked_twice(
            lambda a, b: YES if a != b and function(a, b) else NO,
            list(product(scores, repeat=2)),
            lambda a, b: f"the wins rule '{name}' gave two answers for {a} against {b}",
        )
        answers = [FAILED if isinstance(answer, _Failure) else answer for answer in said]
        errors = _errors(said)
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


class _Failure(NamedTuple):
    words: str


def _asked_twice(
    ask: Callable[..., Any], questions: Sequence[tuple[Any, ...]], differed: Callable[..., str]
) -> list[Any]:
    """The answer to each question, or its `_Failure`. `differed` words a change of mind."""

    def answers() -> Iterator[Any]:
        for question in questions:
            try:
                yield ask(*question)
            except Exception as error:
                yield _Failure(_in_words(error))

    first = list(answers())
    for question, one, other in zip(questions, first, answers(), strict=True):
        if one != other and not (isinstance(one, _Failure) and isinstance(other, _Failure)):
            raise ValueError(
                f"{differed(*question)}: a rule is worked out once for the whole game, so it "
                "must not draw random numbers or remember earlier calls"
            )
    return first


def _errors(answers: Sequence[object]) -> dict[int, str]:
    return {place: a.words for place, a in enumerate(answers) if isinstance(a, _Failure)}


def _groups(values: Sequence[Hashable]) -> list[int]:
    """From the scores of all threes, a number for each card, shared by those that play alike."""
    size = len(ALL_CARDS)
    rows = [tuple(values[start : start + size]) for start in range(0, size**3, size)]
    numbers: dict[Hashable, int] = {}
    parts = (
        (tuple(rows[n * size : (n + 1) * size]), tuple(rows[n::size]), tuple(values[n::size]))
        for n in range(size)
    )
    return [numbers.setdefault(part, len(numbers)) for part in parts]


class _NoScoreError(ValueError):
    pass


def as_score(value: Any) -> Score:
    """Any finite number, as an int, a Fraction or a float of the same value."""
    if type(value) is int and value.bit_length() < 64:
        return value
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
        takes = ", ".join(_STARS.get(p.kind, "") + p.name for p in parameters)
        if any(parameter.kind is parameter.VAR_POSITIONAL for parameter in parameters):
            raise TypeError(
                f"{advice}, but '{name}' takes ({takes}), which does not say how many: "
                "give each a parameter of its own, as in lambda a, b: ..."
            )
        needs = ", ".join(parameter.name for parameter in required)
        raise TypeError(f"{advice}, given by position, but '{name}' takes ({needs})")
    return len(required)


def _name_and_doc(function: object) -> tuple[str, str]:
    while isinstance(function, partial):
        function = function.func
    name = str(getattr(function, "__name__", type(function).__name__))
    doc = (inspect.getdoc(function) or "").strip().partition("\n")[0]
    return UNNAMED if name == "<lambda>" else name, doc


def _signs(cards: Sequence[Card]) -> str:
    return listed(card.sign for card in cards)


def _in_words(error: Exception) -> str:
    return str(error) if isinstance(error, _NoScoreError) else f"{type(error).__name__}: {error}"


def _one_line(text: str, most: int) -> str:
    line = "".join(filter(str.isprintable, " ".join(text[: 10 * most].split())))
    return line if len(line) <= most else line[: most - 1] + "…"
