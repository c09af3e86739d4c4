"""What a class's sheets come to: each pupil's totals, and how they all stand with each fact."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from warwidget.play.maths.facts import Fact
from warwidget.play.maths.mastery import NOT_MET, Level, Mastery
from warwidget.play.maths.sums import Pair, pair_in
from warwidget.play.school.class_book import by_name
from warwidget.play.school.homework import HIGHEST, Homework
from warwidget.play.school.sheets import Sheet

# Each then comes at least twice in twenty questions.
WEAKEST = 8


@dataclass
class Total:
    right: int = 0
    asked: int = 0

    def add(self, marks: Sequence[bool]) -> None:
        self.right += sum(marks)
        self.asked += len(marks)

    def __str__(self) -> str:
        return f"{self.right:,} of {self.asked:,}" if self.asked else ""


@dataclass
class PupilMarks:
    """Practice is counted apart, and moves no fact: it is dealt when the answers are fresh."""

    sums: Total = field(default_factory=Total)
    winners: Total = field(default_factory=Total)
    practice: Total = field(default_factory=Total)
    unanswered: int = 0
    last_day: date | None = None
    masteries: dict[Fact, Mastery] = field(default_factory=dict)

    def level(self, fact: Fact) -> Level:
        mastery = self.masteries.get(fact, NOT_MET)
        return "missed" if mastery.shaky else mastery.level


class Weakness(NamedTuple):
    """Of the pupils who have `met` a fact, how many are `shaky` on it."""

    fact: Fact
    shaky: int
    met: int


class Marks:
    """`sheets` are oldest first."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        pupils: dict[str, PupilMarks] = defaultdict(PupilMarks)
        self._wrong: Counter[Fact] = Counter()
        for sheet in sheets:
            self._count(sheet, pupils[sheet.pupil])
        self.pupils = {name: pupils[name] for name in sorted(pupils, key=by_name)}
        every = [item for marks in pupils.values() for item in marks.masteries.items()]
        self._met = Counter(fact for fact, _ in every)
        self._shaky = Counter(fact for fact, mastery in every if mastery.shaky)

    @property
    def scores(self) -> list[str]:
        """The kinds of sum that were asked, the most met first."""
        met = Counter(str(fact.rules.score) for fact in self._met.elements())
        return [score for score, _ in met.most_common()]

    def facts(self, score: str) -> list[Weakness]:
        """Every fact that was asked, weakest first."""
        facts = [fact for fact in self._met if fact.rules.score == score]
        facts.sort(key=lambda f: (-self._shaky[f], -self._wrong[f], pair_in(f)))
        return [Weakness(fact, self._shaky[fact], self._met[fact]) for fact in facts]

    def weakest(self, score: str) -> list[Weakness]:
        return [each for each in self.facts(score)[:WEAKEST] if each.shaky]

    def homework(self, score: str, title: str = "") -> Homework | None:
        """On the weakest facts, if there are any that can be set."""
        pairs = filter(None, (pair_in(each.fact) for each in self.weakest(score)))
        if not (facts := list(filter(_can_be_set, pairs))):
            return None
        return Homework(score, facts=facts, questions=min(20, 3 * len(facts) + 2), title=title)

    def _count(self, sheet: Sheet, marks: PupilMarks) -> None:
        marks.last_day = sheet.last_day or marks.last_day
        sums = [line.right for line in sheet.lines if line.kind == "score"]
        winners = [line.right for line in sheet.lines if line.kind == "winner"]
        if sheet.practice:
            marks.practice.add(sums or winners)
            return
        marks.sums.add(sums)
        marks.winners.add(winners)
        marks.unanswered += max(sheet.flips - max(len(sums), len(winners)), 0)
        masteries = marks.masteries
        for fact, line in sheet.sums:
            masteries[fact] = masteries.get(fact, NOT_MET).after(line.day or date.min, line.right)
            if not line.right:
                self._wrong[fact] += 1


def _can_be_set(pair: Pair) -> bool:
    return all(0 < abs(number) <= HIGHEST for number in pair)
