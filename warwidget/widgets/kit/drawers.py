"""Panels that stay out of the way, and unbuilt, until they are asked for."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import ipywidgets as w
import traitlets as t

from warwidget.widgets.kit.form import classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop


class Drawer(NamedTuple):
    """`panel` is a function that builds it when it is first opened, or one that is ready."""

    label: str
    panel: Callable[[], w.Widget] | w.Widget


class Drawers(w.VBox):
    """A row of buttons, each of which opens one panel below it. Unlike an Accordion's
    headers, buttons can be reached by keyboard.

    `opened` is the name of the open drawer, or None: a trait, to set and observe. By the time
    that observers hear of it, its panel is among `panels`, which holds those built so far.
    """

    opened = t.Unicode(None, allow_none=True)

    def __init__(self, drawers: Mapping[str, Drawer], *others: w.Widget) -> None:
        self._drawers = drawers
        self.panels: dict[str, Any] = {}
        # With no tooltip at all, ipywidgets shows "null".
        self.toggles = {
            name: w.ToggleButton(description=drawer.label, tooltip="")
            for name, drawer in drawers.items()
        }
        super().__init__([row(*self.toggles.values(), *others)])
        for name, toggle in self.toggles.items():
            classed(toggle, "ww-drawer", f"ww-drawer-{name}")
            toggle.observe(on_loop(partial(self._toggled, name)), "value")
            if isinstance(panel := drawers[name].panel, w.Widget):
                self._add(name, panel)

    def _add(self, name: str, panel: w.Widget) -> None:
        self.panels[name] = classed(panel, "ww-drawer-panel", "ww-hidden")
        self.children: tuple[w.Widget, ...] = (*self.children, panel)

    def _toggled(self, name: str, change: Any) -> None:
        if self.toggles[name].value:
            self.opened = name
        elif self.opened == name:
            self.opened = None

    @t.observe("opened")
    def _show(self, change: Any) -> None:
        if change.new and change.new not in self.panels:
            self._add(change.new, self._drawers[change.new].panel())
        for name, toggle in self.toggles.items():
            toggle.value = name == change.new
        for name, panel in self.panels.items():
            set_visible(panel, name == change.new)
