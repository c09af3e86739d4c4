"""Who snapped first. Every time here was measured on the player's own screen."""

from dataclasses import dataclass, field

from warwidget.engine import events as ev

WINDOW_MS = 2000
# After the first snap the others get this long, so that their times can be shown too.
GRACE_MS = 500
# Screens draw on their own frames, so a card can show this many seconds before it is due.
EARLY = 0.05


@dataclass
class Window:
    """The presses that follow one cue: a flip showing or, with no `flip`, the countdown.

    `due` is the earliest moment, on the match's clock, at which any screen can show the cue.
    `again` marks a flip that is shown a second time, after a pause. `late` is the seats that
    snapped this tie too late to count.
    """

    flip: ev.Flipped | None = None
    again: bool = False
    cue: int = 0
    due: float = 0
    times: dict[int, int] = field(default_factory=dict)
    late: set[int] = field(default_factory=set)
    latest: dict[int, float] = field(default_factory=dict)

    @property
    def tie(self) -> bool:
        return self.flip is not None and self.flip.tied

    @property
    def length(self) -> int:
        """How long a tie has to stay up, as far as is known."""
        return min([WINDOW_MS, *(ms + GRACE_MS for ms in self.times.values())])

    def lag(self, ms: float, now: float) -> float:
        """The most seconds that a press can have been on its way."""
        return now - self.due - ms / 1000

    def accepts(self, seat: int, ms: float, now: float, longest_lag: float) -> bool:
        """Whether this is a new press that can have happened by now, and not too long ago."""
        lag = self.lag(ms, now)
        if not (ms >= 0 and ms > self.latest.get(seat, -1) and -EARLY <= lag <= longest_lag):
            return False
        self.latest[seat] = ms
        return True

    def forgives(self, ms: float) -> bool:
        """A snap on a real tie costs nothing, and nor does one that comes after another's."""
        return self.tie and (ms <= WINDOW_MS or bool(self.times))
