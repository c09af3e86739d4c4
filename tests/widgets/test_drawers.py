"""Drawers build a panel when it is first opened, and are known by name, not by label."""

import ipywidgets as w

from tests.widgets.pages import classes
from warwidget.widgets.kit.drawers import Drawer, Drawers


def showing(drawers):
    return [name for name, panel in drawers.panels.items() if "ww-hidden" not in classes(panel)]


def test_a_panel_is_built_once_when_first_opened_and_before_observers_hear():
    built, heard = [], []
    drawers = Drawers({"share": Drawer("Teilen", lambda: built.append(1) or w.VBox())})
    drawers.observe(lambda change: heard.append((change.new, showing(drawers))), "opened")
    assert not built
    for value in (True, False, True):
        drawers.toggles["share"].value = value
    assert built == [1]
    assert heard == [("share", ["share"]), (None, []), ("share", ["share"])]


def test_one_drawer_is_open_at_a_time_even_if_two_read_the_same():
    drawers = Drawers({"a": Drawer("Open", w.VBox), "b": Drawer("Open", w.VBox())})
    drawers.toggles["a"].value = True
    drawers.opened = "b"
    assert [toggle.value for toggle in drawers.toggles.values()] == [False, True]
    assert showing(drawers) == ["b"]
