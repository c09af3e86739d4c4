"""The class's marks as a page: its weakest facts, and pupils against facts."""

from collections.abc import Sequence
from html import escape

import anywidget
import traitlets as t

from warwidget.engine.checks import counted
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.mastery import Level
from warwidget.play.maths.questions import unworked
from warwidget.play.maths.sums import pair_in, sum_fact
from warwidget.play.school.marks import Marks, PupilMarks, Weakness
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.fact_grids import cell, chips, legend

# Every times table has this many, and more could not be read on one page.
MOST_COLUMNS = 78
MEANINGS: dict[Level, str] = {
    "missed": "missed, and not yet right on a later day",
    "right": "right first time",
    "known": "known: right first time on two days",
    "not met": "not met",
}


class ClassReport(anywidget.AnyWidget):
    """A button of the class ww-print, in the same widget, prints it."""

    _esm = script("classroom/report")
    html = t.Unicode().tag(sync=True)

    def show(self, title: str, marks: Marks, score: str) -> None:
        facts = marks.facts(score)
        shown = facts[:MOST_COLUMNS]
        cut = f" They are {len(shown)} of {len(facts)}." * (len(shown) < len(facts))
        self.html = (
            f"<div class='ww-title ww-on-paper'><h2>{escape(title)}</h2>"
            f"{weakest(marks.weakest(score))}</div>"
            f"<div class='ww-title'><h2>{counted(len(marks.pupils), 'pupil')}</h2>"
            f"<p>Totals are of answers that were right first time. "
            f"The weakest facts come first.{cut}</p></div>"
            "<div class='ww-scrolls' tabindex='0' role='region' aria-label='Pupils against facts'>"
            f"{_table(marks, shown)}</div>{legend(MEANINGS) if shown else ''}"
        )


def weakest(facts: Sequence[Weakness]) -> str:
    if not facts:
        return "<h2>Weakest facts</h2><p>No sum stands missed.</p>"
    said = (f"{_label(fact)}: missed by {shaky} of {met}" for fact, shaky, met in facts)
    return f"<h2>Weakest facts</h2>{chips(said, 'Weakest facts')}"


def _table(marks: Marks, facts: Sequence[Weakness]) -> str:
    totals = {name: _totals(own) for name, own in marks.pupils.items()}
    used = [head for head in _totals(PupilMarks()) if any(own[head] for own in totals.values())]
    heads = [f"<th scope='col'>{head}</th>" for head in ("Pupil", *used)]
    heads += [f"<th scope='col' class='ww-fact'><span>{_label(f)}</span></th>" for f, _, _ in facts]
    rows = "".join(
        _row(
            f"<bdi>{escape(name)}</bdi>",
            *(f"<td>{totals[name][head]}</td>" for head in used),
            *(cell(own.level(each.fact)) for each in facts),
        )
        for name, own in marks.pupils.items()
    )
    missed = (f"<td class='ww-fact'>{each.shaky or ''}</td>" for each in facts)
    foot = _row("Missed by", "<td></td>" * len(used), *missed) if facts else ""
    return (
        f"<table class='ww-levels ww-class'><thead><tr>{''.join(heads)}</tr></thead>"
        f"<tbody>{rows}</tbody><tfoot>{foot}</tfoot></table>"
    )


def _row(head: str, *cells: str) -> str:
    return f"<tr><th scope='row'>{head}</th>{''.join(cells)}</tr>"


def _totals(own: PupilMarks) -> dict[str, str]:
    day = own.last_day
    return {
        "Sums": str(own.sums),
        "Winners": str(own.winners),
        "Practice": str(own.practice),
        "Unanswered": str(own.unanswered or ""),
        "Last": f"{day.day} {day:%b}" if day else "",
    }


def _label(fact: Fact) -> str:
    """The same whichever way round it was first asked."""
    usual = sum_fact(str(fact.rules.score), *pair_in(fact) or ())
    return unworked(usual.rules, usual.hands[0])
