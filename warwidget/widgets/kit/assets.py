"""The scripts and styles that go to the browser, each named by its path from `widgets`."""

from collections.abc import Iterable
from importlib.resources import files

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
    return "\n".join((files("warwidget.widgets") / path).read_text("utf-8") for path in paths)
