"""What is offered when a game is over: its seed, a replay, and the tutor."""

from collections.abc import Callable
from html import escape

import ipywidgets as w

from warwidget.engine.functions import FunctionTable
from warwidget.engine.game import Game
from warwidget.engine.rules import OPTIONS
from warwidget.play.prompts import record_note
from warwidget.play.settings import people_seats
from warwidget.play.table import Table
from warwidget.teach.advice import agreement
from warwidget.widgets.kit.form import button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop


class GameOverPanel(w.VBox):
    def __init__(self, replay: Callable[[], None], study: Callable[[], None]) -> None:
        self._words = classed(w.HTML(), "ww-replay")
        actions = row(
            button("Replay this deal", on_loop(replay)), button("Open in the tutor", on_loop(study))
        )
        super().__init__([actions, self._words])
        self._shown: object = None

    def show(self, table: Table) -> None:
        match, game = table.match, table.match.game
        set_visible(self, match.over and not table.sitting.homework)
        if match.over and self._shown is not game:
            self._shown = game
            # Cards that a skip played were nobody's choice.
            people = () if match.progress.snaps_skipped else tuple(people_seats(match.players))
            seed = f"Seed <b>{game.seed}</b>.{_as_code(game)}"
            self._words.value = f"{_as_expert(game, people)}<p>{record_note(table)} {seed}</p>"


def _as_expert(game: Game, people: tuple[int, ...]) -> str:
    if not game.rules.hand or len(people) != 1:
        return ""
    same, choices = agreement(game.deal, game.events, people)
    if not choices:
        return ""
    rest = " The tutor shows the others." * (same < choices)
    return f"<p>Expert agrees with <b>{same:,} of your {choices:,}</b> choices.{rest}</p>"


def _as_code(game: Game) -> str:
    """A call that deals the game again, where one is short enough to read."""
    rules = game.deal.rules
    if game.typed or any(isinstance(getattr(rules, name), FunctionTable) for name in OPTIONS):
        return ""
    code = escape(f"War({rules!r}, seed={game.seed})")
    return f"<span class='ww-as-code'> To replay it: <code>{code}</code></span>"
