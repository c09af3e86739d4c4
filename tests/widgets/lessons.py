"""Using a lesson's controls with no browser."""

import ipywidgets as w

from tests.widgets.pages import parts, shown
from tests.widgets.wire import Wire
from warwidget import Rules
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.house_rules import HouseRules
from warwidget.widgets.kit.stage import Stage
from warwidget.widgets.tutor.editor import Editor
from warwidget.widgets.tutor.pane import Pane
from warwidget.widgets.tutor.stepper import EDIT

WAR = ["8H 2C 4D 6S QS", "8D 5C AS 3H JH"]
AGREEMENTS = [Rules(short_war=name) for name in ("stake", "lose", "last-card")]


def control(widget, label):
    [found] = [part for part in shown(widget) if getattr(part, "description", "") == label]
    return found


def words(widget):
    return " ".join(part.value for part in shown(widget) if isinstance(part, w.HTML))


def wires(lesson):
    return [Wire(stage) for stage in parts(lesson, Stage)]


def said(lesson):
    return [wire.narration() for wire in wires(lesson)]


def replays(lesson):
    return [pane.replay for pane in parts(lesson, Pane)]


def editor_of(tutor):
    control(tutor, EDIT).value = True
    return next(parts(tutor, Editor))


def type_pile(lesson, seat, text):
    editor_of(lesson)
    control(lesson, f"Pile {seat}").value = text


def endings(lesson):
    return [replay.end for replay in replays(lesson)]


def code_of(lesson):
    control(editor_of(lesson), "This position as code").value = True
    [box] = (part for part in shown(lesson) if isinstance(part, CopyBox))
    return box.text


def run(code):
    """What a cell that holds this code shows."""
    imports, call = code.split("\n\n")
    names = {}
    exec(imports, names)
    return eval(call, names)


def add_house_rule(widget, example):
    [sheet] = (part for part in shown(widget) if isinstance(part, HouseRules))
    sheet.press({"add": {words: key for key, words in sheet.sheet["offers"]}[example]})
