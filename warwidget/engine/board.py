"""Where every card is. A board follows events and decides nothing."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from warwidget.engine import events as ev
from warwidget.engine.cards import Card, Pile
from warwidget.engine.pickups import TO_WON_PILE
from warwidget.engine.rules import Rules


class Laid(NamedTuple):
    card: Card
    face_up: bool


class Streak(NamedTuple):
    """`seat` has taken this many battles running, towards the number in `Rules.streak`."""

    seat: int
    wins: int


Clearing = ev.Captured | ev.Discarded | ev.Returned


class Fought(NamedTuple):
    """A battle whose cards have left the table: how they lay, and where they went."""

    rules: Rules
    table: tuple[tuple[Laid, ...], ...]
    flip: ev.Flipped
    end: Clearing


@dataclass(frozen=True, slots=True)
class Position:
    """A board at one moment. `battles` counts those that are over.

    `flip` is the latest flip of the battle under way, and None between battles. While cards are
    being chosen from `hands`, `call` says who plays, and `chosen` is what they have played so far.
    `staked` are the (seat, place) on the table of the cards laid face down in this battle's wars.
    `aside` was left over from the deal, and `discarded` left the game in ties.
    `last` is the latest battle whose cards have left the table.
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
    hands: tuple[Pile, ...]
    call: ev.Called | None
    chosen: ev.SeatCards
    opener: int
    staked: tuple[tuple[int, int], ...]
    streak: Streak | None
    discarded: Pile
    last: Fought | None

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(_total, self.hands, self.stacks, self.won))

    @property
    def to_play(self) -> tuple[int, ...]:
        """The counts, less the cards that are kept and never played again."""
        keeping = self.rules.pickup == "keep"
        return tuple(map(_total, self.hands, self.stacks)) if keeping else self.counts

    @property
    def at_stake(self) -> int:
        return sum(map(len, self.table))

    @property
    def turn(self) -> int | None:
        """The seat that must choose a card now."""
        waiting = self.call.seats[len(self.chosen) :] if self.call else ()
        return waiting[0] if waiting else None

    @property
    def in_battle(self) -> bool:
        return bool(self.flip or self.chosen)


def _total(hand: Sized, stack: Sized, won: Sized = ()) -> int:
    return len(hand) + len(stack) + len(won)


def _fought(
    rules: Rules, table: Sequence[Sequence[Laid]], flip: ev.Flipped, end: Clearing
) -> Fought:
    return Fought(rules, tuple(map(tuple, table)), flip, end)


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
        self.hands: list[list[Card]] = [[] for _ in deal.stacks]
        self.call: ev.Called | None = None
        self.chosen: ev.SeatCards = ()
        self.opener = 0
        self.staked: list[tuple[int, int]] = []
        self.streak: Streak | None = None
        self.discarded: Pile = ()
        # It is made a `Fought` only for a position, as most battles are never looked at.
        self._last: tuple[Rules, Sequence[Sequence[Laid]], ev.Flipped, Clearing] | None = None
        # Kept up as cards move, since each choice of a card asks for them.
        self._counts = list(map(len, deal.stacks))
        self.at_stake = 0

    @staticmethod
    def at(position: Position) -> "Board":
        board = Board(ev.Dealt(position.rules, position.stacks, position.aside))
        board.won, board.table = list(map(list, position.won)), list(map(list, position.table))
        board.battles, board.wars = position.battles, position.wars
        board.flip, board.result = position.flip, position.result
        board.hands, board.opener = list(map(list, position.hands)), position.opener
        board.call, board.chosen = position.call, position.chosen
        board.staked, board.streak = list(position.staked), position.streak
        board.discarded, board._last = position.discarded, position.last
        board._counts, board.at_stake = list(position.counts), position.at_stake
        return board

    def to_play(self, seat: int) -> int:
        return self._counts[seat] - (len(self.won[seat]) if self.rules.pickup == "keep" else 0)

    def counts(self) -> tuple[int, ...]:
        return tuple(self._counts)

    @property
    def in_battle(self) -> bool:
        return bool(self.flip or self.chosen)

    def wins_running(self, seat: int) -> int:
        """What this seat's streak would be, if it took the table now."""
        return 1 + (self.streak.wins if self.streak and self.streak.seat == seat else 0)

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
            tuple(map(tuple, self.hands)),
            self.call,
            self.chosen,
            self.opener,
            tuple(self.staked),
            self.streak,
            self.discarded,
            self._last and _fought(*self._last),
        )

    def follow(self, events: Iterable[ev.Event]) -> Iterator[Moment]:
        before = self.position()
        for event in events:
            self.apply(event)
            after = self.position()
            yield Moment(before, event, after)
            before = after

    def apply(self, event: ev.Event) -> None:
        FOLLOWERS[type(event)](self, event)

    def _stay(self, event: ev.Dealt | ev.TimeCalled) -> None:
        pass

    def _drew(self, event: ev.Drew) -> None:
        for seat, _ in event.cards:
            self.hands[seat].append(self.stacks[seat].popleft())

    def _called(self, event: ev.Called) -> None:
        self.call = event

    def _chose(self, event: ev.Chose) -> None:
        seat, card = event.seat, event.card
        hand = self.hands[seat]
        self.table[seat].append(_laid((hand.pop(hand.index(card)), True)))
        self.chosen += ((seat, card),)
        self._counts[seat] -= 1
        self.at_stake += 1

    def _flipped(self, event: ev.Flipped) -> None:
        if self.call:
            self.call, self.chosen = None, ()
        else:
            self._lay(event.cards, face_up=True)
        self.flip = event
        self.wars += event.war > 0

    def _staked(self, event: ev.Staked) -> None:
        for seat, _ in event.cards:
            self.staked.append((seat, len(self.table[seat])))
        self._lay(event.cards, face_up=False)

    def _revealed(self, event: ev.Revealed) -> None:
        lane = self.table[event.seat]
        lane[event.place] = lane[event.place]._replace(face_up=True)

    def _paid(self, event: ev.Paid) -> None:
        self._lay(event.cards, face_up=False)

    def _captured(self, event: ev.Captured) -> None:
        seat, rules = event.seat, self.rules
        (self.won if rules.pickup in TO_WON_PILE else self.stacks)[seat].extend(event.cards)
        self._counts[seat] += self.at_stake
        if rules.hand:
            self.opener = seat
        if rules.streak and event.how != "last-player":
            wins = self.wins_running(seat)
            self.streak = Streak(seat, wins) if wins < rules.streak else None
        self._clear_table(event)

    def _discarded(self, event: ev.Discarded) -> None:
        self.discarded += tuple(card for _, card in event.cards)
        self.streak = None
        self._clear_table(event)

    def _returned(self, event: ev.Returned) -> None:
        for seat, card in event.cards:
            (self.won if self.rules.pickup in TO_WON_PILE else self.stacks)[seat].append(card)
            self._counts[seat] += 1
        self.streak = None
        self._clear_table(event)

    def _stalemate(self, event: ev.Stalemate) -> None:
        self.streak = None
        self._end_battle()

    def _clear_table(self, event: Clearing) -> None:
        if self.flip:
            self._last = self.rules, self.table, self.flip, event
        self.table = [[] for _ in self.table]
        self.at_stake = 0
        self._end_battle()

    def _end_battle(self) -> None:
        self.battles += self.flip is not None
        self.flip = None
        self.staked.clear()

    def _reshuffled(self, event: ev.Reshuffled) -> None:
        self.stacks[event.seat].extend(event.stack)
        self.won[event.seat].clear()

    def _forfeited(self, event: ev.Forfeited) -> None:
        self.table[event.seat] += (Laid(card, False) for card in event.cards)
        self._counts[event.seat] -= len(event.cards)
        self.at_stake += len(event.cards)
        self.hands[event.seat].clear()
        self.stacks[event.seat].clear()
        if self.rules.pickup != "keep":
            self.won[event.seat].clear()

    def _burned(self, event: ev.Burned) -> None:
        self._lay(((event.seat, event.card),), face_up=False)

    def _rules_changed(self, event: ev.RulesChanged) -> None:
        if event.rules.streak != self.rules.streak:
            self.streak = None
        self.rules = event.rules

    def _repeated(self, event: ev.Repeated) -> None:
        piles = list(zip(event.stacks, map(len, self.hands), strict=True))
        self.hands = [list(pile[:held]) for pile, held in piles]
        self.stacks = [deque(pile[held:]) for pile, held in piles]
        self.battles += event.battles
        self.wars += event.wars

    def _ended(self, event: ev.Ended) -> None:
        self.result, self.call = event.result, None

    def _lay(self, cards: ev.SeatCards, face_up: bool) -> None:
        for seat, _ in cards:
            stack = self.stacks[seat]
            card = stack.popleft() if stack else self.hands[seat].pop(0)
            self.table[seat].append(_laid((card, face_up)))
            self._counts[seat] -= 1
        self.at_stake += len(cards)


# A look-up takes a fraction of the time of a `match`, and every event of every game comes here.
# A test holds it to `Event`.
FOLLOWERS: dict[type, Callable[[Board, Any], None]] = {
    ev.Dealt: Board._stay,
    ev.TimeCalled: Board._stay,
    ev.Drew: Board._drew,
    ev.Called: Board._called,
    ev.Chose: Board._chose,
    ev.Flipped: Board._flipped,
    ev.Staked: Board._staked,
    ev.Revealed: Board._revealed,
    ev.Paid: Board._paid,
    ev.Captured: Board._captured,
    ev.Discarded: Board._discarded,
    ev.Returned: Board._returned,
    ev.Stalemate: Board._stalemate,
    ev.Reshuffled: Board._reshuffled,
    ev.Forfeited: Board._forfeited,
    ev.Burned: Board._burned,
    ev.RulesChanged: Board._rules_changed,
    ev.Repeated: Board._repeated,
    ev.Ended: Board._ended,
}
_laid = partial(tuple.__new__, Laid)
