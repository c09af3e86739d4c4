import pickle
from random import Random

import pytest

from tests.engine.playing import any_game, hearts_are_trumps, odd_beats_even
from warwidget import Card, Game, Rules, tournament
from warwidget.engine.strategies import BUILT_IN, StrategyError

PICK = Rules.preset("Pick your card")


def answer(skill, hand, showing="", **options):
    rules = Rules(hand=5, pickup="keep", **options)
    game = Game(rules, 1, [showing + " 4 4 4 4", hand] if showing else [hand, "4 4 4 4 4"])
    if showing:
        game.step()
    return BUILT_IN[skill](game.view).symbol


def score(one, other, rules=PICK, games=100):
    return tournament([one, other], rules, games, seed=1).to_frame().loc[one, other]


def test_standard_wins_cheaply_and_opens_low_or_in_a_war_high():
    assert answer("standard", "K 9 2 J 8", "8") == "9"
    assert answer("standard", "K 9 2 J 8", "A") == "2"
    assert answer("standard", "K 9 2 J 8") == "2"
    game = Game(Rules(hand=3, war_size=0), 1, ["8 3 K 5", "8 2 2 2"])
    for _ in range(3):
        game.step()
    assert BUILT_IN["standard"](game.view).symbol == "K"


def test_standard_follows_the_rules_in_force():
    assert answer("standard", "K 7 2 J 3", "8", wins="low") == "7"
    assert answer("standard", "K 7 2 J 3", wins="low") == "K"
    assert answer("standard", "K 7 2 J 3", "A", wins="wrap") == "2"
    assert answer("standard", "AS 3H 9H 2C", "KS", score=hearts_are_trumps) == "A"


@pytest.mark.parametrize(
    "options",
    [{}, {"wins": "low"}, {"wins": "wrap"}, {"score": "suits"}, {"wins": odd_beats_even}],
)
def test_the_skills_beat_random_play_under_any_rule(options):
    rules = Rules(hand=5, pickup="keep", **options)
    least = 0.55 if callable(options.get("wins")) else 0.8
    assert score("standard", "random", rules) > least
    assert score("expert", "random", rules) > least


def test_the_skills_are_in_order():
    assert 0.5 < score("easy", "random", games=1000) < 0.66
    assert score("expert", "standard", games=300) > 0.6


def opens_with_an_ace(view):
    best = max(view.hand)
    return best if best.symbol == "A" and not view.showing else BUILT_IN["standard"](view)


@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled"])
def test_expert_is_best_where_won_cards_are_played_again(pickup):
    rules = Rules(hand=5, pickup=pickup)
    assert score("expert", "standard", rules, games=60) >= 0.8
    rivals = {"expert": "expert", "habit": opens_with_an_ace}
    assert tournament(rivals, rules, 60, seed=1).ranking[0].name == "expert"


def test_expert_plays_once_through_as_it_did_when_released():
    results = [Game(PICK, seed).play(["expert"] * 2).counts[0] for seed in range(8)]
    assert results == [14, 28, 20, 40, 36, 24, 26, 30]


def test_the_computer_follows_the_house_rules():
    assert answer("standard", "K 9 2 J 8", "A", upsets="2 beats A") == "2"
    assert answer("standard", "K 9 2 J 8", "8", tie_gap=1) == "J"
    assert answer("standard", "K 9 2 J 8", "8", war_cards="9") == "J"


@pytest.mark.parametrize("pickup", ["keep", "reshuffle"])
def test_expert_beats_random_play_under_many_house_rules_at_once(pickup):
    house = {"upsets": "2 beats A", "tie_gap": 1, "streak": 3, "ties": "discard"}
    rules = Rules(hand=5, pickup=pickup, max_battles=40, **house)
    assert score("expert", "random", rules, games=40) > 0.8


def test_expert_keeps_its_best_card_where_a_card_can_start_a_war():
    assert score("expert", "standard", Rules(hand=5, war_cards="2"), games=40) > 0.55


def test_expert_chooses_from_its_hand_under_any_rules():
    for seed in range(80):
        game = any_game(Random(seed), hand=2 + seed % 4, max_battles=15)
        assert game.play(["expert"] * game.rules.players)


def divides(view):
    return view.hand[1 // view.war]


def forgets(view):
    view.hand.clear()


def cheats(view):
    view.hand.append(Card(15))
    return Card(15)


@pytest.mark.parametrize(
    ("strategy", "fault"),
    [
        (divides, "divides raised ZeroDivisionError"),
        (forgets, r"forgets returned None, which is not a card in its hand \(is a return missing"),
        (cheats, "cheats returned JOKER, which is not a card in its hand"),
        (lambda view: view.hand, "lambda returned"),
        (lambda: 1, "lambda raised TypeError"),
    ],
)
def test_a_failing_strategy_is_named_with_its_view_and_the_game_can_go_on(strategy, fault):
    game = Game(PICK, 7)
    with pytest.raises(StrategyError, match=fault) as error:
        game.play(["standard", strategy])
    assert f"View(hand={game.hands[1]}, showing=[2S], seat=1" in str(error.value)
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)
    assert game.turn == 1 and game.play(["easy", "EXPERT "]).reason == "once-through"


@pytest.mark.parametrize(
    ("strategies", "why"),
    [
        (["expert"], "2 players need 2 strategies, not 1"),
        ("expert", "a list with one strategy per player"),
        (["expert", "hard"], "a function of a view, or 'random', 'easy', 'standard' or 'expert'"),
    ],
)
def test_strategies_are_checked_before_any_is_asked(strategies, why):
    game = Game(PICK)
    with pytest.raises((ValueError, TypeError), match=why):
        game.play(strategies)
    assert game.moves == 0
