"""The site's kernel gives the very games that the native one does."""

from random import Random

import numpy as np
import pytest

from tests.simulator.under_node import NodeKernel
from tests.simulator.variants import CHANGES, random_rules
from warwidget import Game, Rules
from warwidget.simulator import batches, recipes

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def node():
    kernel = NodeKernel()
    yield kernel
    kernel.close()


def played(recipe):
    trace = np.zeros((150, recipe.players, 60), np.uint8)
    return batches.play_batch(recipe.changed(patience=2000), 2**33, 150, trace).tobytes(), trace


def assert_same_games(node, recipe, rules):
    outcomes, trace = played(recipe)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batches, "kernel", lambda: node)
        patch.setattr(batches, "STEPS", 1000)
        seconds = node.seconds
        there = played(recipe)
    assert node.seconds > seconds
    assert outcomes == there[0] and np.array_equal(trace, there[1]), rules


def test_every_value_of_every_option_alone_and_among_others(node):
    random = Random(1)
    for seed, (name, value) in enumerate(CHANGES):
        for rules in (Rules(**{name: value}), random_rules(random, **{name: value})):
            assert_same_games(node, recipes.from_deal(rules, seed), rules)


def test_typed_piles_and_a_position_in_a_war(node):
    game = Game(Rules(underdog="6", streak=2, war_size=1), piles=["A 8 6 3 4 9", "K 8 2 3 K 7"])
    assert_same_games(node, recipes.from_piles(game.rules, 1, game.piles), game.rules)
    game.play_battle(), game.step(), game.step()
    assert_same_games(node, recipes.from_position(game.position, 1), game.rules)
