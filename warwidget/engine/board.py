"""Where every card is. A board follows events and decides nothing."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.cards import Card, Pile
from warwidget.engine.pickups import TO_WON_PILE
from warwidget.engine.rules import Rules


class Laid(NamedTuple):
    card: Card
    face_up: bool


@dataclass(frozen=True, slots=True)
class Position:
    """A board at one moment. `battles` counts those that are over.

    `flip` is the latest flip of the battle under way, and None between battles.
    """

    rules: Rules
    stacks: tuple[Pile, ...]
    won: tuple[Pile, ...]
    table: tuple[tuple[Laid, ...], ...]
    aside: Pile
    battles: int
    wars: int
    flip: ev.Flipped | None
    result: ev.Result | None

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(len(stack + won) for stack, won in zip(self.stacks, self.won, strict=True))

    @property
    def to_play(self) -> tuple[int, ...]:
        """The counts, less the cards that are kept and never played again."""
        return tuple(map(len, self.stacks)) if self.rules.pickup == "keep" else self.counts


class Moment(NamedTuple):
    """An event, between the position that it found and the one that it left."""

    before: Position
    event: ev.Event
    after: Position


class Board:
    def __init__(self, deal: ev.Dealt) -> None:
        self.rules = deal.rules
        self.stacks = [deque(stack) for stack in deal.stacks]
        self.won: list[list[Card]] = [[] for _ in deal.stacks]
        self.table: list[list[Laid]] = [[] for _ in deal.stacks]
        self.aside = deal.aside
        self.battles = 0
        self.wars = 0
        self.flip: ev.Flipped | None = None
        self.result: ev.Result | None = None

    @staticmethod
    def at(position: Position) -> "Board":
        board = Board(ev.Dealt(position.rules, position.stacks, position.aside))
        board.won, board.table = list(map(list, position.won)), list(map(list, position.table))
        board.battles, board.wars = position.battles, position.wars
        board.flip, board.result = position.flip, position.result
        return board

    def to_play(self, seat: int) -> int:
        return len(self.stacks[seat]) + (0 if self.rules.pickup == "keep" else len(self.won[seat]))

    def count(self, seat: int) -> int:
        return len(self.stacks[seat]) + len(self.won[seat])

    def counts(self) -> tuple[int, ...]:
        return tuple(map(add, map(len, self.stacks), map(len, self.won)))

    def position(self) -> Position:
        return Position(
            self.rules,
            tuple(map(tuple, self.stacks)),
            tuple(map(tuple, self.won)),
            tuple(map(tuple, self.table)),
            self.aside,
            self.battles,
            self.wars,
            self.flip,
            self.result,
        )

    def follow(self, events: Iterable[ev.Event]) -> Iterator[Moment]:
        before = self.position()
        for event in events:
            self.apply(event)
            after = self.position()
            yield Moment(before, event, after)
            before = after

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Flipped():
                self._lay(event.cards, face_up=True)
                self.flip = event
                self.wars += event.war > 0
            case ev.Captured(seat, cards):
                pile = self.won if self.rules.pickup in TO_WON_PILE else self.stacks
                pile[seat].extend(cards)
                for laid in self.table:
                    laid.clear()
                self._end_battle()
            case ev.Staked(cards):
                self._lay(cards, face_up=False)
            case ev.Reshuffled(seat, stack):
                self.stacks[seat].extend(stack)
                self.won[seat].clear()
            case ev.Forfeited(seat, cards):
                self.table[seat] += (Laid(card, False) for card in cards)
                self.stacks[seat].clear()
                if self.rules.pickup != "keep":
                    self.won[seat].clear()
            case ev.Stalemate():
                self._end_battle()
            case ev.Burned(seat, card):
                self._lay(((seat, card),), face_up=False)
            case ev.RulesChanged(rules):
                self.rules = rules
            case ev.Repeated(battles, wars, stacks):
                self.stacks = list(map(deque, stacks))
                self.battles += battles
                self.wars += wars
            case ev.Ended(result):
                self.result = result

    def _lay(self, cards: ev.SeatCards, face_up: bool) -> None:
        for seat, _ in cards:
            self.table[seat].append(Laid(self.stacks[seat].popleft(), face_up))

    def _end_battle(self) -> None:
        self.battles += self.flip is not None
        self.flip = None
