"""Choosing one of a few named things, each with a line about it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import anywidget
import traitlets as t

from warwidget.play.kinds import Tile, preset_tile
from warwidget.widgets.kit.assets import script, styles
from warwidget.widgets.kit.loop import on_loop

# The tiles under each heading ("" for none). A preset's name stands for its tile.
Groups = Mapping[str, Iterable[Tile | str]]


class Tiles(anywidget.AnyWidget):
    """A press passes a name to `pick`, and changes nothing by itself: the owner sets `chosen`."""

    _esm = script("kit/js/tiles")
    _css = styles("kit/css/tiles")
    label = t.Unicode().tag(sync=True)
    groups: Any = t.List(t.Any()).tag(sync=True)
    chosen = t.Unicode().tag(sync=True)

    def __init__(self, label: str, groups: Groups, pick: Callable[[str], None]) -> None:
        super().__init__(label=label, groups=_listed(groups))
        self.pick = on_loop(pick)
        self.on_msg(lambda _, name, buffers: name in self.names and self.pick(name))

    @property
    def names(self) -> list[str]:
        return [name for _, tiles in self.groups for name, *_ in tiles]

    def offer(self, groups: Groups) -> None:
        self.groups = _listed(groups)


def _listed(groups: Groups) -> list[object]:
    return [
        [heading, [list(preset_tile(tile) if isinstance(tile, str) else tile) for tile in tiles]]
        for heading, tiles in groups.items()
    ]
