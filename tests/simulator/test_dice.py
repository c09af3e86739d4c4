from math import factorial

import numba
import numpy as np
import pytest

from tests.simulator.evenness import assert_even
from warwidget.simulator import dice
from warwidget.simulator.lanes import LANES, new_memory

ROUNDS = 3000


@numba.njit
def draws(memory):
    games = memory[0]
    drawn = np.empty((ROUNDS, LANES), np.uint8)
    for row in drawn:
        dice.choose(games)
        row[:] = games.chosen
    return drawn


@numba.njit
def shuffles(memory, cards, times):
    orders = np.empty((times, cards), np.uint8)
    for turn in range(times):
        orders[turn] = np.arange(cards)
        dice.shuffle(memory[0], turn % LANES, orders[turn], cards)
    return orders


def lanes(choices=1):
    memory = new_memory()
    memory["choices"] = choices
    memory["random"] = np.random.default_rng(1).integers(2**32, size=(4, LANES))
    # This lane's first 64 bits are all zero, which is one of the draws that would be uneven.
    memory["random"][0, :, 0] = 0, 0, -pow(9, -1, 2**32) % 2**32, 0
    return memory


def words_drawn_in_first_lane(memory):
    return memory["random"][0, 3, 0]


def plain_draws(state, choices):
    a, b, c, counter = map(int, state)
    while True:
        bits = (a + b + counter) % 2**32
        a, b, c = b ^ b >> 9, 9 * c % 2**32, ((c << 21 | c >> 11) + bits) % 2**32
        counter += 1
        choice, rest = divmod((bits >> 8) * choices, 2**24)
        if rest >= 2**24 % choices:
            yield choice


def test_all_lanes_at_once_choose_as_plain_python_does():
    choices = np.arange(LANES) + 89
    drawn = draws(lanes(choices))
    for lane, state in enumerate(lanes()["random"][0].T):
        expected = np.fromiter(plain_draws(state, int(choices[lane])), int, ROUNDS)
        assert np.array_equal(drawn[:, lane], expected)


@pytest.mark.parametrize(("choices", "uneven"), [(52, True), (32, False)])
def test_a_draw_is_made_again_only_if_it_would_be_uneven(choices, uneven):
    memory = lanes(choices)
    draws(memory)
    assert (words_drawn_in_first_lane(memory) > ROUNDS) == uneven


def test_every_pair_of_choices_is_as_likely():
    drawn = draws(lanes(13)).astype(int)
    assert_even((13 * drawn[::2] + drawn[1::2]).ravel(), 169)


@pytest.mark.parametrize("cards", [2, 3, 6])
def test_every_order_of_a_few_shuffled_cards_is_as_likely(cards):
    assert_even(shuffles(lanes(), cards, 100_000) @ cards ** np.arange(cards), factorial(cards))


@pytest.mark.parametrize("cards", [16, 17, 54, 216])
def test_a_long_shuffle_keeps_every_card_and_may_put_it_anywhere(cards):
    orders = shuffles(lanes(), cards, 50_000)
    assert (np.sort(orders) == np.arange(cards)).all()
    for place in (0, 14, 15, cards - 1):
        assert_even(orders[:, place], cards)


@pytest.mark.parametrize(("cards", "words"), [(3, 4), (2, 2)])
def test_a_shuffle_is_made_again_only_if_it_would_be_uneven(cards, words):
    memory = lanes()
    shuffles(memory, cards, 1)
    assert words_drawn_in_first_lane(memory) == words
