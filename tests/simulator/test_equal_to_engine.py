"""The rules are written twice. These tests hold the kernel to the engine."""

import itertools
import math
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from warwidget import Game, Rules, simulate
from warwidget.engine.cards import ACE, Card, new_deck
from warwidget.engine.rules import DECKS, FIXED_PICKUPS, MAX_WAR_SIZE, SHORT_WARS

PLAYERS = (2, 3, 4)


def assert_same_game(rules, piles):
    result = Game(rules, piles=piles).play()
    runs = simulate(rules, games=1, threads=1, piles=piles)
    where = f"{rules}, piles={piles}"
    assert runs.endings[0] == result.reason, where
    assert runs.winners[0] == (-1 if result.winner is None else result.winner), where
    if result.reason != "loop":
        assert (runs.battles[0], runs.wars[0]) == (result.battles, result.wars), where
    assert list(runs.aces[0]) == [sum(card.rank == ACE for card in pile) for pile in piles], where
    return result


def random_piles(random, players, most):
    """Few ranks, so that long wars, short wars and stalemates are common."""
    ranks = random.sample(range(2, 16), random.choice([1, 2, 2, 3, 3, 5, 14]))
    sizes = [random.randint(0, most) for _ in range(players)]
    if random.random() < 0.3:
        sizes = [sizes[0]] * players
    return [[Card(random.choice(ranks)) for _ in range(size)] for size in sizes]


@pytest.mark.parametrize("short_war", SHORT_WARS)
@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("pickup", FIXED_PICKUPS)
def test_fixed_pickups_play_the_same_game_from_random_positions(pickup, players, short_war):
    random = Random(f"{pickup} {players} {short_war}")
    reasons = set()
    for war_size, _ in itertools.product(range(MAX_WAR_SIZE + 1), range(30)):
        limit = random.choice([None, None, 1, 2, 7, 40, 300])
        rules = Rules("classic", players, war_size, short_war, pickup, max_battles=limit)
        piles = random_piles(random, players, random.choice([2, 5, 9]))
        reasons.add(assert_same_game(rules, piles).reason)
    assert reasons >= {"out-of-cards", "battle-limit"}


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("deck", DECKS)
def test_fixed_pickups_play_the_same_game_from_whole_decks(deck, jokers):
    random = Random(deck + jokers)
    for pickup, players, short_war in itertools.product(FIXED_PICKUPS, PLAYERS, SHORT_WARS):
        war_size = random.randint(0, MAX_WAR_SIZE)
        rules = Rules("classic", players, war_size, short_war, pickup, jokers, deck, 700)
        assert_same_game(rules, Game(rules, seed=random.randrange(10**9)).piles)


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("pickup", FIXED_PICKUPS)
def test_the_largest_positions_play_the_same_game(pickup, players):
    rules = Rules(players=players, pickup=pickup, max_battles=600)
    cards = new_deck(52, jokers=True) * 4
    Random(players).shuffle(cards)
    assert_same_game(rules, [cards[seat::players] for seat in range(players)])
    assert_same_game(rules, [cards[players - 1 :], *([card] for card in cards[: players - 1])])
    assert_same_game(rules, [[Card(ACE)] * (216 // players)] * players)
    assert_same_game(rules, [[Card(ACE)] * 216, *[[]] * (players - 1)])


def test_a_loop_is_found_and_is_counted_up_to_any_limit():
    random, loops = Random(5), 0
    while loops < 12:
        rules = Rules(war_size=1, pickup=random.choice(FIXED_PICKUPS), max_battles=None)
        piles = random_piles(random, 2, 8)
        if assert_same_game(rules, piles).reason == "loop":
            loops += 1
            assert_same_game(replace(rules, max_battles=random.randint(500, 1500)), piles)


@pytest.mark.parametrize("short_war", SHORT_WARS)
@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled"])
def test_shuffling_pickups_give_the_same_distribution(pickup, players, short_war):
    """Every (winner, battles, wars) is as likely in the engine as in the kernel."""
    piles = ["2 4 3 4", "3 4 2", "4 2 3 3", "2 3 2 4 3"][:players]
    rules = Rules("classic", players, 1, short_war, pickup, max_battles=14)
    results = [Game(rules, seed, piles).play() for seed in range(600)]
    seen = Counter((-1 if r.winner is None else r.winner, r.battles, r.wars) for r in results)
    runs = simulate(rules, games=60_000, seed=1, piles=piles)
    simulated = Counter(
        zip(*(a.tolist() for a in (runs.winners, runs.battles, runs.wars)), strict=True)
    )
    common = [outcome for outcome, count in simulated.items() if count >= 500]
    observed = np.array([seen[outcome] for outcome in common])
    expected = np.array([simulated[outcome] / 100 for outcome in common])
    rare, rare_expected = len(results) - observed.sum(), len(results) - expected.sum()
    assert abs(rare - rare_expected) < 4.5 * math.sqrt(rare_expected + 1)
    chi_squared = ((observed - expected) ** 2 / expected).sum()
    assert chi_squared < len(common) + 5 * math.sqrt(2 * len(common))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(deck=32, max_battles=None),
        Rules(deck=32, players=3, jokers=True, pickup="shuffled", short_war="lose"),
        Rules(deck=36, players=4, war_size=5, short_war="last-card", max_battles=None),
        Rules(deck=32, players=3, pickup="winner-first", max_battles=60),
    ],
    ids=repr,
)
def test_random_deals_give_the_same_means(rules):
    results = [Game(rules, seed).play() for seed in range(250)]
    runs = simulate(rules, games=50_000, seed=1)
    for name, simulated in [("battles", runs.battles), ("wars", runs.wars)]:
        played = np.mean([getattr(result, name) for result in results])
        assert abs(played - simulated.mean()) < 4 * simulated.std() / math.sqrt(len(results))
