import copy
import dataclasses
import json
import pickle
from collections import deque
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from warwidget import Card, Game, Rules
from warwidget.engine.cards import ALL_CARDS
from warwidget.engine.rules import OPTIONS, rules_to_data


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


class Printed:
    def __init__(self, text):
        self.text = text

    def __str__(self):
        return self.text


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Ace of Spades, ten of hearts", "AS 10H"),
        ("the ace of spades and the 10 of ♥.", "AS 10H"),
        ("ace_of_spades\r\nTEN-OF-HEARTS\r\n", "AS 10H"),
        ("queen hearts; Two Clubs; red joker", "QH 2C JOKER"),
        ([14, 10, 2], "AS 10S 2S"),
        ("14 11 2 15", "AS JS 2S JOKER"),
        ("2/3/4 K/Q 5H/6", "2S 3S 4S KS QS 5H 6S"),
        ("AS,0C", "AS 10C"),
        ("AsJhTd", "AS JH 10D"),
        ("10h9s0c", "10H 9S 10C"),
        ("S-5 H-10", "5S 10H"),
        ("♠-5 | ♥–10 | 5_d", "5S 10H 5D"),
        ("C02 13H", "2C KH"),
        ("🂡 🂷🃞🃟", "AS 7H KC JOKER"),
        ([Printed("Ace of Spades"), Printed("[ 7 ♥ ]"), Card(2, "C")], "AS 7H 2C"),
        (deque(["AS", 7]), "AS 7S"),
        (range(2, 5), "2S 3S 4S"),
        (np.array([14, 2], np.int8), "AS 2S"),
        (np.array([14.0, 2.0], np.float32), "AS 2S"),
        (np.array(["AS", "2h"]), "AS 2H"),
        (pd.Series([13, 12], index=[5, 1]), "KS QS"),
        (Card(12, "D"), "QD"),
    ],
)
def test_cards_are_read_as_other_programs_write_them(typed, cards):
    assert first_pile(typed) == cards


@pytest.mark.parametrize("spell", [repr, lambda card: card.sign, lambda card: card.full_name])
@pytest.mark.parametrize("between", [" ", ", ", "\n"])
def test_every_way_that_a_card_is_shown_reads_back(spell, between):
    assert Game(piles=[between.join(map(spell, ALL_CARDS)), "2"]).piles[0] == list(ALL_CARDS)


def test_the_piles_may_be_any_ordered_collection_too():
    wanted = Game(piles=["A 2", "3 4"]).piles
    assert Game(piles=np.array([[14, 2], [3, 4]])).piles == wanted
    assert Game(piles=deque(["A 2", "3 4"])).piles == wanted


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
        ([["2/3"], ["3/8"]], ValueError, "'2/3' in pile 1 could be a fraction"),
        (["K", "A, 3 / 8, 2"], ValueError, "'3 / 8' in pile 2 could be a fraction"),
        (["¾", "2"], ValueError, "could be a fraction"),
        ([["2 3"], ["4"]], ValueError, "'2 3' in pile 1 is 2 cards, but one item of a list is one"),
        (["kings", "2"], ValueError, "unknown card 'kings'"),
        (["2", "3", "4"], ValueError, "2 players need 2 piles, not 3"),
        (["2 " * 216, "3"], ValueError, "at most 216 cards, not 217"),
        (["2 " * 10**6, "3"], ValueError, "pile 1 is too long"),
        ("8H 2C", TypeError, "one pile per player"),
        ([[None], "2"], TypeError, "such as '10H'.* not None"),
        ([[1, 2], "2"], ValueError, "'1' in pile 1 could be an ace.*write A or 14"),
        (["2", "C01"], ValueError, "'C01' in pile 2 could be an ace"),
        ([{"AS", "2H"}, "2"], TypeError, "pile 1 is a set, which does not say what comes first"),
        ({"AS", "2H"}, TypeError, "piles is a set"),
        ([[(10, 2)], "2"], TypeError, r"prints as a card, not \(10, 2\)"),
        ([[True], "2"], TypeError, "not True"),
        ([[16], "2"], ValueError, "unknown card '16'"),
        ([[10**5000], "2"], ValueError, "unknown card"),
        (["23", "2"], ValueError, "unknown card '23'"),
        (["2-10", "2"], ValueError, "unknown card '2-10'"),
        (["🂬", "2"], ValueError, "unknown card 'KNIGHT'"),
        ([iter(lambda: "2", None), "2"], ValueError, "pile 1 is too long"),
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
        ({"players": 7}, ValueError, "from 2 to 6, not 7"),
        ({"deck": 41}, ValueError, "52, 36, 32, 40, 80 or 104, or a pile.* not 41"),
        ({"pickup": "shufle"}, ValueError, "'reshuffle', .* not 'shufle'"),
        ({"jokers": "no"}, TypeError, "True or False, not 'no'"),
        ({"max_battles": 0}, ValueError, "from 1, or None"),
        ({"minutes": 0}, ValueError, "positive"),
        ({"minutes": float("nan")}, ValueError, "not nan"),
        ({"minutes": 10**400}, ValueError, "up to 1e308.* not a number that large"),
        ({"war_size": "long"}, ValueError, "'rank', or a whole number"),
        ({"score": "summ"}, ValueError, "'sum'.* one, two or three cards, not 'summ'"),
        ({"wins": 1}, TypeError, "'wrap', or a function of two scores, not 1"),
        ({"deck": "52"}, TypeError, "a size takes no quotes"),
        ({"deck": "A"}, ValueError, "1 card is too small for 2 players"),
        ({"deck": "A " * 215, "jokers": True}, ValueError, "216 cards with its jokers, not 217"),
        ({"head_start": "A A"}, TypeError, "one pile per player"),
        ({"head_start": ["A"]}, ValueError, "each of the 2 players, not 1"),
        ({"head_start": ["A A A", "A A"]}, ValueError, "no ace left"),
        ({"head_start": ["2H", ""], "deck": 32}, ValueError, "no 2 of hearts left"),
        ({"head_start": ["A A", ""], "deck": "A A 2"}, ValueError, "more than a share"),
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


ODD_NUMBERS = [
    *(10**400, -(10**5000), 10**5000, 1e308, 5e-324, float("inf"), 3.0, 3j),
    *(np.int8(3), np.uint64(2**64 - 1), np.float32(3), np.True_, np.array(3), np.array([3, 4])),
    *(Fraction(3), Fraction(10**400, 3), Fraction(1, 10**400)),
    *(Decimal(3), Decimal("1e999999"), Decimal("sNaN")),
]


@pytest.mark.parametrize("option", OPTIONS)
def test_any_number_in_any_option_works_throughout_or_is_refused_by_name(option):
    for number in ODD_NUMBERS:
        try:
            rules = Rules(**{option: number})
        except (TypeError, ValueError) as error:
            assert option in str(error)
        else:
            assert type(getattr(rules, option)) in (int, float, bool, tuple, str)
            assert eval(repr(rules)) == Rules.load(rules.save()) == rules
            json.dumps(rules_to_data(rules), allow_nan=False)
            assert Game(rules, 1).play().battles


def test_numbers_from_other_libraries_are_taken_at_their_value():
    given = Rules(players=np.int8(3), jokers=np.True_, minutes=Decimal("1.5"))
    assert repr(given) == "Rules(players=3, jokers=True, minutes=1.5)"
    assert Rules(minutes=1e308).minutes == 1e308


def test_a_typed_deck_and_a_head_start_print_as_code():
    rules = Rules(deck="A 2 3 " * 2, head_start=["A 2H", ""])
    assert repr(rules) == "Rules(deck='AS 2S 3S AH 2H 3H', head_start=['A 2H', ''])"
    assert eval(repr(rules)) == dataclasses.replace(rules) == rules


@pytest.mark.parametrize("move", ["snap", "burn"])
def test_a_snap_or_a_burn_needs_a_seat_speed_war_and_a_game_under_way(move):
    game = Game(Rules(mode="speed"), 1)
    for seat in (-1, 2):
        with pytest.raises(ValueError, match="seat must be a whole number from 0 to 1"):
            getattr(game, move)(seat)
    with pytest.raises(ValueError, match="no snap in Classic"):
        getattr(Game(), move)(0)
    game.play()
    with pytest.raises(ValueError, match="the game is over"):
        getattr(game, move)(0)
