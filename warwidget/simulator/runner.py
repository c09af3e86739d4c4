"""`simulate`: check the request, share the games among threads, and collect the results."""

import math
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice
from typing import Any

from numpy.typing import NDArray

from warwidget.engine.chance import checked_seed
from warwidget.engine.checks import refusal, true_or_false, whole_number
from warwidget.engine.notation import TypedPile, read_piles
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.rules import Rules, checked_rules
from warwidget.simulator import setups
from warwidget.simulator.batches import BATCH, is_ready, play_batch
from warwidget.simulator.records import MAX_LIMIT
from warwidget.simulator.runs import Runs
from warwidget.simulator.seats import MAX_PLAYERS
from warwidget.simulator.setups import Setup

MAX_GAMES = 100_000_000
MAX_THREADS = 1024
SECONDS_BEFORE_PROGRESS = 2.0


def simulate(
    rules: Rules | None = None,
    games: int = 100_000,
    seed: int | None = None,
    threads: int | None = None,
    piles: Sequence[TypedPile] | None = None,
    *,
    shuffle: bool = False,
    progress: bool = True,
) -> Runs:
    """Play many games of Classic War, from random deals or all from the same `piles`.

    With `shuffle`, each of the piles is shuffled first, for every game anew.
    The same rules and seed give the same games on any number of `threads` (by default, one per
    core). A run that lasts shows a progress bar, unless `progress` is False.
    """
    rules = simulable(Rules() if rules is None else rules)
    allowed = f"a whole number from 1 to {MAX_GAMES:,} (for more, call again with another seed)"
    games = whole_number("games", games, 1, MAX_GAMES, allowed=allowed)
    seed = checked_seed(seed)
    threads = _cores() if threads is None else whole_number("threads", threads, 1, MAX_THREADS)
    bar = _Progress(games, true_or_false("progress", progress))
    shuffle = true_or_false("shuffle", shuffle)
    if piles is None:
        setup = setups.from_deal(rules, seed)
    else:
        setup = setups.from_piles(rules, seed, read_piles(piles, rules.players), shuffle)
    with closing(bar), closing(_in_parallel(setup, games, threads, bar.show)) as batches:
        return Runs._collect(rules, seed, setup, games, batches)


def simulable(rules: object) -> Rules:
    """The rules, if a simulation can play them."""
    rules = checked_rules(rules)
    if rules.mode != "classic":
        raise ValueError(
            "mode='speed' cannot be simulated, as it depends on how fast people snap: "
            "use mode='classic', which is Speed War with nobody snapping"
        )
    if rules.hand:
        raise ValueError(
            f"hand={rules.hand} cannot be simulated, as it depends on what people choose: "
            "use tournament([a_strategy, 'expert'], rules), or hand=0"
        )
    if rules.minutes is not None:
        raise ValueError(
            f"minutes={rules.minutes} cannot be simulated, as it depends on how fast people play: "
            "use minutes=None with max_battles (about 15 battles take a minute)"
        )
    if unknown := _not_compiled(rules):
        raise ValueError(f"{unknown}={getattr(rules, unknown)!r} cannot be simulated")
    if rules.pickup in FIXED_PICKUPS and (rules.max_battles or 0) > MAX_LIMIT:
        allowed = f"at most {MAX_LIMIT:,} or None, when the pickup can loop"
        raise ValueError(refusal("max_battles", rules.max_battles, allowed))
    return rules


def _not_compiled(rules: Rules) -> str | None:
    """The first option whose value the kernel does not play."""
    unknown = {
        "players": rules.players > MAX_PLAYERS,
        "score": rules.ranking.turned_up > 2,
        "short_war": rules.short_war == "match",
        "pickup": not isinstance(rules.pickup, str),
        "ties": rules.ties != "war",
    }
    unknown |= {
        n: getattr(rules, n) for n in ("upsets", "tie_gap", "war_cards", "underdog", "streak")
    }
    return next((name for name in unknown if unknown[name]), None)


def _batches(games: int, threads: int) -> Iterator[tuple[int, int]]:
    """The first game and the size of each batch, so that the threads have equal work."""
    size = math.ceil(games / (threads * math.ceil(games / (threads * BATCH))))
    return ((first, min(size, games - first)) for first in range(0, games, size))


def _in_parallel(
    setup: Setup, games: int, threads: int, waiting: Callable[[int], None]
) -> Generator[NDArray[Any], None, None]:
    """Yield batches in order. This thread only waits, so it is free to be interrupted."""
    stop = bytearray(1)
    pool = ThreadPoolExecutor(threads, thread_name_prefix="warwidget-simulate")
    orders = (pool.submit(play_batch, setup, *batch, stop) for batch in _batches(games, threads))
    try:
        running: deque[Future[NDArray[Any]]] = deque(islice(orders, 2 * threads))
        done = 0
        while running:
            waiting(done)
            if wait([running[0]], timeout=0.1).done:
                running.extend(islice(orders, 1))
                outcomes = running.popleft().result()
                done += len(outcomes)
                yield outcomes
    finally:
        stop[0] = 1
        # A worker may be compiling, which cannot be cut short.
        pool.shutdown(wait=False, cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Progress:
    """A bar that appears only once the run has proved long, and goes when it is over."""

    def __init__(self, games: int, wanted: bool) -> None:
        self._games = games
        self._due = time.monotonic() + SECONDS_BEFORE_PROGRESS if wanted else float("inf")
        self._bar: Any = None

    def show(self, done: int) -> None:
        if time.monotonic() < self._due:
            return
        doing = "Playing" if is_ready() else "Compiling, first use only"
        if self._bar is None:
            from tqdm.auto import tqdm

            self._bar = tqdm(
                desc=doing,
                total=self._games,
                initial=done,
                unit=" games",
                unit_scale=True,
                leave=False,
            )
        self._bar.set_description(doing, refresh=False)
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
