"""Each child's own answers and facts."""

import json
from pathlib import Path

import pytest

from tests.play.browsers import Browser
from tests.school.children import do, store
from warwidget import Homework
from warwidget.play.maths.sums import sum_fact
from warwidget.play.school.journal import read_page
from warwidget.play.school.pupils import Pupil
from warwidget.play.school.register import Register

STORED = Path(__file__).parent / "stored"
TWO = Homework("product", facts=[(7, 8), (6, 9)], questions=2)
SEVEN_EIGHTS = sum_fact("product", 8, 7)


def known_names(kept):
    return Register(kept, None).names


def to_practise(pupil):
    return [fact.asked for facts in pupil.to_practise.values() for fact in facts]


def test_a_fact_is_known_once_it_is_right_first_time_on_two_days():
    ann, levels = Pupil(store(), "Ann"), []
    assert ann.masteries == {}
    for day, right in [(0, 0), (0.01, 1), (0.02, 1), (1, 1), (2, 0), (3, 1), (9, 1)]:
        do(ann, TWO, day=day, wrong=[] if right else [(7, 8)])
        levels.append((ann.masteries[SEVEN_EIGHTS].level, len(to_practise(ann))))
    assert levels == [
        *[("missed", 1), ("right", 1), ("right", 0), ("known", 0)],
        *[("missed", 1), ("right", 1), ("known", 0)],
    ]


def test_one_childs_answers_change_nothing_for_another():
    shared = store()
    ann = do(Pupil(shared, "Ann"), TWO, wrong=[(7, 8)])
    bo = do(do(Pupil(shared, "Bo"), TWO), TWO, day=1)
    bo.forget(SEVEN_EIGHTS.rules)
    assert (to_practise(ann), to_practise(bo)) == (["7 × 8"], [])
    assert to_practise(Pupil(shared, "ANN")) == ["7 × 8"]


def test_forgotten_facts_are_listed_again_only_if_they_are_missed_again():
    ann = do(Pupil(store(), "Ann"), TWO, wrong=[(7, 8), (6, 9)])
    ann.forget(SEVEN_EIGHTS.rules)
    assert to_practise(ann) == []
    assert to_practise(do(ann, TWO, day=1, wrong=[(6, 9)])) == ["6 × 9"]


def test_version_1_missed_facts_stay_with_the_unnamed_player():
    shared = store()
    shared.put("missed", (STORED.parents[1] / "maths/stored/missed-1.json").read_text())
    unnamed = Pupil(shared, "")
    assert (to_practise(unnamed), to_practise(Pupil(shared, "Ann"))) == (
        ["7 × 8", "5/8 or 3/4", "7♥"],
        [],
    )
    assert to_practise(do(unnamed, TWO)) == ["5/8 or 3/4", "7♥"], "it had been right once before"


def test_a_name_can_be_corrected_joined_to_another_or_removed():
    shared = store()
    for name in ("Anm", "Ann", "Bo"):
        do(Pupil(shared, name), TWO, wrong=[(7, 8)] * (name == "Anm")).enrol()
    assert Register(shared, None).as_known("aNN") == "Ann"
    Pupil(shared, "Anm").become(ann := Pupil(shared, "Ann"))
    assert known_names(shared) == ["Ann", "Bo"]
    assert [sheet.pupil for sheet in ann.sheets()] == ["Ann", "Ann"]
    ann.become(Pupil(shared, "ANN"))
    assert (known_names(shared), len(ann.entries)) == (["ANN", "Bo"], 8)
    ann.remove()
    assert '"ann"' not in str(shared.under("")).lower()
    assert (known_names(shared), ann.entries, len(Pupil(shared, "Bo").entries)) == (["Bo"], [], 4)


def test_work_is_only_here_until_all_of_it_is_handed_in():
    ann = do(Pupil(store(), "Ann"), TWO)
    assert ann.to_hand_in == {TWO: True}
    ann.hand_in(TWO)
    assert ann.to_hand_in == {TWO: False}
    assert do(ann, TWO, day=1, practice=True).to_hand_in == {TWO: True}


def test_a_first_try_stands_when_two_tabs_answer_the_same_question():
    browser = Browser()
    one, other = (Pupil(browser.tab().store(), "Ann") for _ in range(2))
    browser.deliver()
    do(one, TWO, game="same", wrong=[(7, 8)])
    browser.deliver()
    do(other, TWO, game="same")
    browser.deliver()
    assert one.entries == other.entries
    assert [entry.answer.right for entry in one.entries].count(False) == 1


def test_version_1_opens_whole_and_damage_spoils_nothing_else():
    shared = store()
    for key, text in json.loads((STORED / "pupil-1.json").read_text()).items():
        shared.put(key, text)
    ann = Pupil(shared, "Ann")
    assert (known_names(shared), ann.to_hand_in, to_practise(ann)) == (
        ["Ann"],
        {TWO: False},
        ["7 × 8"],
    )
    assert ann.entries[2].answer[4:] == (
        "score",
        "What is 7 × 8?",
        "999",
        False,
        7.2,
        "56",
        True,
        "56",
    )
    ((key, page),) = shared.under("answers.").items()
    for old, new in [
        ('"seat": 0', '"seat": "0"'),
        ("warrules1", "x"),
        ('"version": 1', '"version": 2'),
    ]:
        with pytest.raises(ValueError, match=r"damaged|newer"):
            read_page(page.replace(old, new))
    shared.put(f"answers.{key}x", page[:50])
    assert len(ann.entries) == 4
