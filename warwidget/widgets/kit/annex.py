"""A widget that another one opens below itself: titled, brought into view, and closable."""

from collections.abc import Callable
from html import escape
from itertools import count

import ipywidgets as w

from warwidget.widgets.kit.form import Shelf, button, classed, set_visible
from warwidget.widgets.kit.loop import on_loop


class Annex(w.VBox):
    """Its Close button reads `close_label`. `on_close` hears when that is pressed."""

    def __init__(self, close_label: str, on_close: Callable[[], None] = lambda: None) -> None:
        self._heading, self._shelf, self._on_close = w.HTML(), Shelf(), on_close
        self._openings = count()
        bar = w.Box([self._heading, button(close_label, on_loop(self._closed), "ww-annex-close")])
        super().__init__([classed(bar, "ww-annex-bar"), self._shelf])
        classed(self, "ww-annex", "ww-hidden")

    @property
    def held(self) -> w.Widget | None:
        return self._shelf.held

    def show(self, title: str, widget: w.Widget) -> None:
        """Hold `widget`, closing any other, and bring it into view."""
        self._shelf.hold(widget)
        set_visible(self, True)
        # Numbered, so that the same title is news to the page every time.
        marks = f'class="ww-annex-title" data-opening="{next(self._openings)}"'
        self._heading.value = f"<p {marks}>{escape(title)}</p>"

    def empty(self) -> None:
        self._shelf.hold(None)
        set_visible(self, False)

    def _closed(self) -> None:
        self.empty()
        self._on_close()
