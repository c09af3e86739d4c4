"""Quick looks at some rules, for the lab and the meter, which must never be kept waiting."""

import time
from collections.abc import Generator
from itertools import count, pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.board import Position
from warwidget.engine.cards import ACE
from warwidget.engine.events import Flipped, Result
from warwidget.engine.game import Game
from warwidget.engine.rules import Rules
from warwidget.engine.wars import full_war
from warwidget.simulator import recipes
from warwidget.simulator.batches import BATCH, Batch
from warwidget.simulator.lanes import LANES
from warwidget.simulator.recipes import Recipe
from warwidget.simulator.records import OUTCOME, UNFINISHED
from warwidget.simulator.runs import Runs, ending_names

T = TypeVar("T")
# Work that is done a little at a time, so that it can be dropped, or can take turns with a table.
Work = Generator[None, None, T]

GIVE_UP = 50_000  # battles, after which a game is left unfinished
_BATTLES_FOR_CHANCES = 30_000_000


def by_kernel(rules: Rules, seed: int, games: int, *, prove_loops: bool) -> Work[Runs]:
    """The games that `simulate` gives. One loop in a thousand takes over GIVE_UP to prove."""
    recipe, batches = recipes.from_deal(rules, seed), []
    if not (prove_loops and rules.fixed_pickup):
        recipe = recipe.changed(patience=GIVE_UP)
    for first in range(0, games, BATCH):
        batches.append((yield from _played(recipe, first, min(BATCH, games - first))))
    return Runs._collect(rules, seed, recipe, games, batches)


def chances(position: Position, games: int) -> Work[tuple[list[float], int]]:
    """Each seat's chance to win, then a draw's and an unfinished game's, and from how many games.

    That is fewer than were asked for, if they are very long.
    """
    recipe = recipes.from_position(position, seed=0).changed(patience=GIVE_UP)
    first = yield from _played(recipe, 0, LANES)
    length = max(1, np.minimum(first["battles"], GIVE_UP).mean())
    more = max(0, min(games, int(_BATTLES_FOR_CHANCES / length)) - LANES)
    outcomes = np.concatenate([first, (yield from _played(recipe, LANES, more))])
    winners, unfinished = outcomes["winners"], outcomes["endings"] == UNFINISHED
    won = [winners == seat for seat in range(position.rules.players)]
    hits = (*won, (winners == -1) & ~unfinished, unfinished)
    return [float(each.mean()) for each in hits], len(outcomes)


def _played(recipe: Recipe, first: int, games: int) -> Work[NDArray[Any]]:
    batch = Batch(recipe, first, games)
    while batch.play_on():
        yield
    return batch.outcomes


def by_engine(rules: Rules, seed: int, seconds: float) -> Work[Runs | None]:
    """As many games as the engine plays in that CPU time, without the kernel; None if none."""
    until = time.thread_time() + seconds
    outcomes = []
    for number in count():
        game = Game(rules, seed + number)
        # The last game is given longer, or long games would be dropped more often than short.
        while game.result is None and time.thread_time() < until + seconds / 2:
            yield
            game.skip(50)
        if game.result is not None:
            outcomes.append(_outcome(game, game.result))
        if time.thread_time() >= until:
            break
    if not outcomes:
        return None
    return Runs._collect(rules, seed, None, len(outcomes), [np.concatenate(outcomes)])


def _outcome(game: Game, result: Result) -> NDArray[Any]:
    outcome, rules = np.zeros(1, OUTCOME), game.rules
    outcome["battles"], outcome["wars"] = result.battles, result.wars
    if rules.war_size == "rank":
        flips = pairwise(event for event in game.events if isinstance(event, Flipped))
        outcome["war_lengths"] = sum(full_war(rules, tie) for tie, flip in flips if flip.war)
    outcome["winners"] = -1 if result.winner is None else result.winner
    outcome["endings"] = ending_names(rules).index(result.reason)
    for seat, stack in enumerate(game.deal.stacks):
        outcome["aces"][0, seat] = sum(card.rank == ACE for card in stack)
    return outcome
