"""The simulator against figures that are known from elsewhere, or by counting."""

import math
from dataclasses import replace

import numpy as np
import pytest

from warwidget import Rules, simulate

PLAYED_OUT = Rules(max_battles=None)
GAMES = 200_000


@pytest.fixture(scope="module")
def runs():
    return simulate(PLAYED_OUT, GAMES, seed=1)


def assert_share(hits, chance):
    assert abs(hits.mean() - chance) <= 4.5 * math.sqrt(chance * (1 - chance) / len(hits))


@pytest.mark.parametrize(
    ("rules", "battles"),
    [
        (PLAYED_OUT, 267.1),
        (replace(PLAYED_OUT, war_size=1), 447.5),
        (replace(PLAYED_OUT, short_war="lose"), 233.4),
        (replace(PLAYED_OUT, pickup="shuffled"), 269.3),
        (Rules.preset("One down"), 440.8),
        (replace(PLAYED_OUT, jokers=True), 308.3),
    ],
    ids=repr,
)
def test_mean_lengths(rules, battles):
    """Each reference is itself the mean of 400,000 games."""
    found = simulate(rules, GAMES, seed=1).battles
    assert abs(found.mean() - battles) < 3.5 * found.std() * math.sqrt(1 / GAMES + 1 / 400_000)


def test_the_default_game(runs):
    assert runs.battles.std() == pytest.approx(218, abs=3)
    assert runs.wars.mean() == pytest.approx(16.7, abs=0.15)
    assert (runs.battles <= 100).mean() == pytest.approx(0.206, abs=0.004)


def test_the_chance_to_win_by_aces(runs):
    chances = [(runs.winners[runs.aces[:, 0] == aces] == 0).mean() for aces in range(5)]
    assert chances == pytest.approx([0.22, 0.36, 0.50, 0.64, 0.78], abs=0.015)


def test_four_aces_against_the_other_48():
    """FiveThirtyEight's Riddler has 80.7%, to within 0.3."""
    piles = ["A A A A", "2 3 4 5 6 7 8 9 10 J Q K " * 4]
    runs = simulate(Rules.preset("One down"), GAMES, seed=1, piles=piles, shuffle=True)
    assert (runs.winners == 0).mean() == pytest.approx(0.807, abs=0.003)


def test_matched_wars_last_260_battles():
    found = simulate(replace(PLAYED_OUT, short_war="match"), 1_000_000, seed=1).battles
    assert found.mean() == pytest.approx(260, abs=1)


def test_the_order_of_picking_up_wins_two_games_in_three():
    """steciuk/PBAD-cardgame-strategy has 66.0%."""
    rules = replace(Rules.preset("One down"), pickup=["winner-first", "shuffled"])
    piles = ["2 3 4 5 6 7 8 9 10 J Q K A " * 2] * 2
    runs = simulate(rules, GAMES, seed=1, piles=piles, shuffle=True)
    assert 0.66 <= (runs.winners == 0).mean() <= 0.67


def test_the_worked_examples_of_house_rules():
    kata = ["A K 2 3 A 8 5 5 7 10", "K A 5 9 A 3 2 6 3 10"]
    assert simulate(Rules(pickup="keep", ties="discard"), 1, piles=kata).winners == [-1]
    near = simulate(Rules(players=3, tie_gap=1, max_battles=1), 1, piles=["9 2", "8 5", "7 A"])
    assert (near.battles, near.wars, near.winners) == ([1], [1], [1])
    saved = simulate(Rules.preset("Underdog"), 1, piles=["8 2 6 3 4", "8 2 2 2 K"])
    assert (saved.winners, saved.battles, saved.endings) == ([0], [1], ["out-of-cards"])


def test_the_first_flip_ties_3_times_in_51():
    assert_share(simulate(Rules(max_battles=1), 1_000_000, seed=1).wars > 0, 3 / 51)


@pytest.mark.parametrize(
    ("players", "deck", "jokers"), [(2, 52, False), (3, 52, False), (4, 32, True), (6, 52, True)]
)
def test_the_deal_is_fair_to_every_seat(players, deck, jokers):
    rules = Rules(players=players, deck=deck, jokers=jokers, max_battles=1)
    cards = deck + 2 * jokers
    hand = cards // players
    for dealt in simulate(rules, GAMES, seed=2).aces.T:
        for aces in range(5):
            ways = math.comb(4, aces) * math.comb(cards - 4, hand - aces)
            assert_share(dealt == aces, ways / math.comb(cards, hand))


@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled"])
def test_won_cards_come_back_in_every_order_equally(pickup):
    """Seat 0 wins the first two battles. It then wins the third only by playing its ace."""
    rules = Rules(pickup=pickup, max_battles=3)
    runs = simulate(rules, GAMES, seed=3, piles=["A 5", "2 3 K"])
    assert_share(runs.endings == "out-of-cards", 1 / 4 if pickup == "reshuffle" else 1 / 2)


def test_one_game_says_nothing_of_the_next(runs):
    for gap in (1, 2, 64):
        related = np.corrcoef(runs.battles[gap:], runs.battles[:-gap])[0, 1]
        assert abs(related) < 4.5 / math.sqrt(GAMES)
