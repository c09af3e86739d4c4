"""How a match stands, as data. Screens work out their buttons and their notice from it."""

from dataclasses import dataclass
from typing import Literal

from warwidget.engine.board import Position

HOST = 0  # the seat of whoever hosts a table for friends

# "manual" waits for each flip, and "auto" flips by itself. The timer runs in both.
State = Literal["stopped", "manual", "auto", "skipping", "over"]
# A table can be out of sight, out of reach of the keyboard, or closed.
Absence = Literal["hidden", "keys", "closed"]
# Why a game is stopped. "joined" lets someone who has just sat down get ready. "record" and
# "friends" warn of what a skip would cost, and "endless" gave a skip up.
Pause = Literal["", "asked", "dropped", "joined", "record", "friends", "endless"] | Absence


@dataclass(frozen=True)
class Turn:
    """With hands: the `seat` to choose, if any. Unless a person is awaited, it is the `computer`'s
    move, which is `stalled` until someone says to go on. `fault` says how a strategy failed.
    """

    seat: int | None
    computer: bool = False
    stalled: bool = False
    uncovered: bool = False
    fault: str = ""


@dataclass(frozen=True)
class Status:
    """`paused_for`, `away`, `out`, `awaited` and `late` are seats: of those whose screen caused
    the pause, who are missed, who have no cards left, who have yet to flip, and whose snap at the
    last tie came too late.

    `skipped` is the battle that a skip has reached. The `seed` is given out only at the end.
    """

    way: str = "classic"
    state: State = "stopped"
    pause: Pause = ""
    names: tuple[str, ...] = ()
    paused_for: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    awaited: tuple[int, ...] = ()
    late: tuple[int, ...] = ()
    skipped: int = 0
    seconds_left: float | None = None
    seed: str = ""
    turn: Turn | None = None

    @property
    def over(self) -> bool:
        return self.state == "over"

    @property
    def running(self) -> bool:
        return self.state in ("manual", "auto")

    def all_out(self, seats: tuple[int, ...]) -> bool:
        return bool(seats) and set(seats) <= set(self.out)


def out_of(position: Position) -> tuple[int, ...]:
    """The seats with no card to play, and none on the table."""
    held = zip(position.to_play, position.table, strict=True)
    return tuple(seat for seat, cards in enumerate(held) if not any(cards))
