"""The lab's words and figures, as HTML."""

from collections.abc import Sequence
from html import escape

from warwidget.engine.rules import Rules, differences, preset_name
from warwidget.play.kinds import TITLES, phrases_for
from warwidget.simulator.runs import Estimate
from warwidget.view.markup import NO_FORMULAS
from warwidget.widgets.lab.bars import bars, percent
from warwidget.widgets.lab.charts import stroke
from warwidget.widgets.lab.curves import Pen, Variant


def describe(rules: Rules) -> str:
    """'Wars are 1 down · 3 players · No battle limit': a name or what is unusual, and the limit."""
    unusual = [name for name in differences(rules, Rules()) if name != "max_battles"]
    *phrases, limit = phrases_for(rules, (*unusual, "max_battles"))
    name = TITLES.get(preset_name(rules) or "") if unusual else "The usual rules"
    return " · ".join([name, limit] if name else [*phrases, limit])


def status(words: str) -> str:
    return f'<p role="status">{escape(words)}</p>'


def headline(variant: Variant) -> str:
    profile = variant.profile
    means = {
        "battles": profile.mean_battles,
        "wars": profile.mean_wars,
        "minutes": profile.mean_minutes,
    }
    unended = {"never end": profile.endless, "are left unfinished": profile.unfinished}
    tiles = [
        f'<p class="ww-endless"><b>{escape(percent(share))}</b><span>of games {words}</span></p>'
        for words, share in unended.items()
        if share
    ]
    if len(profile.battles.values):
        of = "on average" + ", if it ends" * bool(tiles)
        tiles += [f"<p>{_figure(mean)}<span>{name} {of}</span></p>" for name, mean in means.items()]
    return f'<div class="ww-headline">{"".join(tiles)}</div>'


def endings(variant: Variant) -> str:
    return "<strong>How games end</strong>" + bars(variant.profile.endings.items())


def seats(variant: Variant) -> str:
    wins = {f"Seat {n}": share for n, share in enumerate(variant.profile.wins_by_seat, 1)}
    return "<strong>Who wins</strong>" + bars(wins.items())


def legend(variants: Sequence[Variant]) -> str:
    items = (f"<li>{_named(v.pen)}: {escape(describe(v.rules))}</li>" for v in variants)
    return f'<ul class="ww-legend {NO_FORMULAS}">{"".join(items)}</ul>'


def comparison(variants: Sequence[Variant]) -> str:
    """One column a variant."""
    profiles = [variant.profile for variant in variants]
    mean = "Mean {}" + ", if it ends" * any(p.endless or p.unfinished for p in profiles)
    ways = dict.fromkeys(name for p in profiles for name in p.endings)
    rows = {
        mean.format("battles"): [p.mean_battles.text() for p in profiles],
        mean.format("wars"): [p.mean_wars.text() for p in profiles],
        mean.format("minutes"): [p.mean_minutes.text() for p in profiles],
        **{name: [percent(p.endings.get(name, 0)) for p in profiles] for name in ways},
        "Seat 1 wins": [percent(p.wins_by_seat[0]) for p in profiles],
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
    line = f'<svg width="32" height="10" aria-hidden="true"><path d="M0 5H32" {stroke(pen)}/></svg>'
    return f"{line} <b>{pen.name}</b>"
