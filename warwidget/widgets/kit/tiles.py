"""Choosing one of a few named things, each with a line about it."""

from collections.abc import Callable, Mapping
from pathlib import Path

import anywidget
import traitlets as t

from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop


class Tiles(anywidget.AnyWidget):
    """`groups` has, under each heading ("" for none), each tile's name and its line.

    A press is passed to `pick`, and changes nothing by itself: the owner sets `chosen`.
    """

    _esm = script("kit/js/tiles")
    _css = Path(__file__).parent / "css" / "tiles.css"
    label = t.Unicode().tag(sync=True)
    groups = t.List(t.Any()).tag(sync=True)
    chosen = t.Unicode().tag(sync=True)

    def __init__(
        self, label: str, groups: Mapping[str, Mapping[str, str]], pick: Callable[[str], None]
    ) -> None:
        listed = [[heading, list(map(list, tiles.items()))] for heading, tiles in groups.items()]
        super().__init__(label=label, groups=listed)
        self.names = [name for tiles in groups.values() for name in tiles]
        self.pick = on_loop(pick)
        self.on_msg(lambda _, name, buffers: name in self.names and self.pick(name))
