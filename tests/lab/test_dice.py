import numba
import numpy as np

from warwidget.lab import dice
from warwidget.lab.machine import LANES, new_memory

ROUNDS = 3000


@numba.njit
def draws(memory, together):
    games = memory[0]
    drawn = np.empty((ROUNDS, LANES), np.uint8)
    for row in drawn:
        if together:
            dice.choose(games)
        for lane in range(LANES):
            choices = games.choices[lane]
            row[lane] = games.chosen[lane] if together else dice.below(games, lane, choices)
    return drawn


def lanes(choices):
    memory = new_memory()
    memory["choices"] = choices
    memory["random"] = np.random.default_rng(1).integers(2**32, size=(4, LANES))
    # This lane's first bits are all zero, which is one of the draws that would be uneven.
    memory["random"][0, :, 0] = 0, 0, 12345, 0
    return memory


def test_all_lanes_at_once_choose_as_one_lane_does():
    choices = np.arange(LANES) + 89
    assert np.array_equal(draws(lanes(choices), True), draws(lanes(choices), False))


def test_a_draw_is_made_again_only_if_it_would_be_uneven():
    for choices, uneven in [(52, True), (32, False)]:
        memory = lanes(choices)
        draws(memory, True)
        assert (memory["random"][0, 3, 0] > ROUNDS) == uneven


def test_every_pair_of_choices_is_as_likely():
    drawn = draws(lanes(13), True).astype(int)
    counts = np.bincount((13 * drawn[::2] + drawn[1::2]).ravel(), minlength=169)
    chi_squared = ((counts - counts.mean()) ** 2 / counts.mean()).sum()
    assert len(counts) == 169
    assert chi_squared < 168 + 4 * (2 * 168) ** 0.5
