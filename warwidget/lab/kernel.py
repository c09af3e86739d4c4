"""Whole games, compiled: the deal, the end, and the watch for a game that repeats."""

from typing import Any

import numpy as np
from numba import njit

from warwidget.engine.cards import ACE
from warwidget.engine.rules import MAX_PLAYERS
from warwidget.lab.battle import EVERYONE, begin_battles, finish_battle, holding, richest, several
from warwidget.lab.machine import GAMES, LANES, OPTIONS, Record, below, compiled, inlined, seed_lane
from warwidget.lab.piles import byte, only
from warwidget.lab.setups import BATTLE_LIMIT, LOOP, NO_LIMIT, OUT_OF_CARDS

_GOES_ON = _IDLE = -1
_FIRST_MARK = 128


def new_memory() -> Any:
    return np.zeros(1, GAMES)


@njit(**OPTIONS, nogil=True, cache=True)
def play_games(setups: Any, first: int, outcomes: Any, memory: Any, stop: Any) -> None:
    setup, games = setups[0], memory[0]
    dealt = finished = 0
    due = LANES
    for lane in range(LANES):
        games.queue[lane], games.number[lane], games.plain[lane] = lane, _IDLE, True
    while finished < len(outcomes) and not stop[0]:
        for turn in range(due):
            lane = np.int64(games.queue[turn])
            if not games.plain[lane]:
                finish_battle(games, setup, lane)
            while True:
                if games.number[lane] != _IDLE:
                    ending = _ending(games, setup, lane)
                    if ending == _GOES_ON:
                        break
                    _record(games, lane, ending, outcomes[games.number[lane]])
                    finished += 1
                if dealt == len(outcomes):
                    games.number[lane] = _IDLE
                    break
                games.number[lane] = dealt
                seed_lane(games, lane, setup.key, first + dealt)
                _deal(games, setup, lane, outcomes[dealt])
                dealt += 1
        begin_battles(games, setup)
        due = _queue_lanes(games)


@compiled
def _queue_lanes(games: Record) -> int:
    """List the lanes that need more than another flip, and return how many there are."""
    for lane in range(LANES):
        games.due[lane] = (not games.plain[lane]) | (not several(holding(games, lane, byte(1))))
    for lane in range(LANES):
        recent = games.recent[lane] << 8 | games.showing[0, lane] << 4
        recent = games.recent[lane] = recent | games.showing[1, lane] + games.showing[2, lane]
        paused = (games.battles[lane] == games.pause_at[lane]) | (recent == games.mark_recent[lane])
        games.due[lane] = (games.due[lane] | paused) & (games.number[lane] != _IDLE)
    due = np.uint64(0)
    for lane in range(LANES):
        games.queue[due] = lane
        due += games.due[lane]
    return np.int64(due)


@compiled
def _deal(games: Record, setup: Record, lane: int, outcome: Record) -> None:
    deck = games.mark[0, lane]  # unused until the first mark
    for last in range(setup.deck_size):
        other = byte(last - below(games, lane, byte(setup.mix[last] + 1)))
        deck[last] = deck[other]
        deck[other] = setup.deck[last]
    dealt = games.carried[lane] = 0
    for seat in range(setup.players):
        share, aces = setup.share[seat], 0
        for place in range(share):
            card = games.ring[seat, lane, place] = deck[np.uint64(dealt + place)]
            aces += card == ACE
        dealt += share
        outcome.aces[seat] = aces
        games.top[seat, lane] = games.reshuffled[seat, lane] = 0
        games.held[seat, lane] = games.in_stack[seat, lane] = share
        games.laid[seat, lane] = setup.laid[seat]
        for place in range(setup.laid[seat]):
            games.table[seat, lane, place] = setup.table[seat, place]
            games.carried[lane] = True
    games.battles[lane] = games.wars[lane] = games.played[lane] = games.recent[lane] = 0
    games.mark_recent[lane] = -1
    games.pause_at[lane] = min(setup.max_battles, _FIRST_MARK if setup.can_loop else NO_LIMIT)


@inlined
def _ending(games: Record, setup: Record, lane: int) -> int:
    """How the game has ended, if it has.

    Loops are found by Brent's method: remember one position, and move the mark ever less often.
    """
    if not several(holding(games, lane, byte(1))):
        return OUT_OF_CARDS
    if games.recent[lane] == games.mark_recent[lane] and _repeats(games, lane):
        if setup.max_battles == NO_LIMIT:
            return LOOP
        _skip_laps(games, lane, setup.max_battles)
    if games.battles[lane] == setup.max_battles:
        return BATTLE_LIMIT
    if games.battles[lane] == games.pause_at[lane]:
        _mark(games, lane)
        games.pause_at[lane] = min(setup.max_battles, 2 * games.battles[lane])
    return _GOES_ON


@inlined
def _record(games: Record, lane: int, ending: int, outcome: Record) -> None:
    winners = richest(games, lane, EVERYONE)
    outcome.winners = int(only(winners)) if winners and ending != LOOP else -1
    outcome.endings = ending
    outcome.battles, outcome.wars = games.battles[lane], games.wars[lane]
    outcome.played = games.played[lane]


@compiled
def _mark(games: Record, lane: int) -> None:
    for seat in range(MAX_PLAYERS):
        games.mark_held[seat, lane] = games.held[seat, lane]
        for depth in range(games.held[seat, lane]):
            games.mark[seat, lane, depth] = games.ring[
                seat, lane, byte(games.top[seat, lane] + depth)
            ]
    games.mark_recent[lane] = games.recent[lane]
    games.mark_battles[lane], games.mark_wars[lane] = games.battles[lane], games.wars[lane]


@compiled
def _repeats(games: Record, lane: int) -> bool:
    """Cards stay on the table only when players go out, so the hands are all there is to see."""
    for seat in range(MAX_PLAYERS):
        if games.held[seat, lane] != games.mark_held[seat, lane]:
            return False
        for depth in range(games.held[seat, lane]):
            card = games.ring[seat, lane, byte(games.top[seat, lane] + depth)]
            if card != games.mark[seat, lane, depth]:
                return False
    return True


@inlined
def _skip_laps(games: Record, lane: int, limit: int) -> None:
    """Count, without playing them, the whole laps of a loop that fit before the limit."""
    lap = games.battles[lane] - games.mark_battles[lane]
    laps = (limit - games.battles[lane]) // lap
    games.battles[lane] += laps * lap
    games.wars[lane] += laps * (games.wars[lane] - games.mark_wars[lane])
    games.mark_recent[lane], games.pause_at[lane] = -1, limit
