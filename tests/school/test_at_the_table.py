"""Homework and pupils at a table that has no page."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.play.browsers import Browser
from tests.play.tables import in_a_cell, on_the_site
from tests.school.children import do
from warwidget import Homework, Rules
from warwidget.play import library, prompts, review
from warwidget.play.kinds import Kind
from warwidget.play.maths.sums import pair_in
from warwidget.play.saved_game import read_game
from warwidget.play.school import register
from warwidget.play.school.codes import read_code
from warwidget.play.ways.answer import exchange_in

WEEK_3 = Homework("product", [6, 7, 8], 12, 4, "Week 3")
TIMES = Kind(Rules.preset("Times tables"), "score")


def at_homework(browser, *names, homework=WEEK_3):
    you = on_the_site(browser.tab(), "page", homework.save())
    return you.do("play_as", *names) if names else you


def miss(you):
    """Get the next sum wrong, and then right. Returns its numbers."""
    while not ((now := exchange_in(you.table.match.way)) and now.stage == "asked"):
        you.move()
    if now.question.kind != "score":
        return miss(you.move())
    for text in ("999", str(now.question.score)):
        you.table.match.reply(you, text)
        you.settle()
    return tuple(sorted(card.value for card in now.question.hands[0]))


def to_practise(you, seat=0):
    groups = review.to_practise(you.table, you.table.pupils[seat])
    return [pair_in(fact) for _, facts in groups for fact in facts]


def handed_in(you, seat=0):
    return read_code(review.code_for(you.table.pupils[seat], WEEK_3))


def test_homework_asks_who_is_playing_even_if_a_name_is_saved_and_changes_no_option():
    browser = Browser()
    in_a_cell(browser.tab()).do("edit", people=["Ann"])
    options, you = browser.texts["options"], at_homework(browser)
    assert you.table.wants_pupil
    assert not you.do("play_as", "Bo").play(1).table.wants_pupil
    assert (browser.texts["options"], you.table.keeper.register.names) == (options, ["Bo"])


def test_the_link_starts_at_the_beginning_and_offers_only_that_childs_game():
    browser = Browser()
    ann = at_homework(browser, "Ann").play(2)
    again = at_homework(browser, "ann ")
    assert (again.game.moves, again.table.settings.people[0]) == (0, "Ann")
    assert again.offers["continue"].startswith("Week 3, just now. After 2 battles: Ann")
    again.do("play_as", "Bo")
    assert (again.offers, prompts.saved_games(again.table)) == ({}, ())
    again.do("play_as", "Ann").accept("continue")
    assert again.table.match.progress.answers == ann.table.match.progress.answers != ()


def test_back_to_your_game_finds_the_homework_with_no_link():
    browser = Browser()
    at_homework(browser, "Ann").play(1)
    back = on_the_site(browser.tab(), "another day")
    assert (back.table.sitting.homework, back.table.wants_pupil) == (WEEK_3, True)
    assert "continue" in back.do("play_as", "Ann").offers


def test_a_reload_returns_to_the_same_child_and_question():
    you = at_homework(Browser(), "Ann")
    miss(you)
    you.tab.reload()
    back = on_the_site(you.tab, "page", WEEK_3.save())
    assert not back.table.wants_pupil
    assert back.table.match.progress.answers == you.table.match.progress.answers


def test_practice_and_play_again_stay_with_the_homework_and_one_code_holds_it_all():
    browser = Browser()
    you = at_homework(browser, "Ann")
    missed = miss(you)
    you.play(4).do("practise", review.missed_now(you.table)).play(9)
    first = you.press("play-again").game
    you.play(4)
    assert you.press("play-again").game.piles != first.piles
    sheets = handed_in(at_homework(browser, "Ann"))
    assert [(len(sheet.sums), sheet.practice) for sheet in sheets] == [(4, 0), (2, 1), (4, 0)]
    assert all(missed in [pair_in(fact) for fact, _ in sheet.sums] for sheet in sheets)


def test_two_at_one_screen_each_have_their_own_facts_practice_and_code():
    you = at_homework(Browser(), "Ann", "Bo")
    anns = miss(you)
    you.play(4)
    assert (review.missed_now(you.table)[1], to_practise(you, 1)) == ([], [])
    you.do("practise", review.missed_now(you.table)).play(9)
    ann, bo = (handed_in(you, seat)[1] for seat in (0, 1))
    assert [pair_in(fact) for fact, _ in ann.sums] == [anns] * 2
    assert bo.pupil == "Bo" and anns not in [pair_in(fact) for fact, _ in bo.sums]


def test_any_maths_game_asks_who_is_playing_once_there_are_two_names():
    browser = Browser()
    ann = on_the_site(browser.tab(), "one", TIMES).do("play_as", "Ann")
    missed = miss(ann)
    assert not on_the_site(browser.tab(), "two", TIMES).table.wants_pupil
    ann.do("play_as", "Bo")
    assert (ann.game.moves, ann.offers, to_practise(ann)) == (0, {}, [])
    later = on_the_site(browser.tab(), "three")
    assert later.table.wants_pupil and later.game.moves == 0
    assert to_practise(later.do("play_as", "Ann")) == [missed]
    assert "continue" in later.offers


def test_play_again_after_practice_is_the_game_that_was_practised():
    you = on_the_site(Browser().tab(), "page", TIMES)
    miss(you)
    you.finish().do("practise", review.missed_now(you.table))
    assert (you.tiles[1], prompts.rules_note(you.table)) == ("Times tables", "")
    assert you.play(9).press("play-again").game.rules == TIMES.rules


def test_a_corrected_name_takes_its_games_along_and_a_removed_one_leaves_nothing():
    browser = Browser()
    you = at_homework(browser, "Anm").play(1)
    you.do("rename_pupil", "Anm", "Ann").play(1)
    assert [sheet.pupil for sheet in handed_in(you)] == ["Ann"]
    assert "continue" in at_homework(browser, "Ann").offers
    assert you.do("remove_pupil", "Ann").table.wants_pupil
    assert browser.texts == {}


def test_a_version_1_game_gives_its_answers_to_the_unnamed_player_when_it_is_continued():
    old = in_a_cell(Browser().tab(), TIMES.rules, 1).do("set", ask="score")
    missed = miss(old)
    answers = old.play(2).table.match.progress.answers
    data = json.loads((Path(__file__).parents[1] / "play/stored/table-1.json").read_text())
    data["table"] |= {"text": old.game.save(), "seating": dict(old.table.sitting.seating)}
    data["table"]["progress"]["answers"] = answers
    browser = Browser({"game.old": json.dumps(data)})
    you = in_a_cell(browser.tab())
    before = review.answers_file(you.table).text
    assert before.count("\n") == len(answers) + 1
    assert review.answers_file(you.do("resume", "old").table).text == before
    you.play(1)
    assert not read_game(browser.texts["game.old"]).owes_answers
    later = in_a_cell(browser.tab()).do("resume", "old")
    assert later.table.match.progress.answers[: len(answers)] == answers
    assert missed in to_practise(later)


def test_the_last_of_400_answers_write_no_more_than_the_first():
    you = in_a_cell(Browser().tab(), Rules(score="product", deck=104, max_battles=None), 3)
    written, write = [], you.tab.write
    you.tab.write = lambda *sent: (written.append(len(sent[-1] or "")), write(*sent))
    you.do("set", ask="score")
    totals = []
    for count in (40, 360, 400):
        while len(you.table.match.progress.answers) < count:
            you.move()
        totals.append(sum(written))
    assert totals[2] - totals[1] < 1.3 * totals[0]


def test_answers_outlast_their_game_and_homework_that_is_owed_is_never_dropped(monkeypatch):
    monkeypatch.setattr(library, "MOST_GAMES", 1)
    browser = Browser()
    you = at_homework(browser, "Ann").play(4).press("play-again").play(4)
    assert (len(you.table.keeper.library.games), len(handed_in(you))) == (1, 2)
    bo = do(you.table.keeper.register.pupil("Bo"), WEEK_3, day=-9)
    bo.enrol()
    bo.hand_in(WEEK_3)
    kept = sum(map(len, you.table.store.under("answers.").values()))
    monkeypatch.setattr(register, "MOST_KEPT", kept + 1)
    assert "will make room" in you.press("play-again").table.trouble and bo.entries
    monkeypatch.setattr(register, "MOST_KEPT", 1)
    assert "were deleted" in you.press("new-game").table.trouble
    assert (bo.entries, len(handed_in(you))) == ([], 2)


def test_homework_that_is_pasted_can_be_left_and_a_hand_in_code_is_no_game():
    you = in_a_cell(Browser().tab()).do("open", f"Tonight: {WEEK_3.save()}").do("play_as", "Ann")
    code = review.code_for(you.play(1).table.pupils[0], WEEK_3)
    with pytest.raises(ValueError, match="for the teacher"):
        you.do("open", code)
    assert you.do("leave_homework").table.kind == Kind(Rules())
    assert you.accept("undo").table.sitting.homework == WEEK_3
    you.do("set", rules=replace(WEEK_3.rules, score="sum"))
    assert you.table.sitting.homework is None


@pytest.mark.parametrize("seed", range(3))
def test_whatever_children_do_on_a_shared_tablet_each_has_just_their_own_answers(seed):
    chance, browser = Random(seed), Browser()
    you, given = at_homework(browser, "Ann"), {"Ann": set(), "Bo": set()}

    def reload():
        you.tab.reload()
        link = WEEK_3.save() if you.table.sitting.homework else you.table.kind
        return on_the_site(you.tab, you.table.place.page, link)

    def play():
        for _ in range(chance.choice([2, 9, 30])):
            if not you.game.result:
                you.move()
        return you

    def take(offer):
        return you.accept(offer) if offer in you.offers else you

    steps = [
        *[play] * 4,
        reload,
        lambda: at_homework(browser),
        lambda: on_the_site(browser.tab(), "page", TIMES),
        lambda: you.do("play_as", chance.choice(["Ann", "bo"])),
        lambda: you.press("new-game", "play-again"),
        lambda: you.finish(),
        lambda: take("continue"),
        lambda: take("undo"),
    ]
    you.table.keeper.register.pupil("Bo").enrol()
    for _ in range(60):
        you = chance.choice(steps)()
        if you.table.wants_pupil:
            you.do("play_as", chance.choice(["Ann", "Bo"]))
        table, name = you.table, you.table.settings.people[0]
        assert {answer.player for answer in table.match.progress.answers} <= {name}
        given[name] |= {(table.sitting.id, answer) for answer in table.match.progress.answers}
        for name, answers in given.items():
            entries = table.keeper.register.pupil(name).entries
            assert {(entry.occasion.game, entry.answer) for entry in entries} == answers
        if table.sitting.homework:
            assert all(card.value in (6, 7, 8) for card in you.game.deal.stacks[0][::2])
