"""What is written under a lesson's table: the rules that apply, and the X-ray."""

from collections.abc import Iterable, Sequence
from html import escape

from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.play.narration import Voice
from warwidget.teach.parting import LETTERS
from warwidget.teach.replay import Step
from warwidget.teach.rulebook import Rule


def rules_html(rules: Iterable[Rule]) -> str:
    return "".join(
        f'<p class="ww-rule"><b>{escape(name)}.</b> {escape(text)}</p>' for name, text in rules
    )


def columns_html(notes: Sequence[str]) -> str:
    """Each table's notes under its letter, or just once if all are the same."""
    if len(set(notes)) == 1:
        return notes[0]
    columns = (
        f'<div><p class="ww-letter">Table {letter}</p>{html}</div>'
        for letter, html in zip(LETTERS, notes, strict=False)
    )
    return f'<div class="ww-note-columns">{"".join(columns)}</div>'


def piles_html(step: Step, voice: Voice) -> str:
    """Every card held, with any that have just been won picked out."""
    position, event = step.position, step.moment.event
    rows = []
    for seat in range(len(voice.names)):
        whose = escape(voice.whose(seat, opening=True))
        won_now = isinstance(event, ev.Captured) and event.seat == seat and not step.showdown
        won_now |= isinstance(event, ev.Returned)
        sides = (
            ("hand", position.hands, position.hands),
            ("stack, top first", position.stacks, step.moment.before.stacks),
            ("won pile", position.won, step.moment.before.won),
        )
        for kind, piles, earlier in sides:
            if piles[seat] or kind.startswith("stack"):
                old = len(earlier[seat] if won_now else piles[seat])
                rows.append(_pile_html(f"<b>{whose}</b> {kind}", piles[seat], old))
    if position.aside:
        rows.append(_pile_html("<b>Set aside</b>", position.aside, len(position.aside)))
    if position.discarded:
        old = len(step.moment.before.discarded)
        rows.append(_pile_html("<b>Discarded</b>", position.discarded, old))
    return f'<dl class="ww-piles">{"".join(rows)}</dl>'


def _pile_html(label: str, pile: Sequence[Card], old: int) -> str:
    cards = []
    for place, card in enumerate(pile):
        tag = "span" if place < old else "mark"
        red = " ww-red" * card.red
        cards.append(f'<{tag} class="ww-card{red}">{card.sign}</{tag}>')
    return f"<div><dt>{label}</dt><dd>{' '.join(cards) or 'no cards'}</dd></div>"
