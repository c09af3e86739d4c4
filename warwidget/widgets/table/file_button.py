"""A button that asks for a file. A FileUpload's label would count files, as in "Import (0)"."""

from collections.abc import Callable

import anywidget
import traitlets as t

from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop


class FileButton(anywidget.AnyWidget):
    """`take` is given the file's bytes, cut short just past `most_bytes`."""

    _esm = script("table/file_button")
    label = t.Unicode().tag(sync=True)
    accept = t.Unicode().tag(sync=True)
    most_bytes = t.Int().tag(sync=True)

    def __init__(
        self, label: str, accept: str, most_bytes: int, take: Callable[[bytes], None]
    ) -> None:
        super().__init__(label=label, accept=accept, most_bytes=most_bytes)
        self.on_msg(lambda _, message, buffers: on_loop(take)(b"".join(buffers)))
