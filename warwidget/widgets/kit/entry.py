"""A line to type, which is sent only when it is meant: by its button, or by Enter."""

from collections.abc import Callable

import anywidget
import traitlets as t

from warwidget.widgets.kit.assets import script, styles
from warwidget.widgets.kit.loop import on_loop


class Entry(anywidget.AnyWidget):
    """`take` is given the text, cut just past `longest`. The box shows `text` when that changes."""

    _esm = script("kit/js/entry")
    _css = styles("kit/css/entry")
    label = t.Unicode().tag(sync=True)
    action = t.Unicode().tag(sync=True)
    text = t.Unicode().tag(sync=True)
    longest = t.Int().tag(sync=True)
    main = t.Bool().tag(sync=True)

    def __init__(self, label: str, action: str, longest: int, take: Callable[[str], None]) -> None:
        super().__init__(label=label, action=action, longest=longest)
        self.take = on_loop(take)
        self.on_msg(lambda _, text, buffers: isinstance(text, str) and self.take(text))

    def reset(self) -> None:
        """Show `text` again, in place of what was typed."""
        self.send("reset")
