"""Facts as a grid that fills in. Each cell says its level in words, and shows it as a sign."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import get_args

from warwidget.play.maths.facts import Fact
from warwidget.play.maths.mastery import NOT_MET, Level, Mastery
from warwidget.play.maths.sums import OPERATIONS, sum_fact, with_signs

LEVELS: tuple[Level, ...] = get_args(Level)


def cell(level: Level) -> str:
    return f"<td class='{_class(level)}'>{level}</td>"


def legend(meanings: Mapping[Level, str]) -> str:
    items = (
        f"<li><i class='{_class(level)}'></i>{words}</li>" for level, words in meanings.items()
    )
    return f"<ul class='ww-legend'>{''.join(items)}</ul>"


def chips(facts: Iterable[str], label: str) -> str:
    items = "".join(f"<li>{escape(fact)}</li>" for fact in facts)
    return items and f"<ul class='ww-facts' aria-label='{label}'>{items}</ul>"


def own_grid(
    score: str, tables: Sequence[int], up_to: int, masteries: Mapping[Fact, Mastery]
) -> str:
    """A row for each table, and for each sign of both numbers where there are signs."""
    operation, others = OPERATIONS[score], range(1, up_to + 1)
    rows = []
    levels: dict[Fact, Level] = {}
    for table in with_signs(score, tables):
        for sign in with_signs(score, [1]):
            facts = [sum_fact(score, table, sign * other) for other in others]
            levels |= {fact: masteries.get(fact, NOT_MET).level for fact in facts}
            name = f"{table} {operation.sign} {'−' * (sign < 0)}□" if operation.signed else table
            cells = "".join(cell(levels[fact]) for fact in facts)
            rows.append(f"<tr><th scope='row'>{str(name).replace('-', '−')}</th>{cells}</tr>")
    heads = "".join(f"<th scope='col'>{head}</th>" for head in (operation.sign, *others))
    counts = {level: [*levels.values()].count(level) for level in LEVELS}
    return (
        f"<table class='ww-levels ww-own' aria-label='{operation.name}'>"
        f"<tr>{heads}</tr>{''.join(rows)}</table>"
        + legend({level: f"{counts[level]} {level}" for level in LEVELS})
    )


def _class(level: Level) -> str:
    return f"ww-level ww-is-{level.replace(' ', '-')}"
