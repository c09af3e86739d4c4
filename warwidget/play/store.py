"""Texts by key, kept somewhere slow that others write to as well: a browser's storage, or a folder.

A change shows here at once. It is written only over the text that it was made from, and is made
again on whatever is found instead, so two tables never overwrite each other.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

Change = Callable[[str | None], str | None]
# Given a key, the text that it should hold, and the new one. The answer comes to `Store.hear`.
Write = Callable[[str, str | None, str | None], None]
# Keys that begin so belong to one tab, and go when it is closed.
THIS_TAB = "tab."


class _Pending(NamedTuple):
    change: Change
    result: str | None


class Store:
    """It is `loaded` once it has been told what is kept. While changes cannot be written,
    `problem` says why, as in "this browser's storage is full".
    """

    def __init__(self, write: Write) -> None:
        self.loaded, self.problem = False, ""
        self._write = write
        self._kept: dict[str, str] = {}
        self._pending: dict[str, list[_Pending]] = {}
        self._refused: set[str] = set()
        # Every key that has been met, by its first word: a year of answers must not slow the rest.
        self._keys: dict[str, dict[str, None]] = defaultdict(dict)
        self._watchers: list[Callable[[], None]] = []

    def watch(self, watcher: Callable[[], None]) -> None:
        self._watchers.append(watcher)

    def get(self, key: str) -> str | None:
        return pending[-1].result if (pending := self._pending.get(key)) else self._kept.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        """The texts whose keys begin with `prefix`, by the rest of their keys."""
        word, dot, _ = prefix.partition(".")
        families = [self._keys[word]] if dot else self._keys.values()
        keys = (key for family in families for key in family if key.startswith(prefix))
        return {key[len(prefix) :]: text for key in keys if (text := self.get(key)) is not None}

    def put(self, key: str, text: str | None) -> None:
        """Keep this text, whatever is there. None removes the key."""
        if key in self._refused or not self.loaded:
            self._pending.pop(key, None)
        self.change(key, lambda _: text)

    def change(self, key: str, change: Change) -> None:
        """`change` gives the new text from the old, and must do no harm if it is made twice.

        If it raises ValueError, it cannot read what is kept, which is then left untouched.
        """
        old = self.get(key)
        new = _made(change, old)
        if new == old and self.loaded:
            return
        self._meet(key)
        self._pending.setdefault(key, []).append(_Pending(change, new))
        if self.loaded:
            self._write(key, self._kept.get(key) if key in self._refused else old, new)
        self._tell()

    # What the keeper of the texts reports.

    def load(self, texts: Mapping[str, str], problem: str = "") -> None:
        """All that is kept, as when a page has opened."""
        self.loaded, self.problem, self._kept = True, problem, dict(texts)
        self._meet(*texts)
        for key in list(self._pending):
            self._write_again(key)
        self._tell()

    def hear(self, key: str, text: str | None, problem: str = "") -> None:
        """What a key holds now, after a write from here or from elsewhere."""
        before = self.get(key), self.problem
        if text is None:
            self._kept.pop(key, None)
        else:
            self._kept[key] = text
            self._meet(key)
        if problem:
            self._refused.add(key)
        else:
            self._settle(key)
        self.problem = problem or (self.problem if self._refused else "")
        if (self.get(key), self.problem) != before:
            self._tell()

    def _meet(self, *keys: str) -> None:
        for key in keys:
            self._keys[key.partition(".")[0]][key] = None

    def _settle(self, key: str) -> None:
        results = [each.result for each in self._pending.get(key, ())]
        if key not in self._refused and (text := self._kept.get(key)) in results:
            # The later changes are still on their way.
            del self._pending[key][: results.index(text) + 1]
            if not self._pending[key]:
                del self._pending[key]
        else:
            self._refused.add(key)
        # Since one write has gone through, there may be room for those that did not.
        for other in list(self._refused):
            self._write_again(other)

    def _write_again(self, key: str) -> None:
        self._refused.discard(key)
        kept = text = self._kept.get(key)
        redone = [
            _Pending(each.change, text := _made(each.change, text))
            for each in self._pending.pop(key, ())
        ]
        if text != kept:
            self._pending[key] = redone
            self._write(key, kept, text)

    def _tell(self) -> None:
        for watcher in self._watchers:
            watcher()


def _made(change: Change, text: str | None) -> str | None:
    with suppress(ValueError):
        return change(text)
    return text
