"""The scripts and styles that go to the browser, each named by its path from `widgets`."""

from collections.abc import Iterable
from pkgutil import get_data

import ipywidgets as w

from warwidget.widgets.kit.form import classed


def script(*paths: str) -> str:
    """The files joined as one module."""
    return _joined(f"{path}.js" for path in paths)


def styles(*paths: str) -> str:
    return _joined(f"{path}.css" for path in paths)


def stylesheet(*paths: str) -> w.HTML:
    """The shared styles, then these."""
    css = styles("kit/css/panel", *paths)
    return classed(w.HTML(f"<style>{css}</style>"), "ww-hidden")


def _joined(paths: Iterable[str]) -> str:
    # importlib.resources would list the whole of the site's archive again for each file.
    return b"\n".join(get_data("warwidget.widgets", path) or b"" for path in paths).decode()
