"""Who is at a match: its screens, which of them are present, and which it is waiting for."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from warwidget.play.scenes import Scene, Screen, Shot
from warwidget.play.status import Status


class Audience:
    """Every screen is sent the game, but only those of players who are present are waited for."""

    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self._present: set[Screen] = set()
        self._watching: set[Screen] = set()
        self._late: set[Screen] = set()
        self._status: Status | None = None
        self.scene = 0
        # The seats that the game no longer needs.
        self.excused: set[int] = set()

    # Who is here.

    def join(self, screen: Screen) -> None:
        self._screens.append(screen)

    def leave(self, screen: Screen) -> None:
        self._screens.remove(screen)
        self.mark_away(screen)

    def mark_present(self, screen: Screen) -> None:
        self._present.add(screen)

    def mark_away(self, screen: Screen) -> None:
        self._present.discard(screen)
        self.finished(screen)

    def is_present(self, screen: Screen | None) -> bool:
        return screen in self._present

    def is_onlooker(self, screen: Screen) -> bool:
        """With no other screen, one that has no seat is watching its computers play."""
        return self.excused.issuperset(screen.seats) and self._screens != [screen]

    @property
    def several(self) -> bool:
        return len(self._screens) > 1

    @property
    def seats_present(self) -> set[int]:
        return {seat for screen in self._present for seat in screen.seats}

    @property
    def _players(self) -> set[Screen]:
        return {screen for screen in self._present if not self.is_onlooker(screen)}

    # Who is still playing the latest scene.

    @property
    def watching(self) -> bool:
        return bool(self._watching)

    def is_watching(self, screen: Screen) -> bool:
        return screen in self._watching

    def finished(self, screen: Screen) -> None:
        self._watching.discard(screen)
        self._late.discard(screen)

    def stop_waiting(self) -> None:
        self._watching.clear()

    def give_up_waiting(self) -> bool:
        """Returns whether a screen is lost: nobody answered, or one is late twice running."""
        silent = set(self._watching)
        lost = silent if silent == self._players else silent & self._late
        self._late, self._watching = set(silent), set()
        for screen in lost:
            self.mark_away(screen)
        return bool(lost) or not silent

    # What they are sent.

    def show(self, shots: Callable[[Screen], Iterable[Shot]]) -> Scene:
        """Send each screen its own version of the next scene. They all take the same time."""
        self.scene += 1
        self._watching = self._players
        scene = Scene(self.scene, ())
        for screen in self._screens:
            scene = Scene(self.scene, tuple(shots(screen)))
            screen.show(scene)
        return scene

    def cut(self, cue: int, after: int) -> None:
        for screen in self._watching:
            screen.cut(cue, after)

    def update(self, status: Status) -> None:
        """Screens count the timer down themselves, so the passing of time is not news."""
        timeless = replace(status, seconds_left=None)
        if timeless != self._status:
            self._status = timeless
            for screen in self._screens:
                screen.update(status)

    def forget_status(self) -> None:
        self._status = None
