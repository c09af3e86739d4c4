"""A table that asks, from the first question to the practice afterwards."""

import csv
import io
from dataclasses import replace

import pytest

from tests.play.browsers import Browser
from tests.widgets.pages import Page
from warwidget import Game, Rules, War
from warwidget.play.maths.questions import WAR
from warwidget.widgets.kit.stage import Bridge
from warwidget.widgets.table.live_meter import LiveMeter

TIMES = Rules.preset("Times tables")
PILES = ["7H 8S 2C 3C", "6D 9C 4H 4S"]


def watched(page):
    """Every shot that the page is sent from now on."""
    shots, play = [], page.stage.play
    page.stage.play = lambda new, *rest: (shots.extend(new), play(new, *rest))
    return shots


def remembered(page):
    return [fact.asked for facts in page.state.pupils[0].to_practise.values() for fact in facts]


def answer_rightly(page):
    question = page.state.match.way.exchange.question
    page.reply(str(question.score) if question.kind == "score" else question.winner)


def play_rightly(page):
    while not page.game.result:
        (answer_rightly if page.pad else lambda page: page.press("Flip"))(page)


def test_a_finished_games_answers_outlast_a_reload_and_it_counts_once():
    first = Page(None, TIMES, ask="winner")
    play_rightly(first)
    first.settle()
    later = Page(first.browser, TIMES, ask="winner")
    assert "Times tables (finished), just now" in later.words
    later.press("Continue")
    assert later.table.answers == first.table.answers != []
    assert "Download answers" in later.buttons
    assert (later.record.played, len(later.saved), later.main) == (1, 1, ["Play again"])


def test_the_score_is_asked_and_then_the_winner_and_only_then_are_the_cards_taken():
    page = Page(None, TIMES, piles=PILES, ask="score")
    assert "Auto-play" not in page.buttons
    shots = watched(page)
    page.press("Flip")
    assert (shots[-1].text, page.pad["sum"]) == ("What is 7 × 8?", "7 × 8 =")
    assert "Flip" not in page.buttons
    page.say("flip")
    page.reply("lots")
    assert shots[-1].text == "That is not a number. What is 7 × 8?"
    assert page.table.answers == []
    page.reply(" 56 ")
    assert [shot.text for shot in shots[-2:]] == [
        "Right! 7 × 8 = 56.",
        "You have 7 × 8, Computer has 6 × 9. Who wins?",
    ]
    assert page.game.battles == 0
    page.reply(0)
    assert (page.game.counts, page.main) == ((6, 2), ["Flip"])
    assert [(a.question, a.answer, a.right) for a in page.table.answers] == [
        ("What is 7 × 8?", "56", True),
        ("Who wins: 7 × 8 or 6 × 9?", "You", True),
    ]


def test_a_wrong_answer_gets_one_more_try_and_then_the_working():
    page = Page(None, TIMES, piles=PILES, ask="score").press("Flip")
    shots = watched(page)
    page.reply("54")
    assert shots[-1].text == "Not quite. Have another try. What is 7 × 8?"
    page.press("Answers")
    assert "56" not in f"{page.words} {page.pad} {page.table.answers[0]._replace(seconds=0)}"
    page.reply("48")
    assert shots[-1].text == (
        "Let's see. 5 rows of 8 make 40, and 2 more rows add 16. So 7 × 8 = 56."
    )
    assert page.pad["picture"].count("<circle") + page.pad["picture"].count("<rect") == 56
    page.reply("56", None, 1, 1)
    assert page.pad["stage"] == "again", "the same choice twice is one try"
    page.reply(WAR, None)
    assert page.game.counts == (6, 2)
    assert [answer[6:8] + answer[9:] for answer in page.table.answers] == [
        ("54", False, "48", False, "56"),
        ("Computer", False, "War", False, "You"),
    ]


@pytest.mark.parametrize("settings", [{}, {"countdown": True, "meter": True}])
def test_a_win_a_loss_and_a_tie_look_and_sound_the_same_until_they_are_answered(settings):
    def seen(piles):
        browser = Browser()
        page = Page(browser, piles=piles, ask="winner", **settings | {"meter": False})
        shots = watched(page)
        page.press("Flip")
        page.table.meter = settings.get("meter", False)
        page.game.call_time()
        page.say("alive")
        page.say("hello")
        page.press("Share", "Answers")
        assert not page.part(LiveMeter).held
        later = Page(browser, piles=piles)
        offer = later.words[later.words.index("After") :][:50]
        bare = [
            replace(seat, laid=tuple(replace(spot, card=None) for spot in seat.laid))
            for shot in shots
            for seat in shot.sight.seats
        ]
        timing = [
            (shot.move, shot.hold, shot.sound, replace(shot.sight, seats=())) for shot in shots
        ]
        words = [shot.text.replace(piles[1][0], "?") for shot in shots if "wins" in shot.text]
        assert words[0] == "You have 8, Computer has ?. Who wins?".replace(piles[1][0], "?")
        return bare, timing, offer, list(page.buttons), page.part(Bridge).controls, len(words)

    assert seen(["8 2 2", "5 2 2"]) == seen(["8 2 2", "9 2 2"]) == seen(["8 2 2", "8 2 2"])


def test_a_war_is_called_once_it_is_spotted_and_its_own_flip_is_asked():
    page = Page(None, Rules(war_size=1), piles=["8 2 K 3", "8 3 4 3"], ask="winner").press("Flip")
    shots = watched(page)
    page.reply(WAR)
    assert (shots[-1].sight.callout, shots[-1].sound, page.main) == ("War!", "war", ["Flip"])
    page.press("Flip")
    assert shots[-1].text == "You have king, Computer has 4. Who wins?"
    page.say("point", seat=0)
    assert [(a.war, a.right) for a in page.table.answers] == [(0, True), (1, True)]


@pytest.mark.parametrize(
    "rules",
    [
        Rules.preset("Fractions"),
        Rules(score="signed-product", players=3, jokers=True, max_battles=12, war_joins="all"),
        Rules(score="suits", wins="wrap", max_battles=8),
        Rules(score=lambda a, b: a.value / b.value, deck="A 2 3 " * 3, wins="low", max_battles=9),
        Rules(score=lambda card: card.rank**0.5, wins=lambda a, b: a > b + 1, max_battles=6),
    ],
)
def test_answers_never_change_the_game_and_what_was_missed_can_be_practised(rules):
    page = Page(None, rules, seed=4, ask="score")
    while not page.game.result:
        if not page.pad:
            page.press("Flip")
        elif page.pad["kind"] == "winner":
            page.reply(
                next(c["value"] for c in page.pad["choices"] if c["name"] != page.pad["tried"])
            )
        else:
            page.reply("999" if page.pad["kind"] == "score" else None)
    alone = Game(rules, seed=4)
    alone.play()
    assert list(page.game.events) == list(alone.events)
    before = remembered(page)
    play_rightly(page.press("Practise these"))
    assert all(answer.right for answer in page.table.answers)
    assert remembered(page) != before


def test_a_score_that_cannot_be_typed_is_not_asked_and_nor_is_anything_in_speed_war():
    for rules in (Rules(), Rules(score="suits"), Rules(score=lambda card: card.rank**0.5)):
        assert (
            Page(None, rules, piles=["7", "8"], ask="score").press("Flip").pad["kind"] == "winner"
        )
    page = Page(None, Rules(mode="speed"), ask="score")
    assert "Speed War asks no questions" in page.words
    with pytest.raises(ValueError, match="ask must be 'winner', 'score' or None, not 'sum'"):
        War(ask="sum")


def test_two_children_answer_for_their_own_cards_and_take_turns_at_the_winner():
    page = Page(None, TIMES, piles=PILES, ask="score", people=["Ann", "Bo"]).press("Flip")
    assert (page.pad["who"], page.pad["sum"]) == ("Ann", "7 × 8 =")
    assert (page.reply("56").pad["who"], page.pad["sum"]) == ("Bo", "6 × 9 =")
    page.reply("56", "54", 0).press("Flip").reply("6", "16", 1)
    assert [a.player for a in page.table.answers] == ["Ann", "Bo", "Ann", "Ann", "Bo", "Bo"]
    assert "Ann: 2 of 2 sums and 1 of 1 winner; Bo: 1 of 2 sums and" in page.press("Answers").words


def test_missed_facts_are_shown_practised_and_remembered_until_right_twice():
    browser = Browser()
    page = Page(browser, TIMES, piles=PILES, ask="score").press("Flip").reply("54", "56", 0)
    page.press("Flip").reply("6", 1)
    assert "<li>7 × 8 = 56</li>" in page.words
    assert remembered(page) == ["7 × 8"]
    Page(browser, TIMES, piles=["8D 7C", "2 2"], ask="score", now=2000).press("Flip").reply("56")
    assert remembered(page) == ["8 × 7"]

    tomorrow = Page(browser, now=90_000).press("Answers", "Practise these", "Flip")
    assert tomorrow.pad["sum"] == "8 × 7 ="
    play_rightly(tomorrow)
    assert (tomorrow.game.battles, remembered(page)) == (2, [])
    assert tomorrow.press("Play again").game.counts == (26, 26)


def test_a_continued_game_keeps_its_answers_its_asking_and_its_tries():
    browser = Browser()
    first = Page(browser, TIMES, seed=1, ask="score").press("Flip")
    answer_rightly(first)
    answer_rightly(first)
    first.press("Flip").reply("999")
    page = Page(browser).press("Continue")
    assert (page.table.answers, page.pad) == (first.table.answers, first.pad)
    assert page.reply("998").pad["kind"] == "working"


def test_asking_can_be_turned_off_or_left_in_mid_question():
    page = Page(None, TIMES, piles=PILES, ask="score").press("Flip").reply("1")
    page.table.ask = "winner"
    assert page.pad["kind"] == "winner"
    page.table.ask = None
    assert page.press("Flip").game.counts == (6, 2)
    page.table.ask = "score"
    page.press("Flip").table.new_game()
    assert (page.pad, page.table.answers) == ({}, [])
    assert page.press("Undo").pad["sum"] == "2 × 3 ="


def test_maths_tiles_turn_asking_on_and_leaving_them_turns_it_off():
    browser = Browser()
    page = Page(browser)
    assert "Answers" not in page.buttons
    page.pick("Times tables")
    assert (page.table.ask, Page(browser).table.ask) == ("score", "score")
    assert Page(browser, Rules(war_size=1)).table.ask is None
    page.pick("Once through")
    assert page.table.ask is None
    page.pick("Fractions")
    assert page.press("Flip").pad["signs"] == "/."
    page.choose("Ask the player", "")
    assert (page.table.ask, page.pad, Page(browser).table.ask) == (None, {}, None)


def test_one_text_gives_a_class_the_same_rules_deal_and_asking():
    teacher = Page(None, TIMES, seed=7, ask="score").press("Share")
    text, pupil = teacher.drawer("share").game.text, Page(None)
    pupil.paste(f"Today's game:\n{text}\nHave fun")
    assert (pupil.table.rules, pupil.game.piles) == (TIMES, teacher.game.piles)
    assert pupil.press("Flip").pad == teacher.press("Flip").pad != {}
    assert Game.load(text).seed == 7


def test_the_download_has_every_game_with_its_practice_even_after_a_reload():
    browser = Browser()
    page = Page(browser, TIMES, piles=PILES, ask="score").press("Flip").reply("54", "56", 0)
    play_rightly(page)
    play_rightly(page.press("Practise these"))
    page.press("Download answers")
    later = Page(browser, TIMES, piles=PILES, ask="score", now=2000).press("Flip").reply("5")
    later.press("Answers", "Download answers")
    first, both = (list(csv.DictReader(io.StringIO(p.files[0][1:]))) for p in (page, later))
    assert sorted(row["Practice"] for row in first) == ["no"] * 4 + ["yes"] * 4
    assert [row["Answer"] for row in first if row["Practice"] == "no"][0::2] == ["54", "6"]
    assert both[:8] == first
    assert (both[8]["Game"], both[8]["Answer"], both[8]["Right answer"]) == ("3", "5", "")


def test_sums_and_winners_are_counted_apart_and_the_ending_says_what_was_skipped():
    page = Page(None, TIMES, piles=PILES, ask="score")
    shots = watched(page)
    page.press("Flip").reply("1", "56", 0).press("Flip").reply("1", "6", 1)
    assert shots[-1].text == (
        "0 of 2 sums and 2 of 2 winners right first time. The cards are level, 4 to 4."
    )
    page.press("Play again", "Flip").reply("56", 0).press("Skip to end")
    assert "1 of 1 winner right first time. 1 of the 2 flips was skipped." in shots[-1].text
    ending = shots[-1].sight.ending
    assert (ending.title, ending.festive) == ("1 of 1 sum, 1 skipped", False)


def test_the_fractions_pad_says_what_it_wants_and_does_not_mark_the_sum_wrong():
    page = Page(None, Rules.preset("Fractions"), piles=["3 7", "2 5"], ask="score").press("Flip")
    assert (page.pad["sum"], page.pad["wanted"]) == ("3 and 7", "as a fraction")
    assert page.reply("10").pad["trouble"].startswith("Make a fraction")
    assert [answer.right for answer in page.reply("3/7").table.answers] == [True]


@pytest.mark.parametrize(("typed", "right"), [("41.976", 1), ("41,976", 1), ("4,197", 0)])
def test_a_thousands_mark_is_right_if_one_reading_of_it_is(typed, right):
    page = Page(None, Rules(score=lambda card: card.rank * 5247), piles=["8", "2"], ask="score")
    assert [answer.right for answer in page.press("Flip").reply(typed).table.answers] == [right]


def test_a_reload_does_not_skip_the_working():
    browser = Browser()
    first = Page(browser, TIMES, seed=1, ask="score").press("Flip").reply("999", "998")
    later = Page(browser).press("Continue")
    assert later.pad == first.pad and later.pad["kind"] == "working"
    assert later.reply(None).pad["kind"] == "winner"


def test_a_class_is_given_the_game_from_its_start_under_the_options_as_they_are_now():
    teacher = Page(None, TIMES, seed=7, ask="score").press("Flip", "Share")
    answer_rightly(teacher)
    teacher.table.rules = forty = replace(TIMES, deck=40)
    for _ in range(2):
        shared = Game.load(teacher.drawer("share").game.text)
        assert (shared.moves, shared.piles) == (0, Game(forty, seed=7).piles)
        teacher.state.match.skip()
        teacher.settle()
    teacher.table.ask = None
    assert "The game is over" in teacher.words


def test_small_decks_that_make_sums_harder_are_not_offered_for_them():
    page = Page(None, TIMES, ask="score").press("Options", "More rules")
    assert [size for _, size in page.control("Deck").options] == [52, 40, 80, 104]
    page.table.rules = replace(TIMES, deck=32)
    assert "aces and 7 to 13" in page.words and page.control("Deck").value == 32
    page.table.rules = Rules()
    assert len(page.control("Deck").options) == 6
