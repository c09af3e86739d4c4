"""A table that asks who wins, under house rules."""

from tests.widgets.pages import Page
from warwidget import Rules
from warwidget.play.maths.questions import WAR


def test_the_question_states_the_rules_and_the_answer_follows_them():
    rules = Rules(upsets="2 beats A", tie_gap=1, ties="discard")
    page = Page(None, rules, piles=["2 9 5", "A 8 K"], ask="winner")
    page.press("Flip")
    assert page.pad["words"].endswith("A 2 beats an ace. Cards 1 apart tie. Who wins?")
    page.reply(0)
    page.press("Flip")
    assert [choice["name"] for choice in page.pad["choices"]] == ["Computer", "Tie", "You"]
    page.reply(WAR)
    assert [answer.right for answer in page.table.answers] == [True, True]
    assert (page.game.battles, page.game.counts) == (2, (3, 1))


def test_a_missed_upset_is_practised_under_its_rule():
    page = Page(None, Rules(upsets="2 beats A"), piles=["2", "A"], ask="winner")
    page.press("Flip")
    for answer in (1, 0):
        page.reply(answer)
    page.press("Practise these")
    page.press("Flip")
    flip = page.game.position.flip
    assert [card.rank for card in flip.shown(*flip.leaders)] == [2]


def test_place_value_is_asked_from_its_digits_and_never_as_a_false_sum():
    page = Page(None, Rules.preset("Place value"), piles=["A 2 6", "10 4 3"], ask="score")
    page.press("Flip")
    assert page.pad["words"] == "What is the largest number that 1, 2 and 6 make?"
    page.reply("621")
    faces = [(choice["sum"], choice.get("known")) for choice in page.pad["choices"]]
    assert faces == [("0, 4, 3", ""), ("", None), ("1, 2, 6", "make 621")]
