"""What the kernel is told about the games to play, and what it tells back."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warwidget.engine.board import Position
from warwidget.engine.cards import JOKER, Card, Pile, new_deck
from warwidget.engine.notation import MAX_CARDS
from warwidget.engine.rules import FIXED_PICKUPS, MAX_PLAYERS, PICKUPS, SHORT_WARS, Rules

ENDINGS = ("out-of-cards", "battle-limit", "loop")
OUT_OF_CARDS, BATTLE_LIMIT, LOOP = range(len(ENDINGS))
LOSE, LAST_CARD = map(SHORT_WARS.index, ("lose", "last-card"))
RESHUFFLE, SHUFFLED, WINNER_FIRST = map(PICKUPS.index, ("reshuffle", "shuffled", "winner-first"))
NO_LIMIT = 2**62
# A loop is counted up to its limit without being played. Up to here its wars fit in 64 bits.
MAX_LIMIT = 10**15

SETUP = np.dtype(
    [
        ("key", np.uint64),
        ("players", np.int64),
        ("war_size", np.int64),
        ("short_war", np.int64),
        ("pickup", np.int64),
        ("can_loop", np.bool_),
        ("max_battles", np.int64),
        # Each seat in turn is dealt its share of the deck.
        ("deck", np.uint8, MAX_CARDS),
        ("deck_size", np.int64),
        ("share", np.int64, MAX_PLAYERS),
        ("lowest", np.int64),  # the ranks in play
        ("highest", np.int64),
        # Before that, card i is shuffled in among the `mix[i]` cards before it.
        ("mix", np.uint8, MAX_CARDS),
        ("in_order", np.bool_),
        # Cards that each seat has left on the table.
        ("table", np.uint8, (MAX_PLAYERS, MAX_CARDS)),
        ("laid", np.int64, MAX_PLAYERS),
    ],
    align=True,
)
OUTCOME = np.dtype(
    [
        ("battles", np.int64),
        ("wars", np.int64),
        ("played", np.int64),  # cards laid, which is what the benchmark divides by
        ("winners", np.int8),
        ("endings", np.int8),
        ("aces", np.uint8, MAX_PLAYERS),
    ],
    align=True,
)
Setup = NDArray[Any]  # one SETUP


def from_deal(rules: Rules, seed: int) -> Setup:
    deck = new_deck(rules.deck, rules.jokers)
    return _setup(rules, seed, deck, [len(deck) // rules.players] * rules.players, range(len(deck)))


def from_piles(rules: Rules, seed: int, piles: Sequence[Pile]) -> Setup:
    deck = [card for pile in piles for card in pile]
    return _setup(rules, seed, deck, [len(pile) for pile in piles], [0] * len(deck))


def from_position(position: Position, seed: int) -> Setup:
    """The rest of a game, from between two battles, with each hand in unknown order."""
    hands = [stack + won for stack, won in zip(position.stacks, position.won, strict=True)]
    # Sorted, so that the true order has no say, even in the rounding.
    setup = from_piles(position.rules, seed, [tuple(sorted(hand)) for hand in hands])
    mix = [depth for hand in hands for depth in range(len(hand))]
    setup["mix"][0, : len(mix)] = mix
    setup["in_order"] = False
    setup["lowest"], setup["highest"] = 2, JOKER  # the table may hold ranks that no hand does
    if setup["max_battles"][0] != NO_LIMIT:
        setup["max_battles"] = max(0, setup["max_battles"][0] - position.battles)
    for seat, cards in enumerate(position.table):
        setup["laid"][0, seat] = len(cards)
        setup["table"][0, seat, : len(cards)] = [laid.card.rank for laid in cards]
    return setup


def _setup(
    rules: Rules, seed: int, deck: Sequence[Card], shares: Sequence[int], mix: Sequence[int]
) -> Setup:
    setup = np.zeros(1, SETUP)
    setup["key"] = np.random.SeedSequence(seed).generate_state(1, np.uint64)
    setup["players"] = rules.players
    setup["war_size"] = rules.war_size
    setup["short_war"] = SHORT_WARS.index(rules.short_war)
    setup["pickup"] = PICKUPS.index(rules.pickup)
    setup["can_loop"] = rules.pickup in FIXED_PICKUPS
    setup["max_battles"] = (
        NO_LIMIT if rules.max_battles is None else min(rules.max_battles, MAX_LIMIT)
    )
    setup["deck_size"] = len(deck)
    setup["deck"][0, : len(deck)] = [card.rank for card in deck]
    setup["lowest"] = min((card.rank for card in deck), default=0)
    setup["highest"] = max((card.rank for card in deck), default=0)
    setup["mix"][0, : len(deck)] = mix
    setup["in_order"] = not any(mix)
    setup["share"][0, : rules.players] = shares
    return setup
