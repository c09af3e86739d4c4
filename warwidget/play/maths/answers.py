"""The answers given in a game: as data, as a tally, and as a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, get_type_hints

from warwidget.engine.checks import one_of, refusal

KINDS = ("winner", "score")
HEADINGS = (
    *("Player", "Game", "Battle", "Question", "Answer", "Right first time"),
    *("Second answer", "Right second time", "Right answer", "Seconds"),
)
# A spreadsheet takes these for dates or truth values, though they start with a letter.
_NOT_LEFT_ALONE = re.compile(
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d.*|true|false", re.IGNORECASE
)


class Answer(NamedTuple):
    """One question. `right` and `seconds` are of the first answer.

    `second_answer` is "" if there was none, and so is `expected` until the question is over.
    `war` is 0 for a battle's first flip, and `kind` is "score" or "winner".
    """

    player: str
    seat: int
    battle: int
    war: int
    kind: str
    question: str
    answer: str
    right: bool
    seconds: float
    second_answer: str = ""
    second_right: bool = False
    expected: str = ""


def read_answers(rows: Any) -> tuple[Answer, ...]:
    """From stored lists. Raises ValueError or TypeError, naming the cause."""
    answers, kinds = tuple(Answer(*row) for row in rows), get_type_hints(Answer)
    for answer in answers:
        for (name, kind), value in zip(kinds.items(), answer, strict=True):
            if type(value) not in ((int, float) if kind is float else (kind,)):
                raise ValueError(refusal(name, value, f"of the type {kind.__name__}"))
        one_of("kind", answer.kind, KINDS)
    return answers


def tally(answers: Sequence[Answer]) -> str:
    """'18 of 20 right first time.', for each person if there are several."""
    names = {answer.seat: answer.player for answer in answers}
    parts = []
    for seat, name in sorted(names.items()):
        marks = [answer.right for answer in answers if answer.seat == seat]
        parts.append(f"{name}: " * (len(names) > 1) + f"{sum(marks):,} of {len(marks):,}")
    return f"{', '.join(parts)} right first time." if parts else ""


def as_csv(games: Sequence[Sequence[Answer]]) -> str:
    """The mark at the start tells Excel that it is UTF-8."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows([HEADINGS, *_rows(games)])
    return f"\ufeff{file.getvalue()}"


def _rows(games: Sequence[Sequence[Answer]]) -> Iterator[tuple[object, ...]]:
    for game, answers in enumerate(games, 1):
        for a in answers:
            cell = _number if a.kind == "score" else _text
            second = _yes(a.second_right) if a.second_answer else ""
            yield (
                *(_text(a.player), game, a.battle, _text(a.question), cell(a.answer)),
                *(_yes(a.right), cell(a.second_answer), second, cell(a.expected), a.seconds),
            )


def _yes(right: bool) -> str:
    return "yes" if right else "no"


def _number(text: str) -> int | str:
    plain = text.replace("−", "-")
    return int(plain) if re.fullmatch(r"-?\d{1,15}", plain) else _text(text)


def _text(text: str) -> str:
    """An apostrophe keeps 3/4 from becoming a date, and =A1 from being run."""
    safe = not text or (text[0].isalpha() and not _NOT_LEFT_ALONE.fullmatch(text))
    return text if safe else f"'{text}"
