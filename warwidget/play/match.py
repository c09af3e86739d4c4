"""A game played in time, for one or more screens.

The match sends a scene, and goes on when the screens report that they have played it. So the
browser keeps the beat, and nothing piles up behind a slow or absent one.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from warwidget.engine.endless import patience
from warwidget.engine.game import Game
from warwidget.engine.strategies import Strategy
from warwidget.play.audience import Audience
from warwidget.play.clock import Alarm, Clock, Timer
from warwidget.play.director import Director, News
from warwidget.play.progress import Progress
from warwidget.play.scenes import Scene, Screen, Shot
from warwidget.play.settings import Player, Settings, people_seats
from warwidget.play.status import HOST, Absence, Pause, State, Status, out_of
from warwidget.play.summary import LogCursor
from warwidget.play.ways import WAYS, way_of

# Seconds past the end of a scene, or past a heartbeat, that a screen is waited for.
PATIENCE, HEARTBEAT = 2.5, 1
# A skip plays this many battles between looks at the controls.
SKIP_BATTLES = 1000
# It gives up on a game that may never end after this many cards, while the game can still be saved.
SKIP_CARDS = 40_000
# Any other game gets this many battles at one press, which take some seconds.
LONGEST_SKIP = 150_000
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
        self._skipping_from = 0
        self._timer = Timer(self._clock, game.rules.minutes, progress.seconds_used)
        self._take_up_way()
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
        here = self.audience.seats_present | self.audience.excused
        status = Status(
            way=self._way_name,
            state=self._state,
            pause=self._pause,
            names=tuple(player.name for player in self.players),
            paused_for=self._paused_for,
            away=tuple(seat for seat in people_seats(self.players) if seat not in here),
            out=out_of(self.cursor.position),
            skipped=self._skipped if self._state == "skipping" else 0,
            seconds_left=self._timer.seconds_left,
            seed=str(self.game.seed) if self.over else "",
        )
        return self.way.status(status)

    # What screens report.

    def arrive(self, screen: Screen) -> None:
        """A page has loaded, and has to be shown everything. An onlooker disturbs nobody."""
        self.audience.mark_present(screen)
        self.audience.forget_status()
        if self.audience.is_onlooker(screen):
            director = self.way.director(screen.seats)
            screen.show(Scene(0, (director.still(self.cursor.position, self.cursor.summary),)))
            self._report()
            return
        if self.way.live or (self._state == "auto" and not self.audience.several):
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
        playable = seat in screen.seats and not self.game.result and not self._way_changed
        if playable and self.way.snap(screen, seat, cue, ms, self._clock.time()):
            self.alive(screen)

    def reply(self, screen: Screen, value: object) -> None:
        """Input that only the way of play understands, about the position that is on screen."""
        current = not (self.game.result or self._way_changed or self.cursor.unread)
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
        if self.way.count_down():
            self._show(lambda director: director.countdown(self.game.position))
        else:
            self.proceed()

    def pause(self, why: Pause = "asked", seats: tuple[int, ...] = ()) -> None:
        """Nothing is lost: the timer stops, and a flip that could be snapped is shown afresh."""
        if self.game.result:
            self.proceed()
            return
        stale = self.way.live or self._state == "skipping"
        self._state, self._pause, self._paused_for = "stopped", why, seats
        self._timer.stop(self._heard if why == "dropped" else self._clock.time())
        self.way.stop()
        (self.redraw if stale else self.proceed)()

    def skip(self) -> None:
        """Play to the end unseen, a slice at a time, until done or paused."""
        if self.game.result:
            self.proceed()
            return
        if self._state != "skipping":
            self._skipping_from = self.game.battles
        self._state, self._pause = "skipping", ""
        self._timer.stop(self._clock.time())
        self.way.stop()
        self.audience.stop_waiting()
        stuck = not self.way.skip(SKIP_BATTLES)
        most = min(patience(self.game.rules, SKIP_CARDS), LONGEST_SKIP)
        if self.game.result:
            self.redraw()
        elif stuck:
            self.pause()
        elif self.game.battles - self._skipping_from >= most:
            self.pause("endless")
        else:
            self.cursor.skip()
            self.proceed()

    def change_players(self, newcomer: bool = False) -> None:
        """`players` has changed. A race waits for a `newcomer`, and other play goes on."""
        if self.way.live and newcomer:
            self.pause("joined")
        elif self.way.live:
            self._report()
        else:
            self.way.stop()
            self.redraw()

    def redraw(self, deal: bool = False) -> None:
        """Show the game as it stands, after a deal if asked. The beat is not interrupted."""
        if self.way.live:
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
        if self.game.result or self._way_changed:
            self.way.stop()
        else:
            self.way.advance()
        self._show_news()

    def _show_news(self) -> None:
        if self.cursor.unread > LONGEST_CATCH_UP and not self.way.live:
            self.redraw()
            return
        news = self.way.news(News(self.cursor.read(), self.cursor.position, self.cursor.summary))
        self._show(lambda director: director.scene(news))

    def _show(self, shots: Callable[[Director], Iterable[Shot]]) -> None:
        self._follow_rules()
        out = () if self.game.result else out_of(self.cursor.position)
        self.audience.excused = set(out) - {HOST}
        sent = self._clock.time()
        scene = self.audience.show(lambda to: shots(self.way.director(to.seats)))
        self.way.sent(scene, sent)
        waiting = self.audience.watching or self._state not in ("stopped", "over")
        self._set_alarm(scene.length / 1000 + PATIENCE if waiting else None, self._overdue)
        self._report()

    @property
    def _skipped(self) -> int:
        """Rounded down, so that screens are not sent news of every slice."""
        battles = self.game.battles
        return battles - battles % (10 * SKIP_BATTLES) or battles

    @property
    def _way_changed(self) -> bool:
        return way_of(self.game.rules, self) != self._way_name

    def _take_up_way(self) -> None:
        self._way_name = way_of(self.game.rules, self)
        self.way = WAYS[self._way_name](self.game, self.audience, self._progress, self)

    def _follow_rules(self) -> None:
        if (self.game.result or self._way_changed) and not self.over:
            self._state, self._pause = "stopped", ""
            self._take_up_way()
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
