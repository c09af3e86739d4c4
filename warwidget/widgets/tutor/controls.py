"""The buttons and the slider that move through a game."""

from collections.abc import Callable
from functools import partial

import anywidget
import ipywidgets as w
import traitlets as t

from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.form import button, classed, set_class
from warwidget.widgets.kit.loop import on_loop


class Slider(anywidget.AnyWidget):
    """The browser's own slider: unlike an IntSlider, it has a name for screen readers."""

    _esm = script("tutor/slider")
    value = t.Int().tag(sync=True)
    last = t.Int().tag(sync=True)


class Controls(w.Box):
    """`move` is given the name of each button pressed. The owner observes `slider` and `xray`."""

    def __init__(self, move: Callable[[str], None]) -> None:
        self._buttons = {
            name: button(name.capitalize(), partial(on_loop(move), name))
            for name in ("start", "back", "forward", "end")
        }
        self.slider = classed(Slider(), "ww-slider")
        self.xray = w.ToggleButton(description="X-ray", tooltip="Show the face-down cards")
        super().__init__([*self._buttons.values(), self.slider, self.xray])
        classed(self, "ww-row", "ww-stepper")

    def show(self, step: int, last: int, xray: bool) -> None:
        with self.slider.hold_sync():
            self.slider.last, self.slider.value = last, step
        self.xray.value = xray
        # Forward does not itself start again, or one press too many would skip the ending.
        next_step = "forward" if step < last else "start"
        for name, control in self._buttons.items():
            with control.hold_sync():
                control.disabled = step == (0 if name in ("start", "back") else last)
                set_class(control, "ww-primary", name == next_step and not control.disabled)
