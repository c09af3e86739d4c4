"""A tournament's result as an HTML table, for where there is no matplotlib."""

from collections.abc import Sequence
from html import escape

from warwidget.tournaments.rank import Rank
from warwidget.view.markup import NO_FORMULAS

# Each is faint enough for the writing of a light or a dark theme.
BAR, AHEAD, BEHIND = "#7fa8c980", "#3f8fd2", "#d6604d"


def as_table(ranking: Sequence[Rank], shares: Sequence[Sequence[float]], caption: str) -> str:
    against = "".join(f"<th>Against {place}</th>" for place in range(1, len(ranking) + 1))
    rows = (
        f'<tr><th style="text-align: left">{place}. {escape(rank.name)}</th>'
        f'<td style="min-width: 12em; {_bar(rank.score)}">{rank.words}</td>'
        f"{''.join(map(_cell, row))}</tr>"
        for place, (rank, row) in enumerate(zip(ranking, shares, strict=True), 1)
    )
    return (
        f'<div class="{NO_FORMULAS}"><table>'
        f"<tr><td></td><th>Games won</th>{against}</tr>{''.join(rows)}"
        f"</table><p>{escape(caption)}</p></div>"
    )


def _bar(share: float) -> str:
    return f"background: linear-gradient(to right, {BAR} {share:.1%}, transparent 0)"


def _cell(share: float) -> str:
    if not share >= 0:
        return "<td>–</td>"
    shade = f"{AHEAD if share > 0.5 else BEHIND}{round(abs(share - 0.5) * 300):02x}"
    return f'<td style="background: {shade}">{share:.0%}</td>'
