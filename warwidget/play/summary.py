"""Reading a game's log: what is new in it and, at the end, how it all went."""

from typing import NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.board import Board, Moment
from warwidget.engine.game import Game

PLOT_POINTS = 240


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
    cursor = LogCursor(game)
    cursor.skip()
    return cursor.summed_up()


class LogCursor:
    """Keeps its place in a game's log, and sums it up on the way, so the end costs no more.

    `earlier` is the position before the latest reading: what screens show until they catch up.
    `summary` is there once it has read to the game's end.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._board = Board(game.deal)
        self._place = 0
        self._samples, self._every = [self._board.counts()], 1
        self._wars: list[FoughtWar] = []
        self.earlier = self.position = self._board.position()
        self.summary: Summary | None = None

    @property
    def unread(self) -> int:
        return len(self._game.events) - self._place

    def read(self) -> list[Moment]:
        moments = []
        for event in self._game.events_since(self._place):
            before = self._board.position()
            self._follow(event)
            moments.append(Moment(before, event, self._board.position()))
        self._mark_read()
        return moments

    def skip(self) -> None:
        for event in self._game.events_since(self._place):
            self._follow(event)
        self._mark_read()

    def summed_up(self) -> Summary:
        # The last battle's sample gives way to the counts as they are now.
        kept = self._samples[: max((self._board.battles - 1) // self._every + 1, 1)]
        return Summary(tuple(zip(*kept, self._board.counts(), strict=True)), tuple(self._wars))

    def _follow(self, event: ev.Event) -> None:
        board, flip = self._board, self._board.flip
        at_stake = board.at_stake
        board.apply(event)
        if flip and flip.war and not board.flip:
            winner = event.seat if isinstance(event, ev.Captured) else None
            self._wars.append(FoughtWar(board.battles, at_stake, winner))
        while board.battles >= len(self._samples) * self._every:
            self._samples.append(board.counts())
            if len(self._samples) > PLOT_POINTS:
                self._samples, self._every = self._samples[::2], 2 * self._every

    def _mark_read(self) -> None:
        self._place = len(self._game.events)
        self.earlier, self.position = self.position, self._board.position()
        if self._game.result and self.summary is None:
            self.summary = self.summed_up()
