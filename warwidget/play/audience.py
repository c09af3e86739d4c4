"""The screens that watch a match, and which of them it is waiting for."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from warwidget.play.scenes import Scene, Screen, Shot, Status


class Audience:
    """A screen that is not `present` is still sent the game, but is not waited for."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.present: set[Screen] = set()
        self.watching: set[Screen] = set()
        self.ready: set[Screen] = set()
        self.scene = 0
        self._late: set[Screen] = set()
        self._status: Status | None = None

    def show(self, shots: Callable[[Screen], Iterable[Shot]]) -> Scene:
        """Send each screen its own version of the next scene. They all take the same time."""
        self.scene += 1
        self.watching = set(self.present)
        scene = Scene(self.scene, ())
        for screen in self.screens:
            scene = Scene(self.scene, tuple(shots(screen)))
            screen.show(scene)
        return scene

    def cut(self, cue: int, after: int) -> None:
        for screen in self.watching:
            screen.cut(cue, after)

    def update(self, status: Status) -> None:
        """Screens count the timer down themselves, so the passing of time is not news."""
        timeless = replace(status, seconds_left=None)
        if timeless != self._status:
            self._status = timeless
            for screen in self.screens:
                screen.update(status)

    def forget_status(self) -> None:
        self._status = None

    def finished(self, screen: Screen) -> None:
        self.watching.discard(screen)
        self._late.discard(screen)

    def mark_away(self, screen: Screen) -> None:
        for group in (self.present, self.watching, self.ready, self._late):
            group.discard(screen)

    def give_up_waiting(self) -> bool:
        """Returns whether a screen is lost: nobody answered, or one is late twice running."""
        silent = set(self.watching)
        lost = silent if silent == self.present else silent & self._late
        self._late, self.watching = set(silent), set()
        for screen in lost:
            self.mark_away(screen)
        return bool(lost) or not silent
