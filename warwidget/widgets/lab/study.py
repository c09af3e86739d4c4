"""The lab's background work: ever more games under each set of rules that is wanted."""

import time
from collections.abc import Callable, Sequence

from warwidget.engine.checks import counted
from warwidget.engine.rules import Rules
from warwidget.in_browser import IN_BROWSER
from warwidget.simulator import batches, sketches
from warwidget.simulator.profile import Profile
from warwidget.widgets.lab.worker import COMPILING, Job, new_worker, resting

# The charts are drawn after each of these numbers of games, but for any that would take over
# PATIENCE seconds. In a browser, summing up a million would hold up a table.
STEPS = (1_000, 10_000, 100_000) if IN_BROWSER else (1_000, 10_000, 100_000, 1_000_000)
PATIENCE = 5.0
# Until the kernel is ready, the engine plays for this many seconds before each drawing.
LOOKS = (0.15, 1.0)
# A browser that is sent two sets of charts together shows neither until it has drawn both.
PAINTING = 0.15
# In a browser there is one thread, and no clock of its own for it.
_clock = time.monotonic if IN_BROWSER else time.thread_time


class Study:
    """Fills `profiles`. It calls `draw` when they have changed, and `say` to tell how it goes."""

    def __init__(self, seed: int, draw: Callable[[], None], say: Callable[[str], None]) -> None:
        self.profiles: dict[Rules, Profile] = {}
        self._seed, self._draw, self._say = seed, draw, say
        self._wanted: Sequence[Rules] = ()
        self._seconds_a_game: dict[Rules, float] = {}  # of the rules that the kernel has played
        # Compiling cannot be cut short, so it has a thread of its own.
        self._player, self._compiler = new_worker(self._failed), new_worker(self._failed)

    def want(self, wanted: Sequence[Rules]) -> None:
        """Turn to these rules, the first of which are the present ones. Returns at once."""
        self._wanted = wanted
        self._say("Playing…")
        self._player.submit(self._work(), interrupt=True)

    def wait(self, seconds: float | None = None) -> None:
        """Until the games that are being played are done, or the time is up."""
        self._player.wait(seconds)

    def close(self) -> None:
        self._player.close()
        self._compiler.close()

    def _work(self) -> Job:
        wanted = self._wanted
        for kept in (self.profiles, self._seconds_a_game):
            for rules in set(kept) - set(wanted):
                del kept[rules]
        yield from (self._sharpen if batches.is_ready() else self._look)(wanted)

    def _look(self, wanted: Sequence[Rules]) -> Job:
        unseen = [rules for rules in wanted if rules not in self.profiles]
        for seconds in LOOKS:
            for rules in unseen:
                if runs := (yield from sketches.by_engine(rules, self._seed, seconds)):
                    self.profiles[rules] = Profile.of(runs)
            games = self.profiles[wanted[0]].games if wanted[0] in self.profiles else 0
            look = f"A rough first look, from {counted(games, 'game')}. "
            yield from self._show(look * bool(games) + COMPILING)
            self._compiler.submit(self._compile(), interrupt=False)
            # Loading a kernel that was compiled before takes less, and is not to be slowed.
            yield from resting(2.0)

    def _compile(self) -> Job:
        batches.load()
        yield None
        self._player.submit(self._work(), interrupt=True)

    def _sharpen(self, wanted: Sequence[Rules]) -> Job:
        for games in STEPS:
            due = [rules for rules in wanted if self._is_due(rules, games)]
            prove = games != STEPS[0]
            for rules in due:
                started = _clock()
                runs = yield from sketches.by_kernel(rules, self._seed, games, prove_loops=prove)
                yield None
                self.profiles[rules] = Profile.of(runs)
                self._seconds_a_game[rules] = (_clock() - started) / games
            if due or games == STEPS[0]:
                yield from self._show(f"{self.profiles[wanted[0]].games:,} games so far…")
                yield from resting(PAINTING)
        yield None
        self._say(f"{self.profiles[wanted[0]].games:,} games played.")

    def _is_due(self, rules: Rules, games: int) -> bool:
        if rules not in self._seconds_a_game:
            return True
        affordable = games * self._seconds_a_game[rules] <= PATIENCE
        # The first step is only a sketch, so the second is always taken.
        return self.profiles[rules].games < games and (affordable or games == STEPS[1])

    def _show(self, status: str) -> Job:
        yield None
        self._draw()
        self._say(status)

    def _failed(self, error: Exception) -> None:
        self._player.interrupt()
        self._say(f"The simulator failed: {error}")
