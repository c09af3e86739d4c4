"""A table never loses track of which game and which rules are meant."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.play.browsers import Browser
from tests.play.tables import in_a_cell, on_the_site
from warwidget import Game, Rules
from warwidget.play import prompts
from warwidget.play.kinds import Kind, name_of
from warwidget.play.library import MOST_GAMES
from warwidget.play.record import REMEMBERED_GAMES, Finished, Record, read_record, replaced
from warwidget.play.saved_options import read_options
from warwidget.play.settings import Settings

STORED = Path(__file__).parent / "stored"
TIMES = Kind(Rules.preset("Times tables"), "score")
PICK = Rules.preset("Pick your card")


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return browser.tab()


def link_to(battles, rules=None):
    game = Game(rules, 5)
    game.skip(battles)
    return game.save()


def played(browser):
    return read_record(browser.texts.get("record")).played


def kept(visit):
    return sorted(game.battles for game in visit.table.keeper.library.games.values())


# Which rules.


def test_an_edit_to_a_continued_game_changes_that_option_alone(tab):
    rules = Rules(wins="low", minutes=5)
    key = in_a_cell(tab).do("edit", rules=rules).play(2).table.sitting.key
    you = in_a_cell(tab).do("pick", "Speed War").do("resume", key)
    assert you.table.rules == rules
    you.do("edit", rules=replace(you.table.rules, war_size=1)).play(1)
    assert you.game.rules == replace(rules, war_size=1)


@pytest.mark.parametrize("kind", [Kind(Rules.preset("Peace")), TIMES])
def test_play_again_after_back_to_your_game_is_more_of_the_same(browser, kind):
    on_the_site(browser.tab(), "a", kind).play(2)
    you = on_the_site(browser.tab(), "b")
    assert you.game.battles == 2
    you.finish().press("play-again")
    assert (you.game.rules, you.table.settings.ask, you.game.battles) == (*kind, 0)


def test_play_expert_after_a_shared_game_is_that_game_and_is_remembered(tab):
    you = in_a_cell(tab).do("open", Game(PICK, piles=["A K", "2 3"]).save()).play(2)
    you.settle().accept("harder")
    for table in (you.table, in_a_cell(tab).table):
        assert (table.match.game.rules, table.settings.skill) == (PICK, "expert")


@pytest.mark.parametrize("choice", [("pick", "Peace"), ("open", Rules(jokers=True).save())])
def test_the_rules_last_edited_stay_one_press_away(tab, choice):
    own = replace(TIMES.rules, deck=40)
    you = in_a_cell(tab).do("pick", "Times tables").do("edit", rules=own).do(*choice)
    tomorrow = in_a_cell(tab)
    assert tomorrow.table.rules == you.table.rules != own
    assert tomorrow.tiles[0]["own"] == name_of(own)
    assert tomorrow.do("pick", "own").table.kind == (own, "score")


def test_undo_after_a_new_game_and_an_edit_restores_the_shown_and_the_saved_options(tab):
    you = in_a_cell(tab).play(2).press("new-game").do("edit", rules=Rules(war_size=1), skill="easy")
    you.accept("undo")
    saved = read_options(tab.browser.texts["options"])
    assert (you.table.rules, you.table.settings) == (saved.rules, saved.settings)
    assert (saved.rules, saved.settings, you.game.battles) == (Rules(), Settings(), 2)


def test_a_tile_on_rules_from_code_keeps_the_seed_and_can_be_undone(tab):
    you = in_a_cell(tab, Rules(war_size=2), 7).do("pick", "Peace").do("pick", "Speed War")
    assert (you.game.seed, you.offers) == (7, {"undo": "Your last rules are put away."})
    assert you.accept("undo").game.rules == Rules(war_size=2)


def test_a_change_that_waits_for_the_next_deal_outlasts_a_reload(tab):
    on_the_site(tab, "a", Kind(Rules())).play(1).do("edit", rules=Rules(jokers=True))
    you = on_the_site(tab, "a", Kind(Rules(jokers=True)))
    assert (you.game.battles, "needs a new deal" in prompts.rules_note(you.table)) == (1, True)
    assert you.press("new-game").game.rules == Rules(jokers=True)


# Which game.


def test_a_link_opens_what_it_holds_and_a_reload_or_back_what_was_on_the_page(tab):
    first = on_the_site(tab, "a", link_to(2)).play(1)
    later = on_the_site(tab, "b", link_to(8))
    assert (later.game.battles, later.offers) == (8, {})
    assert on_the_site(tab, "a", link_to(2)).game.save() == first.game.save()
    fresh = first.press("new-game").game.save()
    assert on_the_site(tab, "a", Kind(Rules())).game.save() == fresh
    again = on_the_site(tab, "c", link_to(2))
    assert again.game.save() == link_to(2)
    assert again.offers["continue"].startswith("You have gone further with this link.")
    assert again.accept("continue").game.battles == 3


def test_a_tile_is_offered_only_a_game_of_its_own_name(tab):
    on_the_site(tab, "a", Kind(Rules())).do("pick", "Drunkard").play(2)
    you = on_the_site(tab, "b", Kind(Rules()))
    assert (you.game.rules, you.offers, you.tiles[1]) == (Rules(), {}, "Classic")
    assert (
        on_the_site(tab, "c", Kind(Rules.preset("Drunkard"))).offers["continue"][:9] == "Drunkard,"
    )


def test_a_game_against_a_strategy_is_offered_only_where_that_strategy_plays(tab):
    def cautious(view):
        return view.hand[0]

    in_a_cell(tab, PICK, strategy=cautious).play(1)
    plain = in_a_cell(tab)
    assert plain.offers == in_a_cell(tab, PICK).offers == {}
    assert "cautious" in in_a_cell(tab, PICK, strategy=cautious).offers["continue"]
    assert "lacks that strategy" in prompts.saved_games(plain.table)[0].words


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(), "Classic"),
        (replace(TIMES.rules, deck=40), "Times tables, 40 cards"),
        (Rules(mode="speed", players=3), "Speed War, 3 players"),
        (
            Rules(players=3, jokers=True, minutes=2, max_battles=9),
            "Classic, 3 players, 3 more rules",
        ),
    ],
)
def test_a_game_has_one_name(tab, rules, name):
    you = in_a_cell(tab).do("edit", rules=rules).move()
    you.game.step()
    you.do("set")
    assert you.tiles[1] == name and in_a_cell(tab).offers["continue"].startswith(f"{name}, just")


# What is kept.


def test_the_games_with_least_play_make_room_and_the_table_says_so(tab):
    you = in_a_cell(tab)
    for _ in range(MOST_GAMES):
        you.play(1).press("new-game")
    you.play(30).press("new-game")
    assert you.offers["undo"] == "Your last game is kept."
    for _ in range(3):
        you.play(6).press("new-game")
    assert kept(you) == [1] * (MOST_GAMES - 4) + [6, 6, 6, 30]
    assert "a saved game was deleted: Classic, 1 battle" in you.play(1).table.trouble


def test_a_full_storage_is_never_said_to_have_kept_a_game(tab):
    you, tab.browser.full = in_a_cell(tab), True
    you.play(2).press("new-game")
    assert "kept" not in you.offers["undo"] and "storage is full" in you.table.trouble
    assert you.accept("undo").game.battles == 2


def test_two_tabs_that_play_one_game_on_keep_a_copy_each(browser):
    first = in_a_cell(browser.tab()).play(2)
    second = in_a_cell(browser.tab()).accept("continue").play(4)
    assert kept(first.press("new-game").accept("undo")) == [6]
    assert kept(first.play(1)) == kept(second) == [3, 6]


# What counts.


def test_a_finished_maths_game_counts_once_whatever_becomes_of_the_record(browser):
    on_the_site(browser.tab(), "a", TIMES).play(1).finish()
    assert played(browser) == 1
    del browser.texts["record"]
    you = in_a_cell(browser.tab()).accept("continue").settle()
    assert (you.status.over, played(browser)) == (True, 0)
    assert prompts.record_note(you.table) == "It counts in your record."


def test_a_copy_of_a_game_does_not_count_after_a_hundred_others(browser):
    first = in_a_cell(browser.tab()).play(2)
    second = in_a_cell(browser.tab()).accept("continue").play(1)
    key = first.play(2).table.sitting.key
    first.tab.reload()
    second.finish()
    others = Record(games=tuple(map(str, range(REMEMBERED_GAMES))))
    browser.texts["record"] = replaced(None, others)
    in_a_cell(browser.tab()).do("resume", key).finish()
    assert played(browser) == 0


def test_reset_does_not_let_a_game_count_again():
    game = Finished("a", "classic", "wins", 0, None)
    reset = read_record(replaced(replaced(None, Record().with_game(game)), Record()))
    assert reset.with_game(game).played == 0


@pytest.mark.parametrize(("left", "counts"), [(True, 0), (False, 1)])
def test_a_finished_game_of_version_1_counts_only_if_its_ending_was_never_seen(left, counts):
    stored, game = json.loads((STORED / "table-1.json").read_text()), Game(seed=1)
    game.play()
    stored["table"] |= {"text": game.save(), "title": "I de-clare war (finished)", "left": left}
    browser = Browser({"game.a": json.dumps(stored)})
    you = in_a_cell(browser.tab())
    assert prompts.saved_games(you.table)[0].words.startswith("Classic (finished), ")
    you.do("resume", "a").settle()
    assert (you.status.over, played(browser)) == (True, counts)


def test_on_the_site_a_tile_offers_ones_own_rules_back(tab):
    own = Rules(streak=3)
    you = on_the_site(tab, "page").do("edit", rules=own).do("pick", "Speed War").do("pick", "Peace")
    assert you.do("undo").table.rules == own


# Who is playing.


def test_two_people_cannot_be_given_one_name_and_any_that_have_one_are_told_apart(tab):
    you = in_a_cell(tab)
    with pytest.raises(ValueError, match="The name ann is taken"):
        you.do("edit", people=["Ann", "ann "])
    you.do("set", rules=Rules(players=4), people=["Ann", "Ann", "Computer"])
    assert you.status.names == ("Ann", "Ann 2", "Computer", "Computer 2")


def test_a_command_gives_one_signal(tab):
    you, signals = in_a_cell(tab).play(2), []
    you.table.watch(lambda: signals.append(you.game.rules))
    you.table.pick("Speed War")
    assert signals == [Rules(mode="speed")]


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(players=4, war_size=1), "Classic, 4 players, wars are 1 down"),
        (replace(Rules.preset("Free-for-all"), players=3), "Free-for-all, 3 players"),
    ],
)
def test_the_number_of_players_does_not_make_it_another_game(rules, name):
    assert name_of(rules) == name
