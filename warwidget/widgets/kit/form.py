"""The pieces that every panel is built from."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as w
from anywidget import AnyWidget


def classed(widget: Any, *classes: str) -> Any:
    for name in classes:
        widget.add_class(name)
    return widget


def button(label: str, action: Callable[[], object], *classes: str) -> w.Button:
    made = w.Button(description=label)
    made.on_click(lambda _: action())
    return classed(made, *classes)


def row(*children: w.Widget) -> w.Box:
    return classed(w.Box(children), "ww-row")


def grid(*children: w.Widget) -> w.Box:
    return classed(w.Box(children), "ww-grid")


def set_class(widget: w.DOMWidget, name: str, on: bool) -> None:
    if isinstance(widget, AnyWidget):
        raise TypeError("an anywidget ignores changes of class once it is drawn: put it in a box")
    (widget.add_class if on else widget.remove_class)(name)


def set_visible(widget: w.DOMWidget, visible: bool) -> None:
    set_class(widget, "ww-hidden", not visible)


def offer(menu: w.Dropdown, options: list[str] | list[tuple[str, str]]) -> None:
    """What was chosen stays chosen, if it is still there."""
    if list(menu.options) != options:
        values = [each if isinstance(each, str) else each[1] for each in options]
        chosen = menu.value if menu.value in values else next(iter(values), None)
        with menu.hold_sync():
            menu.options = options
            menu.value = chosen


def close_tree(widget: w.Widget) -> None:
    """Close what a widget holds. ipywidgets keeps every open widget alive for good."""
    looks = getattr(widget, "layout", None), getattr(widget, "style", None)
    for part in (*getattr(widget, "children", ()), *looks):
        if isinstance(part, w.Widget):
            close_tree(part)
            part.close()


def as_sentence(error: Exception) -> str:
    text = str(error).removesuffix(".")
    return f"{text[:1].upper()}{text[1:]}."


class Shelf(w.VBox):
    """A place for one widget that comes and goes. It takes no room while empty."""

    def __init__(self) -> None:
        super().__init__()
        self.held: Any = None
        set_visible(self, False)

    def hold(self, widget: w.Widget | None) -> None:
        if widget is self.held:
            return
        old, self.held = self.held, widget
        self.children = [widget] if widget else []
        set_visible(self, widget is not None)
        if old:
            close_tree(old)
            old.close()


class Note(w.HTML):
    """A line of plain text. It takes no room while empty."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.add_class("ww-note")
        self.say(text)

    def say(self, text: str, *, error: bool = False, news: bool = False) -> None:
        """The page sees to it that `news`, or an `error`, that a press has caused is in view."""
        self.text = text
        kind = ' class="ww-error" role="alert"' if error else ' class="ww-news"' * news
        self.value = f"<p{kind}>{escape(text)}</p>" if text else ""


class Field(w.VBox):
    """A control with a few words under it, which an error replaces until it is mended."""

    def __init__(self, control: w.Widget, hint: str = "", *extras: w.Widget) -> None:
        self.control = control
        self.note = Note(hint)
        self._hint = hint
        super().__init__([control, *extras, self.note])
        self.add_class("ww-field")

    def explain(self, hint: str | None = None) -> None:
        self._hint = self._hint if hint is None else hint
        self.note.say(self._hint)

    def complain(self, error: Exception | str) -> None:
        self.note.say(str(error), error=True)
