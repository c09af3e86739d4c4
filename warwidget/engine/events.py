"""What can happen in a game. The log of these is the whole game, hidden cards included."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from warwidget.engine.cards import Card, Pile
from warwidget.engine.rules import Rules

Reason = Literal["out-of-cards", "battle-limit", "time-limit", "loop"]
# "walkover": no other tied player could fight. "most-cards": none could, and this one held most.
# "last-player": the game is over, and its winner picks up what was left on the table.
How = Literal["high-card", "walkover", "most-cards", "snap", "last-player"]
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
    rules: Rules
    stacks: tuple[Pile, ...]
    aside: Pile


@dataclass(frozen=True, slots=True)
class Flipped:
    """`cards` turned up together. `war` is 0 for a battle's first flip, then 1, 2, ...

    `showing` is every card that compares, which can include one that stood from an earlier flip.
    `leaders` hold the highest rank: more than one is a tie. `short` laid less than a full war.
    """

    cards: SeatCards
    showing: SeatCards
    leaders: tuple[int, ...]
    war: int = 0
    short: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Staked:
    """The `number`th face-down card of a war, counted from 1, from each seat that can spare it."""

    cards: SeatCards
    number: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    seat: int
    stack: Pile


@dataclass(frozen=True, slots=True)
class Forfeited:
    """A tied player could not fight, laid what they had left, and is out."""

    seat: int
    cards: Pile


@dataclass(frozen=True, slots=True)
class Captured:
    """`seat` took the table. `cards` are in the order in which they were put away."""

    seat: int
    cards: Pile
    how: How


@dataclass(frozen=True, slots=True)
class Stalemate:
    """Every tied player is out, so the battle ends with its cards still on the table."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Burned:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TimeCalled:
    pass


@dataclass(frozen=True, slots=True)
class RulesChanged:
    rules: Rules


@dataclass(frozen=True, slots=True)
class Ended:
    result: Result


Event = (
    Dealt
    | Flipped
    | Staked
    | Reshuffled
    | Forfeited
    | Captured
    | Stalemate
    | Burned
    | TimeCalled
    | RulesChanged
    | Ended
)
