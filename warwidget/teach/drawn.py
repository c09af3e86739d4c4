"""Questions drawn from rules and a seed."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

from warwidget.engine import events as ev
from warwidget.engine.chance import checked_seed
from warwidget.engine.checks import whole_number
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.teach.puzzle import Puzzle

MOST_QUESTIONS = 10**9


class Drawn(Sequence[Puzzle]):
    """Each is the first battle of a deal of its own, and is made only when it is wanted."""

    def __init__(self, rules: Rules, count: object, seed: int | None) -> None:
        self._numbers = range(whole_number("count", count, 1, MOST_QUESTIONS))
        self._rules, self._seed = rules, checked_seed(seed)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        return _question(self._rules, self._seed, self._numbers[index])


@lru_cache(maxsize=8)
def _question(rules: Rules, seed: int, number: int) -> Puzzle:
    """Its piles hold just the cards that the battle needs."""
    game = Game(rules, Random(f"question {seed:x} {number}").getrandbits(64))
    game.play_battle()
    used = [0] * rules.players
    for event in game.events:
        if isinstance(event, ev.Flipped | ev.Staked):
            for seat, _ in event.cards:
                used[seat] += 1
    short = any(isinstance(event, ev.Forfeited) for event in game.events)
    piles = [stack if short else stack[:n] for stack, n in zip(game.deal.stacks, used, strict=True)]
    return Puzzle(piles, rules)
