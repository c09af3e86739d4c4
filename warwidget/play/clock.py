"""Time as a match sees it. The clock is handed in, so tests never sleep."""

from collections.abc import Callable
from typing import Protocol

from warwidget.engine.options import LONGEST_TIMER


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """An asyncio event loop is one."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...


class Timer:
    """The game's timer. It counts only while the game is being played."""

    def __init__(self, clock: Clock, minutes: float | None, seconds_used: float = 0) -> None:
        self._clock = clock
        self.minutes = minutes
        self._used = seconds_used
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds_used(self) -> float:
        return self._used + (0 if self._since is None else self._clock.time() - self._since)

    @property
    def seconds_left(self) -> float | None:
        if self.minutes is None:
            return None
        return max(min(self.minutes, LONGEST_TIMER) * 60 - self.seconds_used, 0)

    def start(self) -> None:
        if self._since is None and self.minutes is not None:
            self._since = self._clock.time()

    def stop(self, at: float) -> None:
        if self._since is not None:
            self._used += max(at - self._since, 0)
            self._since = None
