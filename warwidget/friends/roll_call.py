"""Noticing that the host's notebook has left the page, which nothing in Jupyter announces."""

from collections.abc import Callable

import anywidget

from warwidget.play.clock import Clock
from warwidget.widgets.kit.assets import script
from warwidget.widgets.kit.loop import on_loop

SECONDS = 2
# Calls are counted, and not seconds, so a busy kernel or a sleeping computer misses none.
CALLS_TO_AWAY, CALLS_TO_GONE = 2, 10


class RollCall(anywidget.AnyWidget):
    """Asks the page whether it still shows this widget. A hidden tab answers too.

    `on_away` hears True when the answers stop and False if they return, and `on_gone` in the end.
    """

    _esm = script("../friends/roll_call")

    def __init__(
        self, clock: Clock, on_away: Callable[[bool], None], on_gone: Callable[[], None]
    ) -> None:
        super().__init__()
        self.add_class("ww-hidden")
        self._clock, self._on_away, self._on_gone = clock, on_away, on_gone
        self._missed = 0
        self._alarm = clock.call_later(SECONDS, self._call)
        self.on_msg(lambda *_: self._answered())

    def close(self) -> None:
        self._alarm.cancel()
        super().close()

    def _call(self) -> None:
        if self._missed == CALLS_TO_GONE:
            self._on_gone()
            return
        if self._missed == CALLS_TO_AWAY:
            self._on_away(True)
        self._missed += 1
        self.send("here?")
        self._alarm = self._clock.call_later(SECONDS, self._call)

    @on_loop
    def _answered(self) -> None:
        missed, self._missed = self._missed, 0
        if missed > CALLS_TO_AWAY:
            self._on_away(False)
