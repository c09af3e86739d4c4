"""The lab's background work: ever more games under each set of rules that is wanted."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from warwidget.engine.rules import Rules
from warwidget.simulator import batches, sketches
from warwidget.simulator.profile import Profile
from warwidget.widgets.lab.worker import COMPILING, Worker

# The charts are drawn after each of these numbers of games. The first is a sketch, which the second
# replaces. A later one that would take over PATIENCE seconds is left out.
STEPS = (1_000, 10_000, 100_000, 1_000_000)
PATIENCE = 5.0
# Until the kernel is ready, the engine plays for this many seconds before each drawing.
LOOKS = (0.15, 1.0)
# A browser that is sent two sets of charts together shows neither until it has drawn both.
PAINTING = 0.15


class Study:
    """Fills `profiles`. It calls `draw` when they have changed, and `say` to tell how it goes."""

    def __init__(self, seed: int, draw: Callable[[], None], say: Callable[[str], None]) -> None:
        self.profiles: dict[Rules, Profile] = {}
        self._seed, self._draw, self._say = seed, draw, say
        self._wanted: Sequence[Rules] = ()
        self._seconds_a_game: dict[Rules, float] = {}  # of the rules that the kernel has played
        # Compiling cannot be cut short, so it has a thread of its own.
        self._player, self._compiler = Worker(self._failed), Worker(self._failed)

    def want(self, wanted: Sequence[Rules]) -> None:
        """Turn to these rules, the first of which are the present ones. Returns at once."""
        self._wanted = wanted
        self._say("Playing…")
        self._player.submit(self._work, interrupt=True)

    def wait(self, seconds: float | None = None) -> None:
        """Until the games that are being played are done, or the time is up."""
        self._player.wait(seconds)

    def close(self) -> None:
        self._player.close()
        self._compiler.close()

    def _work(self, stop: bytearray) -> None:
        wanted = self._wanted
        for kept in (self.profiles, self._seconds_a_game):
            for rules in set(kept) - set(wanted):
                del kept[rules]
        (self._sharpen if batches.is_ready() else self._look)(wanted, stop)

    def _look(self, wanted: Sequence[Rules], stop: bytearray) -> None:
        unseen = [rules for rules in wanted if rules not in self.profiles]
        for seconds in LOOKS:
            for rules in unseen:
                if runs := sketches.by_engine(rules, self._seed, seconds, stop):
                    self.profiles[rules] = Profile.of(runs)
            games = self.profiles[wanted[0]].games if wanted[0] in self.profiles else 0
            look = f"A rough first look, from {games:,} game{'s' * (games != 1)}. "
            self._show(look * bool(games) + COMPILING, stop)
            self._compiler.submit(self._compile, interrupt=False)
            # Loading a kernel that was compiled before takes less, and is not to be slowed.
            _pause(2.0, stop)

    def _compile(self, stop: bytearray) -> None:
        batches.load()
        self._player.submit(self._work, interrupt=True)

    def _sharpen(self, wanted: Sequence[Rules], stop: bytearray) -> None:
        for games in STEPS:
            due = [rules for rules in wanted if self._is_due(rules, games)]
            play = partial(sketches.by_kernel, prove_loops=games != STEPS[0])
            for rules in due:
                started = time.thread_time()
                self.profiles[rules] = Profile.of(play(rules, self._seed, games, stop))
                self._seconds_a_game[rules] = (time.thread_time() - started) / games
            if due or games == STEPS[0]:
                self._show(f"{self.profiles[wanted[0]].games:,} games so far…", stop)
                _pause(PAINTING, stop)
        if not stop[0]:
            self._say(f"{self.profiles[wanted[0]].games:,} games played.")

    def _is_due(self, rules: Rules, games: int) -> bool:
        if rules not in self._seconds_a_game:
            return True
        affordable = games * self._seconds_a_game[rules] <= PATIENCE
        return self.profiles[rules].games < games and (affordable or games == STEPS[1])

    def _show(self, status: str, stop: bytearray) -> None:
        if stop[0]:
            raise batches.Stopped
        self._draw()
        self._say(status)

    def _failed(self, error: Exception) -> None:
        self._player.interrupt()
        self._say(f"The simulator failed: {error}")


def _pause(seconds: float, stop: bytearray) -> None:
    until = time.monotonic() + seconds
    while not stop[0] and time.monotonic() < until:
        time.sleep(0.005)
