"""Speed War: the cards turn on a beat, and the first to snap takes a tie."""

import math
from dataclasses import replace
from functools import cached_property
from random import Random

from warwidget.engine import events as ev
from warwidget.play.computer import snap_after
from warwidget.play.director import News
from warwidget.play.scenes import Scene, Screen
from warwidget.play.snaps import Window
from warwidget.play.status import State, Status
from warwidget.play.ways.way import Way

# With several screens, a press that claims to be older than this many seconds is refused.
LONGEST_LAG = 1.5
# After a burn, the cards that were showing stay up at least this long.
BURN_CUT_MS = 450


class Snapping(Way):
    """A press can belong to the flip that is showing, or to the one before."""

    is_race = takes_skill = True
    _window: Window | None = None
    _previous: Window | None = None

    @staticmethod
    def commands(status: Status, seats: tuple[int, ...], hosting: bool) -> tuple[str, ...]:
        if status.state != "auto":
            return ("flip",) * hosting
        return ("pause",) if status.all_out(seats) else ("snap", "pause")

    @staticmethod
    def hint(status: Status, seats: tuple[int, ...], hosting: bool) -> str:
        if status.all_out(seats):
            return "You are out of cards. The others play on."
        several = len(status.names) > 2
        if status.state == "auto":
            # The one button is the first seat's, so two at a screen are not sent to it.
            press = "your key" if len(seats) > 1 else "the button, Space"
            when = "cards tie for the lead" if several else "the cards tie"
            return f"When {when}, snap: {press} or a tap on your pile."
        starts = "Flip or Space starts the cards." if hosting else "The host starts the cards."
        return f"{starts} Snap at a tie{' for the lead' * several}; a wrong snap burns a card."

    @property
    def live(self) -> bool:
        return self._window is not None

    def flip(self, screen: Screen) -> State | None:
        return "auto"

    def count_down(self) -> bool:
        self._previous, self._window = None, Window()
        return True

    def stop(self) -> None:
        self._previous = self._window = None

    def skip(self, battles: int) -> bool:
        self._progress.snaps_skipped = True
        return super().skip(battles)

    def news(self, news: News) -> News:
        last = self._previous
        times = {**dict.fromkeys(sorted(last.late)), **last.times} if last else {}
        return news._replace(window=self._window, times=times)

    def status(self, status: Status) -> Status:
        last = self._previous
        return (
            replace(status, late=tuple(sorted(last.late - last.times.keys()))) if last else status
        )

    def sent(self, scene: Scene, now: float) -> None:
        if self._window:
            self._window.cue, self._window.due = scene.number, now + scene.lead / 1000

    def snap(self, screen: Screen, seat: int, cue: int, ms: float, now: float) -> bool:
        game, audience, current = self._game, self._audience, self._window
        window = next((w for w in (current, self._previous) if w and w.cue == cue), None)
        if not window or not current:
            return False
        moved_on = not audience.is_watching(screen) or seat in current.latest
        lag = LONGEST_LAG if audience.several else math.inf
        stale = window is not current and moved_on
        in_time = not stale and window.accepts(seat, ms, now, lag)
        if in_time and not window.forgives(ms):
            if game.burn(seat) and current.flip and not current.tie:
                audience.cut(current.cue, BURN_CUT_MS)
            return False
        if not in_time or window is not current:
            too_late = window.tie and (window is not current or window.lag(ms, now) > lag)
            window.late |= {seat} if too_late else set()
            return too_late
        if not game.may_snap(seat):
            return False
        self._note_reaction(window, seat, round(ms))
        if all(other in window.times for other in filter(game.may_snap, screen.seats)):
            audience.finished(screen)
        audience.cut(cue, window.length)
        return True

    def advance(self) -> None:
        """Rule on the cards that are showing, and turn the next ones, if the game goes on."""
        game, last, mode = self._game, self._window, self._game.rules.mode
        assert last
        again = last.flip is None and game.position.flip is not None
        if not again:
            self._settle(last)
            while not game.result and game.rules.mode == mode:
                if isinstance(game.step(), ev.Flipped):
                    break
        flip = game.position.flip
        self._previous, self._window = last, Window(flip, again) if flip else None
        if flip and self._window:
            players, skill = self._company.players, self._company.settings.skill
            computers = (seat for seat, player in enumerate(players) if player.computer)
            for seat in filter(game.may_snap, computers):
                if (ms := snap_after(flip.showing, game.rules, skill, self._chance)) is not None:
                    self._window.times[seat] = ms

    @cached_property
    def _chance(self) -> Random:
        # A game that is taken up again must not meet the reactions of its first battles again.
        later = f" {self._game.battles}" if self._game.battles else ""
        return Random(f"computers {self._game.seed:x}{later}")

    def _note_reaction(self, window: Window, seat: int, ms: int) -> None:
        ms, best = window.times.setdefault(seat, ms), self._progress.best_reaction_ms
        # Someone who saw the cards before a pause knew what was coming.
        if not window.again and (best is None or ms < best):
            self._progress.best_reaction_ms = ms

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
            game.snap(*(seat for seat in sorted(window.times) if window.times[seat] == best))
