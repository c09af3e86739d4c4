"""One game at one step, on its own table."""

from collections.abc import Callable
from typing import Any, assert_never

import ipywidgets as w

from warwidget.engine import events as ev
from warwidget.play import director
from warwidget.play.narration import Voice
from warwidget.play.scenes import Shot
from warwidget.teach.explain import explain, outcome
from warwidget.teach.focus import sight_of
from warwidget.teach.replay import Replay, Step
from warwidget.teach.rulebook import Rule
from warwidget.widgets.kit.form import Note, classed
from warwidget.widgets.kit.stage import Stage
from warwidget.widgets.tutor.notes import piles_html, rules_html

KEYS = {"arrowright": "forward", "arrowleft": "back", "home": "start", "end": "end"}


class Pane(w.VBox):
    """A `label` over a `stage`. `notes` is HTML for the step shown: its rules and the X-ray."""

    def __init__(self, replay: Replay, voice: Voice, command: Callable[[str], None]) -> None:
        self.replay, self.voice = replay, voice
        self._command = command
        self.stage = Stage(self._hear)
        self.stage.set_controls(
            label="War table. The left and right arrow keys step back and forward.", commands=KEYS
        )
        self.label, self.notes = classed(Note(), "ww-label"), ""
        self._shown: tuple[Replay, int] | None = None
        super().__init__([self.label, self.stage])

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
        self.notes = rules_html(rules) + (piles_html(step, self.voice) if xray else "")

    def _hear(self, message: dict[str, Any]) -> None:
        if message.get("type") == "hello":
            self.stage.play([self._shot])
        elif message.get("type") in KEYS.values():
            self._command(message["type"])


def pace(step: Step) -> int:
    """Milliseconds for the cards to reach this step from the one before."""
    match event := step.moment.event:
        case ev.Captured():
            return director.TURN if step.showdown else director.GATHER
        case ev.Flipped() | ev.Forfeited() | ev.Chose() | ev.Drew() | ev.Revealed() | ev.Paid():
            return director.FLIP
        case ev.Staked() | ev.Burned():
            return director.STAKE
        case ev.Reshuffled() | ev.Discarded() | ev.Returned():
            return director.SHUFFLE
        case ev.Dealt() | ev.Called() | ev.Stalemate() | ev.TimeCalled():
            return 0
        case ev.RulesChanged() | ev.Repeated() | ev.Ended():
            return 0
        case _:
            assert_never(event)
