"""The simulator beside plain C: `python -m benchmarks.simulator`. Needs a C compiler, `cc`.

Each ratio is the median of runs that take turns with what they are compared to.
"""

import argparse
import itertools
import subprocess
import tempfile
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path
from statistics import median

from warwidget import Rules, simulate
from warwidget.engine.rules import PICKUPS
from warwidget.simulator import runner, setups

DEFAULT = Rules(max_battles=None)
# Crossed with every pickup and number of players. They span the longest games and the shortest.
VARIANTS = {
    "3 down": {},
    "0 down": {"war_size": 0},
    "1, jokers": {"war_size": 1, "jokers": True, "short_war": "last-card"},
    "5, 32 cards": {"war_size": 5, "deck": 32, "short_war": "lose"},
    "limit 100": {"max_battles": 100},
}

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


def cost_a_card(rules, games):
    started = time.thread_time()
    outcomes = runner.play_batch(setups.from_deal(rules, 1), 0, games, bytearray(1))
    return (time.thread_time() - started) / outcomes["played"].sum()


def other_rules(repeats):
    def ratio(rules, games=runner.BATCH):
        pairs = (cost_a_card(rules, games) / cost_a_card(DEFAULT, 50_000) for _ in range(repeats))
        return median(pairs)

    print("\nCPU time a card played, the deal included, over the default's (target: 2 or less)")
    print(" " * 24 + "".join(f"{name:>13}" for name in VARIANTS))
    ratios = []
    for players, pickup in itertools.product((2, 3, 4), PICKUPS):
        base = replace(DEFAULT, players=players, pickup=pickup)
        row = [ratio(replace(base, **changes)) for changes in VARIANTS.values()]
        print(f"{players} players, {pickup:<13}" + "".join(f"{r:13.2f}" for r in row), flush=True)
        ratios += row
    within = sum(r <= 2 for r in ratios)
    print(f"median {median(ratios):.2f}, worst {max(ratios):.2f}; {within} of {len(ratios)} within")
    for limit in (1, 10, 30):
        print(f"a battle limit of {limit}: {ratio(Rules(max_battles=limit)):.1f}")
    for games in (20_000, runner.BATCH):
        print(f"rare, very long loops, in {games:,} games: {ratio(LONG_LOOPS, games):.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=9)
    repeats = parser.parse_args().repeats
    simulate(games=1, progress=False)
    against_baseline(repeats)
    growth(max(1, repeats // 2))
    bytes_a_game()
    other_rules(max(1, repeats // 3))
