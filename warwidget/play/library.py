"""The games in a store: keeping one, making room for it, and finding the one that was lost."""

from collections.abc import Callable, Collection
from dataclasses import replace

from warwidget.play.saved_game import HOUR, SavedGame, read_game, write_game
from warwidget.play.sitting import LINK, link_origin, unique
from warwidget.play.store import THIS_TAB, Store

GAMES = "game."
MOST_GAMES = 20
# A game that was left for another is offered for this long, in case that was a slip.
REGRET = HOUR


class Library:
    """One table's view of the store, from its `page`: a notebook's cell, or a visit to the site."""

    def __init__(self, store: Store, page: str) -> None:
        self._store, self._page = store, page
        self._read: dict[str, tuple[str, SavedGame | str]] = {}
        # Each game as this table last took it up or kept it.
        self._seen: dict[str, SavedGame] = {}

    @property
    def games(self) -> dict[str, SavedGame]:
        """By key, the newest first."""
        found = {key: game for key, game in self._all().items() if isinstance(game, SavedGame)}
        return dict(sorted(found.items(), key=lambda item: -item[1].saved_at))

    @property
    def unreadable(self) -> dict[str, str]:
        """The reason for each."""
        return {key: why for key, why in self._all().items() if isinstance(why, str)}

    def take(self, key: str) -> SavedGame | None:
        if game := self.games.get(key):
            self._seen[key] = game
        return game

    def keep(self, key: str, game: SavedGame) -> str:
        """Returns its key, which is a new one if another table has played this game on too."""
        if self._overtaken(key):
            if key in self._seen and game.work == self._seen[key].work:
                return key
            key = unique()
        self._seen[key] = game
        self._write(key, game)
        return key

    def put_back(self, key: str, game: SavedGame | None) -> None:
        """As it was before, or None for gone, unless another table has played it on."""
        if not self._overtaken(key):
            self._write(key, game)

    def delete(self, key: str) -> None:
        self._write(key, None)

    def reseat(self, people_for: Callable[[SavedGame], object]) -> None:
        """Give each game these people."""
        for key, game in self.games.items():
            if (people := people_for(game)) != list(game.seating["people"]):
                self._write(key, replace(game, seating={**game.seating, "people": people}))

    def mark_counted(self, game_id: str) -> None:
        """Its copies must not count, however long they wait."""
        for key, game in self.games.items():
            if game.id == game_id and game.standing == "open":
                self._write(key, replace(game, standing="counted"))

    def next_to_go(self, spared: Collection[str]) -> list[tuple[str, SavedGame]]:
        """The games that one more would push out: the finished, then those with least play."""
        games = self.games
        others = [(key, game) for key, game in games.items() if key not in spared]
        others.sort(key=lambda item: _worth(item[1]))
        return others[: max(len(games) + 1 - MOST_GAMES, 0)]

    def lost(self, suits: Callable[[SavedGame], bool], now: float, but_not: str) -> str | None:
        """The key of the game that this page most likely lost, of those that suit it."""
        games = self.games

        def wanted(game: SavedGame) -> bool:
            return suits(game) and (not game.left or now - game.saved_at < REGRET)

        def closeness(key: str) -> tuple[bool, ...]:
            return key == self.bookmark, games[key].page == self._page, not games[key].left

        keys = (key for key, game in games.items() if key != but_not and wanted(game))
        return max(keys, key=closeness, default=None)

    def further(self, origin: str, but_not: str) -> str | None:
        """The key of the game that has gone furthest from a link."""
        games = {
            key: game.battles
            for key, game in self.games.items()
            if origin.startswith(LINK) and game.origin == origin != link_origin(game.text)
        }
        return max((key for key in games if key != but_not), key=games.__getitem__, default=None)

    # The game that this page last had, in this tab.

    @property
    def bookmark(self) -> str:
        return (self._store.get(self._bookmark_key) or "").partition(" ")[0]

    @property
    def bookmarked(self) -> SavedGame | None:
        """Raises ValueError if it cannot be read."""
        key, _, text = (self._store.get(self._bookmark_key) or "").partition(" ")
        return self.take(key) or (read_game(text) if text else None)

    def mark(self, key: str, game: SavedGame | None = None) -> None:
        """A game that is not worth a place in the library can be kept in the bookmark itself."""
        self._store.put(self._bookmark_key, f"{key} {write_game(game)}" if game else key)

    @property
    def _bookmark_key(self) -> str:
        return f"{THIS_TAB}{self._page}"

    def _overtaken(self, key: str) -> bool:
        kept, seen = self._all().get(key), self._seen.get(key)
        return isinstance(kept, str) or bool(kept and seen and kept.work != seen.work)

    def _write(self, key: str, game: SavedGame | None) -> None:
        text = write_game(game) if game else None
        if game and text:
            self._read[key] = text, game
        self._store.put(GAMES + key, text)

    def _all(self) -> dict[str, SavedGame | str]:
        texts, read = self._store.under(GAMES), self._read
        self._read = {
            key: read[key] if key in read and read[key][0] == text else (text, _read_or_why(text))
            for key, text in texts.items()
        }
        return {key: game for key, (_, game) in self._read.items()}


def _worth(game: SavedGame) -> tuple[float, ...]:
    return game.owes_answers, not game.finished, game.battles * (not game.finished), game.saved_at


def _read_or_why(text: str) -> SavedGame | str:
    try:
        return read_game(text)
    except ValueError as error:
        return str(error)
