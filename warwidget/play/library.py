"""The games that a browser has kept, and which of them a new table should offer."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from warwidget.play.saved_game import HOUR, SavedGame, read_game

MOST_GAMES = 20
# A game that was left for another is offered for this long, in case that was a slip.
REGRET = HOUR


class Place(NamedTuple):
    """What tells one table from another: its arguments ("" for none), and its notebook cell."""

    setup: str = ""
    cell: str = ""


class Library:
    """`texts` are by storage key, and `this_tab` the keys that were written in this tab.

    `games` has the newest first. `unreadable` has the reason for each that cannot be opened.
    """

    def __init__(self, texts: Mapping[str, str], this_tab: Collection[str] = ()) -> None:
        self.texts, self.this_tab = texts, this_tab
        self.unreadable: dict[str, str] = {}
        games = {}
        for key, text in texts.items():
            try:
                games[key] = read_game(text)
            except ValueError as error:
                self.unreadable[key] = str(error)
        self.games = dict(sorted(games.items(), key=lambda item: -item[1].saved_at))

    @property
    def surplus(self) -> list[str]:
        """The keys to let go: those of games that were left first, and then the oldest."""
        return sorted(self.games, key=lambda key: self.games[key].left)[MOST_GAMES:]

    def suggestion(self, place: Place, now: float, but_not: str) -> str | None:
        """The key of the game that a table here most likely lost."""

        def suits(game: SavedGame) -> bool:
            regretted = now - game.saved_at < REGRET
            return place.setup in ("", game.setup) and (regretted or not game.left)

        def closeness(key: str) -> tuple[bool, ...]:
            game = self.games[key]
            return key in self.this_tab, game.cell == place.cell, not game.left

        keys = (key for key, game in self.games.items() if key != but_not and suits(game))
        return max(keys, key=closeness, default=None)

    def latest(self, key: str, game_id: str) -> str | None:
        """Where a game is now: under its own key, unless another table has taken it up."""
        others = (other for other, game in self.games.items() if game.id == game_id)
        return key if key in self.games else next(others, None)
