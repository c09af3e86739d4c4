"""The deal and the shuffled pickup favour no order."""

from math import factorial

import numpy as np
import pytest

from tests.simulator.evenness import assert_even
from tests.simulator.variants import colour, label
from warwidget import Game, Rules, simulate
from warwidget.simulator import recipes
from warwidget.simulator.batches import play_batch

GAMES = 20_000
EITHER_STACK = pytest.mark.parametrize("pickup", ["reshuffle", "seat-order"])


@EITHER_STACK
def test_every_deal_of_a_small_deck_is_as_likely(pickup):
    deals = simulate(Rules(deck="2 3 4 5 6", pickup=pickup), GAMES, seed=1).deals()
    assert_even(deals.reshape(GAMES, 4), factorial(5))


@EITHER_STACK
@pytest.mark.parametrize("score", ["rank", colour], ids=label)
def test_every_rank_is_as_likely_at_every_depth_of_a_whole_deal(pickup, score):
    rules = Rules(pickup=pickup, score=score, max_battles=1)
    deals = simulate(rules, GAMES, seed=1).deals().reshape(GAMES, 52)
    assert (np.sort(deals) == np.repeat(range(2, 15), 4)).all()
    for depth in range(52):
        assert_even(deals[:, depth], 13)


@EITHER_STACK
def test_a_head_start_may_lie_anywhere_in_its_share(pickup):
    rules = Rules(deck="2 3 4 5 6 K A", head_start=["A", "K 2"], pickup=pickup)
    deals = simulate(rules, GAMES, seed=1).deals()
    assert all((deals[:, seat] == rank).any(1).all() for seat, rank in [(0, 14), (1, 13), (1, 2)])
    # Seat 0 has two of the four other cards, and seat 1 one more.
    assert_even(deals.reshape(GAMES, 6), 6 * 2 * factorial(3) ** 2)


@EITHER_STACK
def test_shuffled_piles_keep_their_cards_in_any_order_even_those_never_played(pickup):
    piles = ["3 3 4 5 6", "2"]
    deals = simulate(Rules(pickup=pickup), GAMES, seed=1, piles=piles, shuffle=True).deals()
    assert (deals[:, 1] == [2, 0, 0, 0, 0]).all()
    assert (np.sort(deals[:, 0]) == [3, 3, 4, 5, 6]).all()
    assert_even(deals[:, 0], factorial(5) // 2)


@pytest.mark.parametrize(
    ("piles", "orders"),
    [
        (["A", "2"], 2),
        (["A", "2", "3"], 6),
        (["A", "2", "3", "4"], 24),
        (["A", "2", "3", "4", "5", "6"], 720),
        (["A", "", "3", "", "5", "6"], 24),
        (["A", "", "3", "4"], 6),
        (["A", "", "", "4"], 2),
        (["5 2 A", "5 3 4"], factorial(6) // 2),  # a war, whose two fives look alike
    ],
    ids=str,
)
def test_every_order_of_a_shuffled_capture_is_as_likely(piles, orders):
    rules = Rules(players=len(piles), war_size=1, pickup="shuffled")
    hands = Game(rules, piles=piles).piles
    recipe = recipes.from_piles(rules, 1, hands)
    kinds = sorted(recipe.kinds.of[card] for hand in hands for card in hand)
    trace = np.zeros((GAMES, len(piles), len(hands[0]) + len(kinds)), np.uint8)
    play_batch(recipe, 0, GAMES, trace)
    taken = trace[:, 0, len(hands[0]) :]
    assert (np.sort(taken) == kinds).all()
    assert_even(taken, orders)
