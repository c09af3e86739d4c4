"""What is offered when a game is over: its seed, a replay, and the tutor."""

from collections.abc import Callable
from html import escape

import ipywidgets as w

from warwidget.engine import events as ev
from warwidget.engine.game import Game
from warwidget.widgets.kit.form import button, classed, row, set_visible
from warwidget.widgets.kit.loop import on_loop


class GameOverPanel(w.VBox):
    def __init__(self, replay: Callable[[], None], study: Callable[[], None]) -> None:
        self._words = classed(w.HTML(), "ww-replay")
        actions = row(
            button("Replay this deal", on_loop(replay)), button("Open in the tutor", on_loop(study))
        )
        super().__init__([self._words, actions])
        set_visible(self, False)

    def show(self, game: Game, typed: bool) -> None:
        piles = [" ".join(map(str, stack)) for stack in game.deal.stacks]
        code = f"War({game.deal.rules!r}, seed={game.seed}" + (
            f", piles={piles})" if typed else ")"
        )
        changed = any(isinstance(event, ev.RulesChanged) for event in game.events)
        caveat = " The rules changed during this game: these are the first." if changed else ""
        self._words.value = (
            f"<p>Seed <b>{game.seed}</b>. To replay it: <code>{escape(code)}</code>{caveat}</p>"
        )
        set_visible(self, True)
