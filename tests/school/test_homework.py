"""What is set, and how it is dealt."""

from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from tests.school.children import flips_of, pairs_in
from warwidget import Homework, Rules
from warwidget.play.maths.mastery import Mastery
from warwidget.play.maths.sums import OPERATIONS, sum_fact
from warwidget.play.school.homework import dealt

WEEK_3 = Homework("product", tables=[6, 7, 8], up_to=12, questions=20, title="Week 3")
MONDAY, TUESDAY = date(2026, 10, 5), date(2026, 10, 6)


def mastery(pairs, mastery):
    return {sum_fact("product", *pair): mastery for pair in pairs}


@pytest.mark.parametrize("score", OPERATIONS)
@pytest.mark.parametrize(
    ("tables", "up_to", "questions"), [([6, 7, 8], 12, 20), ([1], 1, 5), ([12], 2, 50), ([3], 9, 1)]
)
def test_every_flip_is_on_what_was_set_ties_included(score, tables, up_to, questions):
    homework = Homework(score, tables, up_to, questions)
    for seed in range(5):
        for seat in (0, 1):
            pairs = pairs_in(homework.game(seed), seat)
            assert len(pairs) == questions
            assert all(a in tables and 1 <= b <= up_to for a, b in pairs)


def test_there_are_wars_but_never_one_with_no_cards_left_to_fight_it():
    games = [flips_of(WEEK_3.game(seed)) for seed in range(100)]
    assert any(flip.war for flips in games for flip in flips)
    games += [flips_of(Homework("product", [7], 2, 1).game(seed)) for seed in range(10)]
    assert all(len(flips[-1].leaders) == 1 for flips in games)


def test_negative_numbers_come_with_every_pair_of_signs():
    flips = flips_of(Homework("signed-sum", [5], 5, 18).game(1))
    assert len({tuple(card.red for card in flip.shown(0)) for flip in flips}) == 4


def test_each_deal_is_new_unless_one_is_asked_for_all():
    assert WEEK_3.game(1).piles == WEEK_3.game(1).piles != WEEK_3.game(2).piles
    assert WEEK_3.game().piles != WEEK_3.game().piles
    same = Homework("product", [6, 7, 8], one_deal=True)
    history = mastery([(7, 8)], Mastery(MONDAY))
    assert same.game().piles == dealt(Homework.load(same.save()), [history, None]).piles


def test_facts_come_round_evenly_and_not_twice_running():
    for seed in range(20):
        pairs = pairs_in(Homework("product", [7], 10, 25).game(seed), 0)
        assert set(Counter(pairs).values()) == {2, 3}
        assert all(map(tuple.__ne__, pairs, pairs[1:]))


def test_a_deal_brings_back_what_was_missed_and_leans_to_what_is_not_met():
    history = mastery([(6, n) for n in range(1, 13)], Mastery(None, (MONDAY, TUESDAY)))
    history |= mastery([(7, n) for n in (1, 2, 3, 4, 5, 7, 11, 12)], Mastery(None, (MONDAY,)))
    # Practising it straight away does not show that it will be remembered.
    history |= mastery([(7, 9)], Mastery(MONDAY)) | mastery([(7, 10)], Mastery(MONDAY, (MONDAY,)))
    homework, met = Homework("product", [6, 7, 8], questions=10), Counter()
    for seed in range(100):
        met.update(pairs_in(dealt(homework, [history, None], seed), 0))
    assert met[7, 9] == met[7, 10] == 100
    assert met[8, 3] > 2 * met[7, 3] > 2 * met[6, 3]


def test_two_pupils_are_each_dealt_their_own_misses():
    ann, bo = (mastery([pair], Mastery(MONDAY)) for pair in [(7, 9), (8, 4)])
    homework = Homework("product", [6, 7, 8], questions=1)
    assert [pairs_in(dealt(homework, [ann, bo], 1), seat) for seat in (0, 1)] == [
        [(7, 9)],
        [(8, 4)],
    ]


def test_chosen_facts_are_all_that_the_pupil_is_asked():
    homework = Homework("product", facts=[(7, 8), (8, 7), (6, 9)], questions=6)
    assert Counter(pairs_in(homework.game(1), 0)) == {(8, 7): 3, (6, 9): 3}
    assert sum(len(flip.leaders) > 1 for flip in flips_of(homework.game(1))) < 3


@pytest.mark.parametrize(
    "homework",
    [
        WEEK_3,
        Homework("signed-sum", facts=[(-7, 4)], one_deal=True, title="<b>Zoë's</b> ½"),
        Homework("Fraction", {3, 2}, 4, 1, title="  two \n lines "),
    ],
)
def test_homework_goes_to_text_and_to_code_and_back(homework):
    assert Homework.load(f"Tonight: https://x.org/#{homework.save()}, please") == homework
    assert eval(repr(homework)) == homework


def test_version_1_opens_whole_and_deals_everyone_the_same_for_ever():
    homework = Homework.load((Path(__file__).parent / "stored" / "homework-1.txt").read_text())
    assert homework == Homework("product", [6, 7, 8], 10, 4, "Week 3", one_deal=True)
    assert pairs_in(homework.game(), 0) == [(8, 10), (7, 8), (7, 4), (8, 8)]


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ({"score": "rank"}, ValueError, "'sum', .* not 'rank'"),
        ({"tables": [6, 13]}, ValueError, "from 1 to 12, not 13"),
        ({"tables": []}, ValueError, r"such as \[6, 7, 8\], not \[\]"),
        ({"tables": "678"}, TypeError, "not '678'"),
        ({"tables": 6}, TypeError, "a list"),
        ({"up_to": 0}, ValueError, "up_to"),
        ({"questions": 51}, ValueError, "from 1 to 50, not 51"),
        ({"title": "x" * 61}, ValueError, "at most 60"),
        ({"facts": [7, 8]}, TypeError, "pairs"),
        ({"facts": [(-7, 8)]}, ValueError, "not -7"),
        ({"table": [6]}, TypeError, "Did you mean 'tables'"),
    ],
)
def test_bad_input_is_named(given, error, words):
    with pytest.raises(error, match=words):
        Homework(**given)


def test_other_text_is_not_homework():
    with pytest.raises(ValueError, match="set of rules, not a homework"):
        Homework.load(Rules().save())
