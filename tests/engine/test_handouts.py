"""A game's loop, transcript and chart."""

import copy
import sys
from random import Random

import pytest
from matplotlib.figure import Figure

from warwidget import Game, Rules, events
from warwidget.in_browser import LackingLibraries, NotHereError

FIXED = Rules(short_war="lose", pickup="seat-order", max_battles=None)
CIRCLE = ["8 10 5 9 9 3 Q K 7 J", "K 10 4 2 8 3 7 5 8 6"]


def played(rules, piles, seed=0):
    game = Game(rules, seed, piles)
    game.play()
    return game


def test_a_loop_is_placed_exactly_though_the_game_calls_it_late():
    game = played(FIXED, CIRCLE)
    assert (sum(game.loop), game.result.battles) == (52, 83)
    early = Game(FIXED, piles=CIRCLE)
    early.skip(51)
    assert early.loop is None
    early.skip(1)
    assert early.loop == game.loop


@pytest.mark.parametrize("limit", [None, 300])
def test_the_loop_is_the_first_position_to_return(limit):
    chance, loops = Random(1), 0
    for _ in range(60):
        rules = Rules(pickup="winner-first", war_size=1, max_battles=limit)
        game = Game(rules, piles=[chance.sample(range(2, 15), chance.randint(2, 5)) for _ in "ab"])
        seen, expected = [], None
        while not game.result and not expected:
            seen.append([[card.rank for card in pile] for pile in game.piles])
            if (start := seen.index(seen[-1])) < game.battles:
                expected = (start, game.battles - start)
            game.play_battle()
        game.play()
        assert game.loop == expected
        loops += bool(expected)
    assert loops > 3


def test_a_position_that_returns_by_chance_or_before_a_change_of_rules_is_no_loop():
    assert played(Rules(ties="return", pickup="shuffled"), ["8", "8"]).loop is None
    game = Game(Rules(ties="return", pickup="seat-order"), piles=["8", "8"])
    game.skip(3)
    assert game.loop == (0, 1)
    game.rules = Rules(pickup="seat-order")
    assert game.loop is None


def test_a_transcript_has_each_battle_and_every_pile_after_it():
    game = played(Rules(war_size=1, pickup="winner-first"), ["8H 2C QS 9S", "8D 5C JH 3S"])
    assert game.transcript().splitlines()[1:] == [
        "",
        "The deal",
        "  Player 1 holds 8H 2C QS 9S",
        "  Player 2 holds 8D 5C JH 3S",
        "",
        "Battle 1: Player 1 takes 6 cards, after 1 war",
        "  Player 1 lays  8H (2C) QS",
        "  Player 2 lays  8D (5C) JH",
        "  Player 1 holds 9S 8H 2C QS 8D 5C JH",
        "  Player 2 holds 3S",
        "",
        "Battle 2: Player 1 takes 2 cards",
        "  Player 1 lays  9S",
        "  Player 2 lays  3S",
        "  Player 1 holds 8H 2C QS 8D 5C JH 9S 3S",
        "  Player 2 holds nothing",
        "",
        "Player 1 wins after 2 battles and 1 war: fewer than two players have cards. "
        "Cards held: 8 and 0.",
    ]
    repeats = played(FIXED, CIRCLE).transcript().split("Battle 53:")[0].splitlines()[-2]
    assert "the game repeats from here" in repeats


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(players=6, war_size=0), "shuffles the won pile"),
        (Rules.preset("Pick your card"), "; hand: "),
        (Rules(ties="discard"), "its cards are set aside"),
        (Rules(ties="return", streak=2), "takes their own cards back"),
        (Rules(underdog="2 3 4 5 6"), "with an underdog"),
    ],
)
def test_any_game_has_a_transcript_and_a_chart(rules, words):
    game = played(rules, None, seed=3)
    text = game.transcript()
    assert words in text
    assert text.count("\nBattle ") == game.battles
    axes = Figure().subplots()
    assert game.plot(axes) is axes
    assert [line.get_ydata()[-1] for line in axes.lines] == list(game.counts)
    assert list(axes.lines[0].get_xdata()) == list(range(game.battles + 1))


def test_a_chart_refuses_what_is_not_axes():
    with pytest.raises(TypeError, match="ax must be matplotlib axes"):
        Game().plot(Figure())


def test_a_battle_under_way_is_shown_as_far_as_it_has_gone():
    game = Game(piles=["8H 2C", "8D 5C"])
    game.step()
    assert "Battle 1 is under way\n  Player 1 lays  8H\n" in game.transcript()


def test_where_matplotlib_is_lacking_a_chart_says_so(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("matplotlib")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setattr(sys, "meta_path", [LackingLibraries(), *sys.meta_path])
    try:
        with pytest.raises(NotHereError, match="chart with matplotlib needs warwidget on your own"):
            Game().plot()
    finally:
        for name in ("matplotlib", "matplotlib.pyplot"):
            sys.modules.pop(name, None)


def test_a_card_that_was_played_for_its_seat_is_known_after_a_copy_and_a_load():
    game = Game(Rules(hand=2, pickup="keep"), piles=["2 3 4", "5 6 7"])
    game.choose("3")
    game.choose("6", stand_in=True)
    game.step()
    game.step()
    game.play(["easy", "easy"])
    for same in (game, copy.copy(game), Game.load(game.save())):
        chosen = [same.was_chosen(n) for n, e in enumerate(same.events) if type(e) is events.Chose]
        assert chosen == [True, False, False, True, True, True]
