"""The hand-in code: a pupil's sheets as one line of text, short enough for a QR code.

A sheet is stored by columns, which compress well, and a cell that follows from the others is
left empty.
"""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

from warwidget.engine import saving
from warwidget.engine.checks import true_or_false, whole_number
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.sums import OPERATIONS, sum_fact
from warwidget.play.names import clean_name
from warwidget.play.school.sheets import Response, Sheet

# A file's name can stand for a pupil's, and a teacher can add a surname.
LONGEST_NAME = 60
LONGEST_SECONDS = 10**7

# A number from −13 to 13 is a letter: "hi" asks about 7 and 8, and "higj" if they beat 6 and 9.
_LETTERS = "abcdefghijklmnMLKJIHGFEDCBA"
_NUMBERS = {letter: n if n < 14 else n - len(_LETTERS) for n, letter in enumerate(_LETTERS)}
_NUMBER = re.compile(r"−?\d+")
_AS_WRITTEN = "="


def write_code(sheets: Sequence[Sheet]) -> str:
    """They are one pupil's, for one homework."""
    first = sheets[0]
    games = list(map(_packed, sheets))
    return saving.write("work", {"pupil": first.pupil, "homework": first.homework, "games": games})


def read_code(text: str) -> list[Sheet]:
    """Raises ValueError, in a teacher's words."""
    with saving.reading("work", text) as data:
        pupil, homework = (clean_name(data[n], n, LONGEST_NAME) for n in ("pupil", "homework"))
        return [_unpacked(pupil, homework, *game) for game in data["games"]]


def _packed(sheet: Sheet) -> list[Any]:
    score = next((str(fact.rules.score) for fact, _ in sheet.sums), "sum")
    rows = []
    for line in sheet.lines:
        short = _short(score, line.question)
        expected = "" if line.expected == _in_full(score, short)[1] else f"={line.expected}"
        answer = "" if line.answer == line.expected else f"={line.answer}"
        day, marks = line.day.toordinal() if line.day else 0, line.right + 2 * line.second_right
        tenths = round(line.seconds * 10)
        rows.append((day, line.battle, short, answer, marks, tenths, line.second_answer, expected))
    days, battles, *rest = zip(*rows, strict=True)
    return [sheet.id, score, sheet.practice, sheet.flips, _steps(days), _steps(battles), *rest]


def _unpacked(
    pupil: str, homework: str, name: Any, score: Any, practice: Any, flips: Any, *columns: Any
) -> Sheet:
    days, battles, questions, answers, marks, tenths, second, expected = columns
    texts, numbers = [name, *questions, *answers, *second, *expected], days + battles + marks
    "".join(texts).encode()  # Fails for what is not text, or could not be written to a file.
    if set(map(type, numbers + tenths)) != {int} or max(map(abs, tenths)) > LONGEST_SECONDS * 10:
        raise ValueError("a column has the wrong type")
    lines = []
    rows = zip(accumulate(days), accumulate(battles), *columns[2:], strict=True)
    for day, battle, short, answer, mark, time, again, written in rows:
        question, right_answer = _in_full(score, short)
        right_answer = written[1:] if written else right_answer
        first = answer[1:] if answer else right_answer, bool(mark & 1), time / 10
        lines.append(Response(_day(day), battle, question, *first, again, mark > 1, right_answer))
    practice, flips = true_or_false("practice", practice), whole_number("flips", flips, 0, 10**6)
    return Sheet(name, pupil, tuple(lines), homework, practice, flips)


def _steps(numbers: Sequence[int]) -> list[int]:
    return [after - before for before, after in pairwise((0, *numbers))]


@lru_cache(maxsize=1024)
def _day(number: int) -> date | None:
    return date.fromordinal(number) if number else None


@lru_cache(maxsize=2**15)
def _short(score: str, question: str) -> str:
    numbers = [int(n[:4].replace("−", "-")) for n in _NUMBER.findall(question)]
    if len(numbers) in (2, 4) and all(abs(n) < 14 for n in numbers):
        short = "".join(_LETTERS[n] for n in numbers)
        if _in_full(score, short)[0] == question:
            return short
    return _AS_WRITTEN + question


@lru_cache(maxsize=2**15)
def _in_full(score: str, short: str) -> tuple[str, str]:
    """The question, and its answer if that is a number."""
    if short.startswith(_AS_WRITTEN):
        return short[1:], ""
    if score not in OPERATIONS:
        raise saving.NewerError(f"the game {score[:30]!r}")
    numbers = [_NUMBERS[letter] for letter in short]
    near, far = sum_fact(score, *numbers[:2]), sum_fact(score, *numbers[-2:])
    if len(numbers) == 2:
        return near.question, near.score
    return Fact(near.rules, "winner", near.hands + far.hands).question, ""
