"""Missed facts, practice games and the spreadsheet."""

import csv
import io
from pathlib import Path

import pytest

from warwidget import Rules
from warwidget.engine import events as ev
from warwidget.engine.notation import read_pile
from warwidget.play.maths.answers import Answer, as_csv, read_answers
from warwidget.play.maths.class_text import asking_in
from warwidget.play.maths.facts import Fact, practice_game, practice_rules
from warwidget.play.maths.missed import MOST_FACTS, Missed, read_missed, write_missed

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


def test_a_fact_is_kept_until_it_is_right_twice_and_no_answer_counts_twice():
    one, missed, counts = fact("sum", "7H 8S"), Missed(), []
    for answer_id, right in zip("abbcdeef", [1, 0, 0, 1, 0, 1, 1, 1], strict=True):
        missed = read_missed(write_missed(missed.with_answer(answer_id, one, right)))
        counts.append(missed.rights.get(one))
    assert counts == [None, 0, 0, 1, 0, 1, 1, None]


def test_the_oldest_facts_make_room():
    missed = Missed()
    facts = [
        fact("sum", f"{a}H {b}S", f"{c}D 2C")
        for a in range(3, 11)
        for b in range(a, 11)
        for c in range(2, 11)
    ]
    for n, each in enumerate(facts):
        missed = missed.with_answer(str(n), each, right=False)
    assert list(missed.rights) == facts[-MOST_FACTS:] != facts


def test_version_1_missed_facts_and_class_text_open_whole():
    assert {f.answered: n for f, n in read_missed(MISSED).rights.items()} == {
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


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (2, 1), (4, 2)])
def test_a_practice_game_meets_each_of_a_few_facts_twice(players, seat):
    scores = [fact("product", "7H 8S"), fact("product", "6H")]
    winners = [fact("product", "3H 4S", "2D 6C"), fact("product", "9H 9S", "8D 10C")]
    game = practice_game([fact("sum", "2H 2S"), *scores, *winners], players, [seat], seed=1)
    game.play()
    flips = [event for event in game.events if isinstance(event, ev.Flipped)]
    rules = scores[0].rules
    met = [Fact(rules, "score", (flip.shown(seat),)) for flip in flips]
    met += [Fact(rules, "winner", tuple(map(flip.shown, flip.seats))) for flip in flips]
    assert len(flips) == 8
    assert [met.count(each) for each in scores + winners] == [2] * 4


def cells(player, answer, kind="score"):
    text = as_csv([[Answer(player, 0, 1, 0, kind, "What is it?", answer, False, 2.5)]])
    assert text.startswith("\ufeff")
    [row] = csv.DictReader(io.StringIO(text[1:]))
    return row["Player"], row["Answer"]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "007", "3/4", "May 5", "TRUE"])
def test_names_that_a_spreadsheet_would_change_or_run_are_marked_as_text(name):
    assert cells(name, name, "winner") == (f"'{name}", f"'{name}")


def test_fractions_stay_text_and_whole_numbers_and_plain_names_are_left_alone():
    assert cells('Zoë, "Z"', "3/4") == ('Zoë, "Z"', "'3/4")
    assert cells("May", "−3") == ("May", "-3")
    assert cells("Player 2", "0,75") == ("Player 2", "'0,75")
