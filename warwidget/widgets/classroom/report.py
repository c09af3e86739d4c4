"""The class's marks as a page: its weakest facts, and pupils against facts."""

from collections.abc import Sequence
from datetime import date
from html import escape

import anywidget
import traitlets as t

from warwidget.engine.checks import counted
from warwidget.play.maths.facts import Fact
from warwidget.play.maths.questions import unworked
from warwidget.play.maths.standing import Level
from warwidget.play.maths.sums import pair_in, sum_fact
from warwidget.play.school.marks import Marks, PupilMarks, Weakness
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.fact_grids import cell, chips, legend

# Every times table has this many, and more could not be read on one page.
MOST_COLUMNS = 78
TOTALS = ("Sums", "Winners", "Practice", "Not answered", "Last played")
MEANINGS: dict[Level, str] = {
    "missed": "missed, and not yet right on a later day",
    "right": "right first time",
    "known": "known: right first time on two days",
    "not met": "not met",
}


class Report(anywidget.AnyWidget):
    """A button of the class ww-print, in the same widget, prints it."""

    _esm = script("classroom/report")
    html = t.Unicode().tag(sync=True)

    def show(self, title: str, marks: Marks, score: str) -> None:
        facts = marks.facts(score)
        shown = sorted(facts[:MOST_COLUMNS], key=lambda each: pair_in(each.fact) or ())
        cut = f" The {MOST_COLUMNS} weakest of {len(facts)} facts are shown." * (
            len(shown) < len(facts)
        )
        self.html = (
            f"<div class='ww-title ww-on-paper'><h2>{escape(title)}</h2>"
            f"{weakest(marks.weakest(score))}</div>"
            f"<div class='ww-title'><h3>{counted(len(marks.pupils), 'pupil')}</h3>"
            f"<p>Totals are of answers that were right first time.{cut}</p></div>"
            "<div class='ww-scrolls' tabindex='0' role='region' aria-label='Pupils against facts'>"
            f"{_table(marks, shown)}</div>{legend(MEANINGS) if shown else ''}"
        )


def weakest(facts: Sequence[Weakness]) -> str:
    if not facts:
        return "<h3>Weakest facts</h3><p>No sum stands missed.</p>"
    said = (f"{_label(fact)}: missed by {shaky} of {met}" for fact, shaky, met in facts)
    return f"<h3>Weakest facts</h3>{chips(said, 'Weakest facts')}"


def _table(marks: Marks, facts: Sequence[Weakness]) -> str:
    heads = [f"<th scope='col'>{head}</th>" for head in ("Pupil", *TOTALS)]
    heads += [f"<th scope='col' class='ww-fact'><span>{_label(f)}</span></th>" for f, _, _ in facts]
    rows = "".join(_row(name, own, facts) for name, own in marks.pupils.items())
    missed = "".join(f"<td class='ww-fact'>{each.shaky or ''}</td>" for each in facts)
    foot = f"<tr><th scope='row'>Missed by</th><td colspan='{len(TOTALS)}'></td>{missed}</tr>"
    return (
        f"<table class='ww-levels ww-class'><thead><tr>{''.join(heads)}</tr></thead>"
        f"<tbody>{rows}</tbody><tfoot>{foot if facts else ''}</tfoot></table>"
    )


def _row(name: str, own: PupilMarks, facts: Sequence[Weakness]) -> str:
    totals = (own.sums, own.winners, own.practice, own.unanswered or "", _day(own.last_day))
    cells = [f"<td>{total}</td>" for total in totals] + [cell(own.level(f.fact)) for f in facts]
    return f"<tr><th scope='row'><bdi>{escape(name)}</bdi></th>{''.join(cells)}</tr>"


def _label(fact: Fact) -> str:
    """The same whichever way round it was first asked."""
    usual = sum_fact(str(fact.rules.score), *pair_in(fact) or ())
    return unworked(usual.rules, usual.hands[0])


def _day(day: date | None) -> str:
    return f"{day.day} {day:%b %Y}" if day else ""
