"""`simulate`: check the request, share the games among threads, and collect the results."""

import math
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.chance import checked_seed
from warwidget.engine.checks import refusal, true_or_false, whole_number
from warwidget.engine.notation import TypedPile, read_piles
from warwidget.engine.rules import FIXED_PICKUPS, Rules, checked_rules
from warwidget.simulator import setups
from warwidget.simulator.runs import Runs
from warwidget.simulator.setups import MAX_LIMIT, OUTCOME, Setup

MAX_GAMES = 100_000_000
MAX_THREADS = 1024
BATCH = 2**17  # large, because lanes stand idle while a batch's longest game is finished
SKETCH_BATTLES = 50_000
SECONDS_BEFORE_PROGRESS = 2.0


class Stopped(Exception):
    """The stop flag was raised, so some games were not finished."""


def simulate(
    rules: Rules | None = None,
    games: int = 100_000,
    seed: int | None = None,
    threads: int | None = None,
    piles: Sequence[TypedPile] | None = None,
    *,
    progress: bool = True,
) -> Runs:
    """Play many games of Classic War, from random deals or all from the same `piles`.

    The same rules and seed give the same games on any number of `threads` (by default, one per
    core). A run that lasts shows a progress bar, unless `progress` is False.
    """
    rules = simulable(Rules() if rules is None else rules)
    allowed = f"a whole number from 1 to {MAX_GAMES:,} (for more, call again with another seed)"
    games = whole_number("games", games, 1, MAX_GAMES, allowed=allowed)
    seed = checked_seed(seed)
    threads = _cores() if threads is None else whole_number("threads", threads, 1, MAX_THREADS)
    bar = _Progress(games, true_or_false("progress", progress))
    if piles is None:
        setup = setups.from_deal(rules, seed)
    else:
        setup = setups.from_piles(rules, seed, read_piles(piles, rules.players))
    with closing(bar), closing(_in_parallel(setup, games, threads, bar.show)) as batches:
        return Runs._collect(rules, seed, games, batches)


def simulable(rules: object) -> Rules:
    """The rules, if a simulation can play them."""
    rules = checked_rules(rules)
    if rules.mode != "classic":
        raise ValueError(
            "mode='speed' cannot be simulated, as it depends on how fast people snap: "
            "use mode='classic', which is Speed War with nobody snapping"
        )
    if rules.minutes is not None:
        raise ValueError(
            f"minutes={rules.minutes} cannot be simulated, as it depends on how fast people play: "
            "use minutes=None with max_battles (about 15 battles take a minute)"
        )
    if rules.pickup in FIXED_PICKUPS and (rules.max_battles or 0) > MAX_LIMIT:
        allowed = f"at most {MAX_LIMIT:,} or None, when the pickup can loop"
        raise ValueError(refusal("max_battles", rules.max_battles, allowed))
    return rules


def is_ready() -> bool:
    """Whether the kernel is loaded, so that games start at once."""
    entry = getattr(sys.modules.get("warwidget.simulator.kernel"), "play_games", None)
    return bool(entry and entry.signatures)


def play_batch(setup: Setup, first: int, games: int, stop: bytearray) -> NDArray[Any]:
    """Play games `first`, `first` + 1, ... on this thread. Any thread may set `stop[0]`."""
    from warwidget.simulator import kernel, machine

    outcomes = np.zeros(games, OUTCOME)
    kernel.play_games(setup, first, outcomes, machine.new_memory(), np.frombuffer(stop, np.uint8))
    if stop[0]:
        raise Stopped
    return outcomes


def play_here(rules: Rules, seed: int, games: int, stop: bytearray) -> Runs:
    """What `simulate` gives, played on this thread until another one raises `stop`."""
    setup = setups.from_deal(rules, seed)
    batches = (play_batch(setup, first, size, stop) for first, size in _batches(games, 1))
    return Runs._collect(rules, seed, games, batches)


def sketch(rules: Rules, seed: int, games: int, stop: bytearray) -> Runs:
    """As `play_here`, but a game that outlasts SKETCH_BATTLES is taken to loop, without proof.

    One loop in a thousand can be a million battles round, which takes a second to notice.
    """
    if rules.pickup not in FIXED_PICKUPS or rules.max_battles is not None:
        return play_here(rules, seed, games, stop)
    runs = play_here(replace(rules, max_battles=SKETCH_BATTLES), seed, games, stop)
    endless = runs._endings == setups.BATTLE_LIMIT
    runs._endings[endless], runs.winners[endless] = setups.LOOP, -1
    return replace(runs, rules=rules)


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
