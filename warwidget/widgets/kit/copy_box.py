"""Text to take away."""

import anywidget
import traitlets as t

from warwidget.widgets.kit.assets import script, styles


class CopyBox(anywidget.AnyWidget):
    """Read-only `text` under a `label`, with a button that reads `action` and copies it."""

    _esm = script("kit/js/copy_box")
    _css = styles("kit/css/copy_box")
    label = t.Unicode().tag(sync=True)
    action = t.Unicode("Copy").tag(sync=True)
    text = t.Unicode().tag(sync=True)
