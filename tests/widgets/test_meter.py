import re
import subprocess
import sys
import threading
from dataclasses import replace
from html import unescape

import pytest

from tests.engine.playing import PICKUPS, SHORT_WARS
from tests.widgets.background import until_idle
from warwidget import Game, Rules
from warwidget.engine.board import Board
from warwidget.simulator import batches, recipes
from warwidget.widgets.lab.bars import percent
from warwidget.widgets.lab.meter import Meter
from warwidget.widgets.lab.worker import COMPILING

NAMES = ("Ann", "Bo", "Cy")


@pytest.fixture
def meter():
    made = Meter()
    yield made
    made.close()
    until_idle()


def reading(meter):
    return meter.children[-1]


def shown(meter):
    until_idle()
    rows = re.findall(r"<span>(.*?)</span>.*?width:([\d.]+)%", reading(meter).value)
    return {unescape(name): float(width) / 100 for name, width in rows}


def read(meter, game):
    meter.follow(game.position, NAMES[: game.rules.players])
    return shown(meter)


@pytest.mark.parametrize("pickup", PICKUPS)
def test_each_hand_is_in_unknown_order(meter, pickup):
    """One battle is left, and Ann's ace is one card of four."""
    rules = Rules(pickup=pickup, max_battles=1)
    chances = read(meter, Game(rules, piles=["A 2 2 2", "9 9 9 9"]))
    assert chances == pytest.approx({"Ann": 0.25, "Bo": 0.75, "A draw": 0}, abs=0.02)
    assert read(meter, Game(rules, piles=["2 2 2 A", "9 9 9 9"])) == chances


def test_only_the_battles_left_are_played(meter):
    game = Game(Rules(max_battles=3), piles=["3 3 2 2", "2 2 A A A"])
    game.play_battle()
    game.play_battle()
    assert game.position.counts == (6, 3)
    assert read(meter, game) == {"Ann": 1, "Bo": 0, "A draw": 0}


@pytest.mark.parametrize("pickup", PICKUPS)
def test_cards_carried_on_the_table_go_to_the_next_winner(meter, pickup):
    """Ann wins the last battle: 3 cards against 4, but for the four left on the table."""
    game = Game(
        Rules(players=4, pickup=pickup, max_battles=2), piles=["2 A A", "2 3 3 3 3 3", "K", "K"]
    )
    game.play_battle()
    position = game.position
    assert [len(cards) for cards in position.table] == [1, 1, 1, 1]
    meter.follow(position, (*NAMES, "Di"))
    assert shown(meter)["Ann"] == 1
    meter.follow(replace(position, table=((),) * 4), (*NAMES, "Di"))
    assert shown(meter)["Bo"] == 1


@pytest.mark.parametrize("pickup", PICKUPS)
def test_it_can_start_in_the_middle_of_a_war(meter, pickup):
    """The ace is one of Ann's four other cards, so it is the one turned up one time in four."""
    game = Game(Rules(pickup=pickup, max_battles=1), piles=["5 A 2 2 2", "5 9 9 9 9"])
    game.step()
    assert read(meter, game) == pytest.approx({"Ann": 0.25, "Bo": 0.75, "A draw": 0}, abs=0.02)
    game.step()
    assert game.counts == (0, 0)
    assert read(meter, game) == {"Ann": 0, "Bo": 1, "A draw": 0}


@pytest.mark.parametrize("pickup", ["reshuffle", "seat-order"])
def test_cards_staked_face_down_are_not_given_away(meter, pickup):
    def at_the_second_tie(staked, held):
        rules = Rules(war_size=1, pickup=pickup, max_battles=1)
        game = Game(rules, piles=[f"5 {staked} 6 {held}", "5 9 6 9"])
        game.step(), game.step()
        return read(meter, game)

    assert at_the_second_tie("A", "2") == at_the_second_tie("2", "A")
    assert at_the_second_tie("A", "2")["Ann"] == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("short_war", SHORT_WARS)
@pytest.mark.parametrize("score", ["rank", "sum", "three-sum"])
@pytest.mark.parametrize("pickup", PICKUPS)
def test_any_position_will_do_and_with_no_chance_left_it_names_the_winner(pickup, score, short_war):
    """Each hand is of one rank, and the game is too short for won cards to come round."""
    rules = Rules("classic", 3, "rank", short_war, pickup, max_battles=1, score=score)
    for piles in (["3 " * 9, "3 " * 7, "2 2"], ["2 2", "4 " * 4, "4 " * 5], ["3", "3", "2 2 2"]):
        game = Game(rules, piles=piles)
        winner = game.play().winner
        for _, _, position in Board(game.deal).follow(game.events_since(1)):
            if position.result is None:
                outcomes = batches.play_batch(recipes.from_position(position, 0), 0, 3)
                assert set(outcomes["winners"]) == {-1 if winner is None else winner}, position


@pytest.mark.parametrize("pickup", ["reshuffle", "seat-order"])
def test_an_underdog_staked_in_this_battle_is_not_given_away(meter, pickup):
    """Ann loses the second war, unless the card that she staked in the first is her 6."""

    def at_the_second_tie(staked, held):
        rules = Rules(war_size=1, pickup=pickup, underdog="6", max_battles=1)
        game = Game(rules, piles=[f"5 {staked} 7 {held}", "5 9 7 9"])
        game.step(), game.step()
        return read(meter, game)

    assert at_the_second_tie("6", "2") == at_the_second_tie("2", "6")
    assert at_the_second_tie("6", "2")["Ann"] == pytest.approx(0.5, abs=0.02)


def test_a_streak_under_way_counts(meter):
    """Ann's second win makes it 4 cards to 5, and its prize 5 to 4."""
    game = Game(Rules(streak=2, pickup="keep", max_battles=2), piles=["9 9", "2 " * 7])
    game.play_battle()
    assert read(meter, game)["Ann"] == 1
    meter.follow(replace(game.position, streak=None), NAMES[:2])
    assert shown(meter)["Bo"] == 1


@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled", "keep"])
@pytest.mark.parametrize(("ties", "winner"), [("return", "Ann"), ("discard", "A draw")])
def test_a_tie_on_the_table_is_returned_or_discarded(meter, pickup, ties, winner):
    rules = Rules(score="sum", ties=ties, pickup=pickup, max_battles=1)
    game = Game(rules, piles=["4 4", "4"])
    game.step()
    assert read(meter, game)[winner] == 1


def test_six_seats_each_have_a_chance(meter):
    meter.follow(Game(Rules(players=6, deck=104, war_cards="2"), 1).position, tuple("abcdef"))
    assert all(0.02 < shown(meter)[name] < 0.6 for name in "abcdef")


def test_games_that_will_not_end_are_unfinished_and_few_are_played(meter):
    game = Game(Rules(score="fraction", max_battles=None), piles=["2 3 5", "7 J K"])
    assert read(meter, game) == {"Ann": 0, "Bo": 0, "A draw": 0, "Unfinished": 1}
    assert "From 600 games" in reading(meter).value


def test_cards_kept_aside_count_and_are_not_played_again(meter):
    game = Game(Rules(pickup="keep"), piles=["A A 2", "3 3 3"])
    game.play_battle()
    game.play_battle()
    assert read(meter, game) == {"Ann": 1, "Bo": 0, "A draw": 0}


def test_it_follows_a_users_function(meter):
    rules = Rules(score=lambda card: card.rank + 20 * (card.suit == "H"), max_battles=1)
    chances = read(meter, Game(rules, piles=["2H 2H 2H 2S", "AS AS AS AS"]))
    assert chances["Ann"] == pytest.approx(0.75, abs=0.02)


def test_it_is_never_an_empty_strip(meter):
    assert "Chance to win" in reading(meter).value


def test_a_finished_game_shows_its_result(meter):
    game = Game(piles=["A", "2 3"])
    game.call_time()
    assert read(meter, game) == {"Ann": 0, "Bo": 1, "A draw": 0}


def test_the_timer_is_ignored_and_the_meter_says_so(meter):
    assert read(meter, Game(Rules(minutes=1), seed=1)) == read(meter, Game(seed=1))
    assert "timer" not in reading(meter).value
    read(meter, Game(Rules(minutes=1), seed=1))
    assert "The timer is ignored." in reading(meter).value


def test_names_stay_text(meter):
    meter.follow(Game(seed=1).position, ("<img src=x>", "$a$ & b"))
    assert list(shown(meter)) == ["<img src=x>", "$a$ & b", "A draw"]
    assert "<img" not in reading(meter).value


def test_follow_returns_at_once_and_skips_to_the_latest_position(meter, monkeypatch):
    playing, release, kernel = threading.Event(), threading.Event(), batches.kernel

    def held_up():
        playing.set()
        release.wait(60)
        return kernel()

    read(meter, Game(seed=0))
    monkeypatch.setattr(batches, "kernel", held_up)
    updates = []
    reading(meter).observe(updates.append, "value")
    meter.follow(Game(piles=["A", "2"]).position, ("first", "other"))
    assert playing.wait(60)
    for name in ("skipped", "last"):
        meter.follow(Game(piles=["A", "2"]).position, (name, "other"))
    release.set()
    assert "last" in shown(meter)
    assert ["first" in update.new for update in updates] == [True, False]


def test_it_says_when_it_is_compiling(meter, monkeypatch):
    monkeypatch.setattr(batches, "is_ready", lambda: False)
    updates = []
    reading(meter).observe(updates.append, "value")
    read(meter, Game(seed=1))
    assert [COMPILING in update.new for update in updates] == [True, False]


def test_a_closed_meter_does_no_more_work(meter):
    last = reading(meter)
    meter.close()
    meter.follow(Game(seed=1).position, NAMES[:2])
    until_idle()
    assert "Ann" not in last.value


def test_rounding_never_claims_certainty():
    assert list(map(percent, [0, 0.001, 0.5, 0.999, 1])) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_making_a_meter_loads_no_simulator():
    script = (
        "import sys; from warwidget.widgets.lab.meter import Meter; Meter();"
        "assert not {'numba', 'warwidget.simulator'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
