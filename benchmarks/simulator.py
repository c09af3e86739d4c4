"""The simulator beside plain C: `python -m benchmarks.simulator`. Needs a C compiler, `cc`.

Each ratio is the median of runs that take turns with what they are compared to.
"""

import argparse
import subprocess
import tempfile
import time
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from tests.simulator.variants import CHANGES, label
from warwidget import Rules, simulate
from warwidget.engine.rules import PRESETS
from warwidget.simulator import setups
from warwidget.simulator.batches import BATCH, play_batch

DEFAULT = Rules(max_battles=None)
# Once through, few cards are played to share the cost of a deal. So it has its own yardstick.
SHORT = Rules(max_battles=26)
CARDS_TIMED = 30_000_000
LONG_LOOPS = replace(DEFAULT, players=3, war_size=2, pickup="winner-first")


def seconds(games, threads):
    started = time.perf_counter()
    simulate(DEFAULT, games, seed=1, threads=threads, progress=False)
    return time.perf_counter() - started


def report(name, ratios, target):
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{name:<40}{median(ratios):6.2f}   ({spread}; target: {target})")


def against_baseline(repeats):
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "war"
        subprocess.run(["cc", "-O3", "-o", program, Path(__file__).with_name("war.c")], check=True)
        rates = [
            (
                float(subprocess.check_output([program, "200000"]).split()[2]),
                1_000_000 / seconds(1_000_000, threads=1),
                2_000_000 / seconds(2_000_000, threads=2),
            )
            for _ in range(repeats)
        ]
    names = ("war.c", "one thread", "two threads")
    for name, column in zip(names, zip(*rates, strict=True), strict=True):
        print(f"{name + ', games a second':<34}{median(column):12,.0f}")
    report("one thread / war.c", [one / c for c, one, _ in rates], "2.5 or more")
    report("two threads / one", [two / one for _, one, two in rates], "1.8 or more")


def growth(repeats):
    ratios = [seconds(10_000_000, None) / seconds(1_000_000, None) for _ in range(repeats)]
    report("time for 10 million / 1 million", ratios, "about 10")


def bytes_a_game():
    peaks = []
    for games in (2_000_000, 4_000_000):
        tracemalloc.start()
        simulate(Rules(max_battles=1), games, seed=1, threads=1, progress=False)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    print(f"{'bytes for each further game':<40}{(peaks[1] - peaks[0]) / 2_000_000:6.1f}")


def cost_a_card(setup, games):
    started = time.thread_time()
    outcomes = play_batch(setup, 0, games, bytearray(1))
    return (time.thread_time() - started) / int(outcomes["played"].sum())


def timer(rules, games=None):
    """Unless told how many games, it plays enough for about CARDS_TIMED cards."""
    setup = setups.from_deal(rules, 1)
    if games is None:
        cards_a_game = play_batch(setup, 0, 500, bytearray(1))["played"].mean()
        games = min(BATCH, max(20_000, int(CARDS_TIMED / cards_a_game)))
    return partial(cost_a_card, setup, games)


def cost_ratio(rules, repeats, games=None):
    ours, theirs = timer(rules, games), timer(SHORT if rules.pickup == "keep" else DEFAULT)
    return median(ours() / theirs() for _ in range(repeats))


def against_default(title, variants, repeats):
    print(f"\n{title:<40}{'kinds':>6}{'ratio':>7}{'target':>8}")
    for name, rules in variants.items():
        kinds = len(set(setups.from_deal(rules, 1).kinds.of.values()))
        target = 2 if rules.ranking.turned_up == 1 and kinds <= 14 else 6
        ratio = cost_ratio(rules, repeats)
        print(
            f"{name:<40}{kinds:6}{ratio:7.2f}{target:8}{'  missed' * (ratio > target)}", flush=True
        )


def other_rules(repeats):
    print("\nCPU time a card played, the deal included, over the default's")
    changes = {
        f"{name}={label(value)}": replace(DEFAULT, **{name: value})
        for name, value in CHANGES
        if name != "max_battles"
    }
    against_default("One change", changes, repeats)
    presets = {
        name: replace(rules, max_battles=None)
        for name, rules in PRESETS.items()
        if rules.mode == "classic" and rules.minutes is None and not rules.hand
    }
    against_default("A preset, played out", presets, repeats)
    print("\nWhere it is slowest")
    for limit in (1, 10, 30):
        print(f"a battle limit of {limit}: {cost_ratio(Rules(max_battles=limit), repeats):.1f}")
    for games in (20_000, BATCH):
        print(f"rare, very long loops, in {games:,} games: {cost_ratio(LONG_LOOPS, 1, games):.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=9)
    repeats = parser.parse_args().repeats
    simulate(games=1, progress=False)
    against_baseline(repeats)
    growth(max(1, repeats // 2))
    bytes_a_game()
    other_rules(max(1, repeats // 2))
