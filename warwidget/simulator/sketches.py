"""Quick looks at some rules, for the lab and the meter, which must never be kept waiting."""

import time
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.cards import ACE
from warwidget.engine.events import Flipped, Result
from warwidget.engine.game import Game
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.rules import Rules
from warwidget.simulator import setups
from warwidget.simulator.batches import BATCH, Stopped, play_batch
from warwidget.simulator.records import BATTLE_LIMIT, LOOP, OUTCOME
from warwidget.simulator.runs import Runs, ending_names
from warwidget.simulator.setups import Setup

GIVE_UP = 50_000  # battles


def play_hastily(
    rules: Rules, setup: Setup, first: int, games: int, stop: bytearray
) -> NDArray[Any]:
    """As `play_batch`, but a game that outlasts GIVE_UP battles is taken to be endless.

    One loop in a thousand can be a million battles round, which takes a second to notice. And under
    some rankings, a game that is shuffled never ends either.
    """
    limit = rules.max_battles
    if limit is not None and (limit <= GIVE_UP or rules.pickup in FIXED_PICKUPS):
        return play_batch(setup, first, games, stop)
    outcomes = play_batch(setup.changed(max_battles=GIVE_UP), first, games, stop)
    endless = outcomes["endings"] == BATTLE_LIMIT
    outcomes["endings"][endless], outcomes["winners"][endless] = LOOP, -1
    return outcomes


def by_kernel(rules: Rules, seed: int, games: int, stop: bytearray, *, prove_loops: bool) -> Runs:
    """The games that `simulate` gives, played on this thread."""
    setup = setups.from_deal(rules, seed)

    def batch(first: int) -> NDArray[Any]:
        size = min(BATCH, games - first)
        if prove_loops and rules.pickup in FIXED_PICKUPS:
            return play_batch(setup, first, size, stop)
        return play_hastily(rules, setup, first, size, stop)

    return Runs._collect(rules, seed, setup, games, map(batch, range(0, games, BATCH)))


def by_engine(rules: Rules, seed: int, seconds: float, stop: bytearray) -> Runs | None:
    """As many games as the engine plays in that CPU time, without the kernel; None if none."""
    until = time.thread_time() + seconds
    outcomes = []
    for number in count():
        game = Game(rules, seed + number)
        # The last game is given longer, or long games would be dropped more often than short.
        while game.result is None and time.thread_time() < until + seconds / 2:
            if stop[0]:
                raise Stopped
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
        wars = (event for event in game.events if isinstance(event, Flipped) and event.war)
        outcome["war_cards"] = sum(war.down + rules.ranking.turned_up for war in wars)
    outcome["winners"] = -1 if result.winner is None else result.winner
    outcome["endings"] = ending_names(rules).index(result.reason)
    for seat, stack in enumerate(game.deal.stacks):
        outcome["aces"][0, seat] = sum(card.rank == ACE for card in stack)
    return outcome
