"""How cards leave a hand and come back to one, compiled: the pickups.

A set of seats is a bit mask. Conditions are often multiplied in, because a loop over lanes
becomes vector instructions only if it is free of branches.
"""

from typing import Any

import numpy as np

from warwidget.engine.rules import MAX_PLAYERS, PICKUPS
from warwidget.lab.machine import LANES, WRAP, Record, below, compiled, inlined

RESHUFFLE, SHUFFLED, WINNER_FIRST = map(PICKUPS.index, ("reshuffle", "shuffled", "winner-first"))
byte = np.uint8


@compiled
def flip_all(games: Record, rules: Record) -> None:
    """In every lane, each player who holds a card turns one up."""
    for seat in range(rules.players):
        if rules.pickup == RESHUFFLE:
            for lane in range(LANES):
                games.depth[lane] = _choose(games, seat, lane)
        for lane in range(LANES):
            games.showing[seat, lane] = _pull(games, seat, lane, games.depth[lane])
        for lane in range(LANES):
            holds = games.held[seat, lane] > 0
            games.showing[seat, lane] *= holds
            games.held[seat, lane] -= holds
            games.top[seat, lane] += 1


@inlined
def leave_showing(games: Record, seat: int, lane: int) -> None:
    games.table[seat, lane, games.laid[seat, lane]] = games.showing[seat, lane]
    games.laid[seat, lane] += 1


@inlined
def lay(games: Record, rules: Record, seat: int, lane: int, cards: int) -> None:
    """Play cards to the table, the last face up."""
    reshuffle = rules.pickup == RESHUFFLE
    games.played[lane] += cards
    while cards:
        depth = _choose(games, seat, lane) if reshuffle else byte(0)
        games.showing[seat, lane] = _pull(games, seat, lane, depth)
        games.held[seat, lane] -= 1
        games.top[seat, lane] += 1
        leave_showing(games, seat, lane)
        cards -= 1


@inlined
def _choose(games: Record, seat: int, lane: int) -> Any:
    """How deep the next card lies. A won pile is shuffled by choosing each card as it is drawn."""
    in_stack, held = games.in_stack[seat, lane], games.held[seat, lane]
    games.reshuffled[seat, lane] |= in_stack == 0
    in_stack = byte(in_stack + held * (in_stack == 0))
    games.in_stack[seat, lane] = in_stack - 1
    return below(games, lane, byte(in_stack * games.reshuffled[seat, lane]))


@inlined
def _pull(games: Record, seat: int, lane: int, depth: int) -> Any:
    """Take a card out of a stack, and fill its place with the top one."""
    top = games.top[seat, lane]
    card = games.ring[seat, lane, byte(top + depth)]
    games.ring[seat, lane, byte(top + depth)] = games.ring[seat, lane, top]
    return card


@compiled
def take_flips(games: Record, rules: Record) -> None:
    """In every `plain` lane the winner takes the cards showing: `take_table`, with one card each.

    Other lanes, and players who are out, write below the bottom of a hand, where nobody looks.
    """
    for lane in range(LANES):
        winner, bottom = only(games.leaders[lane]), byte(0)
        for seat in range(MAX_PLAYERS):
            bottom = byte(
                bottom + (games.top[seat, lane] + games.held[seat, lane]) * (winner == seat)
            )
        games.winner[lane], games.bottom[lane], games.flipped[lane] = winner, bottom, 0
    for seat in range(rules.players):
        # Slip this seat's card in among those of the seats before it.
        for lane in range(LANES):
            games.place[seat, lane] = games.flipped[lane]
        if rules.pickup == WINNER_FIRST:
            for lane in range(LANES):
                games.place[seat, lane] *= games.winner[lane] != byte(seat)
        elif rules.pickup == SHUFFLED and seat:
            for lane in range(LANES):
                slip = below(games, lane, byte(games.flipped[lane] + 1))
                games.place[seat, lane] -= slip * (games.showing[seat, lane] > 0)
        for before in range(seat):
            for lane in range(LANES):
                games.place[before, lane] += games.place[before, lane] >= games.place[seat, lane]
        for lane in range(LANES):
            games.flipped[lane] += games.showing[seat, lane] > 0
    for seat in range(rules.players):
        for lane in range(LANES):
            games.place[seat, lane] += games.bottom[lane]
            games.held[seat, lane] += games.flipped[lane] * (
                games.plain[lane] & (games.winner[lane] == byte(seat))
            )
        for lane in range(LANES):
            games.ring[games.winner[lane], lane, games.place[seat, lane]] = games.showing[
                seat, lane
            ]


@inlined
def take_table(games: Record, rules: Record, lane: int, winner: int) -> None:
    ring = games.ring[winner, lane]
    start = end = np.int64(games.top[winner, lane] + games.held[winner, lane])
    first = winner * (rules.pickup == WINNER_FIRST)
    shuffled = rules.pickup == SHUFFLED
    for turn in range(rules.players):
        seat = byte(turn - (turn <= first) if turn else first)
        laid, games.laid[seat, lane] = games.laid[seat, lane], 0
        for card in range(laid):
            place = end
            if shuffled:
                place = start + below(games, lane, byte(end - start + 1))
                ring[end & WRAP] = ring[place & WRAP]
            ring[place & WRAP] = games.table[seat, lane, card]
            end += 1
    games.held[winner, lane] += end - start


@inlined
def only(seats: int) -> Any:
    """The seat in a set of one: 1, 2, 4 and 8 give 0, 1, 2 and 3."""
    return byte((seats >> 1) - (seats >> 3) & 3)
