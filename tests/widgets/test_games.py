"""A game is never lost: not to a reload, another table, New game, or a change of rules."""

import json
import textwrap
from pathlib import Path

import pytest

from tests.play.browsers import Browser
from tests.play.stagehands import Clock
from tests.widgets.pages import Page
from warwidget import Game, Rules, War
from warwidget.play.library import REGRET
from warwidget.widgets.kit.tiles import Tiles
from warwidget.widgets.table import widget

STORED = Path(__file__).parents[1] / "play" / "stored"
SPEED = Rules(mode="speed")


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(widget, "kernel_loop", lambda: clock)
    return clock


@pytest.fixture
def visit(clock):
    """Opens tables in one browser."""
    browser, pages = Browser(), []

    def visit(*arguments, **options):
        pages.append(Page(browser, *arguments, **options))
        return pages[-1]

    yield visit
    for page in pages:
        page.table.close()


def test_a_game_is_continued_with_its_seats_and_counts_once_wherever_it_is_finished(visit):
    first = visit(people=["Zoë"], skill="easy").play(3)
    copies = dict(first.saved)
    later = visit(now=1000 + 2 * 86_400)
    assert later.main == ["Continue"]
    assert "2 days ago. After 3 battles: Zoë" in later.words
    later.press("Continue")
    assert later.game.events == first.game.events
    assert (later.table.people[0], later.table.skill, later.main) == ("Zoë", "easy", ["Flip"])
    assert later.saved == copies
    later.press("Skip to end")
    assert (later.record.played, later.saved, later.main) == (1, {}, ["Play again"])
    assert "Continue" not in visit().buttons
    later.browser.texts.update(copies)
    assert visit().press("Continue", "Skip to end").record.played == 1


def test_a_game_continued_at_a_plain_table_is_still_offered_where_it_began(visit):
    visit(seed=3).play(2)
    visit().press("Continue").play(1)
    assert visit(seed=3).press("Continue").game.battles == 3


def test_the_timer_is_continued_from_where_it_stood(visit, clock):
    first = visit(Rules(minutes=1)).play(1)
    for _ in range(20):
        clock.advance(1)
        first.say("alive")
    first.table.close()
    clock.advance(5000)
    assert visit().press("Continue").table.screen.status.seconds_left == 40


def test_a_game_that_ended_unseen_is_recorded_when_it_is_continued(visit):
    first = visit()
    first.buttons["Skip to end"].click()
    assert first.record.played == 0
    assert visit().press("Continue").record.played == 1


def test_continue_takes_the_game_as_another_table_has_since_left_it(visit):
    first = visit().play(2)
    second = visit()
    first.play(2)
    assert second.press("Continue").game.battles == 4
    third = visit()
    second.press("Skip to end")
    assert "Continue" not in third.buttons


def test_tables_keep_their_games_apart_and_a_new_game_spares_the_one_on_offer(visit):
    games = [visit(now=now).play(battles).game for now, battles in [(1, 2), (2, 6), (3, 1)]]
    page = visit().press("Open")
    assert [game.text for game in page.state.keeper.library.games.values()] == [
        game.save() for game in reversed(games)
    ]
    page.press("Delete", "Keep it")
    assert len(page.saved) == 3
    page.press("Delete", "Delete it")
    assert len(page.saved) == 2


def test_a_table_with_arguments_is_offered_only_a_game_from_the_same_ones(visit):
    visit(seed=7).play(1)
    assert [("Continue" in visit(**given).buttons) for given in ({"seed": 7}, {"seed": 8}, {})] == [
        True,
        False,
        True,
    ]
    assert visit(seed=7).press("Continue", "Skip to end").record.played == 0


@pytest.mark.parametrize(("version", "war_size"), [(1, 3), (2, 1)])
def test_a_saved_game_of_each_version_opens_whole(visit, version, war_size):
    visit().browser.texts["game.key"] = (STORED / f"table-{version}.json").read_text("utf-8")
    page = visit().press("Continue")
    assert page.table.rules.war_size == war_size
    assert (page.game.rules, page.game.battles) == (Rules(mode="speed", players=3, minutes=5), 12)
    assert (page.table.people, page.table.skill) == (("Zoë", *[None] * 5), "expert")
    assert page.table.screen.status.seconds_left == 300 - 41.5
    page.press("Skip to end", "Skip to end")
    assert page.state.match.progress.best_reaction_ms == 287


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 1', '"version": 3', "from a newer warwidget"),
        ('"battles": 12', '"battles": "12"', "damaged: battles must be"),
        ("41.5", "NaN", "damaged: seconds_used must be"),
        ('"expert"', '"<b>"', "not &#x27;&lt;b&gt;"),
    ],
)
def test_a_saved_game_that_cannot_be_read_is_named_and_kept(visit, old, new, words):
    text = (STORED / "table-1.json").read_text("utf-8").replace(old, new)
    visit().browser.texts["game.key"] = text
    page = visit().play(1).press("Open")
    assert (words in page.words, page.saved["game.key"]) == (True, text)


def test_a_saved_game_with_a_damaged_text_is_named_and_kept(visit):
    data = json.loads((STORED / "table-1.json").read_text("utf-8"))
    data["table"]["text"] = data["table"]["text"][:-20]
    visit().browser.texts["game.key"] = json.dumps(data)
    page = visit().press("Continue")
    assert ("cannot be continued" in page.words, list(page.saved)) == (True, ["game.key"])


def test_a_game_from_code_is_played_on_as_a_copy_and_does_not_count(visit):
    game = Game(Rules(war_size=1), piles=["8 2 K 5", "8 3 4 6"])
    game.step()
    page = visit(game=game)
    assert (page.game.events, page.table.rules, page.saved) == (game.events, game.rules, {})
    page.press("Flip")
    assert (page.game.counts, game.counts) == ((7, 1), (3, 3))
    assert page.press("Skip to end").record.played == 0
    with pytest.raises(TypeError, match="not both"):
        War(seed=1, game=game)
    with pytest.raises(TypeError, match=r"Game\.load"):
        War(game=game.save())


def test_a_shared_game_goes_on_and_does_not_count_and_the_game_here_is_kept(visit):
    sender = visit(Rules(war_size=1)).press("Share").play(2)
    text = sender.drawer("share").game.text
    page = visit().play(1)
    own = page.game
    page.paste("Try this!\n" + textwrap.indent(textwrap.fill(text, 30), "> "))
    assert (page.game.events, page.table.rules) == (sender.game.events, Rules(war_size=1))
    page.press("Undo")
    assert page.game is own
    page.paste(text[:-9])
    assert page.game is own and 'role="alert"' in page.words
    page.paste(text)
    assert page.press("Skip to end").record.played == 0
    assert "does not count in your record" in page.words


def test_shared_rules_become_the_options_functions_and_all(visit):
    rules = Rules(score=lambda card: card.rank % 5, war_size=1)
    text = visit(rules).press("Share").drawer("share").rules.text
    page = visit()
    page.paste(text)
    assert page.game.rules == page.table.rules == visit().game.rules == rules


def test_new_game_can_be_undone_even_after_a_double_click_and_a_flip(visit):
    page = visit().play(8)
    game = page.game
    page.press("New game", "New game", "Undo")
    assert page.game is game and "Undo" not in page.buttons
    page.press("New game", "Flip", "Undo")
    assert page.game is game
    assert page.press("Skip to end").record.played == 1


def test_a_game_that_was_left_is_offered_after_a_reload_but_not_for_ever(visit):
    page = visit().play(1).press("New game")
    assert "Continue" in visit().buttons
    assert "Continue" not in visit(now=1001 + REGRET).buttons
    assert "Undo" not in page.play(5).buttons


def test_a_tile_starts_its_game_at_once_and_undo_puts_the_options_back(visit):
    page = visit().play(2)
    game = page.game
    page.pick("Speed War")
    assert (page.game.rules, page.game.battles, page.part(Tiles).chosen) == (SPEED, 0, "Speed War")
    page.press("Undo")
    assert (page.game, game.rules, page.table.rules) == (game, Rules(), Rules())
    assert page.options.rules == Rules()


def test_a_new_game_under_other_rules_can_be_undone(visit):
    page = visit(Rules(war_size=1)).play(2)
    events = list(page.game.events)
    page.table.new_game(rules=Rules(jokers=True))
    assert page.game.rules == page.table.rules == Rules(jokers=True)
    page.press("Undo")
    assert (list(page.game.events), page.table.rules) == (events, Rules(war_size=1))


def test_new_game_keeps_typed_piles_and_a_whole_deck_can_be_undone(visit):
    page = visit(piles=["K 2", "3 4"]).press("Flip", "New game")
    assert page.game.counts == (2, 2)
    assert page.press("Skip to end", "Play again").game.counts == (2, 2)
    page = visit(piles=["K 2 2", "3 4"])
    page.table.new_game()
    assert (page.game.counts, "typed piles are put away" in page.words) == ((26, 26), True)
    assert page.press("Undo").game.counts == (3, 2)
    assert page.press("Deal a whole deck").game.counts == (26, 26)


@pytest.mark.parametrize("limit", [100, 116])
def test_rules_that_would_end_the_game_wait_for_the_next(visit, limit):
    one_down = Rules.preset("One down")
    game = next(g for seed in range(99) if (g := Game(one_down, seed)).skip(116) or not g.result)
    page = visit(game=game)
    page.table.rules = wanted = Rules(mode="speed", max_battles=limit)
    assert "wait for the next game" in page.words
    page.play(2)
    assert (page.game.result, page.game.rules) == (None, one_down)
    assert page.press("New game").game.rules == wanted


def test_rules_that_cannot_score_the_cards_in_play_wait_for_the_next_game(visit):
    page = visit(Rules(jokers=True), 1).play(1)
    page.table.rules = Rules(score=lambda card: 1 / card.value)
    assert "wait for the next game" in page.words
    assert page.play(1).game.rules == Rules(jokers=True)


def test_a_skip_that_would_cost_the_record_asks_first(visit):
    page = visit(SPEED).press("Skip to end")
    assert (page.game.battles, "out of your record" in page.words) == (0, True)
    page.press("Skip to end")
    assert (page.game.result is not None, page.record.played) == (True, 0)


def test_a_head_start_does_not_count(visit):
    page = visit(Rules(head_start=["A A", ""])).press("Skip to end")
    assert (page.record.played, "as it has a head start" in page.words) == (0, True)


def test_a_replay_is_under_its_own_rules_and_undo_brings_the_new_ones_back(visit):
    page = visit(seed=7).press("Skip to end")
    result, page.table.rules = page.game.result, Rules(war_size=1)
    assert page.press("Replay this deal").table.rules == Rules()
    assert page.press("Undo").table.rules == Rules(war_size=1)
    assert page.press("Replay this deal", "Skip to end").game.result == result


def test_the_tutor_does_not_go_on_showing_an_old_game(visit):
    page = visit(piles=["K", "2"]).press("Flip", "Open in the tutor")
    assert "Close the tutor" in page.buttons
    assert "Close the tutor" not in page.press("Play again").buttons


def test_a_long_skip_shows_progress_and_can_be_stopped(visit, clock):
    page = visit(Rules(players=3, pickup="winner-first", max_battles=None), 722)
    page.press("Skip to end")
    assert (page.main, "past battle 1,000" in page.words) == (["Stop"], True)
    page.press("Stop")
    clock.advance(60)
    assert (page.main, page.game.battles, len(page.saved)) == (["Flip"], 1000, 1)


@pytest.mark.parametrize("key", ["m", "C", " l "])
def test_a_snap_key_is_free_unless_a_person_at_the_table_has_it(visit, key):
    page = visit(people=["Ann", None, "Cy"])
    page.press("Players").choose("Seat 1 snap key", key)
    assert page.table.snap_keys[0] == key.strip().lower()
    page.table.people = ["Ann", "Ben"]
    assert "each needs its own" in page.choose("Seat 2 snap key", key.upper()).words


def test_an_endless_timer_does_not_overflow(visit):
    status = visit(Rules(minutes=1e308)).play(1).table.screen.status
    assert json.dumps(status.seconds_left, allow_nan=False) == "31536000.0"


def test_a_tile_under_options_deals_a_new_game_too_and_undo_brings_asking_back(visit):
    page = visit()
    page.pick("Times tables")
    game = page.press("Flip").game
    page.pick("Peace")
    page.settle()
    assert (page.game.rules, page.table.ask) == (Rules.preset("Peace"), None)
    page.press("Undo")
    assert (page.game is game, game.rules) == (True, Rules.preset("Times tables"))
    assert visit().table.ask == "score"


def test_speed_war_explains_itself_beside_undo(visit):
    page = visit().play(1)
    page.pick("Speed War")
    assert "Your last game is kept. Flip or Space starts the cards. Snap" in page.words


def test_an_offer_counts_the_cards_on_the_table_as_their_owners(visit):
    visit(piles=["8 2 3", "8 4 5"]).press("Flip")
    assert "You 3, Computer 3" in visit().words
