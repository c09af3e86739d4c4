"""The rules are written twice. These tests hold the kernel to the engine."""

import itertools
import math
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.simulator.variants import CHANGES, VALUES, label, random_rules
from warwidget import Game, Rules, simulate
from warwidget.engine.cards import ACE, ALL_CARDS, Card, new_deck
from warwidget.engine.events import Flipped
from warwidget.engine.options import OPTION_TABLE
from warwidget.engine.pickups import FIXED_PICKUPS
from warwidget.engine.wars import full_war
from warwidget.simulator import playable, recipes

PICKUPS, SHORT_WARS = (list(OPTION_TABLE[name].choices) for name in ("pickup", "short_war"))


def assert_same_games(rules, piles=None, *, games=1, seed=0, shuffle=False):
    """The engine, given the kernel's deals and shuffles, comes to the kernel's results."""
    runs = simulate(rules, games, seed, 1, piles, shuffle=shuffle)
    where = f"{rules}, seed={seed}, piles={piles}, shuffle={shuffle}"
    war_cards = runs.minutes(battle_seconds=0, war_card_seconds=60)
    own = Game(rules, seed, piles).deal
    for number in range(games):
        game = runs.game(number)
        result, stacks = game.result, game.deal.stacks
        assert runs.endings[number] == result.reason, where
        assert runs.winners[number] == (-1 if result.winner is None else result.winner), where
        if result.reason != "loop":
            assert (runs.battles[number], runs.wars[number]) == (result.battles, result.wars), where
            flips = itertools.pairwise(e for e in game.events if isinstance(e, Flipped))
            assert war_cards[number] == sum(full_war(rules, tie) for tie, flip in flips if flip.war)
        assert list(runs.aces[number]) == [sum(c.rank == ACE for c in pile) for pile in stacks]
        assert list(map(len, stacks)) == list(map(len, own.stacks)), where
        assert sorted(sum(stacks, game.deal.aside)) == sorted(sum(own.stacks, own.aside)), where
        if piles and not shuffle:
            assert stacks == own.stacks, where
    return runs


def random_piles(random, players, most):
    """Few different cards, so that long wars, short wars and stalemates are common."""
    cards = random.sample(ALL_CARDS, random.choice([1, 2, 2, 3, 3, 5, 53]))
    sizes = [random.randint(0, most) for _ in range(players)]
    if random.random() < 0.3:
        sizes = [sizes[0]] * players
    return [[random.choice(cards) for _ in range(size)] for size in sizes]


def test_every_option_has_values_to_try():
    assert {name for name, _ in CHANGES} == set(VALUES)


def test_an_option_that_the_simulator_does_not_know_is_refused(monkeypatch):
    monkeypatch.setattr(playable, "OPTIONS", (*OPTION_TABLE, "wild"))
    monkeypatch.setattr(Rules, "wild", "7", raising=False)
    with pytest.raises(ValueError, match="does not know wild='7'"):
        simulate(games=1)
    with pytest.raises(ValueError, match="does not know wild='7'"):
        recipes.from_position(Game(seed=1).position, 0)


def test_a_value_that_the_simulator_does_not_know_is_refused():
    rules = Rules()
    object.__setattr__(rules, "ties", "duel")
    with pytest.raises(ValueError, match="does not know ties='duel'"):
        simulate(rules, 1)


@pytest.mark.parametrize(("name", "value"), CHANGES, ids=label)
def test_every_value_changes_the_kernels_games(name, value):
    """Or the tests below would pass with a kernel that ignored it."""

    def results(value):
        runs = simulate(Rules(**{"players": 2 + (name == "war_joins"), name: value}), 200, seed=1)
        return runs.battles.tolist(), runs.wars.tolist(), runs.winners.tolist()

    assert results(value) != results(OPTION_TABLE[name].default)


@pytest.mark.parametrize(("name", "value"), CHANGES, ids=label)
def test_every_value_gives_the_engines_games_under_every_pickup(name, value):
    random = Random(f"{name} {label(value)}")
    for seed, pickup in enumerate(VALUES["pickup"]):
        rules = random_rules(random, **{"pickup": pickup, name: value})
        # Under some rankings, a few cards can be shuffled for ever.
        cut = rules if rules.max_battles else replace(rules, max_battles=300)
        assert_same_games(cut, seed=seed)
        for _ in range(2):
            piles = random_piles(random, rules.players, random.choice([2, 5, 9, 20]))
            small = rules if rules.fixed_pickup and sum(map(len, piles)) < 12 else cut
            assert_same_games(small, piles, games=2, seed=seed, shuffle=random.random() < 0.5)


@pytest.mark.parametrize("short_war", SHORT_WARS)
@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("pickup", PICKUPS)
def test_short_wars_give_the_engines_games(pickup, players, short_war):
    random = Random(f"{pickup} {players} {short_war}")
    for war_size, war_joins, score in itertools.product(
        VALUES["war_size"], VALUES["war_joins"], ("rank", "sum" if players > 4 else "three-sum")
    ):
        rules = Rules("classic", players, war_size, short_war, pickup, max_battles=30)
        piles = random_piles(random, players, random.choice([2, 5, 9]))
        assert_same_games(replace(rules, war_joins=war_joins, score=score), piles)


@pytest.mark.parametrize("ties", VALUES["ties"])
@pytest.mark.parametrize("pickup", VALUES["pickup"], ids=label)
def test_house_rules_together_give_the_engines_games(pickup, ties):
    """Among the few ranks that they name, so that they meet all the time."""
    random = Random(f"{pickup} {ties}")
    house = {"underdog": "2 3", "streak": 2, "war_cards": "7", "tie_gap": 1, "upsets": "2 beats A"}
    for seed in range(25):
        chosen = {name: value for name, value in house.items() if random.random() < 0.6}
        rules = random_rules(random, **chosen, pickup=pickup, ties=ties, max_battles=25)
        sizes = (random.randint(0, 14) for _ in range(rules.players))
        piles = [random.choices(["2", "3", "3", "5", "5", "7", "A"], k=size) for size in sizes]
        assert_same_games(rules, piles, games=2, seed=seed, shuffle=True)


@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled", "loser-first"])
def test_a_lane_keeps_nothing_of_its_earlier_games(pickup):
    rules = Rules(players=3, war_size="rank", pickup=pickup, score="sum", deck=32, max_battles=9)
    assert_same_games(replace(rules, underdog="7 8", streak=3), games=300)
    assert_same_games(replace(rules, ties="return", tie_gap=2, score="three-sum"), games=200)


@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("pickup", PICKUPS)
def test_the_largest_positions_play_the_same_game(pickup, players):
    rules = Rules(players=players, pickup=pickup, max_battles=600)
    cards = new_deck(52, jokers=True) * 4
    Random(players).shuffle(cards)
    assert_same_games(rules, [cards[seat::players] for seat in range(players)])
    assert_same_games(rules, [cards[players - 1 :], *([card] for card in cards[: players - 1])])
    assert_same_games(rules, [[Card(ACE)] * (216 // players)] * players)
    assert_same_games(rules, [[Card(ACE)] * 216, *[[]] * (players - 1)])


@pytest.mark.parametrize(
    "options", [{"war_size": 1}, {"war_size": "rank"}, {"streak": 3}, {"ties": "return"}], ids=str
)
def test_a_loop_is_found_and_is_counted_up_to_any_limit(options):
    random, loops = Random(5), 0
    while loops < 25:
        rules = Rules(**options, pickup=random.choice(FIXED_PICKUPS), max_battles=None)
        piles = random_piles(random, 2, 12)
        if assert_same_games(rules, piles).endings[0] == "loop":
            loops += 1
            assert_same_games(replace(rules, max_battles=random.randint(500, 1500)), piles)


@pytest.mark.parametrize("short_war", SHORT_WARS)
@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("pickup", ["reshuffle", "shuffled"])
def test_shuffling_pickups_give_the_same_distribution(pickup, players, short_war):
    """Every (winner, battles, wars) is as likely in the engine as in the kernel."""
    piles = ["2 4 3 4", "3 4 2", "4 2 3 3", "2 3 2 4 3", "3 2", "2 4 2"][:players]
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
