"""Users' functions become data."""

import operator
import pickle
from dataclasses import asdict, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

from tests.engine.playing import game, hearts_are_trumps, odd_beats_even
from warwidget import Card, Game, Rules
from warwidget.engine.cards import ALL_CARDS
from warwidget.engine.notation import read_pile

FIVES = read_pile("5S 5H")


def test_a_function_is_asked_twice_about_everything_and_never_again():
    cards, scores = [], []
    rules = Rules(
        score=lambda a, b: cards.append((a, b)) or a.value + b.value,
        wins=lambda a, b: scores.append((a, b)) or a < b,
    )
    played = Game(replace(rules, war_size=1, jokers=True), 1)
    played.play()
    Game.load(played.save())
    assert len(cards) / 2 == len(set(cards)) == 53**2
    assert len(scores) / 2 == len(set(scores)) == 27 * 26
    assert all(a != b for a, b in scores)


def test_such_rules_are_values_that_keep_the_name_and_the_docstrings_first_line():
    rules = Rules(score=hearts_are_trumps, wins=odd_beats_even)
    alike = Rules(score=lambda c: c.rank + (20.0 if c.suit == "H" else 0), wins=odd_beats_even)
    assert len({rules, alike, Rules(**asdict(rules))}) == 1
    assert rules != Rules(score=lambda card: card.rank, wins=odd_beats_even)
    for twin in (pickle.loads(pickle.dumps(rules)), Rules.load(rules.save())):
        assert twin == rules
        assert twin.ranking.description == (
            "Each card is scored by hearts_are_trumps: “Any heart beats any other suit.” "
            "Which score beats which is decided by odd_beats_even."
        )
    assert alike.score.name == "unnamed function"


def test_only_required_parameters_are_cards():
    def near(card, target=7):
        return abs(card.value - target)

    assert Rules(score=near).ranking.turned_up == 1
    assert Rules(score=partial(near, target=9)).score.name == "near"
    assert Rules(wins=operator.lt).ranking.beats(2, 3)


@pytest.mark.parametrize(
    "number",
    [True, np.True_, np.int8(3), np.float32(0.5), 0.1, Decimal("0.1"), Fraction(1, 3), -(7**99)],
)
def test_any_kind_of_number_is_kept_exactly(number):
    rules = Rules.load(Rules(score=lambda card: number).save())
    assert rules.ranking.score([Card(2, "S")]) == number


def test_scores_that_differ_never_look_the_same():
    ranking = Rules(score=lambda card: 1 + card.rank / 10**7).ranking
    assert [ranking.tag([Card(rank, "S")]) for rank in (2, 3)] == ["1.0000002", "1.0000003"]


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"score": lambda c: 1 / (c.rank - 7)}, ValueError, "for 7♠: ZeroDivisionError: division"),
        ({"score": lambda a, b: 1 / (a.rank - b.rank - 1)}, ValueError, "for 3♠ and 2♠: Zero"),
        ({"score": lambda c: None}, ValueError, "2♠: it returned None, which is no finite number"),
        ({"score": lambda c: "7"}, ValueError, "it returned '7'"),
        ({"score": lambda c: float("nan")}, ValueError, "it returned nan"),
        ({"score": lambda c: 10**5000}, ValueError, "over 300 digits"),
        ({"score": lambda: 1}, TypeError, r"one, two or three cards.* takes \(\)"),
        ({"score": lambda a, b, c, d: 1}, TypeError, r"takes \(a, b, c, d\)"),
        ({"score": max}, TypeError, "wrap it in a def"),
        ({"wins": lambda a: 1}, TypeError, "two scores"),
        ({"wins": lambda a, b: a > b or a == 2}, ValueError, "2 and 3 beat each other"),
        ({"wins": lambda a, b: a.rank}, ValueError, r"2 \(2.\) against 3 \(3.\): AttributeError"),
        (
            {"score": lambda a, b: a.rank * 99 + b.rank + a.red / 2, "wins": operator.gt},
            ValueError,
            "at most 256 different scores, and this score gives 378",
        ),
    ],
)
def test_a_bad_function_is_refused_with_its_cause(options, error, words):
    with pytest.raises(error, match=words):
        Rules(**options)


@pytest.mark.parametrize(
    "options",
    [
        {"score": lambda card: 1 / card.value},
        {"score": lambda a, b: a.value / b.value},
        {"wins": lambda a, b: 1 / (15 - a) > 1 / (15 - b)},
    ],
)
def test_if_it_fails_only_for_the_joker_a_game_with_one_is_refused(options):
    rules = Rules.load(Rules(**options).save())
    assert Game(rules, 1).play().battles
    with pytest.raises(ValueError, match=r"joker.*ZeroDivisionError"):
        replace(rules, jokers=True)
    with pytest.raises(ValueError, match=r"joker.*ZeroDivisionError"):
        Game(rules, piles=["joker", "2"])
    played = game("joker", "2")
    with pytest.raises(ValueError, match=r"joker.*ZeroDivisionError"):
        played.rules = rules
    assert played.play().winner == 0


def test_to_change_the_score_under_a_wins_function_it_must_be_given_again():
    rules = Rules(wins=odd_beats_even)
    with pytest.raises(ValueError, match="give that function again"):
        replace(rules, score="sum")
    assert replace(rules, score="sum", wins=odd_beats_even).ranking.beats(21, 26)


@pytest.mark.parametrize(
    ("score", "one", "other"),
    [
        (lambda a, b: a.value / 10 + b.value / 10, "2 4", "3 3"),
        (lambda a, b: a.value * 0.1 + b.value * 0.1 - 0.6, "2 4", "A 5"),
        (lambda a, b: a.value**0.5 * b.value**0.5, "2 8", "4 4"),
        (lambda a, b: a.value**0.5 * b.value**0.5, "2 6", "3 4"),
        (lambda a, b: np.float32(0.1) * a.value + np.float32(0.1) * b.value, "A 6", "3 4"),
        (lambda a, b: Decimal(a.value) / 3 + Decimal(b.value) / 3, "2 4", "A 5"),
        (lambda a, b: 1e20 / 3 * a.value + 1e20 / 3 * b.value, "A 9", "5 5"),
    ],
)
def test_scores_that_differ_only_by_rounding_tie(score, one, other):
    played = game(one, other, score=score)
    assert played.step().leaders == (0, 1)
    exact = Rules(score=lambda a, b: round(float(score(a, b)) / float(score(*FIVES)), 5))
    assert len(played.rules.ranking.scores(ALL_CARDS)) == len(exact.ranking.scores(ALL_CARDS))


@pytest.mark.parametrize(
    "score",
    [
        lambda card: 1 + card.rank * 1e-12,
        lambda card: card.rank * 1e-30,
        lambda card: 10.0**-card.rank,
        lambda card: 1e15 + card.rank,
        lambda card: 10**40 + card.rank,
        lambda card: 1 + Fraction(card.rank, 10**40),
        lambda card: 1e15 if card.rank == 15 else card.rank / 3,
    ],
)
def test_scores_that_truly_differ_stay_apart(score):
    assert len(Rules(score=score).ranking.scores(ALL_CARDS)) == 14


def test_a_stored_game_keeps_its_rounding_error():
    stored = Game.load((Path(__file__).parent / "stored" / "tenths-1.txt").read_text())
    assert stored.step().scores == ((0, 0.6000000000000001), (1, 0.6))
    assert Game.load(stored.save()).play().winner == 0


def test_a_function_that_answers_differently_when_asked_twice_is_refused():
    dice = Random(1)
    with pytest.raises(ValueError, match=r"two answers for 2♠.*must not draw random numbers"):
        Rules(score=lambda card: card.rank + dice.random())
    with pytest.raises(ValueError, match="two answers for joker"):
        Rules(score=lambda card: dice.random() if card.rank == 15 else 1)
    with pytest.raises(ValueError, match=r"wins rule .* two answers for \d+ against \d+"):
        Rules(wins=lambda a, b: a > b and dice.random() < 0.5)


def test_numpys_array_of_one_number_is_a_number():
    assert Rules(score=lambda card: np.where(card.red, 2, 1)) == Rules(score=lambda c: 1 + c.red)


def test_a_function_of_any_number_of_cards_is_asked_to_say_how_many():
    with pytest.raises(TypeError, match=r"takes \(\*cards\), which does not say how many"):
        Rules(score=lambda *cards: 1)


@pytest.mark.parametrize(
    "score",
    [
        lambda a, b, c: a.value * b.value / c.value,
        lambda a, b, c: max(a.value, b.value, c.value) ** 0.5,
    ],
)
def test_a_function_of_three_cards_values_is_short_enough_to_send(score):
    rules = Rules(score=score)
    loaded, hand = Rules.load(rules.save()), read_pile("7H QS 5D")
    assert loaded == rules and loaded.score.errors == rules.score.errors
    assert loaded.ranking.score(hand) == score(*hand) and len(rules.save()) < 2000
