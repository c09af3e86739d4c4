"""Open: a shared text, or a saved game."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets as w

from warwidget.engine.saving import MAX_CHARACTERS
from warwidget.play.library import MOST_GAMES
from warwidget.play.prompts import Listed
from warwidget.widgets.kit.entry import Entry
from warwidget.widgets.kit.form import Field, Note, Shelf, button, classed, row
from warwidget.widgets.kit.loop import on_loop

ABOUT = f"Up to {MOST_GAMES} games are kept. Past that, the one with least play makes room."


class OpenPanel(w.VBox):
    """`take` is given a pasted text, and may raise ValueError. The others get a game's key."""

    def __init__(
        self,
        take: Callable[[str], None],
        resume: Callable[[str], None],
        delete: Callable[[str], None],
        longest: int = 2 * MAX_CHARACTERS,
    ) -> None:
        self._take, self._resume, self._delete = take, resume, delete
        self.pasted = Field(
            Entry("Shared text", "Open it", longest, self._open),
            "Paste the text of a game, or of rules. A game under way here is kept.",
        )
        self._list = Shelf()
        self._games: Sequence[Listed] | None = None
        super().__init__([self.pasted, self._list])
        self.add_class("ww-open")

    def show(self, games: Sequence[Listed]) -> None:
        if games != self._games:
            self._games = games
            self._list_games()

    def _list_games(self, doomed: str = "") -> None:
        lines = [self._line(game, game.key == doomed) for game in self._games or ()]
        about = Note(ABOUT if lines else "There is no other saved game.")
        self._list.hold(w.VBox([w.HTML("<strong>Saved games</strong>"), *lines, about]))

    def _line(self, game: Listed, doomed: bool) -> w.Box:
        key, words, readable = game
        actions: list[tuple[str, Callable[[], None]]]
        if doomed:
            words = f"Delete this game for good? {words}"
            actions = [("Keep it", self._list_games), ("Delete it", partial(self._delete, key))]
        else:
            actions = [("Continue", partial(self._resume, key))] if readable else []
            actions.append(("Delete", partial(self._list_games, key)))
        buttons = (button(label, on_loop(action)) for label, action in actions)
        line: w.Box = classed(row(Note(words), *buttons), "ww-saved-game")
        return line

    def _open(self, text: str) -> None:
        try:
            self._take(text)
        except ValueError as error:
            self.pasted.complain(error)
        else:
            self.pasted.control.reset()
            self.pasted.explain()
