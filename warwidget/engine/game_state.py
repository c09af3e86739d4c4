"""All that can be read from a `Game`. Nothing here changes it."""

from bisect import bisect
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

from warwidget.engine import events as ev
from warwidget.engine.board import Position
from warwidget.engine.cards import Card
from warwidget.engine.chart import plot
from warwidget.engine.checks import counted, listed
from warwidget.engine.frame import battle_frame
from warwidget.engine.gameplay import Gameplay
from warwidget.engine.repetition import Loop, first_loop
from warwidget.engine.rules import (
    Rules,
)
from warwidget.engine.script import Script
from warwidget.engine.transcript import transcript
from warwidget.in_browser import IN_BROWSER

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class GameState:
    _script: Script
    _deal: ev.Dealt
    _play: Gameplay
    # The places in the log at which cards began to be played for their seats, and ceased to.
    _takeovers: list[int]

    @property
    def seed(self) -> int:
        return self._script.seed

    @property
    def typed(self) -> bool:
        """Whether the game began from piles that were given, and not from a deal."""
        return self._script.piles is not None

    @property
    def moves(self) -> int:
        """How many steps, choices, snaps, burns, time calls and changes of rules so far."""
        return self._script.count

    @property
    def next_rules(self) -> Rules:
        """The rules of the next battle."""
        return self._play.next_rules

    @property
    def piles(self) -> list[list[Card]]:
        """Per seat, every card held: any hand, then the stack, top first, then the won pile."""
        board = self._play.board
        return list(map(list, map(chain, board.hands, board.stacks, board.won)))

    @property
    def hands(self) -> list[list[Card]]:
        """Per seat, the cards to choose from, longest held first."""
        return list(map(list, self._play.board.hands))

    @property
    def turn(self) -> int | None:
        """The seat that must choose a card now, or None."""
        board = self._play.board
        return board.call.seats[len(board.chosen)] if board.call else None

    @property
    def table(self) -> list[list[Card]]:
        """Per seat, the cards on the table, in the order laid."""
        return [[laid.card for laid in cards] for cards in self._play.board.table]

    @property
    def aside(self) -> list[Card]:
        """Cards out of the game: those left over from the deal, then any discarded in ties."""
        return [*self._play.board.aside, *self._play.board.discarded]

    @property
    def battles(self) -> int:
        return self._play.board.battles

    @property
    def wars(self) -> int:
        return self._play.board.wars

    @property
    def result(self) -> ev.Result | None:
        return self._play.board.result

    @property
    def counts(self) -> tuple[int, ...]:
        """Per seat, how many cards are held."""
        return self._play.board.counts()

    @property
    def deal(self) -> ev.Dealt:
        """The first event: the rules and the cards that the game began with."""
        return self._deal

    @property
    def position(self) -> Position:
        """Where every card is now, as a frozen value."""
        return self._play.board.position()

    @property
    def events(self) -> Sequence[ev.Event]:
        """Everything so far, in order, hidden cards included."""
        return self._play.log.so_far()

    def events_since(self, seen: int) -> tuple[ev.Event, ...]:
        """The events after the first `seen`, at no cost for those before."""
        events: tuple[ev.Event, ...] = self._play.log[seen:]
        return events

    def to_frame(self) -> "pd.DataFrame":
        """A row for each battle that is over: battle, winner, wars and taken, then per seat the
        cards turned up (shown_0, ...) and the cards held afterwards (count_0, ...)."""
        return battle_frame(self._deal, self.events)

    @property
    def loop(self) -> Loop | None:
        """None, or (start, length) once a position has returned with no chance in between.

        The position after battle `start`, where 0 is the deal, is the first to return.
        """
        return first_loop(self._deal, self.events)

    def transcript(self) -> str:
        """The game so far as plain text: each battle, and every pile after it."""
        return transcript(self._deal, self.events, self.loop)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Chart the cards that each seat has held, on these matplotlib axes or on new ones."""
        return plot(self._deal, self.events, ax)

    def was_chosen(self, index: int) -> bool:
        """For the `Chose` at this index of `events`: False if the card was played for its seat."""
        return bisect(self._takeovers, index) % 2 == 0

    def __repr__(self) -> str:
        return f"<Game: {listed(self.counts)} cards after {counted(self.battles, 'battle')}>"

    def _repr_png_(self) -> tuple[bytes, dict[str, int]] | None:
        if IN_BROWSER:
            return None
        from warwidget.view.still import game_picture

        return game_picture(self.position)
