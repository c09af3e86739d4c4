"""Labelled bars, in HTML, for shares of a whole."""

from collections.abc import Iterable
from html import escape

from warwidget.view.markup import NO_FORMULAS


def percent(share: float) -> str:
    """Rounded, but never so far that the possible looks impossible or certain."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def bars(rows: Iterable[tuple[str, float]]) -> str:
    return '<div class="ww-bars {}">{}</div>'.format(
        NO_FORMULAS,
        "".join(
            f"<span>{escape(name)}</span>"
            f'<span class="ww-track"><i style="width:{share:.1%}"></i></span>'
            f"<b>{escape(percent(share))}</b>"
            for name, share in rows
        ),
    )
