"""A button that asks for files. A FileUpload's label would count them, as in "Import (0)"."""

from collections.abc import Callable, Sequence

import anywidget
import traitlets as t

from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop


class FileButton(anywidget.AnyWidget):
    """`take` is given each file's name and bytes, cut short just past `most_bytes`.

    One for `many` files also takes those that are dropped anywhere on its widget.
    """

    _esm = script("kit/js/file_button")
    label = t.Unicode().tag(sync=True)
    accept = t.Unicode().tag(sync=True)
    most_bytes = t.Int().tag(sync=True)
    many = t.Bool().tag(sync=True)

    def __init__(
        self,
        label: str,
        accept: str,
        most_bytes: int,
        take: Callable[[Sequence[tuple[str, bytes]]], object],
        many: bool = False,
    ) -> None:
        super().__init__(label=label, accept=accept, most_bytes=most_bytes, many=many)
        self.take = on_loop(take)
        self.on_msg(
            lambda _, names, files: self.take(list(zip(names, map(bytes, files), strict=True)))
        )
