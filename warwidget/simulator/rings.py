"""The cards under the pickups that put them under the stack, compiled.

A hand is a ring of ranks. The cards that a seat has on the table are still in its ring, just
above `top`, so laying cards only moves `top`.
"""

from math import factorial
from typing import Any

import numpy as np

from warwidget.engine.rules import MAX_PLAYERS
from warwidget.simulator.dice import choose, shuffle
from warwidget.simulator.machine import (
    GROUP,
    GROUPS,
    HANDFUL,
    LANES,
    RING,
    Record,
    byte,
    compiled,
    copy_handful,
    either,
    has,
    inlined,
    only,
    queue_lanes,
)
from warwidget.simulator.setups import SHUFFLED, WINNER_FIRST

ORDERS = factorial(MAX_PLAYERS)  # of one card from each seat


@compiled
def lay(games: Record, rules: Record) -> None:
    """Each player lays all the cards that they owe, the last face up."""
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        for lane in range(LANES):
            cards, games.owed[seat, lane] = games.owed[seat, lane], 0
            games.held[seat, lane] -= cards
            games.laid[seat, lane] += cards
            games.top[seat, lane] += cards
            games.place[seat, lane] = games.top[seat, lane] - 1
        for group in range(GROUPS):
            if games.busy[group]:
                for lane in range(GROUP * group, GROUP * (group + 1)):
                    games.showing[seat, lane] = games.ring[seat, lane, games.place[seat, lane]]


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table under their stack."""
    for lane in range(LANES):
        taker, bottom, most = games.taker[lane], byte(0), byte(0)
        for seat in range(MAX_PLAYERS):
            end = games.top[seat, lane] + games.held[seat, lane]
            bottom = byte(bottom + end * (only(taker) == byte(seat)))
            most |= games.laid[seat, lane]
        games.winner[lane], games.bottom[lane], games.gathered[lane] = only(taker), bottom, 0
        games.heaped[lane] = (taker != 0) & ((most > 1) | (bottom > RING - MAX_PLAYERS))
    _take_one_from_each(games, rules)
    for turn in range(queue_lanes(games, games.heaped)):
        _take_heap(games, rules, games.queue[turn])


@inlined
def _take_one_from_each(games: Record, rules: Record) -> None:
    """The usual capture, in every lane at once.

    Where there is none, and for seats that laid no card, this writes just below a hand, where
    nothing is kept.
    """
    if rules.pickup == SHUFFLED:
        for lane in range(LANES):
            games.choices[lane] = ORDERS
        choose(games)
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        # Slip this seat's card in among those of the seats before it.
        for lane in range(LANES):
            games.place[seat, lane] = games.gathered[lane]
        if rules.pickup == WINNER_FIRST:
            for lane in range(LANES):
                wins = has(games.taker[lane], seat)
                games.place[seat, lane] = either(wins, 0, games.place[seat, lane])
        elif rules.pickup == SHUFFLED and seat:
            for lane in range(LANES):
                # The next digit of the chosen order. The numbers of places multiply to a
                # factor of ORDERS, so every way of filling them is as likely.
                places = either(games.laid[seat, lane], games.gathered[lane] + 1, 1)
                order = byte(games.chosen[lane] * places)
                games.place[seat, lane] -= order // byte(ORDERS)
                games.chosen[lane] = order % byte(ORDERS)
        for before in range(seat):
            for lane in range(LANES):
                games.place[before, lane] += games.place[before, lane] >= games.place[seat, lane]
        for lane in range(LANES):
            games.gathered[lane] += games.laid[seat, lane] > 0
    _put_under(games, rules)


@inlined
def _put_under(games: Record, rules: Record) -> None:
    """Each seat's card goes in its `place` under the winner's stack, all in one write."""
    for lane in range(LANES):
        games.packed[lane] = 0
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        for lane in range(LANES):
            shift = np.uint32(8 * (games.place[seat, lane] & 3))
            games.packed[lane] |= np.uint32(games.showing[seat, lane]) << shift
    for group in range(GROUPS):
        if games.busy[group]:
            for lane in range(GROUP * group, GROUP * (group + 1)):
                winner, bottom, packed = games.winner[lane], games.bottom[lane], games.packed[lane]
                for place in range(MAX_PLAYERS):
                    games.ring[winner, lane, bottom + place] = packed >> 8 * place


@inlined
def _take_heap(games: Record, rules: Record, lane: int) -> None:
    winner, bottom = games.winner[lane], games.bottom[lane]
    first = winner * (rules.pickup == WINNER_FIRST)
    # By way of `scratch`, as the winner's own cards may lie where the others are going.
    cards = 0
    for turn in range(rules.players):
        seat = byte(turn - (turn <= first) if turn else first)
        laid = games.laid[seat, lane]
        _copy(games.ring[seat, lane], games.top[seat, lane] - laid, games.scratch, cards, laid)
        cards += laid
    if rules.pickup == SHUFFLED:
        shuffle(games, lane, games.scratch, cards)
    _copy(games.scratch, 0, games.ring[winner, lane], bottom, cards)


@inlined
def _copy(source: Any, start: Any, target: Any, place: Any, cards: int) -> None:
    """A handful is copied whole, which is quicker than stopping exactly. A ring has the room."""
    start, place = byte(start), byte(place)
    if cards <= HANDFUL and max(start, place) + cards <= RING:
        copy_handful(source, start, target, place)
    else:
        for card in range(cards):
            target[byte(place + card)] = source[byte(start + card)]
