"""A widget that another one opens below itself: titled, brought into view, and closable."""

from collections.abc import Callable
from pathlib import Path

import anywidget
import ipywidgets as w
import traitlets as t

from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.form import Shelf, button, classed, set_visible
from warwidget.widgets.kit.loop import on_loop


class Heading(anywidget.AnyWidget):
    """While `calling`, it brings its annex into view. The browser then turns that off."""

    _esm = script("kit/js/annex")
    _css = Path(__file__).parent / "css" / "annex.css"
    text = t.Unicode().tag(sync=True)
    calling = t.Bool().tag(sync=True)


class Annex(w.VBox):
    """Its Close button reads `close_label`. `on_close` hears when that is pressed."""

    def __init__(self, close_label: str, on_close: Callable[[], None] = lambda: None) -> None:
        self._heading, self._shelf, self._on_close = Heading(), Shelf(), on_close
        bar = w.Box([self._heading, button(close_label, on_loop(self._closed), "ww-annex-close")])
        super().__init__([classed(bar, "ww-annex-bar"), self._shelf])
        classed(self, "ww-annex", "ww-hidden")

    @property
    def held(self) -> w.Widget | None:
        return self._shelf.held

    def show(self, title: str, widget: w.Widget) -> None:
        """Hold `widget`, closing any other, and scroll to it."""
        self._shelf.hold(widget)
        set_visible(self, True)
        self._heading.text, self._heading.calling = title, True

    def empty(self) -> None:
        self._shelf.hold(None)
        set_visible(self, False)

    def _closed(self) -> None:
        self.empty()
        self._on_close()
