"""A store in the browser's own storage, which outlives a reload and a Binder disk."""

import anywidget
import traitlets as t

from warwidget.play.store import THIS_TAB, Store
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop

PROBLEMS = {name: f"this browser's storage is {name}" for name in ("full", "blocked")}


class BrowserStorage(anywidget.AnyWidget):
    """Unseen. Its `store` has the keys that begin with any of `prefixes`, less "warwidget.".

    A notebook can be open in several browsers at once. The store is that of the `page` in which
    its widget was last used.
    """

    _esm = script("kit/js/storage")
    prefixes = t.List(t.Unicode()).tag(sync=True)
    tab_prefix = t.Unicode(THIS_TAB).tag(sync=True)
    page = t.Unicode().tag(sync=True)
    precious = t.Bool().tag(sync=True)

    def __init__(self, *prefixes: str) -> None:
        super().__init__(prefixes=list(prefixes or [""]))
        self.add_class("ww-hidden")
        self.store = Store(self._write)
        self._browser = ""
        self.on_msg(lambda _, message, buffers: self._receive(message))

    def download(self, name: str, text: str) -> None:
        self.send({"page": self.page, "download": name, "text": text})

    def ask_to_keep(self) -> None:
        """Ask the browser not to clear its storage by itself. It may refuse."""
        self.precious = True

    def _write(self, key: str, old: str | None, text: str | None) -> None:
        self.send({"page": self.page, "key": key, "old": old, "text": text})

    @on_loop
    def _receive(self, message: object) -> None:
        match message:
            case {"page": str(page), "browser": str(browser), "texts": dict(texts), **rest}:
                # Another browser that is only looking on must not take the first one's results.
                if rest.get("used") or self._browser in ("", browser):
                    self.page, self._browser = page, browser
                    texts = {key: text for key, text in texts.items() if isinstance(text, str)}
                    self.store.load(texts, PROBLEMS.get(str(rest.get("problem")), ""))
            case {"page": self.page, "key": str(key), "text": str() | None as text, **rest}:
                self.store.hear(key, text, PROBLEMS.get(str(rest.get("problem")), ""))
