"""All that a table keeps in its store: the options, the record, its game and its answers."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from warwidget.engine.checks import counted
from warwidget.engine.rules import Rules
from warwidget.play.kinds import Kind, name_of
from warwidget.play.library import MOST_GAMES, Library
from warwidget.play.match import Match
from warwidget.play.names import how_it_reads, renamed
from warwidget.play.record import RECORD_KEY, Finished, read_record, write_record
from warwidget.play.saved_game import SavedGame
from warwidget.play.saved_options import OPTIONS_KEY, Options, read_options, write_options
from warwidget.play.school.homework import Homework
from warwidget.play.school.register import Register, pupils_among
from warwidget.play.settings import Settings
from warwidget.play.sitting import SEATING, Sitting
from warwidget.play.store import Store

# A running timer is saved this often while nothing else happens.
TIMER_SECONDS = 2
READERS: dict[str, tuple[str, Callable[[str | None], object]]] = {
    OPTIONS_KEY: ("options", read_options),
    RECORD_KEY: ("the record", read_record),
}


class Left(NamedTuple):
    """A game that was put aside, and how the store had it and the options just before."""

    sitting: Sitting
    saved: SavedGame | None
    options: Options


class Keeper:
    """For a page that `returns`, it keeps even a game that is not worth a place in the library."""

    def __init__(self, store: Store, page: str, returns: bool, now: Callable[[], float]) -> None:
        self.library, self.now = Library(store, page), now
        self.register = Register(store, lambda: self.now())
        self._store, self._page, self._returns = store, page, returns
        self._state: object = None
        self._marked: object = None
        self._touched = False
        self._news = ""

    def trouble(self, spared: Collection[str]) -> str:
        """What is not being saved, has been let go, or soon will be."""
        said = [f"Not saving: {self._store.problem}." * bool(self._store.problem), self._news]
        said.append(self.register.news)
        for key, (name, read) in READERS.items():
            try:
                read(self._store.get(key))
            except ValueError as error:
                said.append(f"Not saving {name}. What is stored is kept untouched, but {error}.")
        said += (
            f"Only {MOST_GAMES} games are kept, so the next new one will replace {game.title} and "
            "its answers. To keep those, find it under Open, and download them."
            for _, game in self.library.next_to_go(spared)[:1]
            if game.owes_answers
        )
        return " ".join(filter(None, said))

    # The options and the record.

    @property
    def options(self) -> Options:
        with suppress(ValueError):
            return read_options(self._store.get(OPTIONS_KEY))
        return Options()

    def remember(
        self, rules: Rules, settings: Settings, names: Collection[str], own: Kind | None = None
    ) -> None:
        """Of "rules" and the settings, only those in `names`: another table may have the rest."""
        changes = {name: getattr(settings, name) for name in names if name != "rules"}

        def change(text: str | None) -> str:
            old = read_options(text)
            last = rules if "rules" in names else old.rules
            return write_options(Options(last, replace(old.settings, **changes), own or old.own))

        self._store.change(OPTIONS_KEY, change)

    def rename(self, old: str, new: str) -> None:
        """In the saved games and the options."""
        self.library.reseat(lambda game: list(renamed(game.seating["people"], old, new)))
        saved = self.options
        if (people := renamed(saved.settings.people, old, new)) != saved.settings.people:
            self.remember(saved.rules, replace(saved.settings, people=people), ["people"])

    def remove(self, name: str) -> None:
        """A game that they shared with someone stays, for the other's sake."""
        for key, game in self.library.games.items():
            pupils = pupils_among(game.seating["people"], len(game.counts))
            if pupils == {how_it_reads(name)} and game.seating["ask"]:
                self.library.delete(key)
        self.rename(name, "")
        self.register.pupil(name).remove()

    def has_counted(self, game_id: str) -> bool:
        with suppress(ValueError):
            return game_id in read_record(self._store.get(RECORD_KEY)).games
        return False

    def count(self, game: Finished) -> None:
        self._store.change(RECORD_KEY, lambda text: write_record(read_record(text).with_game(game)))
        self.library.mark_counted(game.id)

    # The game on the table.

    def take_over(self, sitting: Sitting) -> None:
        """A game is not written until it has moved on, or every visit would add one."""
        self._state, self._touched = _state_of(sitting, False), False
        self.register.take_over(sitting)
        if sitting.seating["ask"]:
            self.register.make_room([game.id for game in self.library.games.values()])

    def follow(self, sitting: Sitting, match: Match, strategy: str, spared: Collection[str]) -> str:
        """Keep the game if it has changed. Returns its key."""
        key, state = sitting.key, _state_of(sitting, match.over)
        self.register.follow(sitting)
        if match.status.state == "skipping":
            return key
        if state != self._state and match.started:
            self._touched = True
            # A finished game is kept only for its ending to lead to practice.
            if match.over and not sitting.progress.answers:
                self.library.put_back(key, None)
            else:
                key = self._keep(sitting, strategy, match.over, spared)
        self._state = state
        kept = key in self.library.games
        if self._store.loaded and (kept or self._returns):
            if (mark := (key, kept or (state, sitting.standing))) != self._marked:
                self.library.mark(key, None if kept else self._saved(sitting, strategy, False))
            self._marked = mark
        return key

    def put_aside(
        self, sitting: Sitting, strategy: str, under_way: bool, spared: Collection[str]
    ) -> Left:
        """Another game is coming. One that is `under_way` is kept, even if it was only opened."""
        saved, self._news = self.library.games.get(sitting.key), ""
        if self._touched if saved else under_way:
            sitting = replace(sitting, key=self._keep(sitting, strategy, True, spared))
        return Left(sitting, saved, self.options)

    def put_back(self, left: Left) -> None:
        self.library.put_back(left.sitting.key, left.saved)
        self._touched = left.saved is not None
        if left.options != self.options:
            self.remember(left.options.rules, left.options.settings, ("rules", *SEATING))

    def _keep(self, sitting: Sitting, strategy: str, left: bool, spared: Collection[str]) -> str:
        if not (saved := self._saved(sitting, strategy, left)):
            return sitting.key
        before = self.library.games
        to_go = self.library.next_to_go(spared)
        if (key := self.library.keep(sitting.key, saved)) not in before:
            for other, game in to_go:
                self.library.delete(other)
                if game.finished and not game.owes_answers:
                    continue
                battles = counted(game.battles, "battle")
                self._news = f"To make room, a saved game was deleted: {game.title}, {battles}."
        return key

    def _saved(self, sitting: Sitting, strategy: str, left: bool) -> SavedGame | None:
        where = {"saved_at": round(self.now(), 3), "page": self._page}
        try:
            return SavedGame.of(sitting, left=left, strategy=strategy, **where)
        except ValueError as error:
            self._news = f"This game is no longer being saved. {error}"
            return None

    # Other games.

    def take_up(self, key: str) -> Sitting:
        """Raises ValueError, in a player's words."""
        if not (saved := self.library.take(key)):
            raise ValueError("That game has been finished or deleted at another table.")
        try:
            return self._opened(saved, key)
        except ValueError as error:
            why = f"That game cannot be continued, and is kept as it is. {error}"
            raise ValueError(why) from None

    def bookmarked(self) -> Sitting | None:
        with suppress(ValueError):
            if saved := self.library.bookmarked:
                return self._opened(saved, self.library.bookmark)
        return None

    @property
    def last_homework(self) -> Homework | None:
        """That of the game last played here, if it had one."""
        newest = next(iter(self.library.games.values()), None)
        with suppress(ValueError):
            return Homework.load(newest.homework) if newest and newest.homework else None
        return None

    def _opened(self, saved: SavedGame, key: str) -> Sitting:
        sitting = saved.sitting(key)
        if saved.owes_answers:
            self.register.note(sitting, saved.progress.answers, saved.saved_at)
        return self.register.with_answers(sitting, saved.answered) if saved.answered else sitting

    def is_theirs(self, game: SavedGame, own: Sitting) -> bool:
        """Where several pupils play, a game that asks is only for those whose game it is."""
        if not game.homework and (not game.seating["ask"] or len(self.register.names) < 2):
            return True
        theirs = pupils_among(game.seating["people"], len(game.counts))
        return theirs == pupils_among(own.seating["people"], own.game.rules.players)

    def lost_game(self, own: Sitting, strategy: str, same_name: bool) -> str | None:
        """A table with arguments is offered a game that began from them, and a tile its kind."""
        homework = own.homework and own.homework.save()

        def suits(game: SavedGame) -> bool:
            if game.strategy != strategy or not self.is_theirs(game, own):
                return False
            if own.homework:
                return game.homework == homework and not game.finished
            if own.origin:
                return game.origin == own.origin
            return not same_name or game.title == name_of(own.rules)

        return self.library.lost(suits, self.now(), but_not=own.key)


def _state_of(sitting: Sitting, over: bool) -> object:
    """What makes a sitting worth saving again. It is far quicker to compare than its text."""
    ticks = sitting.progress.seconds_used // TIMER_SECONDS
    progress = replace(sitting.progress, seconds_used=ticks)
    game = sitting.game, sitting.game.moves
    return game, sitting.waiting, sitting.seating, progress, over
