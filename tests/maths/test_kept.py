"""Facts, and the games that practise them."""

from pathlib import Path

import pytest

from warwidget import Rules
from warwidget.engine import events as ev
from warwidget.engine.notation import read_pile
from warwidget.play.maths.answers import read_answers
from warwidget.play.maths.class_text import asking_in
from warwidget.play.maths.facts import Fact, practice_rules
from warwidget.play.maths.missed import read_missed
from warwidget.play.maths.practice import practice_game
from warwidget.play.maths.questions import questions_about

STORED = Path(__file__).parent / "stored"
MISSED = (STORED / "missed-1.json").read_text()


def fact(score, *hands):
    kind = "winner" if hands[1:] else "score"
    return Fact(practice_rules(Rules(score=score)), kind, tuple(map(read_pile, hands)))


def test_a_fact_is_the_same_in_any_suits_and_order_unless_they_count():
    assert fact("product", "7H 8S") == fact("product", "8D 7C") != fact("sum", "7H 8S")
    assert fact("product", "2H 6S") != fact("product", "3H 4S")
    assert fact("signed-sum", "7H 8S") != fact("signed-sum", "7S 8H")
    assert fact("rank", "9H", "4S") == fact("rank", "4D", "9C")


def test_version_1_missed_facts_and_class_text_open_whole():
    assert {f.answered: n for f, n in read_missed(MISSED).items()} == {
        "7 × 8 = 56": 1,
        "3/4 beats 5/8": 0,
        "7♥ is worth 27": 0,
    }
    assert asking_in((STORED / "class-1.txt").read_text()) == "score"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("7H 8S", "7 8"),
        ("7H 8S", "7H 8S 9S"),
        ("7H 8S", ""),
        ('"rights": 1', '"rights": "1"'),
        ('"rules": 0', '"rules": 9'),
        ("warrules1", "wargame1"),
        ('"winner"', '"score"'),
    ],
)
def test_damaged_facts_are_refused(old, new):
    with pytest.raises(ValueError, match="damaged"):
        read_missed(MISSED.replace(old, new))


def test_damaged_answers_are_refused():
    with pytest.raises(ValueError, match="seconds must be"):
        read_answers([["Ann", 0, 1, 0, "score", "What is 1 + 1?", "2", True, "soon"]])


@pytest.mark.parametrize(
    ("players", "people"), [(2, [0]), (2, [1]), (2, [0, 1]), (3, [0, 2]), (4, [2]), (6, [0, 1, 5])]
)
@pytest.mark.parametrize("seed", range(5))
def test_practice_asks_each_person_their_own_facts_twice_and_nobody_elses(players, people, seed):
    own = [
        [fact("product", "7H 8S"), fact("product", "6H"), fact("product", "3H 4S", "2D 6C")],
        [fact("product", "8H 9S"), fact("product", "9H 9S", "8D 10C")],
        [],
    ]
    missed = dict(zip(people, own, strict=False))
    game = practice_game(missed | {people[0]: [fact("sum", "2H 2S"), *own[0]]}, players, seed)
    asked = {seat: [] for seat in people}
    while not game.result:
        if isinstance(game.step(), ev.Flipped):
            for question in questions_about(game.position, "score", people):
                asked[question.seat].append(Fact.of(question))
    for seat, facts in missed.items():
        every = [each for facts in missed.values() for each in facts]
        assert [asked[seat].count(each) for each in every] == [2 * (f in facts) for f in every]
