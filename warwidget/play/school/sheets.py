"""One pupil's answers in one game, as they travel: in words, with no cards and no rules."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import NamedTuple

from warwidget.engine.cards import KING
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.sums import OPERATIONS, sum_fact

_SUM = re.compile(r"What is (−?\d\d?) ([-+−×]) \(?(−?\d\d?)\)?\?")
_FRACTION = re.compile(r"What fraction do (\d\d?) and (\d\d?) make, with the smaller on top\?")
_SCORES = {(operation.sign, operation.signed): score for score, operation in OPERATIONS.items()}


class Response(NamedTuple):
    """As an `Answer`. `day` is None in a file from before there were dates."""

    day: date | None
    battle: int
    question: str
    answer: str
    right: bool
    seconds: float
    second_answer: str = ""
    second_right: bool = False
    expected: str = ""

    @property
    def kind(self) -> str:
        return "winner" if self.question.startswith("Who wins") else "score"


@dataclass(frozen=True)
class Sheet:
    """`id` is the same however it travels. `flips` is how many there were to answer, if known."""

    id: str
    pupil: str
    lines: tuple[Response, ...]
    homework: str = ""
    practice: bool = False
    flips: int = 0

    @cached_property
    def sums(self) -> list[tuple[Fact, Response]]:
        """The lines that a grid has a place for."""
        read = [(found, line) for line in self.lines if (found := sum_in(line.question))]
        signed = any(min(a, b) < 0 for (_, a, b), _ in read)
        return [
            (sum_fact(_SCORES.get((sign, signed)) or _SCORES[sign, False], a, b), line)
            for (sign, a, b), line in read
        ]

    @cached_property
    def last_day(self) -> date | None:
        return max(filter(None, (line.day for line in self.lines)), default=None)

    @property
    def fullness(self) -> tuple[int, int]:
        """Of two sheets of one game, the later has more."""
        return len(self.lines), sum(bool(line.second_answer) for line in self.lines)


@lru_cache(maxsize=4096)
def sum_in(question: str) -> tuple[str, int, int] | None:
    """Its sign and its two numbers."""
    if found := _SUM.fullmatch(question):
        first, sign, second = found.groups()
    elif found := _FRACTION.fullmatch(question):
        sign, (first, second) = "/", found.groups()
    else:
        return None
    a, b = (int(number.replace("−", "-")) for number in (first, second))
    possible = max(abs(a), abs(b)) <= KING and (sign, min(a, b) < 0) in _SCORES
    return (sign, a, b) if possible else None


def letters(*parts: object) -> str:
    """A short name for these. A spreadsheet takes it for neither a number nor a date."""
    digest = sha256(repr(parts).encode()).digest()
    return "".join("bcdfghjkmnpqrstvwxz"[byte % 19] for byte in digest[:10])


def in_order(sheets: Iterable[Sheet]) -> Sequence[Sheet]:
    """By their days, and otherwise as they came."""
    return sorted(sheets, key=lambda sheet: sheet.last_day or date.min)
