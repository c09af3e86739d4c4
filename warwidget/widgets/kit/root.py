"""What every widget that users show is built on."""

from base64 import b64encode
from typing import Any

import anywidget
import ipywidgets as w
import traitlets as t

from warwidget.in_browser import IN_BROWSER
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.form import close_tree


class Minder(anywidget.AnyWidget):
    """Unseen. It minds its widget's keys, focus, double clicks and news, and a slow reload."""

    _esm = script(*(f"kit/js/{name}" for name in ("keys", "doubles", "news", "reload", "root")))


class Root(w.VBox):
    """A widget that users show. Where there is no kernel, as on GitHub, a picture stands in."""

    def __init__(self, **traits: Any) -> None:
        self._minder = Minder()
        super().__init__(**{"children": (), **traits})
        self.add_class("warwidget")

    @t.validate("children")
    def _with_minder(self, proposal: Any) -> tuple[w.Widget, ...]:
        return (*(child for child in proposal.value if child is not self._minder), self._minder)

    def close(self) -> None:
        if getattr(self, "comm", None):
            close_tree(self)
        super().close()

    def _picture(self) -> bytes | None:
        return None

    def _text(self) -> str:
        return repr(self)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        bundle = super()._repr_mimebundle_(**options) | {"text/plain": self._text()}
        if not IN_BROWSER and (picture := self._picture()):
            bundle["image/png"] = b64encode(picture).decode()
        # By this mark, which is saved with the notebook, outputs.js knows where Start belongs.
        return bundle, {"warwidget": {"widget": True}}
