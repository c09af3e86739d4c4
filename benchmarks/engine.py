"""The engine's costs: saved text, saving and loading, and very long games."""

import resource
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from random import Random
from time import process_time

from warwidget import Game, Rules
from warwidget.engine.endless import EndlessError
from warwidget.engine.saving import MAX_BATTLES

LONG_GAMES = {
    "a loop, to a limit of a billion": (Rules(pickup="seat-order", max_battles=10**9), 2),
    "three players, played out": (Rules(players=3, pickup="winner-first", max_battles=None), 722),
}


def seconds(action, times=1):
    start = process_time()
    for _ in range(times):
        action()
    return (process_time() - start) / times


def speed_war(seed):
    """Every tie is snapped, and one flip in ten burns a card."""
    game, chance = Game(Rules(mode="speed"), seed), Random(seed)
    while not game.result:
        flip = game.position.flip
        snaps = flip and (len(flip.leaders) > 1 or chance.random() < 0.1)
        game.snap(chance.randrange(2)) if snaps else game.step()
    return game


def saving():
    print(f"A dealt Classic game: {len(Game().save())} characters")
    print(f"Speed War, longest of 100: {max(len(speed_war(n).save()) for n in range(100))}")
    digits = Rules(score=lambda a, b: 10 * a.value + b.value)
    print(f"Rules with a function of two cards: {len(digits.save())}")
    three = Rules(score=lambda a, b, c: a.value * b.value + c.value)
    print(f"Rules with a function of three cards' values: {len(three.save())}")
    game = Game(*LONG_GAMES["a loop, to a limit of a billion"])
    early = seconds(game.save, 1000)
    battle = seconds(lambda: game.skip(MAX_BATTLES)) / MAX_BATTLES
    late, load = seconds(game.save, 1000), seconds(lambda: Game.load(game.save()))
    print(f"A battle: {battle * 1e6:.0f} µs")
    print(
        f"save(): {early / battle:.1f} battles' time at the deal, {late / battle:.1f} at the limit"
    )
    print(f"load() at the limit of {MAX_BATTLES:,} battles: {load:.2f} s")


def giving_up():
    for game, strategies in (
        (Game(Rules(score="fraction", max_battles=None), 1, ["2 3 5", "7 J K"]), None),
        (Game(Rules(hand=5, max_battles=None), 1), ["standard"] * 2),
    ):
        start = process_time()
        with suppress(EndlessError):
            game.play(strategies)
        print(f"{game.rules}: given up at {game.battles:,}, in {process_time() - start:.1f} s")


def changes_of_rules():
    rules = Rules(score="fraction", deck=104, pickup="seat-order", max_battles=None)
    game = Game(rules, 1)
    while game.battles < 1000 and not game.result:
        game.rules = replace(rules, minutes=1 + game.battles % 40)
        game.play_battle()
    load = seconds(lambda: Game.load(game.save()))
    print(f"load() of {game.battles:,} battles, each after a change of rules: {load:.2f} s")


def long_game(name):
    game = Game(*LONG_GAMES[name])
    time = seconds(game.play)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{name}: {game.battles:,} battles in {time:.1f} s, {megabytes:.0f} MB at the peak")


if __name__ == "__main__":
    if sys.argv[1:]:
        long_game(sys.argv[1])
    else:
        # Each in a process of its own, for its own peak of memory.
        for name in LONG_GAMES:
            subprocess.run([sys.executable, __file__, name], check=True)
        saving()
        changes_of_rules()
        giving_up()
