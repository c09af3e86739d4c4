"""What every widget that users show is built on."""

from base64 import b64encode
from typing import Any

import ipywidgets as w

from warwidget.widgets.kit.form import close_tree


class Root(w.VBox):
    """A widget that users show. Where there is no kernel, as on GitHub, a picture stands in."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.add_class("warwidget")

    def close(self) -> None:
        if getattr(self, "comm", None):
            close_tree(self)
        super().close()

    def _picture(self) -> bytes | None:
        return None

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**options)
        if picture := self._picture():
            bundle["image/png"] = b64encode(picture).decode()
        return bundle
