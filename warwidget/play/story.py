"""Reading a game's log: what is new in it and, at the end, how it all went."""

from typing import NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.board import Board, Moment
from warwidget.engine.game import Game

PLOT_POINTS = 160


class FoughtWar(NamedTuple):
    """A battle in which a war was fought. `winner` is None if nobody took its cards."""

    battle: int
    cards: int
    winner: int | None


class Story(NamedTuple):
    """`counts` has a line for each seat, of at most about PLOT_POINTS points."""

    counts: tuple[tuple[int, ...], ...]
    wars: tuple[FoughtWar, ...]

    @property
    def biggest_war(self) -> FoughtWar | None:
        return max(self.wars, key=lambda war: war.cards, default=None)


def story(game: Game) -> Story:
    board = Board(game._deal)
    every = game.battles // PLOT_POINTS + 1
    samples, wars = [board.counts()], []
    for event in game._log:
        flip = board.flip
        ends_battle = flip is not None and isinstance(event, ev.Captured | ev.Stalemate)
        if ends_battle and flip and flip.war:
            winner = event.seat if isinstance(event, ev.Captured) else None
            wars.append(FoughtWar(board.battles + 1, sum(map(len, board.table)), winner))
        board.apply(event)
        if ends_battle and board.battles % every == 0 and board.battles < game.battles:
            samples.append(board.counts())
    return Story(tuple(zip(*samples, board.counts(), strict=True)), tuple(wars))


class Reader:
    """Keeps its place in a game's log. `story` is there once it has read to the game's end.

    `earlier` is the position before the latest reading: what screens show until they catch up.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._board = Board(game._deal)
        self._place = 0
        self.earlier = self.position = self._board.position()
        self.story: Story | None = None

    @property
    def unread(self) -> int:
        return len(self._game._log) - self._place

    def read(self) -> list[Moment]:
        moments = list(self._board.follow(self._game._log[self._place :]))
        self._mark_read()
        return moments

    def skip(self) -> None:
        for event in self._game._log[self._place :]:
            self._board.apply(event)
        self._mark_read()

    def _mark_read(self) -> None:
        self._place = len(self._game._log)
        self.earlier, self.position = self.position, self._board.position()
        if self._game.result and self.story is None:
            self.story = story(self._game)
