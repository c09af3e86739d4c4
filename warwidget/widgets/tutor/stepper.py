"""Walking through games a step at a time, with buttons, keys and a slider."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import anywidget
import ipywidgets as w
import traitlets as t

from warwidget.engine.checks import refusal, true_or_false, whole_number
from warwidget.play.narration import Voice
from warwidget.teach.explain import explain, outcome
from warwidget.teach.replay import Replay
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.form import button, classed, row
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.tutor.lesson import Lesson
from warwidget.widgets.tutor.pane import Pane

TRANSCRIPT_STEPS = 16


class Slider(anywidget.AnyWidget):
    """The browser's own slider: unlike an IntSlider, it has a name for screen readers."""

    _esm = script("tutor/slider")
    value = t.Int().tag(sync=True)
    last = t.Int().tag(sync=True)


def opening_step(replay: Replay, start: object) -> int:
    if start == "deal":
        return 0
    if start == "end":
        return replay.last
    allowed = "'deal', 'end'" + f" or a battle from 1 to {replay.battles:,}" * bool(replay.battles)
    if isinstance(start, str):
        raise ValueError(refusal("start", start, allowed))
    return replay.first_flip(whole_number("start", start, 1, replay.battles, allowed=allowed))


class Stepper(Lesson):
    """Keeps a pane for each of `replays` at the same `step`. Subclasses lay the parts out."""

    step = t.Any(0)
    xray = t.Any(False)

    def __init__(
        self, replays: Sequence[Replay], voice: Voice, title: str, step: int, xray: bool
    ) -> None:
        xray = true_or_false("xray", xray)  # before any widget is made, so none is left open
        super().__init__(title)
        self._panes = [Pane(replay, voice, self._move) for replay in replays]
        self.step, self.xray = step, xray
        self._buttons = {
            name: button(name.capitalize(), partial(on_loop(self._move), name))
            for name in ("start", "back", "forward", "end")
        }
        classed(self._buttons["forward"], "ww-primary")
        self._slider = classed(Slider(), "ww-slider")
        self._xray = w.ToggleButton(description="X-ray", tooltip="Show the face-down cards")
        self._controls = classed(
            row(*self._buttons.values(), self._slider, self._xray), "ww-stepper"
        )
        # Each reads its control afresh, so that a backlog of changes is not played out.
        self._slider.observe(on_loop(lambda _: self._go(self._slider.value)), "value")
        self._xray.observe(on_loop(lambda _: setattr(self, "xray", self._xray.value)), "value")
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

    def _move(self, command: str) -> None:
        steps = {"start": 0, "back": self.step - 1, "forward": self.step + 1, "end": self._last}
        self._go(steps[command])

    def _go(self, step: int) -> None:
        self.step = min(max(step, 0), self._last)

    def _show(self) -> None:
        if not self.comm:
            return
        with self._slider.hold_sync():
            self._slider.last, self._slider.value = self._last, self.step
        self._xray.value = self.xray
        for name, control in self._buttons.items():
            control.disabled = self.step == (0 if name in ("start", "back") else self._last)
        for pane in self._panes:
            pane.show(self.step, self.xray)

    def _told(self, pane: Pane) -> Iterator[str]:
        """The next few steps, and how it all ends."""
        first = min(self.step, pane.replay.last)
        for number in range(first, min(first + TRANSCRIPT_STEPS, len(pane.replay))):
            what, rules = explain(pane.replay, number, pane.voice)
            yield f"  {number}. {what} [{'; '.join(rule.name for rule in rules)}]"
        yield f"  Outcome: {outcome(pane.replay, pane.voice)}"
