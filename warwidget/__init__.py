"""Play, teach and explore the card game War."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from warwidget.engine import events
from warwidget.engine.cards import Card
from warwidget.engine.events import Result
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.in_browser import SIMULATING, lacks_simulator, stand_in

if TYPE_CHECKING:
    from warwidget.checker.cases import edge_cases
    from warwidget.checker.runner import check
    from warwidget.play.school.homework import Homework
    from warwidget.simulator.runner import simulate
    from warwidget.tournaments.runner import tournament
    from warwidget.widgets.classroom.widget import Classroom
    from warwidget.widgets.lab.widget import Lab
    from warwidget.widgets.table.war import War
    from warwidget.widgets.tutor.quiz import Quiz
    from warwidget.widgets.tutor.side_by_side import SideBySide
    from warwidget.widgets.tutor.widget import Tutor

__all__ = [
    "Card",
    "Classroom",
    "Game",
    "Homework",
    "Lab",
    "Quiz",
    "Result",
    "Rules",
    "SideBySide",
    "Tutor",
    "War",
    "check",
    "edge_cases",
    "events",
    "simulate",
    "tournament",
]

# Imported on first use, so that the engine needs no Jupyter and the game no numba.
_HOMES = {
    "Classroom": "warwidget.widgets.classroom.widget",
    "Homework": "warwidget.play.school.homework",
    "check": "warwidget.checker.runner",
    "edge_cases": "warwidget.checker.cases",
    "Lab": "warwidget.widgets.lab.widget",
    "Quiz": "warwidget.widgets.tutor.quiz",
    "SideBySide": "warwidget.widgets.tutor.side_by_side",
    "simulate": "warwidget.simulator.runner",
    "tournament": "warwidget.tournaments.runner",
    "Tutor": "warwidget.widgets.tutor.widget",
    "War": "warwidget.widgets.table.war",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'warwidget' has no attribute {name!r}")
    if name in SIMULATING and lacks_simulator():
        return stand_in(name)
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
