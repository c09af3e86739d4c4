"""A game's events and its frame, in short games and in very long ones."""

import copy
import pickle
from random import Random

import pytest

from tests.engine.playing import any_game, game
from warwidget import Game, Rules
from warwidget import events as ev
from warwidget.engine import log, saving
from warwidget.engine.board import Board
from warwidget.engine.pickups import FIXED_PICKUPS


def test_the_frame_has_a_row_for_each_battle_that_is_over():
    played = game("8H 2C QS 3H 4H", "8D 5C JH 9S 5S", war_size=1)
    empty = played.to_frame()
    for _ in range(6):
        played.step()
    frame = played.to_frame()
    assert " ".join(frame) == "battle winner wars taken shown_0 shown_1 count_0 count_1"
    assert frame.to_numpy().tolist() == [
        [1, 0, 1, 6, "8H QS", "8D JH", 8, 2],
        [2, 1, 0, 2, "3H", "9S", 7, 3],
    ]
    assert empty.empty and empty.dtypes.equals(frame.dtypes)


def test_a_battle_that_nobody_takes_has_no_winner():
    played = game("5", "5", "2 2")
    played.play()
    assert played.to_frame()["winner"].isna().tolist() == [True]


def test_packed_events_read_like_any_others(monkeypatch):
    def play():
        played = Game(Rules(players=3), 1)
        played.skip(60)
        played.step()
        played.call_time()
        played.rules = Rules(players=3, wins="low")
        played.play()
        return played

    plain = play().events
    monkeypatch.setattr(log, "BLOCK", 1)
    assert play().events == plain
    monkeypatch.setattr(log, "BLOCK", 8)
    played = play()
    packed = played.events
    assert not isinstance(packed, tuple)
    assert packed == plain == tuple(packed) == copy.copy(played).events
    assert (packed[9], packed[-1], played.events_since(5)) == (plain[9], plain[-1], plain[5:])


def test_a_long_game_keeps_its_events_in_little_memory():
    played = Game(Rules(pickup="seat-order", max_battles=10**9), 2)
    played.skip(20_000)
    size = len(pickle.dumps(played))
    played.skip(2 * log.BLOCK)
    assert len(pickle.dumps(played)) - size < 30 * 2 * log.BLOCK


@pytest.mark.parametrize("limit", [10**9, 10**400])
def test_a_loop_is_counted_up_to_a_far_limit(limit):
    result = Game(Rules(pickup="seat-order", max_battles=limit), 2).play()
    assert result == (None, "battle-limit", limit, 16, (26, 26))


def test_a_leap_ends_exactly_where_playing_would(monkeypatch):
    monkeypatch.setattr(saving, "MAX_BATTLES", 3)
    leaps = with_wars = 0
    for seed in range(400):
        chance = Random(seed)
        played = any_game(chance, pickup=chance.choice(FIXED_PICKUPS), max_battles=200 + seed)
        slow = copy.copy(played)
        slow.skip(1000)
        assert (played.play(), played.position) == (slow.result, slow.position)
        board = Board(played.deal)
        for event in played.events:
            board.apply(event)
            if isinstance(event, ev.Repeated):
                leaps, with_wars = leaps + 1, with_wars + bool(event.wars)
        assert board.position() == slow.position
    assert leaps > 10 and with_wars
