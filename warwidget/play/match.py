"""A game played in time, for one or more screens.

The match sends a scene, and goes on when the screens report that they have played it. So the
browser keeps the beat, and nothing piles up behind a slow or absent one.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from warwidget.engine.game import Game
from warwidget.engine.strategies import Strategy
from warwidget.play.audience import Audience
from warwidget.play.clock import Alarm, Clock, Timer
from warwidget.play.director import Director, News
from warwidget.play.hand_director import HandDirector
from warwidget.play.maths.questioner import Questioner
from warwidget.play.progress import Progress
from warwidget.play.scenes import Scene, Screen, Shot
from warwidget.play.settings import Player, Settings, people_seats
from warwidget.play.snaps import Window
from warwidget.play.status import Absence, Pause, State, Status
from warwidget.play.summary import LogCursor
from warwidget.play.ways import WAYS, way_of

# Seconds past the end of a scene, or past a heartbeat, that a screen is waited for.
PATIENCE, HEARTBEAT = 2.5, 1
# A skip plays this many battles between looks at the controls.
SKIP_BATTLES = 1000
# More events than this, played in code, are jumped over and not acted out.
LONGEST_CATCH_UP = 80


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
        # What the computer picks its cards by, in place of its skill.
        self.strategy: Strategy | None = None
        self.audience = Audience()
        self._clock, self._on_change = clock, on_change
        self._alarm: Alarm | None = None
        self._heard = clock.time()
        self.load(game)

    def load(self, game: Game, progress: Progress | None = None) -> None:
        """Change games, without showing the new one yet."""
        self.game, self.cursor = game, LogCursor(game)
        self._progress = progress = replace(progress or Progress())
        self._state: State = "stopped"
        self._pause: Pause = ""
        self._paused_for: tuple[int, ...] = ()
        self._timer = Timer(self._clock, game.rules.minutes, progress.seconds_used)
        self._take_up_mode()
        self._set_alarm(None)
        self.audience.forget_status()

    @property
    def started(self) -> bool:
        return self._state != "stopped" or any(self.game.table) or self.game.battles > 0

    @property
    def over(self) -> bool:
        """The ending is on screen."""
        return self._state == "over"

    @property
    def progress(self) -> Progress:
        return replace(self._progress, seconds_used=round(self._timer.seconds_used, 1))

    @property
    def status(self) -> Status:
        here = self.audience.seats_present
        return Status(
            mode=self._mode,
            state=self._state,
            pause=self._pause,
            names=tuple(player.name for player in self.players),
            paused_for=self._paused_for,
            away=tuple(seat for seat in people_seats(self.players) if seat not in here),
            awaited=self.way.awaited,
            late=tuple(seat for seat, ms in self.way.last_times.items() if ms is None),
            skipped=self._skipped if self._state == "skipping" else 0,
            seconds_left=self._timer.seconds_left,
            seed=str(self.game.seed) if self.over else "",
            turn=self.way.turn,
        )

    # What screens report.

    def arrive(self, screen: Screen) -> None:
        """A page has loaded, and has to be shown everything. An onlooker disturbs nobody."""
        self.audience.mark_present(screen)
        self.audience.forget_status()
        if self.audience.is_onlooker(screen):
            director = self._director(())
            screen.show(Scene(0, (director.still(self.cursor.position, self.cursor.summary),)))
            self._report()
            return
        if self._state == "auto" and (self.way.is_race or not self.audience.several):
            self.pause()
        self.redraw(deal=not self.started)

    def away(self, screen: Screen, why: Absence = "hidden") -> None:
        self.audience.mark_away(screen)
        if self.audience.is_onlooker(screen):
            self._report()
        elif self._state == "stopped":
            self.pause(self._pause, self._paused_for)
        else:
            self.pause(why, screen.seats)

    def alive(self, screen: Screen) -> None:
        """A screen is back in sight or, while the timer runs, has no scene to play."""
        self._hear(screen)
        self.proceed()

    def done(self, screen: Screen, scene: int) -> None:
        if scene == self.audience.scene and self.audience.is_watching(screen):
            self.audience.finished(screen)
            self.alive(screen)
        elif not self.audience.is_present(screen):
            self.alive(screen)  # It was given up on, but was only slow.

    def flip(self, screen: Screen) -> None:
        self._hear(screen)
        if self.game.result or self._state == "skipping":
            self.proceed()
        elif (state := self.way.flip(screen)) == "auto":
            self.play()
        elif state:
            self._start("auto" if self._state == "auto" else state)
            self._advance()
        else:
            self._report()

    def snap(self, screen: Screen, seat: int, cue: int, ms: float) -> None:
        """`seat` pressed `ms` after `cue`, the latest that had shown on this screen."""
        playable = seat in screen.seats and not self.game.result and not self._mode_changed
        if playable and self.way.snap(screen, seat, cue, ms, self._clock.time()):
            self.alive(screen)

    def reply(self, screen: Screen, value: object) -> None:
        """Input that only the way of play understands, about the position that is on screen."""
        current = not (self.game.result or self._mode_changed or self.cursor.unread)
        if current and self.way.reply(screen, value, self._clock.time()):
            self._hear(screen)
            self._start("manual")
            self._show_news()
        else:
            self.proceed()

    # What the host asks for.

    def play(self) -> None:
        if self.game.result or self._state in ("auto", "skipping"):
            return
        self._start("auto")
        if window := self.way.count_down():
            position = self.game.position
            self._show(lambda director: director.countdown(position), window)
        else:
            self.proceed()

    def pause(self, why: Pause = "asked", seats: tuple[int, ...] = ()) -> None:
        """Nothing is lost: the timer stops, and a flip that could be snapped is shown afresh."""
        if self.game.result:
            self.proceed()
            return
        stale = self.way.window or self._state == "skipping"
        self._state, self._pause, self._paused_for = "stopped", why, seats
        self._timer.stop(self._heard if why == "dropped" else self._clock.time())
        self.way.stop()
        (self.redraw if stale else self.proceed)()

    def skip(self) -> None:
        """Play to the end unseen, a slice at a time, until done or paused."""
        if self.game.result:
            self.proceed()
            return
        self._progress.snaps_skipped |= self.way.is_race
        self._state, self._pause = "skipping", ""
        self._timer.stop(self._clock.time())
        self.way.stop()
        self.audience.stop_waiting()
        self.way.skip(SKIP_BATTLES)
        if self.game.result:
            self.redraw()
        elif (turn := self.way.turn) and turn.fault:
            self.pause()
        else:
            self.cursor.skip()
            self.proceed()

    def change_players(self, newcomer: bool = False) -> None:
        """`players` has changed. A race waits for a `newcomer`, and other play goes on."""
        if self.way.window and newcomer:
            self.pause("joined")
        elif self.way.window:
            self._report()
        else:
            self.way.stop()
            self.redraw()

    def redraw(self, deal: bool = False) -> None:
        """Show the game as it stands, after a deal if asked. The beat is not interrupted."""
        if self.way.window:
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
        elif self._state == "skipping":
            self._set_alarm(0, self.skip)
            self._report()
        elif self._state == "auto" or self.way.goes_on:
            self._advance()
        elif self.cursor.unread:
            self._show_news()
        else:
            self._set_alarm(HEARTBEAT + PATIENCE if self._timer.running else None, self._overdue)
            self._report()

    def close(self) -> None:
        self._state = "stopped"
        self._set_alarm(None)

    # From scene to scene.

    def _start(self, state: State) -> None:
        self._state, self._pause = state, ""
        self._heard = self._clock.time()
        self._timer.start()

    def _hear(self, screen: Screen) -> None:
        self.audience.mark_present(screen)
        self._heard = self._clock.time()
        # The timer rings only when someone is heard from, and so never during a dropped line.
        if self._timer.seconds_left == 0:
            self.game.call_time()

    def _advance(self) -> None:
        if self.game.result or self._mode_changed:
            self.way.stop()
        else:
            self.way.advance()
        self._show_news()

    def _show_news(self) -> None:
        window, times = self.way.window, self.way.last_times
        if self.cursor.unread > LONGEST_CATCH_UP and not window:
            self.redraw()
            return
        moments = self.cursor.read()
        news = News(moments, self.cursor.position, window, times, self.cursor.summary)
        self._show(lambda director: director.scene(news), window)

    def _show(
        self, shots: Callable[[Director], Iterable[Shot]], window: Window | None = None
    ) -> None:
        self._follow_rules()
        sent = self._clock.time()
        scene = self.audience.show(lambda to: shots(self._director(to.seats)))
        if window:
            window.cue, window.due = scene.number, sent + scene.lead / 1000
        waiting = self.audience.watching or self._state not in ("stopped", "over")
        self._set_alarm(scene.length / 1000 + PATIENCE if waiting else None, self._overdue)
        self._report()

    def _director(self, seats: tuple[int, ...]) -> Director:
        if exchange := self.way.exchange:
            return Questioner(self.players, seats, self.settings, exchange)
        if self.game.rules.hand:
            uncovered = bool((turn := self.way.turn) and turn.uncovered)
            return HandDirector(self.players, seats, self.settings, uncovered)
        return Director(self.players, seats, self.settings)

    @property
    def _skipped(self) -> int:
        """Rounded down, so that screens are not sent news of every slice."""
        battles = self.game.battles
        return battles - battles % (10 * SKIP_BATTLES) or battles

    @property
    def _mode_changed(self) -> bool:
        return way_of(self.game.rules, self) != self._mode

    def _take_up_mode(self) -> None:
        self._mode = way_of(self.game.rules, self)
        self.way = WAYS[self._mode](self.game, self.audience, self._progress, self)

    def _follow_rules(self) -> None:
        if (self.game.result or self._mode_changed) and not self.over:
            self._state, self._pause = "stopped", ""
            self._take_up_mode()
            self._timer.stop(self._clock.time())
        if (minutes := self.game.rules.minutes) != self._timer.minutes:
            self._timer = Timer(self._clock, minutes)
            self.audience.forget_status()
            if self._state in ("manual", "auto"):
                self._timer.start()

    def _overdue(self) -> None:
        if self.audience.give_up_waiting() and self._state != "stopped":
            self.pause("dropped")
        else:
            self.proceed()

    def _set_alarm(self, seconds: float | None, ring: Callable[[], None] = lambda: None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if seconds is None else self._clock.call_later(seconds, ring)

    def _report(self) -> None:
        if not self.audience.watching:
            self.way.settle(self._clock.time())
            self._state = "over" if self.cursor.summary else self._state
        self.audience.update(self.status)
        self._on_change()
