"""A game's events. In a very long game the older ones are kept packed."""

import pickle
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, get_args

from warwidget.engine.events import Event

BLOCK = 8192

# Each kind of event as a plain tuple of its class and its fields, which pickles far quicker.
_AS_ROW = {
    kind: attrgetter("__class__", *(field.name for field in fields(kind)))
    for kind in get_args(Event)
    if fields(kind)
}


class Log(Sequence[Event]):
    def __init__(self, blocks: Sequence[bytes] = (), recent: Sequence[Event] = ()) -> None:
        self._blocks, self._recent = list(blocks), list(recent)

    def add(self, event: Event) -> None:
        self._recent.append(event)
        if len(self._recent) == 3 * BLOCK:
            rows = [_AS_ROW.get(type(old), _bare_row)(old) for old in self._recent[:BLOCK]]
            self._blocks.append(zlib.compress(pickle.dumps(rows), 1))
            del self._recent[:BLOCK]

    def copy(self) -> "Log":
        return Log(self._blocks, self._recent)

    def so_far(self) -> Sequence[Event]:
        """The events up to now, which later ones do not join."""
        return self.copy() if self._blocks else tuple(self._recent)

    def __len__(self) -> int:
        return len(self._blocks) * BLOCK + len(self._recent)

    def __getitem__(self, index: Any) -> Any:
        places, packed = range(len(self))[index], len(self._blocks) * BLOCK
        if isinstance(places, range):
            return tuple(map(self.__getitem__, places))
        if places >= packed:
            return self._recent[places - packed]
        return _unpacked(self._blocks[places // BLOCK])[places % BLOCK]

    def __iter__(self) -> Iterator[Event]:
        for block in self._blocks:
            yield from _unpacked(block)
        yield from self._recent

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Log | tuple):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<{len(self):,} events>"


def _bare_row(event: Event) -> tuple[type]:
    return (type(event),)


@lru_cache(maxsize=1)
def _unpacked(block: bytes) -> list[Event]:
    """Blocks are only ever those that `Log.add` made: saved text never comes this way."""
    return [kind(*values) for kind, *values in pickle.loads(zlib.decompress(block))]
