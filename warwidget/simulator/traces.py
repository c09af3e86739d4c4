"""The order of the cards, noted on request, compiled. From it the engine can play the same game.

A trace holds, by game and seat, the kinds that pass through the stack, as far as there is room.
A tally's are noted as they are drawn, and a ring's as they go in.
"""

from typing import Any

from warwidget.simulator.lanes import LANES, byte
from warwidget.simulator.machine import Record, compiled, players
from warwidget.simulator.records import RESHUFFLE


@compiled
def note_deal(games: Record, rules: Record, trace: Any, lane: int) -> None:
    for seat in range(players(rules)):
        games.traced[seat, lane], games.traced_to[seat, lane] = 0, games.top[seat, lane]
        if not rules.pickers[RESHUFFLE]:
            _note_new_cards(games, trace, seat, lane)


@compiled
def note_step(games: Record, rules: Record, trace: Any) -> None:
    for lane in range(LANES):
        for seat in range(players(rules) * games.in_use[lane]):
            if not rules.pickers[RESHUFFLE]:
                _note_new_cards(games, trace, seat, lane)
            elif games.draws[seat, lane]:
                _note(games, trace, seat, lane, games.showing[seat, lane])


@compiled
def _note_new_cards(games: Record, trace: Any, seat: int, lane: int) -> None:
    while games.traced_to[seat, lane] != byte(games.top[seat, lane] + games.held[seat, lane]):
        _note(games, trace, seat, lane, games.ring[seat, lane, games.traced_to[seat, lane]])
        games.traced_to[seat, lane] += 1


@compiled
def _note(games: Record, trace: Any, seat: int, lane: int, kind: int) -> None:
    if games.traced[seat, lane] < trace.shape[2]:
        trace[games.number[lane], seat, games.traced[seat, lane]] = kind
        games.traced[seat, lane] += 1
