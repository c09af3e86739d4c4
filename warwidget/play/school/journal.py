"""A pupil's answers as the browser keeps them: in pages, so that one more costs the same.

A page is up to twenty battles of one game, under one heading.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from warwidget.engine.cards import written
from warwidget.engine.checks import true_or_false, whole_number
from warwidget.engine.rules import Rules
from warwidget.play.formats import Format, damage_named, holds_exactly
from warwidget.play.maths.answers import Answer, read_answers
from warwidget.play.maths.facts import Fact, read_fact
from warwidget.play.school.homework import Homework
from warwidget.play.school.sheets import Response, Sheet, letters

FORMAT = Format("answers", version=1, most_bytes=200_000)
PAGE = 20
_HEADING = ("game", "homework", "practice", "flips", "player", "seat", "rules")
_LATEST = 2**35

_load_rules = lru_cache(maxsize=64)(Rules.load)
_load_homework = lru_cache(maxsize=256)(Homework.load)
_saved = lru_cache(maxsize=16)(lambda rules_or_homework: rules_or_homework.save())


class Occasion(NamedTuple):
    """The game that an answer was given in. `flips` is how many it was dealt for, if it was."""

    game: str
    homework: Homework | None = None
    practice: bool = False
    flips: int = 0


class KeptAnswer(NamedTuple):
    """`at` is in seconds since 1970."""

    at: int
    occasion: Occasion
    fact: Fact
    answer: Answer

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.at)

    @property
    def place(self) -> tuple[int, int, bool, int]:
        """In its game, in the order that questions are asked."""
        answer = self.answer
        return answer.battle, answer.war, answer.kind == "winner", answer.seat


def page_name(entry: KeptAnswer) -> str:
    answer = entry.answer
    return letters(answer.battle // PAGE, answer.seat, _saved(entry.fact.rules))


def with_entry(entry: KeptAnswer, text: str | None) -> str:
    """A first try stands, even if its game is taken up again from before it."""
    (game, homework, *rest), a = entry.occasion, entry.answer
    heading = (game, homework and _saved(homework), *rest, a.player, a.seat)
    page: dict[str, Any] = FORMAT.read(text) if text else {"began": entry.at, "rows": []}
    page |= zip(_HEADING, (*heading, _saved(entry.fact.rules)), strict=True)
    asked = [a.battle, a.war, ",".join(map(written, entry.fact.hands))]
    wrong = [] if a.right else [a.second_answer, a.second_right, a.expected]
    with damage_named():
        earlier = next((row for row in page["rows"] if row[1:4] == asked), None)
        if earlier is None:
            page["rows"].append([entry.at - page["began"], *asked, a.answer, a.seconds, *wrong])
        elif wrong and earlier[6:] == ["", False, ""]:
            earlier[6:] = wrong
    return FORMAT.write(page)


def renamed(player: str, text: str) -> str:
    """The page, with its player called this in the answers to who wins too."""
    page = FORMAT.read(text)
    with damage_named():
        for row in page["rows"]:
            if "," in row[3]:
                row[4:] = [player if cell == page["player"] else cell for cell in row[4:]]
    return FORMAT.write(page | {"player": player})


@lru_cache(maxsize=2048)
def read_page(text: str) -> tuple[KeptAnswer, ...]:
    """Raises ValueError, naming the cause, for anything that it cannot read whole."""
    page = FORMAT.read(text)
    with damage_named():
        holds_exactly(page, (*_HEADING, "began", "rows"))
        occasion = Occasion(
            str(page["game"]),
            _load_homework(page["homework"]) if page["homework"] else None,
            true_or_false("practice", page["practice"]),
            whole_number("flips", page["flips"], 0),
        )
        return tuple(_entry(page, occasion, *row) for row in page["rows"])


def _entry(page: dict[str, Any], occasion: Occasion, after: Any, *row: Any) -> KeptAnswer:
    battle, war, hands, given, seconds, *wrong = row
    fact = _fact(page["rules"], hands)
    expected = fact.score if fact.kind == "score" else given
    asked = page["player"], page["seat"], battle, war, fact.kind, fact.question
    (answer,) = read_answers(
        [(*asked, given, not wrong, seconds, *(wrong or ("", False, expected)))]
    )
    return KeptAnswer(
        whole_number("a time", page["began"] + after, 0, _LATEST), occasion, fact, answer
    )


@lru_cache(maxsize=4096)
def _fact(rules: str, hands: str) -> Fact:
    return read_fact(
        _load_rules(rules), "winner" if "," in hands else "score", str(hands).split(",")
    )


def sheets_of(entries: Iterable[KeptAnswer]) -> list[Sheet]:
    """One for each game and seat, in the order begun."""
    games: dict[tuple[Occasion, int], list[KeptAnswer]] = {}
    for entry in entries:
        games.setdefault((entry.occasion, entry.answer.seat), []).append(entry)
    sheets = []
    for ((game, homework, practice, flips), _), own in games.items():
        answers = [(entry.day, entry.answer) for entry in sorted(own, key=lambda e: e.place)]
        sheets.append(sheet_of(game, answers, homework.name if homework else "", practice, flips))
    return sheets


def sheet_of(
    game: str,
    answers: Sequence[tuple[date, Answer]],
    homework: str = "",
    practice: bool = False,
    flips: int = 0,
) -> Sheet:
    """Two pupils may have had one seat in turn, so its id has the first answer's place too."""
    _, first = answers[0]
    name = letters(game, first.seat, first.battle, first.war, first.kind)
    lines = tuple(Response(day, answer.battle, *answer[5:]) for day, answer in answers)
    return Sheet(name, first.player, lines, homework, practice, flips)
