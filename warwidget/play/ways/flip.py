"""Classic: the cards turn when everyone has pressed Flip."""

from dataclasses import replace

from warwidget.engine import events as ev
from warwidget.play.scenes import Screen
from warwidget.play.status import State, Status
from warwidget.play.ways.way import Way


class Flipping(Way):
    _ready: frozenset[int] = frozenset()

    @staticmethod
    def commands(status: Status, seats: tuple[int, ...], hosting: bool) -> tuple[str, ...]:
        return "flip", "pause" if status.state == "auto" else "auto-play"

    @staticmethod
    def hint(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
        if status.state == "auto":
            return "The cards turn by themselves."
        return "Flip with the button, Space or a tap on your pile."

    def flip(self, screen: Screen) -> State | None:
        self._ready |= set(screen.seats)
        return None if self._awaited else "manual"

    def advance(self) -> None:
        self.stop()
        event = self._game.step()
        # Only a war waits for another press.
        wars = self._game.position.rules.ties == "war"
        if isinstance(event, ev.Flipped) and not (wars and event.tied):
            self._game.step()

    def stop(self) -> None:
        self._ready = frozenset()

    def status(self, status: Status) -> Status:
        return replace(status, awaited=self._awaited)

    @property
    def _awaited(self) -> tuple[int, ...]:
        here = self._audience.seats_present
        return tuple(filter(self._game.may_snap, sorted(here - self._ready))) if self._ready else ()
