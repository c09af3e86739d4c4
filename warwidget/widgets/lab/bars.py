"""Labelled bars, in HTML, for shares of a whole."""

from collections.abc import Iterable
from html import escape


def percent(share: float) -> str:
    """Rounded, but never so far that the possible looks impossible or certain."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def bars(rows: Iterable[tuple[str, float]]) -> str:
    # The class keeps MathJax away from a name with dollar signs in it.
    return '<div class="ww-bars tex2jax_ignore mathjax_ignore">{}</div>'.format(
        "".join(
            f"<span>{escape(name)}</span>"
            f'<span class="ww-track"><i style="width:{share:.1%}"></i></span>'
            f"<b>{escape(percent(share))}</b>"
            for name, share in rows
        )
    )
