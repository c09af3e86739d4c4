"""The deal and the shuffled pickup favour no order."""

from math import factorial

import numpy as np
import pytest

from tests.simulator.evenness import assert_even
from warwidget import Game, Rules
from warwidget.simulator import setups
from warwidget.simulator.kernel import play_games
from warwidget.simulator.machine import LANES, new_memory

BATCHES = 150


def memories(setup):
    """The kernel's memory after each batch of one game a lane."""
    for batch in range(BATCHES):
        memory, outcomes = new_memory(), np.zeros(LANES, setups.OUTCOME)
        play_games(setup, batch * LANES, outcomes, memory, np.zeros(1, np.uint8))
        yield memory[0]


def test_every_deal_of_a_small_deck_is_as_likely():
    rules = Rules(max_battles=1)
    setup = setups.from_piles(rules, 1, Game(rules, piles=["2 3 4", "5 6"]).piles)
    setup["mix"][0, :5], setup["in_order"] = range(5), False
    deals = np.concatenate([games["shoe"]["cards"][:5].T for games in memories(setup)])
    assert (np.sort(deals) == range(2, 7)).all()
    assert_even(deals, factorial(5))


def test_every_rank_is_as_likely_at_every_depth_of_a_whole_deal():
    setup = setups.from_deal(Rules(max_battles=1), 1)
    deals = np.concatenate([games["shoe"]["cards"][:52].T for games in memories(setup)])
    assert (np.sort(deals) == np.repeat(range(2, 15), 4)).all()
    for depth in range(52):
        assert_even(deals[:, depth], 13)


@pytest.mark.parametrize(
    ("piles", "orders"),
    [
        (["A", "2"], 2),
        (["A", "2", "3"], 6),
        (["A", "2", "3", "4"], 24),
        (["A", "", "3", "4"], 6),
        (["A", "", "", "4"], 2),
        (["5 2 A", "5 3 4"], factorial(6) // 2),  # a war, whose two fives look alike
    ],
    ids=str,
)
def test_every_order_of_a_shuffled_capture_is_as_likely(piles, orders):
    rules = Rules(players=len(piles), war_size=1, pickup="shuffled")
    hands = Game(rules, piles=piles).piles
    ranks = sorted(card.rank for hand in hands for card in hand)
    under = slice(len(hands[0]), len(hands[0]) + len(ranks))
    setup = setups.from_piles(rules, 1, hands)
    taken = np.concatenate([games["ring"][0, :, under] for games in memories(setup)])
    assert (np.sort(taken) == ranks).all()
    assert_even(taken, orders)
