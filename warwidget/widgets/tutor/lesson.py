"""What every teaching widget has: a title, its players' names, and a transcript."""

from collections.abc import Iterable, Sequence
from html import escape

import ipywidgets as w

from warwidget.engine.checks import refusal
from warwidget.play.names import clean_name
from warwidget.play.narration import Voice
from warwidget.view.sight import numbered_players
from warwidget.widgets.kit.assets import stylesheet
from warwidget.widgets.kit.form import classed
from warwidget.widgets.kit.root import Root


class Lesson(Root):
    """Where there is no picture either, its text stands in: what the cards do, in words."""

    def __init__(self, title: str) -> None:
        if not isinstance(title, str):
            raise TypeError(refusal("title", title, "text"))
        super().__init__()
        self.add_class("ww-lesson")
        heading = [classed(w.HTML(f"<p>{escape(title)}</p>"), "ww-title")] if title else []
        self._top = [stylesheet("kit/css/stage", "tutor/tutor"), *heading]

    def _transcript(self) -> Iterable[str]:
        raise NotImplementedError

    def _text(self) -> str:
        return "\n".join([repr(self), *self._transcript()])


def checked_names(names: object, players: int) -> list[str]:
    if names is None:
        return []
    message = refusal("names", names, f"a list of {players} names, one for each player")
    if not isinstance(names, list | tuple):
        raise TypeError(message)
    if len(names) != players:
        raise ValueError(message)
    return list(map(clean_name, names))


def voice_for(names: Sequence[str], players: int) -> Voice:
    """Seats with no name are numbered."""
    given = dict(enumerate(names))
    full = tuple(given.get(seat) or name for seat, name in enumerate(numbered_players(players)))
    return Voice(full)
