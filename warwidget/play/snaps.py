"""Who snapped first. Every time here was measured on the player's own screen."""

from dataclasses import dataclass, field
from random import Random

from warwidget.engine import events as ev
from warwidget.engine.game import Game
from warwidget.play.computer import react

WINDOW_MS = 2000
# After the first snap the others get this long, so that their times can be shown too.
GRACE_MS = 500
# Screens draw on their own frames, so a card can show this many seconds before it is due.
EARLY = 0.05


@dataclass
class Window:
    """The presses that follow one cue: a flip showing or, with no `flip`, the countdown.

    `due` is the earliest moment, on the match's clock, at which any screen can show the cue.
    `again` marks a flip that is shown a second time, after a pause.
    """

    flip: ev.Flipped | None = None
    again: bool = False
    cue: int = 0
    due: float = 0
    times: dict[int, int] = field(default_factory=dict)
    latest: dict[int, float] = field(default_factory=dict)

    @property
    def tie(self) -> bool:
        return self.flip is not None and len(self.flip.leaders) > 1

    @property
    def length(self) -> int:
        """How long a tie has to stay up, as far as is known."""
        return min([WINDOW_MS, *(ms + GRACE_MS for ms in self.times.values())])

    def accepts(self, seat: int, ms: float, now: float, longest_lag: float) -> bool:
        """Whether this is a new press that can have happened by now, and not too long ago."""
        lag = now - self.due - ms / 1000
        if not (ms >= 0 and ms > self.latest.get(seat, -1) and -EARLY <= lag <= longest_lag):
            return False
        self.latest[seat] = ms
        return True

    def forgives(self, ms: float) -> bool:
        """A snap on a real tie costs nothing, and nor does one that comes after another's."""
        return self.tie and (ms <= WINDOW_MS or bool(self.times))


class Referee:
    """Runs Speed War from flip to flip. A press can belong to this flip or the one before."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._chance = Random(f"computers {game.seed:x}")
        self.current: Window | None = None
        self.previous: Window | None = None
        self.best_reaction: int | None = None

    def count_down(self) -> Window:
        self.previous, self.current = None, Window()
        return self.current

    def stop(self) -> None:
        self.previous = self.current = None

    def window(self, cue: int) -> Window | None:
        return next((w for w in (self.current, self.previous) if w and w.cue == cue), None)

    def press(self, window: Window, seat: int, ms: float) -> bool:
        """Note a person's press. Returns whether it burned a card."""
        if not window.forgives(ms):
            return self._game.burn(seat) is not None
        if window is self.current and seat not in window.times and self._game.may_snap(seat):
            window.times[seat] = round(ms)
            # Someone who saw the cards before a pause knew what was coming.
            if not window.again and (self.best_reaction is None or ms < self.best_reaction):
                self.best_reaction = round(ms)
        return False

    def next_flip(self, computers: list[int], skill: str) -> Window | None:
        """Rule on the cards that are showing, and turn the next ones, if the game goes on."""
        game, last = self._game, self.current
        assert last
        again = last.flip is None and game.position.flip is not None
        if not again:
            self._settle(last)
            while not game.result and game.rules.mode == "speed":
                if isinstance(game.step(), ev.Flipped):
                    break
        flip = game.position.flip
        self.previous, self.current = last, Window(flip, again) if flip else None
        if flip and self.current:
            face_up = [card for _, card in flip.showing]
            for seat in filter(game.may_snap, computers):
                if (ms := react(face_up, skill, self._chance)) is not None:
                    self.current.times[seat] = ms
        return self.current

    def _settle(self, window: Window) -> None:
        game = self._game
        if window.flip is not game.position.flip:
            return  # Code has moved the game on since these cards showed.
        window.times = {seat: ms for seat, ms in window.times.items() if game.may_snap(seat)}
        if not window.tie:
            for seat in window.times:
                game.snap(seat)
        elif window.times:
            best = min(window.times.values())
            fastest = [seat for seat in sorted(window.times) if window.times[seat] == best]
            game.snap(*fastest)
