"""The order of the cards, noted on request, compiled. From it the engine can play the same game.

A trace holds, by game and seat, the kinds that pass through the stack, as far as there is room.
A tally's are noted as they are drawn, and a ring's as they go in.
"""

from typing import Any

from warwidget.simulator.machine import LANES, Record, byte, compiled
from warwidget.simulator.records import RESHUFFLE, SHUFFLED


@compiled
def note_deal(games: Record, rules: Record, trace: Any, lane: int) -> None:
    for seat in range(rules.players):
        games.traced[seat, lane] = 0
        if rules.pickup != RESHUFFLE:
            for depth in range(games.held[seat, lane]):
                kind = games.ring[seat, lane, games.top[seat, lane] + depth]
                _note(games, trace, seat, lane, kind)


@compiled
def note_step(games: Record, rules: Record, trace: Any) -> None:
    """Only chance is noted. The engine works out a fixed pickup for itself."""
    for lane in range(LANES):
        taken = 0
        for seat in range(rules.players):
            taken += games.laid[seat, lane]
            if rules.pickup == RESHUFFLE and games.draws[seat, lane]:
                _note(games, trace, byte(seat), lane, games.showing[seat, lane])
        if rules.pickup == SHUFFLED and games.taker[lane]:
            winner = games.winner[lane]
            for depth in range(taken):
                kind = games.ring[winner, lane, byte(games.bottom[lane] + depth)]
                _note(games, trace, winner, lane, kind)


@compiled
def _note(games: Record, trace: Any, seat: int, lane: int, kind: int) -> None:
    if games.traced[seat, lane] < trace.shape[2]:
        trace[games.number[lane], seat, games.traced[seat, lane]] = kind
        games.traced[seat, lane] += 1
