"""The simulator beside plain C: `python -m benchmarks.simulator`. Needs `cc` and `node`.

Each ratio is the median of runs that take turns with what they are compared to, in CPU time unless
it is of threads.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

from tests.simulator.under_node import NodeKernel
from tests.simulator.variants import CHANGES, label
from warwidget import Rules, simulate
from warwidget.engine.rules import PRESETS, differences
from warwidget.simulator import batches, recipes
from warwidget.simulator.batches import BATCH, play_batch

DEFAULT = Rules(max_battles=None)
# Once through, few cards are played to share the cost of a deal. So it has its own yardstick.
SHORT = Rules(max_battles=26)
CARDS_TIMED = 30_000_000
TIMED = """
import sys, time
from warwidget import Rules, simulate
for limit in sys.stdin:
    rules = Rules(max_battles=int(limit) if limit[0].isdigit() else None)
    started = time.process_time()
    simulate(rules, 200_000, seed=1, threads=1, progress=False)
    print(time.process_time() - started)
"""
HOUSE_RULES = {"upsets", "tie_gap", "war_cards", "ties", "underdog", "streak"}
LONG_LOOPS = replace(DEFAULT, players=3, war_size=2, pickup="winner-first")


def seconds(games, threads):
    started = time.perf_counter()
    simulate(DEFAULT, games, seed=1, threads=threads, progress=False)
    return time.perf_counter() - started


def report(name, ratios, target):
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{name:<40}{median(ratios):6.2f}   ({spread}; target: {target})")


def rate_here(games):
    started = time.thread_time()
    play_batch(recipes.from_deal(DEFAULT, 1), 0, games)
    return games / (time.thread_time() - started)


def rate_under_node(node, games):
    started = node.seconds
    with patch.object(batches, "kernel", lambda: node):
        play_batch(recipes.from_deal(DEFAULT, 1), 0, games)
    return games / (node.seconds - started)


def rate_in_c(program, games):
    started = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    subprocess.check_output([program, str(games)])
    return games / (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - started)


def against_baseline(repeats):
    node = NodeKernel()
    rate_under_node(node, BATCH)  # Node first runs code that it has compiled in haste
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "war"
        subprocess.run(["cc", "-O3", "-o", program, Path(__file__).with_name("war.c")], check=True)
        rates = [
            (rate_in_c(program, BATCH), rate_here(BATCH), rate_under_node(node, BATCH))
            for _ in range(repeats)
        ]
    node.close()
    names = ("war.c", "one thread", "WebAssembly")
    for name, column in zip(names, zip(*rates, strict=True), strict=True):
        print(f"{name + ', games a second':<34}{median(column):12,.0f}")
    report("one thread / war.c", [one / c for c, one, _ in rates], "2.5 or more")
    report("WebAssembly / war.c", [there / c for c, _, there in rates], "0.6 or more")


def against_release(folder, repeats):
    """`folder` is a checkout of another version."""
    places = (Path(__file__).parents[1], folder)
    command = [sys.executable, "-u", "-c", TIMED]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    versions = [subprocess.Popen(command, cwd=place, **pipes) for place in places]

    def cost(version, limit):
        print(limit, file=version.stdin)
        return float(version.stdout.readline())

    for limit in (None, 100):
        costs = [[cost(version, limit) for version in versions] for _ in range(repeats + 1)]
        ratios = [theirs / ours for ours, theirs in costs[1:]]
        report(f"speed / that version's, limit {limit}", ratios, "1 or more")
    for version in versions:
        version.communicate()


def threads(repeats):
    ratios = [2 * seconds(1_000_000, 1) / seconds(2_000_000, 2) for _ in range(repeats)]
    report("two threads / one", ratios, "1.8 or more")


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


def cost_a_card(recipe, games):
    started = time.thread_time()
    outcomes = play_batch(recipe, 0, games)
    return (time.thread_time() - started) / int(outcomes["played"].sum())


def timer(rules, games=None):
    """Unless told how many games, it plays enough for about CARDS_TIMED cards."""
    recipe = recipes.from_deal(rules, 1)
    if games is None:
        cards_a_game = play_batch(recipe, 0, 500)["played"].mean()
        games = min(BATCH, max(20_000, int(CARDS_TIMED / cards_a_game)))
    return partial(cost_a_card, recipe, games)


def cost_ratio(rules, repeats, games=None):
    ours, theirs = timer(rules, games), timer(SHORT if rules.pickup == "keep" else DEFAULT)
    return median(ours() / theirs() for _ in range(repeats))


def target_for(rules, kinds):
    if rules.ranking.turned_up > 1 or (kinds > 14 and rules.score != "trumps"):
        return 6
    newer = rules.players > 4 or rules.short_war == "match" or len(set(rules.pickups)) > 1
    return 3 if newer or kinds > 14 or HOUSE_RULES & set(differences(rules, DEFAULT)) else 2


def against_default(title, variants, repeats):
    print(f"\n{title:<40}{'kinds':>6}{'ratio':>7}{'target':>8}")
    for name, rules in variants.items():
        kinds = len(set(recipes.from_deal(rules, 1).kinds.of.values()))
        ratio, target = cost_ratio(rules, repeats), target_for(rules, kinds)
        print(
            f"{name:<40}{kinds:6}{ratio:7.2f}{target:8}{'  missed' * (ratio > target)}", flush=True
        )


def played_out(name, value):
    """Ties that are returned need a limit, and cards that are discarded may never run out."""
    return replace(DEFAULT, **{name: value}, max_battles=1000 if name == "ties" else None)


def other_rules(repeats):
    print("\nCPU time a card played, the deal included, over the default's")
    changes = {
        f"{name}={label(value)}": played_out(name, value)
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
    parser.add_argument("--beside", type=Path, help="a checkout of another version, to compare")
    options = parser.parse_args()
    repeats = options.repeats
    simulate(games=1, progress=False)
    against_baseline(repeats)
    if options.beside:
        against_release(options.beside, repeats)
    threads(repeats)
    growth(max(1, repeats // 2))
    bytes_a_game()
    other_rules(max(1, repeats // 2))
