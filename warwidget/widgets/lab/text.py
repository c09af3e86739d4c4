"""The lab's words and figures, as HTML."""

from collections.abc import Sequence
from html import escape

from warwidget.engine.rules import Rules, differences
from warwidget.simulator.runs import Estimate
from warwidget.widgets.kit.rules_panel import MENUS
from warwidget.widgets.lab.bars import bars, percent
from warwidget.widgets.lab.curves import Pen, Variant


def describe(rules: Rules) -> str:
    """'1 down · 3 players · played out': the war size, whatever is unusual, and the limit."""
    phrases = {"players": "{} players", "short_war": "short war: {}", "pickup": "won cards {}"}
    unusual = [
        phrases.get(name, "{}").format(MENUS[name][1][getattr(rules, name)][0].lower())
        for name in differences(rules, Rules())
        if name in MENUS and name != "war_size"
    ]
    limit = "played out" if rules.max_battles is None else f"up to battle {rules.max_battles:,}"
    return " · ".join([f"{rules.war_size} down", *unusual, limit])


def status(words: str) -> str:
    return f'<p role="status">{escape(words)}</p>'


def headline(variant: Variant) -> str:
    profile = variant.profile
    tiles = {
        "battles on average": profile.mean_battles,
        "wars on average": profile.mean_wars,
        "minutes on average": profile.mean_minutes,
    }
    return '<div class="ww-tiles">{}</div>'.format(
        "".join(f"<p>{_figure(figure)}<span>{name}</span></p>" for name, figure in tiles.items())
    )


def endings(variant: Variant) -> str:
    return "<strong>How games end</strong>" + bars(variant.profile.endings.items())


def legend(variants: Sequence[Variant]) -> str:
    items = (f"<li>{_named(v.pen)} {escape(describe(v.rules))}</li>" for v in variants)
    return f'<ul class="ww-legend">{"".join(items)}</ul>'


def comparison(variants: Sequence[Variant]) -> str:
    """One column a variant."""
    profiles = [variant.profile for variant in variants]
    rows = {
        "Mean battles": [p.mean_battles.text() for p in profiles],
        "Mean wars": [p.mean_wars.text() for p in profiles],
        "Mean minutes": [p.mean_minutes.text() for p in profiles],
        **{name: [percent(p.endings[name]) for p in profiles] for name in profiles[0].endings},
        "Games played": [f"{p.games:,}" for p in profiles],
    }
    head = "".join(f'<th scope="col">{_named(variant.pen)}</th>' for variant in variants)
    body = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(map(_cell, cells))}</tr>'
        for name, cells in rows.items()
    )
    return (
        '<div class="ww-scroll" tabindex="0" role="group" aria-label="The variants compared">'
        f'<table class="ww-figures"><tr><th scope="col">Variant</th>{head}</tr>{body}</table></div>'
    )


def _cell(figure: str) -> str:
    value, sign, error = escape(figure).partition(" ± ")
    return f"<td>{value}<small>{sign}{error}</small></td>"


def _figure(estimate: Estimate) -> str:
    value, sign, error = estimate.text().partition(" ± ")
    return f"<b>{value}</b><small>{sign}{error}</small>"


def _named(pen: Pen) -> str:
    dashes = " ".join(map(str, pen.dashes)) or "none"
    return (
        f'<svg width="32" height="10" aria-hidden="true"><path d="M0 5H32" stroke="{pen.colour}" '
        f'stroke-width="{pen.width}" stroke-dasharray="{dashes}"/></svg> <b>{pen.name}</b>'
    )
