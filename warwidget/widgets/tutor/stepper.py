"""Walking through one game, or a few side by side, a step at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

import ipywidgets as w
import traitlets as t

from warwidget.engine.checks import refusal, true_or_false, whole_number
from warwidget.teach.explain import explain, outcome
from warwidget.teach.parting import Partings, labels
from warwidget.teach.replay import Replay
from warwidget.teach.scenario import Original
from warwidget.widgets.kit.drawers import Drawer, Drawers
from warwidget.widgets.kit.form import (
    Note,
    button,
    classed,
    close_tree,
    row,
    set_class,
    set_visible,
)
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.tutor.controls import Controls
from warwidget.widgets.tutor.editor import Editor
from warwidget.widgets.tutor.lesson import Lesson, checked_names, voice_for
from warwidget.widgets.tutor.notes import columns_html
from warwidget.widgets.tutor.pane import Pane
from warwidget.widgets.tutor.picture import captioned, telling_panels

EDIT = "Change cards or rules"
TRANSCRIPT_STEPS = 16


class Stepper(Lesson):
    """Keeps a pane for each game at the same `step`. Its editor can add and remove games."""

    step = t.Any(0)
    xray = t.Any(False)

    def __init__(
        self, original: Original, names: object, title: str, start: object, xray: object
    ) -> None:
        # Checked before any widget is made, so that none is left open.
        self._names = checked_names(names, original.scenario.rule_sets[0].players)
        step = _opening_step(max(original.replays, key=len), start)
        xray = true_or_false("xray", xray)
        super().__init__(title)
        self._original = original
        self._panes: list[Pane] = []
        # The step that the reader chose (None is the end), and the one that an edit last left.
        self._place: int | None = 0
        self._loaded_at: int | None = None
        self._lay_out()
        self._seat(original.replays)
        self.step, self.xray = step, xray
        self._listen()
        self._show()

    def _lay_out(self) -> None:
        self._tables = classed(w.Box(), "ww-tables")
        self._controls = Controls(self._move)
        self._seek = button("Where they part", on_loop(self._next_parting))
        self._standing = Note()
        self._comparison = classed(row(self._seek, self._standing), "ww-standing")
        self._notes = classed(w.HTML(), "ww-notes")
        self._jump = classed(w.Dropdown(description="Jump to"), "ww-jump")
        editor = Drawer(EDIT, lambda: Editor(self._original, self._names, self._load))
        self._drawers = Drawers({"editor": editor}, self._jump)
        screen = classed(w.VBox([self._tables, self._controls, self._comparison]), "ww-screen")
        self.children = (*self._top, screen, self._notes, self._drawers)

    def _listen(self) -> None:
        # Each reads its control afresh, so that a backlog of changes is not played out.
        slider, xray = self._controls.slider, self._controls.xray
        slider.observe(on_loop(lambda _: self._go(slider.value)), "value")
        xray.observe(on_loop(lambda _: setattr(self, "xray", xray.value)), "value")
        self._jump.observe(on_loop(self._jumped), "value")
        self.observe(on_loop(lambda _: self._show()), ["step", "xray"])

    @property
    def _last(self) -> int:
        return max(pane.replay.last for pane in self._panes)

    @t.validate("step")
    def _check_step(self, proposal: Any) -> int:
        return whole_number("step", proposal["value"], 0, self._last)

    @t.validate("xray")
    def _check_xray(self, proposal: Any) -> bool:
        return true_or_false("xray", proposal["value"])

    # Moving.

    def _move(self, command: str) -> None:
        steps = {"start": 0, "back": self.step - 1, "forward": self.step + 1, "end": self._last}
        self._go(steps[command])

    def _go(self, step: int) -> None:
        self.step = min(max(step, 0), self._last)

    def _jumped(self, change: Any) -> None:
        if self._jump.index:
            self._go(self._jump.value)

    def _next_parting(self) -> None:
        if steps := self._partings.steps:
            self._go(next((step for step in steps if step > self.step), steps[0]))

    def _show(self) -> None:
        if not self.comm:
            return
        self._controls.show(self.step, self._last, self.xray)
        for pane in self._panes:
            pane.show(self.step, self.xray)
        self._notes.value = columns_html([pane.notes for pane in self._panes])
        self._standing.say(self._partings.at(self.step) if len(self._panes) > 1 else "")
        if self._jump.value != self.step:
            self._jump.index = 0

    # Changing the games.

    def _load(self, replays: Sequence[Replay]) -> None:
        """The place is kept, so that the effect of a change shows where the reader is looking."""
        # A pile that is being retyped makes the game short for a while, and must not move it.
        if self.step != self._loaded_at:
            self._place = None if 0 < self.step == self._last else self.step
        self._seat(replays)
        self._go(self._last if self._place is None else self._place)
        self._loaded_at = self.step
        self._show()

    def _seat(self, replays: Sequence[Replay]) -> None:
        """Give each game a pane, keeping those that there are."""
        first, several = replays[0], len(replays) > 1
        voice = voice_for(self._names, first.deal.rules.players)
        kept, spare = self._panes[: len(replays)], self._panes[len(replays) :]
        self._panes = kept + [Pane(replay, voice, self._move) for replay in replays[len(kept) :]]
        titles = labels([replay.deal.rules for replay in replays]) if several else [""]
        for pane, replay, title in zip(self._panes, replays, titles, strict=True):
            pane.replay, pane.voice = replay, voice
            pane.label.say(title)
        self._tables.children = self._panes
        for pane in spare:
            close_tree(pane)
            pane.close()
        self._partings = Partings(replays)
        places = "a war or Expert's advice…" if first.deal.rules.hand else "a war or a tie…"
        marks = [
            (label if seat is None else f"{voice.names[seat]} · {label}", step)
            for label, step, seat in first.landmarks
        ]
        self._jump.options = [(places, -1), *marks]
        self._jump.index = 0
        set_class(self._tables, "ww-columns", several)
        set_visible(self._comparison, several)
        set_visible(self._seek, any(self._partings.steps))
        set_visible(self._jump, not several and bool(first.landmarks) and first.battles > 1)
        # A game with no step to take can still be changed.
        set_class(self._drawers.toggles["editor"], "ww-primary", not self._last)

    # With no kernel.

    def _picture(self) -> bytes:
        start = max([self.step, *self._partings.steps[:1]])
        return captioned(telling_panels(self._panes, start, self.xray))

    def _transcript(self) -> Iterator[str]:
        """The next few steps of each game, and how it ends."""
        if len(self._panes) > 1:
            yield self._partings.at(self._last)
        for pane in self._panes:
            if pane.label.text:
                yield pane.label.text
            first, last = min(self.step, pane.replay.last), pane.replay.last
            shown = range(first, min(first + TRANSCRIPT_STEPS, last + 1))
            if first:
                yield _left_out(0, first - 1)
            for number in shown:
                what, rules = explain(pane.replay, number, pane.voice)
                yield f"  {number}. {what} [{'; '.join(rule.name for rule in rules)}]"
            if last not in shown:
                yield _left_out(shown.stop, last)
            yield f"  Outcome: {outcome(pane.replay, pane.voice)}"


def _left_out(first: int, last: int) -> str:
    steps = f"Step {first:,} is" if first == last else f"Steps {first:,} to {last:,} are"
    return f"  ({steps} left out of this text.)"


def _opening_step(replay: Replay, start: object) -> int:
    if start == "deal":
        return 0
    if start == "end":
        return replay.last
    allowed = "'deal', 'end'" + f" or a battle from 1 to {replay.battles:,}" * bool(replay.battles)
    if isinstance(start, str):
        raise ValueError(refusal("start", start, allowed))
    return replay.first_flip(whole_number("start", start, 1, replay.battles, allowed=allowed))
