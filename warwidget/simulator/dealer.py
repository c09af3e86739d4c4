"""The deal, compiled. The next LANES games are shuffled together, and wait in the shoe."""

from warwidget.simulator import tallies
from warwidget.simulator.dice import choose, seed_lane
from warwidget.simulator.lanes import LANES, byte
from warwidget.simulator.machine import Record, compiled, inlined
from warwidget.simulator.records import MOST_UP, RESHUFFLE
from warwidget.simulator.rows import EACH, either, row, when


@compiled
def fill_shoe(shoe: Record, recipe: Record, first: int) -> None:
    """Slot i gets the deal of game `first` + i, and that game's random numbers."""
    for slot in range(LANES):
        seed_lane(shoe, slot, recipe.key, first + slot)
    for size in range(recipe.deck_size):
        place = recipe.place[size]
        for later in range(size, place, -1):
            shoe.cards[later, EACH] = shoe.cards[later - 1, EACH]
        _shuffle_in(shoe, recipe.deck[size], place, recipe.mix[size])
    dealt = 0
    for seat in range(recipe.players):
        dealt += recipe.laid[seat]
        _count_aces(shoe, seat, dealt, recipe.held[seat])
        if recipe.pickers[RESHUFFLE]:
            for kind in range(recipe.kinds - 1):
                _count_above(shoe, seat, kind, dealt, recipe.held[seat])
        dealt += recipe.held[seat]


@inlined
def _shuffle_in(shoe: Record, card: int, last: int, among: int) -> None:
    """A step of Fisher and Yates's shuffle. Trying every place beats going slot by slot."""
    shoe.choices[EACH] = among + 1
    choose(shoe)
    chosen, loose = shoe.chosen[EACH], row(card)
    for back in range(1, among + 1):
        there, swaps = shoe.cards[last - back, EACH], chosen == back
        shoe.cards[last - back, EACH], loose = (
            either(swaps, card, there),
            either(swaps, there, loose),
        )
    shoe.cards[last, EACH] = loose


@inlined
def _count_aces(shoe: Record, seat: int, top: int, cards: int) -> None:
    aces = row(0)
    for place in range(top, top + cards):
        aces += shoe.cards[place, EACH] & 1
    shoe.aces[seat, EACH] = aces


@inlined
def _count_above(shoe: Record, seat: int, kind: int, top: int, cards: int) -> None:
    """In each slot, how many of the `cards` from `top` down are of a higher kind."""
    above = row(0)
    for place in range(top, top + cards):
        above += shoe.cards[place, EACH] > 2 * kind + 1
    shoe.above[seat, kind, EACH] = above


@inlined
def deal(games: Record, recipe: Record, lane: int, slot: int, outcome: Record) -> None:
    """Move one deal from the shoe to a lane."""
    shoe, dealt = games.shoe, 0
    for word in range(4):
        games.random[word, lane] = shoe.random[word, slot]
    games.underdogs[lane] = 0
    has_order = not recipe.pickers[RESHUFFLE] or recipe.in_order
    for seat in range(recipe.players):
        laid, held = recipe.laid[seat], recipe.held[seat]
        for place in range(laid + held * has_order):
            games.ring[seat, lane, byte(place)] = shoe.cards[byte(dealt + place), slot] >> 1
        for place in range(laid):
            staked = recipe.staked[dealt + place] & recipe.underdogs[games.ring[seat, lane, place]]
            games.underdogs[lane] |= when(staked, 1 << seat)
        dealt += laid + held
        outcome.aces[seat] = shoe.aces[seat, slot]
        games.top[seat, lane] = games.laid[seat, lane] = laid
        games.held[seat, lane], games.owed[seat, lane] = held, 0
        games.kept[seat, lane] = recipe.kept[seat]
        games.showing[seat, lane] = recipe.showing[seat]
        for place in range(MOST_UP - 1):
            games.beside[place, seat, lane] = recipe.beside[place, seat]
    if recipe.pickers[RESHUFFLE]:
        tallies.deal(games, recipe, lane, slot)
