"""The browser's saved games, as the kernel sees them."""

from collections.abc import Callable, Iterable
from typing import Any
from uuid import uuid4

import anywidget
import traitlets as t

from warwidget.play.library import Library
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop


class GameStore(anywidget.AnyWidget):
    """`library` is as it was last read: when the page loaded, or on request.

    `problem` is "full" or "blocked" while games cannot be written.
    """

    _esm = script("table/game_store")
    name = t.Unicode().tag(sync=True)

    def __init__(self, on_news: Callable[[], None]) -> None:
        super().__init__(name=uuid4().hex)
        self.add_class("ww-hidden")
        self.library, self.problem = Library({}), ""
        self._on_news = on_news
        self._then: Callable[[], None] | None = None
        self._serial = 0
        self.on_msg(lambda _, message, buffers: self._receive(message))

    def parcel(
        self, key: str, text: str | None, *, playing: bool = False, replaces: str | None = None
    ) -> dict[str, Any]:
        """What makes the browser keep `text`, or forget the key for None.

        The game that this one `replaces` goes only if it has not moved on since it was read.
        """
        self._serial += 1
        parcel = {"store": self.name, "serial": self._serial, "key": key, "text": text}
        return parcel | {"playing": playing, "replaces": replaces and self._as_read(replaces)}

    def keep(self, parcel: dict[str, Any] | None) -> None:
        if parcel:
            self.send({"keep": parcel})

    def remove(self, keys: Iterable[str]) -> None:
        self.send({"remove": list(map(self._as_read, keys)), "list": True})

    def read(self, then: Callable[[], None] | None = None) -> None:
        self._then = then or self._then
        self.send({"list": True})

    def _as_read(self, key: str) -> dict[str, str | None]:
        return {"key": key, "text": self.library.texts.get(key)}

    @on_loop
    def _receive(self, message: object) -> None:
        match message:
            case {"problem": str(problem)}:
                self.problem = problem
            case {"games": dict(games), "this_tab": list(this_tab)}:
                texts = {key: text for key, text in games.items() if isinstance(text, str)}
                self.library = Library(texts, this_tab)
                if surplus := self.library.surplus:
                    self.remove(surplus)
                if then := self._then:
                    self._then = None
                    then()
        self._on_news()
