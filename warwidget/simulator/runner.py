"""`simulate`: check the request, share the games among threads, and collect the results."""

import math
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import islice
from threading import Event
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.chance import checked_seed
from warwidget.engine.checks import true_or_false, whole_number
from warwidget.engine.notation import TypedPile, read_piles
from warwidget.engine.rules import Rules
from warwidget.in_browser import IN_BROWSER
from warwidget.simulator import recipes
from warwidget.simulator.batches import BATCH, Batch, is_ready, play_batch
from warwidget.simulator.playable import simulable
from warwidget.simulator.recipes import Recipe
from warwidget.simulator.records import UNFINISHED
from warwidget.simulator.runs import Runs

MAX_GAMES = 100_000_000
MAX_THREADS = 1024
SECONDS_BEFORE_PROGRESS = 2.0
# Fewer than are played side by side, so rules under which no game ends are refused at one go.
MAX_UNFINISHED = 100

Batches = Generator[NDArray[Any], None, None]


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
    With no battle limit, a game that goes on and on is left "unfinished". If over 100 are, a
    ValueError says so.
    """
    rules = simulable(Rules() if rules is None else rules)
    allowed = f"a whole number from 1 to {MAX_GAMES:,} (for more, call again with another seed)"
    games = whole_number("games", games, 1, MAX_GAMES, allowed=allowed)
    seed = checked_seed(seed)
    threads = _cores() if threads is None else whole_number("threads", threads, 1, MAX_THREADS)
    bar = _Progress(games, true_or_false("progress", progress))
    shuffle = true_or_false("shuffle", shuffle)
    if piles is None:
        recipe = recipes.from_deal(rules, seed)
    else:
        recipe = recipes.from_piles(rules, seed, read_piles(piles, rules.players), shuffle)
    if recipe.in_order and rules.fixed_pickup:
        batches = _all_alike(recipe, games)
    elif IN_BROWSER:
        batches = _in_turn(recipe, games, bar.show)
    else:
        batches = _in_parallel(recipe, games, threads, bar.show)
    with closing(bar), closing(batches):
        return Runs._collect(rules, seed, recipe, games, _mostly_finished(recipe, batches))


def _mostly_finished(recipe: Recipe, batches: Batches) -> Batches:
    unfinished = 0
    for outcomes in batches:
        unfinished += int(np.count_nonzero(outcomes["endings"] == UNFINISHED))
        if unfinished > MAX_UNFINISHED:
            raise ValueError(
                f"over {MAX_UNFINISHED} games were not over after {recipe.patience:,} battles, so "
                "under these rules a game may never end: set a limit, such as max_battles=1000"
            )
        yield outcomes


def _play(recipe: Recipe, first: int, games: int, stop: Event) -> NDArray[Any]:
    """It leaves off early only in a run that will give no results."""
    batch = Batch(recipe, first, games)
    while not stop.is_set() and batch.unfinished <= MAX_UNFINISHED and batch.play_on():
        pass
    return batch.outcomes


def _batches(games: int, threads: int) -> Iterator[tuple[int, int]]:
    """The first game and the size of each batch, so that the threads have equal work."""
    size = math.ceil(games / (threads * math.ceil(games / (threads * BATCH))))
    return ((first, min(size, games - first)) for first in range(0, games, size))


def _all_alike(recipe: Recipe, games: int) -> Batches:
    """Nothing is left to chance, so one game will do."""
    outcome = play_batch(recipe, 0, 1)
    for _, size in _batches(games, 1):
        yield outcome.repeat(size)


def _in_turn(recipe: Recipe, games: int, waiting: Callable[[int], None]) -> Batches:
    """Where there are no threads."""
    for first, size in _batches(games, 1):
        waiting(first)
        yield _play(recipe, first, size, Event())


def _in_parallel(
    recipe: Recipe, games: int, threads: int, waiting: Callable[[int], None]
) -> Batches:
    """Yield batches in order. This thread only waits, so it is free to be interrupted."""
    stop = Event()
    pool = ThreadPoolExecutor(threads, thread_name_prefix="warwidget-simulate")
    orders = (pool.submit(_play, recipe, *batch, stop) for batch in _batches(games, threads))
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
        stop.set()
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

            # Its watcher is a thread, which a browser does not have.
            unwatched = type("Bar", (tqdm,), {"monitor_interval": 0})
            self._bar = unwatched(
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
