"""The deal, compiled. The next LANES games are shuffled together, and wait in the shoe."""

from warwidget.simulator import tallies
from warwidget.simulator.dice import choose, seed_lane
from warwidget.simulator.machine import LANES, Record, byte, compiled, either, inlined
from warwidget.simulator.records import RESHUFFLE


@compiled
def fill_shoe(shoe: Record, setup: Record, first: int) -> None:
    """Slot i gets the deal of game `first` + i, and that game's random numbers."""
    for slot in range(LANES):
        seed_lane(shoe, slot, setup.key, first + slot)
    for size in range(setup.deck_size):
        place = setup.place[size]
        for row in range(size, place, -1):
            for slot in range(LANES):
                shoe.cards[row, slot] = shoe.cards[row - 1, slot]
        _shuffle_in(shoe, setup.deck[size], place, setup.mix[size])
    dealt = 0
    for seat in range(setup.players):
        dealt += setup.laid[seat]
        _count_aces(shoe, seat, dealt, setup.held[seat])
        if setup.pickup == RESHUFFLE:
            for kind in range(setup.kinds - 1):
                _count_above(shoe, seat, kind, dealt, setup.held[seat])
        dealt += setup.held[seat]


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
def _count_aces(shoe: Record, seat: int, top: int, cards: int) -> None:
    counts = shoe.aces[seat]
    for slot in range(LANES):
        counts[slot] = 0
    for place in range(top, top + cards):
        row = shoe.cards[place]
        for slot in range(LANES):
            counts[slot] += row[slot] & 1


@inlined
def _count_above(shoe: Record, seat: int, kind: int, top: int, cards: int) -> None:
    """In each slot, how many of the `cards` from `top` down are of a higher kind."""
    counts = shoe.above[seat, kind]
    for slot in range(LANES):
        counts[slot] = 0
    for place in range(top, top + cards):
        row = shoe.cards[place]
        for slot in range(LANES):
            counts[slot] += row[slot] > byte(2 * kind + 1)


@inlined
def deal(games: Record, setup: Record, lane: int, slot: int, outcome: Record) -> None:
    """Move one deal from the shoe to a lane."""
    shoe, dealt = games.shoe, 0
    for word in range(4):
        games.random[word, lane] = shoe.random[word, slot]
    has_order = setup.pickup != RESHUFFLE or setup.in_order
    for seat in range(setup.players):
        laid, held = setup.laid[seat], setup.held[seat]
        for place in range(laid + held * has_order):
            games.ring[seat, lane, byte(place)] = shoe.cards[byte(dealt + place), slot] >> 1
        dealt += laid + held
        outcome.aces[seat] = shoe.aces[seat, slot]
        games.top[seat, lane] = games.laid[seat, lane] = laid
        games.held[seat, lane], games.owed[seat, lane] = held, 0
        games.kept[seat, lane] = setup.kept[seat]
        games.showing[seat, lane] = setup.showing[seat]
        games.beside[seat, lane] = setup.beside[seat]
    if setup.pickup == RESHUFFLE:
        tallies.deal(games, setup, lane, slot)
