"""Keeping a table's game in the browser as it goes, and taking a kept one up again."""

import time
from collections.abc import Callable
from typing import Any

from warwidget.engine.game import Game
from warwidget.play.library import Place
from warwidget.play.saved_game import SavedGame, write_game
from warwidget.play.series import Series, Sitting
from warwidget.widgets.table.game_store import GameStore

# A running timer is saved this often while nothing else happens.
TIMER_SECONDS = 2


class Autosave:
    """`trouble` is a sentence about a game that could not be saved or taken up, or ""."""

    def __init__(self, series: Series, place: Place, on_news: Callable[[], None]) -> None:
        self._series, self._place = series, place
        self.now: Callable[[], float] = time.time
        self.store = GameStore(on_news)
        self.trouble = ""
        # A game from code is not saved until it has moved on, or every run would add one.
        self._first = series.sitting.key, series.match.game.moves
        self._kept_key, self._kept_state = "", self._state
        self._setups: dict[str, str] = {}

    @property
    def others(self) -> dict[str, SavedGame]:
        """The saved games by key, but for the one on this table."""
        own = self._series.sitting.key
        return {key: game for key, game in self.store.library.games.items() if key != own}

    @property
    def suggestion(self) -> str | None:
        """The key of the game to offer, while this table's first has hardly begun."""
        key, series = self._first[0], self._series
        if series.sitting.key != key or not series.is_young or series.match.over:
            return None
        return self.store.library.suggestion(self._place, self.now(), but_not=key)

    def parcel(self, *, left: bool = False, replaces: str | None = None) -> dict[str, Any] | None:
        """The game as it stands, if there is anything to keep."""
        match, key = self._series.match, self._series.sitting.key
        untouched = self._first == (key, match.game.moves)
        # A finished game is kept only for its answers, which may not have been handed in.
        spent = match.over and (match.progress.practice or not match.progress.answers)
        if not match.started or untouched or spent or match.status.state == "skipping":
            return None
        left = left or match.over
        self._kept_key, self._kept_state, self.trouble = key, self._state, ""
        # A table with no arguments is offered any game, so one that it continues keeps its setup.
        setup = self._place.setup or self._setups.get(self._series.sitting.id, "")
        try:
            text = write_game(self._series.saved(Place(setup, self._place.cell), self.now(), left))
        except ValueError as error:
            self.trouble = f"This game is no longer being saved. {error}"
            return None
        return self.store.parcel(key, text, playing=not left, replaces=replaces)

    def follow(self) -> None:
        """Save what no scene has carried: the timer, a change of rules or skill, or the end."""
        match, key = self._series.match, self._series.sitting.key
        if self._kept_key != key:
            return
        if match.over:
            self.store.keep(self.parcel() or self.store.parcel(key, None))
            self._kept_key = self.trouble = ""
        elif not match.audience.watching and self._state != self._kept_state:
            self.store.keep(self.parcel())

    def move_to(self, place: Place) -> None:
        self._place = place
        self.store.keep(self.parcel())

    def leave(self) -> None:
        """The game on the table is about to be put aside."""
        self.store.keep(self.parcel(left=True))
        self.trouble = ""
        self.store.read()

    def take_up(self, key: str, game_id: str, begin: Callable[[Sitting, SavedGame], None]) -> None:
        """Read the game afresh, as another tab may have played on, and hand it to `begin`."""

        def load() -> None:
            if (found := self.store.library.latest(key, game_id)) is None:
                self.trouble = "That game has been finished or deleted at another table."
                return
            saved = self.store.library.games[found]
            try:
                game = Game.load(saved.text)
            except ValueError as error:
                self.trouble = f"That game cannot be continued, and is kept as it is. {error}"
                return
            sitting = Sitting(game, saved.recorded, progress=saved.progress, id=saved.id)
            self._setups[saved.id] = saved.setup
            begin(sitting, saved)
            self.store.keep(self.parcel(replaces=found))
            self.store.read()

        self.store.read(load)

    @property
    def _state(self) -> object:
        match = self._series.match
        return match.game.moves, match.settings, match.progress.seconds_used // TIMER_SECONDS
