"""Using a lesson's controls with no browser."""

import ipywidgets as w

from warwidget import Rules
from warwidget.widgets.tutor.editor import Editor
from warwidget.widgets.tutor.stepper import EDIT

WAR = ["8H 2C 4D 6S QS", "8D 5C AS 3H JH"]
AGREEMENTS = [Rules(short_war=name) for name in ("stake", "lose", "last-card")]


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def control(widget, label):
    [found] = [part for part in parts(widget) if getattr(part, "description", "") == label]
    return found


def words(widget):
    return " ".join(part.value for part in parts(widget) if isinstance(part, w.HTML))


def said(stepper):
    return [pane._shot.text for pane in stepper._panes]


def editor_of(tutor):
    control(tutor, EDIT).value = True
    return next(part for part in parts(tutor) if isinstance(part, Editor))


def type_pile(lesson, seat, text):
    editor_of(lesson)
    control(lesson, f"Pile {seat}").value = text


def endings(lesson):
    return [pane.replay.end for pane in lesson._panes]


def code_of(lesson):
    return editor_of(lesson)._code.text


def run(code):
    """What a cell that holds this code shows."""
    imports, call = code.split("\n\n")
    names = {}
    exec(imports, names)
    return eval(call, names)
