"""How a match stands, as data. Screens work out their buttons and their notice from it."""

from dataclasses import dataclass
from typing import Literal

# "manual" waits for each flip, and "auto" flips by itself. The timer runs in both.
State = Literal["stopped", "manual", "auto", "skipping", "over"]
# A table can be out of sight, or out of reach of the keyboard.
Absence = Literal["hidden", "keys"]
# Why a game is stopped. "record" warns that a skip would cost its place in the record.
Pause = Literal["", "asked", "dropped", "record"] | Absence


@dataclass(frozen=True)
class Status:
    """`away` and `awaited` are seats: of people who are not here, and who have yet to flip.

    `skipped` is the battle that a skip has reached. The `seed` is given out only at the end.
    """

    mode: str = "classic"
    state: State = "stopped"
    pause: Pause = ""
    names: tuple[str, ...] = ()
    away: tuple[int, ...] = ()
    awaited: tuple[int, ...] = ()
    skipped: int = 0
    seconds_left: float | None = None
    seed: str = ""

    @property
    def over(self) -> bool:
        return self.state == "over"

    @property
    def running(self) -> bool:
        return self.state in ("manual", "auto")
