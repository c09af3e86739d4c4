"""Nothing hangs on a game that will not end."""

import pickle

import pytest

from warwidget import Game, Rules, tournament
from warwidget.engine import endless

STANDARDS = ["standard"] * 2
STUCK = [
    ({"score": "fraction"}, ["2 3 5", "7 J K"], None),
    ({"players": 3, "pickup": ["loser-first", "loser-first", "shuffled"]}, ["3", "2 4", ""], None),
    ({"hand": 5}, None, STANDARDS),
]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(endless, "PATIENCE_IN_CARDS", 6_000)
    monkeypatch.setattr("warwidget.engine.saving.MAX_BATTLES", 500)


@pytest.mark.parametrize("limit", [None, 10**12])
@pytest.mark.parametrize(("options", "piles", "strategies"), STUCK)
def test_play_gives_up_with_the_cause_and_a_cure_that_works(
    impatient, options, piles, strategies, limit
):
    game = Game(Rules(**options, max_battles=limit), 1, piles)
    with pytest.raises(ValueError, match=r"may never end, as .* set a battle limit") as error:
        game.play(strategies)
    assert game.battles == endless.patience(game.rules) and game.result is None
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)
    game.rules = Rules(**options, max_battles=5_000)
    assert game.play(strategies)[1:3] == ("battle-limit", 5_000)


def test_a_tournament_names_the_game_that_it_gave_up(impatient):
    with pytest.raises(ValueError, match="may never end") as error:
        tournament(STANDARDS, Rules(hand=5, max_battles=None), seed=1, progress=False)
    assert "standard against standard 2 in Game(Rules(" in error.value.__notes__[0]


def test_a_loop_still_reaches_any_limit(impatient):
    game = Game(Rules(pickup="loser-first", max_battles=10**12), piles=["3", "2 4"])
    assert game.play()[1:3] == ("battle-limit", 10**12)


def test_a_limit_within_reach_is_played_out(impatient):
    game = Game(Rules(score="fraction", max_battles=4_000), 1, ["2 3 5", "7 J K"])
    assert game.play().battles == 4_000


@pytest.mark.slow
def test_the_patience_that_users_get_runs_out():
    with pytest.raises(ValueError, match="not ended after 50,000 battles"):
        Game(Rules(hand=5, max_battles=None), 1).play(STANDARDS)


def test_returned_ties_get_no_more_patience_for_a_fixed_pickup(impatient):
    game = Game(Rules(ties="return", pickup="winner-first", max_battles=None), 1)
    assert endless.patience(game.rules) == 3_000
    with pytest.raises(ValueError, match="not ended after 3,000 battles"):
        game.play()
