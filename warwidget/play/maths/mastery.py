"""How a pupil stands with one fact. Only first tries count."""

from datetime import date
from typing import Literal, NamedTuple

Level = Literal["not met", "missed", "right", "known"]


class Mastery(NamedTuple):
    """`right_on` has the last two days on which it was right, since any miss."""

    missed_on: date | None = None
    right_on: tuple[date, ...] = ()

    def after(self, day: date, right: bool) -> "Mastery":
        if not right:
            return Mastery(day)
        if day in self.right_on:
            return self
        return Mastery(self.missed_on, (*self.right_on[-1:], day))

    @property
    def level(self) -> Level:
        if self.right_on:
            return "known" if self.right_on[1:] else "right"
        return "missed" if self.missed_on else "not met"

    @property
    def shaky(self) -> bool:
        """Missed, and not right on a later day: on the same day, the answer is still fresh."""
        return bool(self.missed_on and max(self.right_on, default=date.min) <= self.missed_on)


NOT_MET = Mastery()
