import copy
import dataclasses
import pickle

import pytest

from warwidget import Game, Rules


def first_pile(pile):
    return " ".join(map(str, Game(piles=[pile, "3C"]).piles[0]))


@pytest.mark.parametrize(
    "typed",
    [
        "10H AS JOKER",
        "10h as joker",
        "10 ♥ A ♠️ joker.",
        "10♥️A♠ “joker”",
        "Th,As,Joker",
        " 10♥ ;A♠;\r\n\r\njoker\n",
        "♥10\t♠A\u00a0🃏",
        "\ufeff10❤️ A♠️ joker",
        "１０Ｈ，ＡＳ，joker",
        "['10H', 'AS', 'JOKER']",
        ["10H", " as ", "", "joker"],
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert first_pile(typed) == "10H AS JOKER"


def test_a_rank_alone_gets_a_suit_that_is_not_in_use():
    assert first_pile("8 8S 8 queen") == "8H 8S 8D QS"


def test_a_games_piles_can_start_another():
    piles = Game(seed=3).piles
    assert Game(piles=piles).piles == piles


def test_a_card_may_appear_any_number_of_times_up_to_216():
    assert Game(Rules(deck=32), piles=["2H " * 215, "joker"]).result is None


@pytest.mark.parametrize(
    ("piles", "error", "words"),
    [
        (["8H 1Z", "2"], ValueError, "unknown card '1Z' in pile 1.*2 to 10"),
        (["2", "10 H"], ValueError, "'H' in pile 2.*joined to it"),
        (["kings", "2"], ValueError, "unknown card 'kings'"),
        (["2", "3", "4"], ValueError, "2 players need 2 piles, not 3"),
        (["2 " * 216, "3"], ValueError, "at most 216 cards, not 217"),
        (["2 " * 10**6, "3"], ValueError, "pile 1 is too long"),
        ("8H 2C", TypeError, "one pile per player"),
        ([[None], "2"], TypeError, "such as '10H'.* not None"),
        ([None, "2"], TypeError, "pile 1 must be"),
    ],
)
def test_bad_piles_are_named(piles, error, words):
    with pytest.raises(error, match=words):
        Game(piles=piles)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"war_size": -1}, ValueError, "war_size must be .* 0 to 5, not -1"),
        ({"war_size": True}, TypeError, "not True"),
        ({"war_size": 1.5}, TypeError, "not 1.5"),
        ({"players": 5}, ValueError, "2, 3 or 4, not 5"),
        ({"deck": 41}, ValueError, "52, 36, 32, 40, 80 or 104, or a pile.* not 41"),
        ({"pickup": "shufle"}, ValueError, "'reshuffle', .* not 'shufle'"),
        ({"jokers": "no"}, TypeError, "True or False, not 'no'"),
        ({"max_battles": 0}, ValueError, "from 1, or None"),
        ({"minutes": 0}, ValueError, "positive"),
        ({"minutes": float("nan")}, ValueError, "not nan"),
        ({"warsize": 1}, TypeError, "'warsize'. Did you mean 'war_size'.*options are mode"),
    ],
)
def test_bad_rules_are_named(options, error, words):
    with pytest.raises(error, match=words):
        Rules(**options)


@pytest.mark.parametrize(("seed", "error"), [(-1, ValueError), ("7", TypeError), (1.5, TypeError)])
def test_bad_seeds_are_named(seed, error):
    with pytest.raises(error, match="seed must be a whole number"):
        Game(seed=seed)


def test_case_and_spacing_of_options_do_not_matter():
    assert Rules(mode=" Speed", short_war="Last card") == Rules(mode="speed", short_war="last-card")


def test_presets():
    one_down = Rules(war_size=1, short_war="lose", pickup="shuffled", max_battles=None)
    assert Rules.preset("I de-clare war") == Rules()
    assert Rules.preset("one down") == one_down
    assert Rules.preset("Fifteen minutes") == dataclasses.replace(one_down, minutes=15)
    assert Rules.preset("Speed War") == Rules(mode="speed")


def test_rules_are_frozen_values():
    rules = Rules(war_size=1, minutes=1.5)
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == copy.copy(rules) == rules
    with pytest.raises(dataclasses.FrozenInstanceError):
        rules.war_size = 2
