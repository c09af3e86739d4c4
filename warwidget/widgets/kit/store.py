"""Text kept in the browser's localStorage, which outlives a Binder disk."""

from collections.abc import Callable

import anywidget
import traitlets as t

from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop

Change = Callable[[str | None], str]


class Slot:
    """One key. A change must do no harm if made twice: it is retried until the browser has it.

    A change that raises ValueError cannot read what is stored, which is then left untouched.
    """

    def __init__(self, key: str, on_news: Callable[[], None]) -> None:
        self.key = key
        self.loaded = False
        self.problem = ""
        self._on_news = on_news
        self._stored: str | None = None
        self._changes: list[Change] = []
        self.send: Callable[[dict[str, str | None]], None] = lambda message: None

    @property
    def text(self) -> str | None:
        """What is stored, with the changes that have not reached the browser yet."""
        text = self._stored
        for change in self._changes:
            try:
                text = change(text)
            except ValueError:
                continue
        return text

    def change(self, change: Change) -> None:
        self._changes.append(change)
        self._write()
        self._on_news()

    def hear(self, text: str | None, problem: str) -> None:
        self.loaded, self._stored, self.problem = True, text, problem
        if not problem:
            self._write()
        self._on_news()

    def _write(self) -> None:
        if not self.loaded:
            return
        if (text := self.text) == self._stored:
            self._changes.clear()
        else:
            self.send({"key": self.key, "old": self._stored, "text": text})


class Store(anywidget.AnyWidget):
    _esm = script("kit/js/store")
    names = t.List(t.Unicode()).tag(sync=True)

    def __init__(self, *slots: Slot) -> None:
        super().__init__(names=[slot.key for slot in slots])
        self.add_class("ww-hidden")
        self._slots = {slot.key: slot for slot in slots}
        for slot in slots:
            slot.send = self.send
        self.on_msg(lambda _, message, buffers: self._receive(message))

    def download(self, name: str, text: str) -> None:
        self.send({"download": name, "text": text})

    @on_loop
    def _receive(self, message: object) -> None:
        match message:
            case {"key": str(key), "text": str() | None as text, "problem": str(problem)}:
                if key in self._slots:
                    self._slots[key].hear(text, problem)
