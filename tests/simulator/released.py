"""Requests whose results were stored from releases, and how they are digested."""

import itertools
from hashlib import sha256
from random import Random

from tests.simulator.variants import colour, odd_gaps_upset
from warwidget import Rules, simulate

PICKUPS = ("reshuffle", "shuffled", "winner-first", "seat-order")
SHORT_WARS = ("stake", "lose", "last-card")
RANKS = [*"23456789", "10", *"JQKA", "joker"]


def requests():
    random = Random(1)

    def pick(values):
        return values[int(random.random() * len(values))]

    for pickup, players, short_war, war_size in itertools.product(
        PICKUPS, (2, 3, 4), SHORT_WARS, range(6)
    ):
        rules = {"pickup": pickup, "players": players, "short_war": short_war, "war_size": war_size}
        deck = {"deck": pick((52, 36, 32)), "jokers": pick((False, True))}
        # A few whole decks take a second to be found looping.
        limit = pick((None, None, 1, 100, 5000) if "shuffle" in pickup else (30, 300, 5000))
        yield {**rules, **deck, "max_battles": limit}, 300, None
        for _ in range(4):
            ranks = [pick(RANKS) for _ in range(pick((2, 3, 5, 14)))]
            piles = [" ".join(pick(ranks) for _ in range(pick(range(12)))) for _ in range(players)]
            yield {**rules, "max_battles": pick((None, None, 9, 10**9))}, 40, piles
    for pickup in PICKUPS:
        yield {"pickup": pickup, "max_battles": None}, 3000, None
        yield {"pickup": pickup, "max_battles": None, "deck": 32, "war_size": 1}, 3000, None
    yield {}, 300_000, None


def variant_requests():
    random = Random(2)
    values = {
        "players": (2, 3, 4),
        "war_size": (0, 1, 3, "rank"),
        "short_war": SHORT_WARS,
        "pickup": (*PICKUPS, "loser-first", "high-first", "last-first", "keep"),
        "jokers": (False, True),
        "deck": (52, 32, 40, 104, "AS AS 2H 2H 2D 7C 7H KD KS QH 10C joker 3S"),
        "score": ("rank", "ace-low", "suits", "sum", "fraction", "signed-product", colour),
        "wins": ("high", "high", "low", "wrap", odd_gaps_upset),
        "war_joins": ("tied", "all"),
    }
    for _ in range(400):
        options = {name: among[int(random.random() * len(among))] for name, among in values.items()}
        small = isinstance(options["deck"], str) and "-" in options["pickup"]
        limit = None if small else (30, 600)[random.random() < 0.5]
        yield options | {"max_battles": limit}, 150, None


def digests(requests):
    for seed, (options, games, piles) in enumerate(requests):
        runs = simulate(Rules(**options), games, seed, 1 + seed % 3, piles, progress=False)
        columns = (runs.battles, runs.wars, runs.winners, runs.endings, runs.aces)
        text = repr([column.tolist() for column in columns] + [runs.minutes().round(6).tolist()])
        yield (options, piles), sha256(text.encode()).hexdigest()[:8]
