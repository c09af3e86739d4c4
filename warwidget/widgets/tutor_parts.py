"""What the tutor, the side-by-side view and the quiz are all made of."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

import ipywidgets as w

from warwidget.engine import events as ev
from warwidget.engine.cards import Card
from warwidget.engine.checks import refusal
from warwidget.engine.sight import numbered_players
from warwidget.play import director
from warwidget.play.narration import Voice
from warwidget.play.scenes import Shot
from warwidget.play.settings import clean_name
from warwidget.teach.explain import explain, outcome
from warwidget.teach.focus import sight_of
from warwidget.teach.replay import Replay, Step
from warwidget.teach.rulebook import Rule
from warwidget.widgets.form import Root, classed, stylesheet
from warwidget.widgets.stage import Stage

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "": ""}
KEYS = {"arrowright": "forward", "arrowleft": "back", "home": "start", "end": "end"}


class Lesson(Root):
    """Where there is no picture either, its text stands in: what the cards do, in words."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.add_class("ww-lesson")
        heading = [classed(w.HTML(f"<p>{escape(title)}</p>"), "ww-title")] if title else []
        self._top = [stylesheet("table", "tutor"), *heading]

    def _transcript(self) -> Iterable[str]:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        text = "\n".join([repr(self), *self._transcript()])
        return super()._repr_mimebundle_(**options) | {"text/plain": text}


class Pane:
    """One game at one step: the `stage`, and `notes` that hold its rules and the X-ray."""

    def __init__(self, replay: Replay, voice: Voice, command: Callable[[str], None]) -> None:
        self.replay, self.voice = replay, voice
        self._command = command
        self.stage = Stage(self._hear, faces=faces([replay]))
        self.stage.set_controls(
            label="War table. The left and right arrow keys step back and forward.", commands=KEYS
        )
        self.notes = classed(w.HTML(), "ww-notes")
        self._shown: tuple[Replay, int] | None = None

    def show(self, number: int, xray: bool) -> None:
        """A game that is shorter than `number` steps stays at its last."""
        replay, number = self.replay, min(number, self.replay.last)
        step, (what, rules) = replay[number], explain(replay, number, self.voice)
        self._shot = Shot(sight_of(replay, number, self.voice, xray), text=what)
        moves = self._shown == (replay, number - 1)
        self.stage.play([Shot(self._shot.sight, pace(step), text=what) if moves else self._shot])
        self._shown = replay, number
        if number == replay.last and not replay.end.result:
            rules += (Rule("No more to show", outcome(replay, self.voice)),)
        self.notes.value = rules_html(rules) + (piles_html(step, self.voice) if xray else "")

    def _hear(self, message: dict[str, Any]) -> None:
        if message.get("type") == "hello":
            self.stage.play([self._shot])
        elif message.get("type") in KEYS.values():
            self._command(message["type"])


def checked_title(title: object) -> str:
    if not isinstance(title, str):
        raise TypeError(refusal("title", title, "text"))
    return title


def checked_names(names: object, players: int) -> list[str]:
    if names is None:
        return []
    message = refusal("names", names, f"a list of {players} names, one for each player")
    if not isinstance(names, list | tuple):
        raise TypeError(message)
    if len(names) != players:
        raise ValueError(message)
    return list(map(clean_name, names))


def voice_for(names: Sequence[str], players: int) -> Voice:
    """Seats with no name are numbered, and one named "You" is spoken to."""
    given = dict(enumerate(names))
    full = tuple(given.get(seat) or name for seat, name in enumerate(numbered_players(players)))
    return Voice(full, full.index("You") if "You" in full else None)


def faces(replays: Iterable[Replay]) -> int:
    """How many different cards there are to draw, the back included."""
    return 1 + len({card for replay in replays for stack in replay.deal.stacks for card in stack})


def pace(step: Step) -> int:
    """Milliseconds for the cards to reach this step from the one before."""
    match step.moment.event:
        case ev.Captured():
            return director.TURN if step.showdown else director.GATHER
        case ev.Flipped() | ev.Forfeited():
            return director.FLIP
        case ev.Staked() | ev.Burned():
            return director.STAKE
        case ev.Reshuffled():
            return director.SHUFFLE
    return 0


def rules_html(rules: Iterable[Rule]) -> str:
    return "".join(
        f'<p class="ww-rule"><b>{escape(name)}.</b> {escape(text)}</p>' for name, text in rules
    )


def piles_html(step: Step, voice: Voice) -> str:
    """Every card held, with any that have just been won picked out."""
    position, event = step.position, step.moment.event
    rows = []
    for seat in range(len(voice.names)):
        whose = escape(voice.whose(seat, opening=True))
        won_now = isinstance(event, ev.Captured) and event.seat == seat and not step.showdown
        sides = (
            ("stack, top first", position.stacks, step.moment.before.stacks),
            ("won pile", position.won, step.moment.before.won),
        )
        for kind, piles, earlier in sides:
            if piles[seat] or kind != "won pile":
                old = len(earlier[seat] if won_now else piles[seat])
                rows.append(_pile_html(f"<b>{whose}</b> {kind}", piles[seat], old))
    if position.aside:
        rows.append(_pile_html("<b>Set aside</b>", position.aside, len(position.aside)))
    return f'<dl class="ww-piles">{"".join(rows)}</dl>'


def _pile_html(label: str, pile: Sequence[Card], old: int) -> str:
    cards = []
    for place, card in enumerate(pile):
        tag = "span" if place < old else "mark"
        red = " ww-red" * (card.suit in ("H", "D"))
        cards.append(f'<{tag} class="ww-card{red}">{card.symbol}{SUIT_SIGNS[card.suit]}</{tag}>')
    return f"<div><dt>{label}</dt><dd>{' '.join(cards) or 'no cards'}</dd></div>"
