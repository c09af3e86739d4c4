import hashlib
import itertools
import statistics
import subprocess
import sys
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.playing import MODES, PICKUPS, SHORT_WARS, any_game, every_card
from warwidget import Game, Rules
from warwidget.engine.board import FOLLOWERS, Board
from warwidget.engine.cards import ALL_CARDS, DECKS
from warwidget.engine.events import Event
from warwidget.engine.loops import kinds
from warwidget.engine.options import OPTION_TABLE


@pytest.mark.slow
@pytest.mark.parametrize("pickup", PICKUPS[:4])
@pytest.mark.parametrize("short_war", SHORT_WARS)
def test_every_combination_of_the_basic_options_keeps_its_cards_and_ends(short_war, pickup):
    options = itertools.product(MODES, (2, 3, 4), range(6), (False, True), DECKS[:3], (20, None))
    for seed, (mode, players, war_size, jokers, deck, limit) in enumerate(options):
        game = Game(Rules(mode, players, war_size, short_war, pickup, jokers, deck, limit), seed)
        cards, chance = every_card(game), Random(seed)
        for _ in range(12):
            if game.result is None:
                snaps = mode == "speed" and chance.random() < 0.3
                game.snap(chance.randrange(players)) if snaps else game.step()
                assert every_card(game) == cards
        assert game.play().counts == tuple(map(len, game.piles))
        assert every_card(game) == cards


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(
    piles=st.lists(st.lists(st.sampled_from("223"), max_size=9), min_size=2, max_size=4),
    options=st.fixed_dictionaries(
        {
            "war_size": st.integers(0, 5),
            "short_war": st.sampled_from(SHORT_WARS),
            "pickup": st.sampled_from(PICKUPS),
        }
    ),
    actions=st.lists(st.integers(-6, 3), max_size=30),
)
def test_positions_full_of_ties_keep_their_cards_and_replay_from_the_log(piles, options, actions):
    game = Game(Rules("speed", len(piles), **options), 0, piles)
    cards = every_card(game)
    for action in actions:
        if game.result is None:
            game.step() if action < 0 else game.snap(action % len(piles))
            assert every_card(game) == cards
    game.play()
    assert every_card(game) == cards
    assert list(Board(game.deal).follow(game.events))[-1].after == game.position


def test_any_rules_keep_their_cards_at_every_step_and_replay_from_the_log():
    for seed in range(600):
        chance = Random(seed)
        game = any_game(chance)
        cards = every_card(game)
        while game.result is None:
            snaps = game.rules.mode == "speed" and chance.random() < 0.2
            game.snap(chance.randrange(game.rules.players)) if snaps else game.step()
            assert every_card(game) == cards
        assert list(Board(game.deal).follow(game.events))[-1].after == game.position


def test_every_kind_of_event_moves_the_board():
    assert set(FOLLOWERS) == set(get_args(Event))


def test_every_option_changes_some_game_or_is_for_the_table():
    def games(**options):
        rules = Rules(players=3, deck=32, max_battles=60, **options)
        return [Game(rules, seed).play() for seed in range(12)]

    usual = games()
    for name, option in OPTION_TABLE.items():
        if name not in ("mode", "players", "deck", "max_battles", "minutes", "head_start"):
            value = {"upsets": "7 beats A", "war_cards": "7", "underdog": "7"}.get(name)
            assert games(**{name: value or list(option.choices)[-1]}) != usual, name


def test_cards_of_one_kind_can_change_places_unnoticed():
    for seed in range(150):
        chance = Random(seed)
        game = any_game(chance)
        kind = kinds(game.rules, ALL_CARDS)
        twins = [
            [chance.choice([c for c in ALL_CARDS if kind[c] == kind[card]]) for card in stack]
            for stack in game.deal.stacks
        ]
        assert Game(game.rules, 1, twins).play() == Game(game.rules, 1, game.deal.stacks).play()


@pytest.mark.slow
def test_house_rules_give_the_known_figures():
    rules = Rules(short_war="match", max_battles=None)
    battles = [Game(rules, seed).play().battles for seed in range(1000)]
    assert statistics.mean(battles) == pytest.approx(260, abs=3 * statistics.stdev(battles) / 31)
    ways, half = ["winner-first", "shuffled"], [*range(2, 15)] * 2
    rules = Rules(war_size=1, short_war="lose", pickup=ways, max_battles=None)
    winners = [Game(rules, seed, [half, half], shuffle=True).play().winner for seed in range(600)]
    assert winners.count(0) / 600 == pytest.approx(0.665, abs=0.058)


def test_a_seed_means_the_same_game_in_every_release():
    game = Game(Rules(), seed=7)
    assert " ".join(map(str, game.piles[0][:6])) == "4C 2S 9H 10C 7H JC"
    assert game.play() == (1, "battle-limit", 100, 5, (12, 40))
    digest = hashlib.sha256()
    for seed, (players, pickup, short_war) in enumerate(
        itertools.product((2, 3, 4), PICKUPS[:4], SHORT_WARS[:3])
    ):
        rules = Rules(
            "classic", players, 3, short_war, pickup, seed % 2 == 1, DECKS[seed // 2 % 3], 300
        )
        game = Game(rules, seed)
        digest.update(repr((tuple(game.play()), game.piles)).encode())
    assert digest.hexdigest()[:16] == "5e45bd06e2db9448"


def test_a_game_without_a_seed_draws_one_that_replays_it():
    game = Game()
    assert Game(seed=game.seed).piles == game.piles != Game().piles


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "mean"),
    [
        ({}, 267.1),
        ({"war_size": 1}, 447.5),
        ({"short_war": "lose"}, 233.4),
        ({"pickup": "shuffled"}, 269.3),
        ({"war_size": 1, "short_war": "lose", "pickup": "shuffled"}, 440.8),
        ({"jokers": True}, 308.3),
    ],
)
def test_mean_lengths_are_the_known_ones(options, mean):
    rules = Rules(max_battles=None, **options)
    battles = [Game(rules, seed).play().battles for seed in range(1000)]
    error = statistics.stdev(battles) / len(battles) ** 0.5
    assert statistics.mean(battles) == pytest.approx(mean, abs=3 * error)


def test_the_engine_needs_no_jupyter():
    code = "import sys, warwidget; warwidget.Game().play(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"IPython", "ipywidgets", "numpy", "PIL"} & set(loaded)
