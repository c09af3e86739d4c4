"""What a table that asks has to show each person of their own work. All of it is plain data."""

from datetime import date
from typing import NamedTuple

from warwidget.engine.checks import listed
from warwidget.engine.presets import MATHS, PRESET_TABLE
from warwidget.engine.rules import PRESETS, Rules
from warwidget.play.asking_table import AskingTable
from warwidget.play.maths.facts import Fact, facts_of
from warwidget.play.maths.sums import OPERATIONS, pair_in, sum_fact
from warwidget.play.school.codes import write_code
from warwidget.play.school.homework import HIGHEST, Homework
from warwidget.play.school.journal import sheet_of
from warwidget.play.school.pupils import PUPIL_KEYS, Pupil
from warwidget.play.school.spreadsheet import as_csv, file_name

# The maths games' decks go from ace to ten.
USUAL_HIGHEST = 10
MOST_NAMED = 3
ONLY_HERE = (
    "Still to hand in: {}. Until then it is only in this browser, which can forget it after a week."
)


class WorkSoFar(NamedTuple):
    """Whether those at the table have any facts `to_practise`, or have begun any `homework`."""

    to_practise: bool = False
    homework: bool = False
    reminder: str = ""


class File(NamedTuple):
    name: str
    text: str


class FactRange(NamedTuple):
    """The facts in a pupil's grid."""

    score: str
    tables: tuple[int, ...]
    up_to: int


def missed_now(table: AskingTable) -> dict[int, list[Fact]]:
    """By seat, each fact of this game that was not right first time, once, in the order met."""
    missed: dict[int, dict[Fact, None]] = {seat: {} for seat in table.pupils}
    wrong = [answer for answer in table.match.progress.answers if not answer.right]
    for answer, fact in facts_of(table.match.game, wrong):
        missed.get(answer.seat, {})[fact] = None
    return {seat: list(facts) for seat, facts in missed.items()}


def to_practise(table: AskingTable, pupil: Pupil) -> list[tuple[str, list[Fact]]]:
    """Under the name of each game that they were missed in. Homework lists only its own."""
    groups = [(_title(rules), facts) for rules, facts in pupil.to_practise.items()]
    if homework := table.sitting.homework:
        own = {sum_fact(homework.score, *pair) for pair in homework.pairs}
        own |= {entry.fact for entry in pupil.entries if entry.occasion.homework == homework}
        groups = [(title, [fact for fact in facts if fact in own]) for title, facts in groups]
    return [(title, facts) for title, facts in groups if facts]


def grid_for(table: AskingTable, pupil: Pupil) -> FactRange | None:
    """What was set or, in another game of sums, every table that the pupil may have met."""
    if homework := table.sitting.homework:
        return FactRange(homework.score, homework.tables, homework.up_to)
    if (score := table.rules.score) not in OPERATIONS:
        return None
    met = (pair_in(fact) or () for fact in pupil.masteries if fact.rules.score == score)
    highest = max([USUAL_HIGHEST, *(abs(number) for pair in met for number in pair)])
    return FactRange(score, tuple(range(1, min(highest, HIGHEST) + 1)), min(highest, HIGHEST))


def answers_file(table: AskingTable) -> File:
    """Every answer of those at the table, with the games that an earlier release saved."""
    pupils = {pupil.name: pupil for pupil in table.pupils.values()}
    sheets = [sheet for pupil in pupils.values() for sheet in pupil.sheets()]
    begun = {sheet.id for sheet in sheets}
    for saved in table.keeper.library.games.values():
        for seat in sorted({answer.seat for answer in saved.progress.answers}):
            day = date.fromtimestamp(saved.saved_at)
            own = [(day, answer) for answer in saved.progress.answers if answer.seat == seat]
            sheet = sheet_of(saved.id, own, practice=saved.progress.practice)
            if sheet.id not in begun and table.is_theirs(saved):
                sheets.append(sheet)
    names = " and ".join(filter(None, pupils))
    return File(file_name(names, "War answers", _today(table)), as_csv(sheets))


def code_for(pupil: Pupil, homework: Homework) -> str:
    return write_code(pupil.sheets(homework))


def file_for(pupil: Pupil, homework: Homework) -> File:
    sheets = pupil.sheets(homework)
    day = max(sheet.last_day or date.min for sheet in sheets)
    return File(file_name(pupil.name, homework.name, day), as_csv(sheets))


def work_of(table: AskingTable) -> WorkSoFar:
    pupils = table.pupils.values()
    begun = [(pupil.name, *each) for pupil in pupils for each in pupil.to_hand_in.items()]
    owed = list(dict.fromkeys(f"{name}'s {homework.name}" for name, homework, due in begun if due))
    if owed[MOST_NAMED:]:
        owed[MOST_NAMED - 1 :] = [f"{len(owed) - MOST_NAMED + 1} more"]
    reminder = ONLY_HERE.format(listed(owed)) if owed else ""
    return WorkSoFar(any(pupil.to_practise for pupil in pupils), bool(begun), reminder)


def cards_of(table: AskingTable) -> object:
    """It changes when a pupil hands in or forgets, and is quick to read."""
    return table.store.loaded, table.store.under(PUPIL_KEYS)


def _today(table: AskingTable) -> date:
    return date.fromtimestamp(table.keeper.now())


def _title(rules: Rules) -> str:
    """The maths game's name, as on its tile, or else the rule's."""
    games = (name for name, preset in PRESET_TABLE.items() if preset.group == MATHS)
    alike = (n for n in games if (PRESETS[n].score, PRESETS[n].wins) == (rules.score, rules.wins))
    return next(alike, rules.ranking.name)
