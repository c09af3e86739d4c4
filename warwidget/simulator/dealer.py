"""The deal, compiled. The next LANES games are shuffled together, and wait in the shoe."""

from typing import Any

from warwidget.engine.cards import ACE
from warwidget.simulator import tallies
from warwidget.simulator.dice import choose, seed_lane
from warwidget.simulator.machine import LANES, RANKS, Record, byte, compiled, either, inlined
from warwidget.simulator.setups import RESHUFFLE


@compiled
def fill_shoe(shoe: Record, setup: Record, first: int) -> None:
    """Slot i gets the deal of game `first` + i, and that game's random numbers."""
    for slot in range(LANES):
        seed_lane(shoe, slot, setup.key, first + slot)
    for last in range(setup.deck_size):
        _shuffle_in(shoe, setup.deck[last], last, setup.mix[last])
    dealt = 0
    for seat in range(setup.players):
        for rank in range(0 if setup.pickup == RESHUFFLE else ACE - 1, RANKS):
            _count_above(shoe, rank, dealt, setup.share[seat], shoe.above[seat, rank])
        dealt += setup.share[seat]


@inlined
def _shuffle_in(shoe: Record, card: int, last: int, among: int) -> None:
    """A step of Fisher and Yates's shuffle. Trying every place beats going slot by slot."""
    for slot in range(LANES):
        shoe.choices[slot], shoe.loose[slot] = among + 1, card
    choose(shoe)
    for back in range(1, among + 1):
        row = shoe.cards[last - back]
        for slot in range(LANES):
            swap = either(shoe.chosen[slot] == byte(back), row[slot] ^ card, 0)
            row[slot] ^= swap
            shoe.loose[slot] ^= swap
    for slot in range(LANES):
        shoe.cards[last, slot] = shoe.loose[slot]


@inlined
def _count_above(shoe: Record, rank: int, top: int, cards: int, counts: Any) -> None:
    """In each slot, how many of the `cards` from `top` down are above `rank`."""
    for slot in range(LANES):
        counts[slot] = 0
    for place in range(top, top + cards):
        row = shoe.cards[place]
        for slot in range(LANES):
            counts[slot] += row[slot] > byte(rank)


@inlined
def deal(games: Record, setup: Record, lane: int, slot: int, outcome: Record) -> None:
    """Move one deal from the shoe to a lane."""
    shoe, dealt = games.shoe, 0
    for word in range(4):
        games.random[word, lane] = shoe.random[word, slot]
    for seat in range(setup.players):
        laid, share = setup.laid[seat], setup.share[seat]
        for place in range(laid):
            games.ring[seat, lane, place] = setup.table[seat, place]
        if setup.pickup != RESHUFFLE or setup.in_order:
            for place in range(share):
                games.ring[seat, lane, byte(laid + place)] = shoe.cards[byte(dealt + place), slot]
        dealt += share
        outcome.aces[seat] = shoe.above[seat, ACE - 1, slot] - shoe.above[seat, ACE, slot]
        games.top[seat, lane] = games.laid[seat, lane] = laid
        games.held[seat, lane], games.owed[seat, lane] = share, 0
    if setup.pickup == RESHUFFLE:
        tallies.deal(games, setup, lane, slot)
