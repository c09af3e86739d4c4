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


class Summary(NamedTuple):
    """`counts` has a line for each seat, of at most about PLOT_POINTS points."""

    counts: tuple[tuple[int, ...], ...]
    wars: tuple[FoughtWar, ...]

    @property
    def biggest_war(self) -> FoughtWar | None:
        return max(self.wars, key=lambda war: war.cards, default=None)


def summarise(game: Game) -> Summary:
    board = Board(game.deal)
    every = game.battles // PLOT_POINTS + 1
    samples, wars = [board.counts()], []
    for event in game.events:
        flip = board.flip
        ends_battle = flip is not None and isinstance(event, ev.Captured | ev.Stalemate)
        if ends_battle and flip and flip.war:
            winner = event.seat if isinstance(event, ev.Captured) else None
            wars.append(FoughtWar(board.battles + 1, sum(map(len, board.table)), winner))
        board.apply(event)
        if ends_battle and board.battles % every == 0 and board.battles < game.battles:
            samples.append(board.counts())
    return Summary(tuple(zip(*samples, board.counts(), strict=True)), tuple(wars))


class LogCursor:
    """Keeps its place in a game's log. `summary` is there once it has read to the game's end.

    `earlier` is the position before the latest reading: what screens show until they catch up.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._board = Board(game.deal)
        self._place = 0
        self.earlier = self.position = self._board.position()
        self.summary: Summary | None = None

    @property
    def unread(self) -> int:
        return len(self._game.events_since(self._place))

    def read(self) -> list[Moment]:
        moments = list(self._board.follow(self._game.events_since(self._place)))
        self._mark_read()
        return moments

    def skip(self) -> None:
        for event in self._game.events_since(self._place):
            self._board.apply(event)
        self._mark_read()

    def _mark_read(self) -> None:
        self._place += self.unread
        self.earlier, self.position = self.position, self._board.position()
        if self._game.result and self.summary is None:
            self.summary = summarise(self._game)
