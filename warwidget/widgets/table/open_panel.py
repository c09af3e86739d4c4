"""Open: a shared text, or a game that this browser has saved."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.play.library import MOST_GAMES
from warwidget.play.maths.class_text import read_shared
from warwidget.widgets.kit.form import Field, Note, Shelf, button, classed, row
from warwidget.widgets.kit.loop import on_loop
from warwidget.widgets.table.autosave import Autosave


class OpenPanel(w.VBox):
    """`take` is given what a pasted text holds and asks, and `resume` a saved game's key and id."""

    def __init__(
        self,
        autosave: Autosave,
        take: Callable[[Game | Rules, str | None], None],
        resume: Callable[[str, str], None],
    ) -> None:
        self._autosave, self._take, self._resume = autosave, take, resume
        self.pasted = Field(
            w.Textarea(description="Shared text", rows=2),
            "Paste a game or rules from Share. A game under way here is kept.",
        )
        self._list = Shelf()
        self._listed: list[tuple[str, str, str]] | None = None
        self._doomed = ""
        super().__init__([self.pasted, row(button("Open it", on_loop(self._open))), self._list])
        self.add_class("ww-open")

    def refresh(self) -> None:
        autosave = self._autosave
        now, unreadable = autosave.now(), autosave.store.library.unreadable
        games = [(key, game.id, game.describe(now)) for key, game in autosave.others.items()]
        games += [
            (key, "", f"A game that cannot be opened: {why}.") for key, why in unreadable.items()
        ]
        if games != self._listed:
            self._listed = games
            about = f"This browser keeps up to {MOST_GAMES} games. It has no other."
            lines = [self._line(*game) for game in games] or [Note(about)]
            self._list.hold(w.VBox([w.HTML("<strong>Saved games</strong>"), *lines]))

    def _line(self, key: str, game_id: str, words: str) -> w.Box:
        if key == self._doomed:
            words = f"Delete this game for good? {words}"
            actions = {"Keep it": partial(self._ask, ""), "Delete it": partial(self._delete, key)}
        else:
            actions = {"Continue": partial(self._resume, key, game_id)} if game_id else {}
            actions["Delete"] = partial(self._ask, key)
        buttons = (button(label, on_loop(action)) for label, action in actions.items())
        line: w.Box = classed(row(Note(words), *buttons), "ww-saved-game")
        return line

    def _ask(self, key: str) -> None:
        self._doomed, self._listed = key, None
        self.refresh()

    def _delete(self, key: str) -> None:
        self._autosave.store.remove([key])
        self._ask("")

    def _open(self) -> None:
        try:
            self._take(*read_shared(self.pasted.control.value))
        except ValueError as error:
            self.pasted.complain(error)
        else:
            self.pasted.control.value = ""
            self.pasted.explain()
