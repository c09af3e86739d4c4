"""A game played in time, for one or more screens.

The match sends a scene, and goes on when the screens report that they have played it. So the
browser keeps the beat, and nothing piles up behind a slow or absent one.
"""

import math
from collections.abc import Callable, Iterable, Sequence

from warwidget.engine import events as ev
from warwidget.engine.checks import listed
from warwidget.engine.game import Game
from warwidget.play.audience import Audience
from warwidget.play.clock import Alarm, Clock, Timer
from warwidget.play.director import Director
from warwidget.play.scenes import Scene, Screen, Shot, State, Status
from warwidget.play.settings import Player, Settings
from warwidget.play.snaps import Referee, Window
from warwidget.play.summary import LogCursor

# Seconds past the end of a scene, or past a heartbeat, that a screen is waited for.
PATIENCE, HEARTBEAT = 2.5, 1
# With several screens, a press that claims to be older than this many seconds is refused.
LONGEST_LAG = 1.5
# After a burn, the cards that were showing stay up at least this long.
BURN_CUT_MS = 450
SKIP_BATTLES = 2000
# More events than this, played in code, are jumped over and not acted out.
LONGEST_CATCH_UP = 80
DROPPED = "Paused: a connection dropped. Nothing was lost."


class Match:
    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        settings: Settings,
        clock: Clock,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.players, self.settings = players, settings
        self.audience = Audience()
        self._clock, self._on_change = clock, on_change
        self._alarm: Alarm | None = None
        self._heard = clock.time()
        self.load(game)

    def load(self, game: Game) -> None:
        """Change games, without showing the new one yet."""
        self.game, self.cursor, self.referee = game, LogCursor(game), Referee(game)
        self.state: State = "stopped"
        self.skipped = False
        self._timer = Timer(self._clock, game.rules.minutes)
        self._mode, self._notice = game.rules.mode, ""
        self.audience.ready.clear()
        self.audience.forget_status()

    @property
    def started(self) -> bool:
        return self.state != "stopped" or any(self.game.table) or self.game.battles > 0

    @property
    def over(self) -> bool:
        """The ending is on screen."""
        return self.cursor.summary is not None and not self.audience.watching

    # What screens report.

    def arrive(self, screen: Screen) -> None:
        """A page has loaded, and has to be shown everything."""
        self.audience.present.add(screen)
        self.audience.forget_status()
        if self.state == "auto":
            self.pause()
        self.redraw(deal=not self.started)

    def glimpse(self, screen: Screen) -> None:
        """Show the game to an onlooker, who is never waited for and disturbs nobody."""
        still = Director(self.players, (), self.settings).still(
            self.cursor.position, self.cursor.summary
        )
        screen.show(Scene(0, (still,)))
        self.audience.forget_status()
        self._report()

    def away(
        self, screen: Screen, notice: str = "Paused while the table was out of sight."
    ) -> None:
        self.audience.mark_away(screen)
        self.pause(self._notice if self.state == "stopped" else notice)

    def alive(self, screen: Screen) -> None:
        """A screen is back in sight or, while the timer runs, has no scene to play."""
        self._hear(screen)
        self.proceed()

    def done(self, screen: Screen, scene: int) -> None:
        if scene == self.audience.scene and screen in self.audience.watching:
            self.audience.finished(screen)
            self.alive(screen)
        elif screen not in self.audience.present:
            self.alive(screen)  # It was given up on, but was only slow.

    def flip(self, screen: Screen) -> None:
        """In Classic the cards turn when every screen is ready. In Speed War it starts the beat."""
        self._hear(screen)
        if self.game.result:
            self.proceed()
        elif self._mode == "speed":
            self.play()
        else:
            self.audience.ready.add(screen)
            others = self.audience.present - self.audience.ready
            waited = [seat for other in others for seat in other.seats if self.game.may_snap(seat)]
            if waited:
                names = listed(self.players[seat].name for seat in sorted(waited))
                self._notice = f"Waiting for {names} to flip."
                self._report()
            else:
                self._start("auto" if self.state == "auto" else "manual")
                self._advance()

    def snap(self, screen: Screen, seat: int, cue: int, ms: float) -> None:
        """`seat` pressed `ms` after `cue`, the latest that had shown on this screen."""
        window, current = self.referee.window(cue), self.referee.current
        if not window or not current or seat not in screen.seats or self.game.result:
            return
        moved_on = screen not in self.audience.watching or seat in current.latest
        stale = window is not current and moved_on
        lag = LONGEST_LAG if len(self.audience.screens) > 1 else math.inf
        if stale or not window.accepts(seat, ms, self._clock.time(), lag):
            return
        if self.referee.press(window, seat, ms):
            if current.flip and not current.tie:
                self.audience.cut(current.cue, BURN_CUT_MS)
        elif current.tie and window is current and seat in window.times:
            if all(other in window.times for other in filter(self.game.may_snap, screen.seats)):
                self.audience.finished(screen)
            self.audience.cut(cue, window.length)
            self.alive(screen)

    # What the host asks for.

    def play(self) -> None:
        if self.game.result or self.state == "auto":
            return
        self._start("auto")
        if self._mode == "speed":
            position = self.game.position
            self._show(lambda director: director.countdown(position), self.referee.count_down())
        else:
            self.proceed()

    def pause(self, notice: str = "") -> None:
        """Nothing is lost: the timer stops, and a flip that could be snapped is shown afresh."""
        self.state, self._notice = "stopped", notice
        self._timer.stop(self._heard if notice == DROPPED else self._clock.time())
        if self.referee.current:
            self.referee.stop()
            self.redraw()
        else:
            self.proceed()

    def skip(self) -> None:
        """Play to the end unseen, a slice at a time, so that the controls still answer."""
        game = self.game
        self.skipped, self.state = self.skipped or not game.result, "stopped"
        self.referee.stop()
        self.audience.watching.clear()
        for _ in range(SKIP_BATTLES):
            if game.result or game.rules.max_battles is None:
                game.play()
                self.redraw()
                return
            game.play_battle()
        self._set_alarm(0, self.skip)

    def redraw(self, deal: bool = False) -> None:
        """Show the game as it stands, after a deal if asked. The beat is not interrupted."""
        if self.referee.current:
            return
        if deal:
            self.cursor = LogCursor(self.game)
            self._show_news()
        else:
            self.cursor.skip()
            position, summary = self.cursor.position, self.cursor.summary
            self._show(lambda director: [director.still(position, summary)])

    def proceed(self) -> None:
        """Do what comes next, unless a scene is still playing."""
        if self.audience.watching:
            self._report()
        elif self.state == "auto":
            self._advance()
        elif self.cursor.unread:
            self._show_news()
        else:
            self._set_alarm(HEARTBEAT + PATIENCE if self._timer.running else None, self._overdue)
            self._report()

    def close(self) -> None:
        self.state = "stopped"
        self._set_alarm(None)

    # From scene to scene.

    def _start(self, state: State) -> None:
        self.state, self._notice = state, ""
        self._heard = self._clock.time()
        self._timer.start()

    def _hear(self, screen: Screen) -> None:
        self.audience.present.add(screen)
        self._heard = self._clock.time()
        # The timer rings only when someone is heard from, and so never during a dropped line.
        if self._timer.seconds_left == 0:
            self.game.call_time()

    def _advance(self) -> None:
        game, window = self.game, None
        self.audience.ready.clear()
        if self._mode == "speed":
            computers = [seat for seat, player in enumerate(self.players) if player.computer]
            window = self.referee.next_flip(computers, self.settings.skill)
        elif not game.result and game.rules.mode == "classic":
            event = game.step()
            if isinstance(event, ev.Flipped) and len(event.leaders) == 1:
                game.step()
        self._show_news(window)

    def _show_news(self, window: Window | None = None) -> None:
        if self.cursor.unread > LONGEST_CATCH_UP and not window:
            self.referee.stop()
            self.redraw()
            return
        moments = self.cursor.read()
        position, summary = self.cursor.position, self.cursor.summary
        times = self.referee.previous.times if self.referee.previous else {}
        self._show(
            lambda director: director.scene(moments, position, window, times, summary), window
        )

    def _show(
        self, shots: Callable[[Director], Iterable[Shot]], window: Window | None = None
    ) -> None:
        self._follow_rules()
        sent = self._clock.time()
        scene = self.audience.show(
            lambda to: shots(Director(self.players, to.seats, self.settings))
        )
        if window:
            window.cue, window.due = scene.number, sent + scene.lead / 1000
        waiting = self.audience.watching or self.state != "stopped"
        self._set_alarm(scene.length / 1000 + PATIENCE if waiting else None, self._overdue)
        self._report()

    def _follow_rules(self) -> None:
        rules = self.game.rules
        if self.game.result or rules.mode != self._mode:
            self.state, self._mode, self._notice = "stopped", rules.mode, ""
            self.referee.stop()
            self._timer.stop(self._clock.time())
        if rules.minutes != self._timer.minutes:
            self._timer = Timer(self._clock, rules.minutes)
            self.audience.forget_status()
            if self.state != "stopped":
                self._timer.start()

    def _overdue(self) -> None:
        if self.audience.give_up_waiting() and self.state != "stopped":
            self.pause(DROPPED)
        else:
            self.proceed()

    def _set_alarm(self, seconds: float | None, ring: Callable[[], None] = lambda: None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if seconds is None else self._clock.call_later(seconds, ring)

    def _report(self) -> None:
        seed = str(self.game.seed) if self.over else ""
        self.audience.update(
            Status(self._mode, self.state, self._timer.seconds_left, self._notice, seed)
        )
        self._on_change()
