"""What can happen in a game. The log of these is the whole game, hidden cards included."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from warwidget.engine.cards import Card, Pile
from warwidget.engine.named_rankings import Score
from warwidget.engine.rules import Rules

Reason = Literal["out-of-cards", "battle-limit", "time-limit", "loop", "once-through"]
# "high-card": this player alone led, under whatever ranking is in force.
# "walkover": no other tied player could fight. "most-cards": none could, and this one held most.
# "underdog": another player led, and this one had staked a card that wins a lost war.
# "last-player": the game is over, and its winner picks up what was left on the table.
How = Literal["high-card", "walkover", "most-cards", "snap", "underdog", "last-player"]
SeatCards = tuple[tuple[int, Card], ...]


class Result(NamedTuple):
    """How a game ended. `winner` is a seat, or None for a draw; `counts` is the cards held."""

    winner: int | None
    reason: Reason
    battles: int
    wars: int
    counts: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Dealt:
    """The first event. `stacks` are top card first, and `aside` was left over."""

    rules: Rules
    stacks: tuple[Pile, ...]
    aside: Pile


@dataclass(frozen=True, slots=True)
class Drew:
    """These (seat, card) pairs went from the stacks into the hands."""

    cards: SeatCards


@dataclass(frozen=True, slots=True)
class Called:
    """`seats` are to choose a card each, in this order. `standing` cards fight on beside them.

    The rest is as in the `Flipped` that follows the last choice.
    """

    seats: tuple[int, ...]
    standing: SeatCards = ()
    war: int = 0
    short: tuple[int, ...] = ()
    down: int = 0
    spared: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Chose:
    """`seat` played `card` from its hand, face up."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Flipped:
    """`cards` turned up together. `war` is 0 for a battle's first flip, then 1, 2, ...

    `showing` is every card that compares, which can include those that stood from an earlier
    flip. Both are (seat, card), by seat and then in the order laid. `scores` are (seat, score),
    and `leaders` beat the most: more than one is a tie. A full war had `down` cards face down,
    and `short` had too few for one. `spared` kept cards back, so as to lay no more than the
    shortest did. With hands, the cards are up already, each by a `Chose`.
    """

    cards: SeatCards
    showing: SeatCards
    leaders: tuple[int, ...]
    war: int = 0
    short: tuple[int, ...] = ()
    scores: tuple[tuple[int, Score], ...] = ()
    down: int = 0
    spared: tuple[int, ...] = ()

    @property
    def tied(self) -> bool:
        return len(self.leaders) > 1

    @property
    def seats(self) -> tuple[int, ...]:
        """Whose cards compare."""
        return tuple(dict(self.showing))

    def shown(self, seat: int) -> Pile:
        """This seat's cards that compare, in the order laid."""
        return tuple([card for owner, card in self.showing if owner == seat])


@dataclass(frozen=True, slots=True)
class Staked:
    """Face-down card `number` `of` a war's, counted from 1, from each seat that can spare it."""

    cards: SeatCards
    number: int
    of: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """A won pile was shuffled into `stack`, which goes under any card still to be played."""

    seat: int
    stack: Pile


@dataclass(frozen=True, slots=True)
class Forfeited:
    """A tied player could not fight, laid what they had left, and is out."""

    seat: int
    cards: Pile


@dataclass(frozen=True, slots=True)
class Revealed:
    """The underdog's `card`, at this `place` among those that `seat` laid, was turned face up."""

    seat: int
    card: Card
    place: int


@dataclass(frozen=True, slots=True)
class Paid:
    """`seat` is about to complete a streak, so the others laid these cards face down."""

    seat: int
    cards: SeatCards


@dataclass(frozen=True, slots=True)
class Captured:
    """`seat` took the table. `cards` are in the order in which they were put away."""

    seat: int
    cards: Pile
    how: How


@dataclass(frozen=True, slots=True)
class Discarded:
    """A tie ended the battle, and the table's (seat, card) pairs left the game."""

    cards: SeatCards


@dataclass(frozen=True, slots=True)
class Returned:
    """A tie ended the battle, and each seat put its own cards away, in this order."""

    cards: SeatCards


@dataclass(frozen=True, slots=True)
class Stalemate:
    """Every tied player is out, so the battle ends with its cards still on the table."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Burned:
    """A snap at nothing put this card face down on the table."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TimeCalled:
    """The timer rang."""


@dataclass(frozen=True, slots=True)
class RulesChanged:
    """These rules apply from here on."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class Repeated:
    """A loop went round for this many more battles and wars, unplayed, and left these stacks.

    Each starts with its seat's hand, if there are hands.
    """

    battles: int
    wars: int
    stacks: tuple[Pile, ...]


@dataclass(frozen=True, slots=True)
class Ended:
    """The last event."""

    result: Result


Event = (
    Dealt
    | Drew
    | Called
    | Chose
    | Flipped
    | Staked
    | Reshuffled
    | Forfeited
    | Revealed
    | Paid
    | Captured
    | Discarded
    | Returned
    | Stalemate
    | Burned
    | TimeCalled
    | RulesChanged
    | Repeated
    | Ended
)
