"""`check`: is this function War, and if not, on which deal does it go wrong?"""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from warwidget.checker.cases import made
from warwidget.checker.examiner import Examiner, Failure
from warwidget.checker.findings import Finding
from warwidget.checker.guard import unattended
from warwidget.checker.names import battle_name
from warwidget.checker.numbering import Numbering
from warwidget.checker.other_rules import difference, rules_played
from warwidget.checker.page import Block, Heading, Paragraph
from warwidget.checker.referee import USUAL
from warwidget.checker.report import Report
from warwidget.checker.scope import require
from warwidget.checker.tasks import Battle, Comparison, Task, WholeGame
from warwidget.engine.checks import refusal
from warwidget.engine.rules import Rules, checked_rules, differences

Function = Callable[..., Any]

WAVERS = (
    "It gave two different answers for one deal. Does it keep something from one call to the next, "
    "such as a list outside the function, or does it use chance?"
)


def check(
    battle: Function | None = None,
    rules: Rules | None = None,
    *,
    game: Function | None = None,
    compare: Function | None = None,
    cards: object = 2,
) -> Report:
    """Try your own War on every edge case and on seeded random deals. Give one function.

    battle: `battle(a, b)` plays one battle with its wars, and returns both piles.
    game: `play(a, b)` returns the winner (0, 1 or None), or the winner and the number of battles.
    compare: `compare(x, y)` is given two cards, and returns the winner (0, 1 or None).
    rules: by default `Rules(pickup="winner-first", max_battles=None)`.
    cards: how the function wants them. 2, 1 or 0 is the number of the lowest card, "text" gives
        "Q", "suited" gives "QH", and a list gives your own 13, from the 2 to the ace.

    A pile is a list, top card first. The report is true if all was right.
    """
    task, function = _chosen({Battle(): battle, WholeGame(): game, Comparison(): compare})
    rules = USUAL if rules is None else checked_rules(rules)
    require(f"check({task.keyword}=...)", rules, task.obstacles)
    examiner = Examiner(task, function, Numbering(cards, rules))
    name = getattr(function, "__name__", "")
    name = name if name.isidentifier() else "your_function"
    with unattended(function):
        if not (failure := examiner.first_failure(rules)):
            passed = f"It passed all {examiner.tried:,} deals, under {rules!r}."
            return Report(
                rules, [Heading(f"{name} is right.", True), Paragraph(passed)], None, None
            )
        wavers = examiner.wavers(rules)
        failure = examiner.shrunk(rules, failure)
        plays = rules_played(examiner, rules, failure)
        finding = Finding(examiner, rules, failure, name)
        small_print = " ".join(_small_print(examiner, rules, failure, plays))
    blocks: list[Block] = [Heading(f"{name} is not right yet.", False)]
    if plays or wavers:
        blocks.append(Paragraph(difference(plays, rules) if plays else WAVERS, kind="lead"))
    blocks += finding.blocks(differences(plays or rules, rules))
    return Report(rules, [*blocks, Paragraph(small_print, kind="quiet")], finding, plays)


def _chosen(given: dict[Task, Function | None]) -> tuple[Task, Function]:
    chosen = [(task, function) for task, function in given.items() if function is not None]
    if len(chosen) != 1:
        raise TypeError(
            "check needs one function: check(battle), check(game=play) or check(compare=compare)"
        )
    ((task, function),) = chosen
    if not callable(function):
        allowed = "a function, given by its name with no brackets after it"
        raise TypeError(refusal(task.keyword, function, allowed))
    return task, function


def _small_print(
    examiner: Examiner, rules: Rules, failure: Failure, plays: Rules | None
) -> Iterator[str]:
    error = failure.call.error
    if type(error) is NameError:
        yield "Check that name's spelling, and run the cell that makes it: a reload forgets it."
    elif isinstance(error, Exception) and len(examiner.calls) == 1:
        yield "If it wants its cards written another way, say so with cards=0, 1 or 'text'."
    elif not (error or plays) and ":" in battle_name(rules, failure.deal):
        # The smallest deal is often a short war, when any war would show the mistake.
        plain = (case for case in made(rules) if ":" not in case.name and case.result.wars)
        failed = (case for case in islice(plain, 6) if not examiner.passes(rules, case.deal))
        for case in islice(failed, 1):
            yield f"It also fails a plainer case: {case.name[0].lower()}{case.name[1:]}."
    yield f"Checked under {rules!r}."
    if plays:
        yield f"It passes under {plays!r}."
