"""`runs.game` and `runs.deals`. test_equal_to_engine.py holds each game to its results."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

from tests.engine.playing import PICKUPS
from warwidget import Game, Rules, simulate
from warwidget.engine.saving import MAX_BATTLES
from warwidget.simulator import replays


def ranks(game):
    return [[card.rank for card in stack] for stack in game.deal.stacks]


@pytest.mark.parametrize("pickup", PICKUPS)
def test_the_longest_game_can_be_taken_out_saved_and_loaded(pickup):
    runs = simulate(Rules(players=3, deck=32, pickup=pickup, max_battles=400), 500, seed=1)
    game = runs.game(runs.battles.argmax())
    assert game.battles == runs.battles.max()
    assert len(game.aside) == 2
    assert list(Game.load(game.save()).events) == list(game.events)


@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled", "keep"])
@pytest.mark.parametrize("limit", [1, None])
def test_the_deals_are_those_of_the_games(pickup, limit, monkeypatch):
    monkeypatch.setattr(replays, "_BLOCK", 70)
    rules = Rules(players=3, pickup=pickup, score="sum", max_battles=limit)
    runs = simulate(rules, 300, seed=1, threads=2)
    deals = runs.deals()
    assert deals.shape == (300, 3, 17)
    assert np.array_equal((deals == 14).sum(axis=2), runs.aces)
    for number in (0, 69, 70, 128, 299):
        assert deals[number].tolist() == ranks(runs.game(number))
    assert np.array_equal(deals, simulate(replace(rules, max_battles=5), 300, seed=1).deals())


def test_cards_that_are_never_played_lie_the_same_way_in_both():
    runs = simulate(games=20, seed=1, piles=["2", "3 4 5 6 7 8"], shuffle=True)
    assert runs.deals()[:, 1].tolist() == [ranks(runs.game(n))[1] for n in range(20)]


def test_typed_piles_are_dealt_as_typed():
    assert (
        simulate(games=2, piles=["3 A 2", "K"]).deals().tolist() == [[[3, 14, 2], [13, 0, 0]]] * 2
    )
    nothing = simulate(games=2, piles=["", ""])
    assert (nothing.deals().shape, nothing.game(0).result.winner) == ((2, 2, 0), None)


def test_a_game_is_numbered_as_in_the_arrays():
    runs = pickle.loads(pickle.dumps(simulate(games=200, seed=1)))
    assert runs.game(-1).deal == runs.game(np.uint8(199)).deal != runs.game(0).deal
    for number, error in [(200, ValueError), (-201, ValueError), (1.0, TypeError)]:
        with pytest.raises(error, match=r"number must be .*-200 to 199"):
            runs.game(number)


def test_a_game_too_long_to_keep_is_refused():
    rules, piles = Rules(pickup="seat-order", max_battles=MAX_BATTLES + 1), ["A 2", "3 K"]
    with pytest.raises(ValueError, match=f"lasts {MAX_BATTLES + 1:,} battles.* at most"):
        simulate(rules, 1, piles=piles).game(0)
    game = simulate(replace(rules, max_battles=None), 1, piles=piles).game(0)
    assert Game.load(game.save()).result.reason == "loop"
