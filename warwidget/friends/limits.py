"""How much a visitor may ask of the host's computer."""

from collections import deque
from collections.abc import Callable

from warwidget.engine.options import MAX_PLAYERS

MESSAGE_BYTES = 16_384
PASTED_CHARACTERS = 12_000
MESSAGES_PER_SECOND = 60
# One for each seat, and two more for onlookers or for someone who is reloading.
OPEN_PAGES = MAX_PLAYERS + 2
# Started beforehand, so that a visitor sees the table quickly.
WARM_KERNELS = 3
PAGES_PER_MINUTE = 30
# Seconds for a page to connect to its kernel, and then for its visitor to take a seat.
TO_CONNECT, TO_SIT = 45, 600


class Rate:
    """At most `count` in any `seconds`."""

    def __init__(self, count: int, seconds: float, now: Callable[[], float]) -> None:
        self._times: deque[float] = deque(maxlen=count)
        self._seconds, self._now = seconds, now

    def allows(self) -> bool:
        now = self._now()
        if len(self._times) == self._times.maxlen and now - self._times[0] < self._seconds:
            return False
        self._times.append(now)
        return True
