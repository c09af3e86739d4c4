"""Whole games, compiled: the start, the end, and the watch for a game that repeats."""

from typing import Any

from warwidget.simulator import rings, tallies, traces
from warwidget.simulator.battle import EVERYONE, begin_battle, close_battles, richest, settle
from warwidget.simulator.dealer import deal, fill_shoe
from warwidget.simulator.leaders import find_leaders
from warwidget.simulator.machine import (
    GROUP,
    LANES,
    STRETCH,
    Record,
    byte,
    compiled,
    entry_point,
    holding,
    inlined,
    only,
    queue_lanes,
    several,
)
from warwidget.simulator.records import BATTLE_LIMIT, KEEP, LOOP, NO_LIMIT, PLAYED_OUT, RESHUFFLE
from warwidget.simulator.seats import MAX_PLAYERS

_GOES_ON = _NO_MARK = -1
_FIRST_MARK = 128


@entry_point
def play_games(
    setups: Any, duels: Any, first: int, outcomes: Any, trace: Any, memory: Any, stop: Any
) -> None:
    """Fill `outcomes` with games `first`, `first` + 1, ..., unless `stop[0]` is set meanwhile.

    Fill `trace` too, unless it is empty.
    """
    setup, games = setups[0], memory[0]
    dealt = finished = 0
    due = LANES
    for lane in range(LANES):
        games.queue[lane] = lane
        games.busy[lane // GROUP] = GROUP
    while finished < len(outcomes) and not stop[0]:
        for turn in range(due):
            lane = games.queue[turn]
            # A game can be over as soon as it is dealt.
            while True:
                if games.in_use[lane]:
                    _end_stretch(games, lane)
                    ending = _ending(games, setup, lane)
                    if ending == _GOES_ON:
                        _begin_stretch(games, lane)
                        break
                    _record(games, setup, lane, ending, outcomes[games.number[lane]])
                    finished += 1
                if dealt == len(outcomes):
                    _retire(games, lane)
                    break
                games.number[lane], games.in_use[lane] = dealt, 1
                if dealt % LANES == 0:
                    fill_shoe(games.shoe, setup, first + dealt)
                deal(games, setup, lane, dealt % LANES, outcomes[dealt])
                _begin_game(games, setup, lane)
                if trace.size:
                    traces.note_deal(games, setup, trace, lane)
                dealt += 1
        if setup.pickup == RESHUFFLE:
            tallies.lay(games, setup)
        else:
            rings.lay(games, setup)
        find_leaders(games, setup, duels)
        settle(games, setup)
        if setup.pickup == RESHUFFLE:
            tallies.take(games, setup)
        elif setup.pickup != KEEP:
            rings.take(games, setup)
        if trace.size:
            traces.note_step(games, setup, trace)
        close_battles(games, setup)
        due = _due_lanes(games, setup)


@compiled
def _due_lanes(games: Record, setup: Record) -> Any:
    """List the lanes whose game may have ended, and return how many there are."""
    for lane in range(LANES):
        games.due[lane] = not several(games.fighters[lane])
    if setup.can_loop:
        for lane in range(LANES):
            flip = 0
            for seat in range(MAX_PLAYERS):
                flip += games.showing[seat, lane] << seat
            games.flip[lane] = min(byte(flip), byte(254))  # so `recent` is never _NO_MARK
        for lane in range(LANES):
            games.recent[lane] = games.recent[lane] << 8 | games.flip[lane]
            games.due[lane] |= games.recent[lane] == games.mark_recent[lane]
    for lane in range(LANES):
        paused = games.battles_to_go[lane] == 0
        games.due[lane] = (games.due[lane] | paused) & games.over[lane] & games.in_use[lane]
    return queue_lanes(games, games.due)


@inlined
def _begin_stretch(games: Record, lane: int) -> None:
    games.battles_to_go[lane] = min(games.pause_at[lane] - games.battles[lane], STRETCH)
    games.battles[lane] += games.battles_to_go[lane]


@inlined
def _end_stretch(games: Record, lane: int) -> None:
    """Bring the game's totals up to date."""
    games.battles[lane] -= games.battles_to_go[lane]
    games.wars[lane] += games.stretch_wars[lane]
    games.war_cards[lane] += games.stretch_war_cards[lane]
    games.played[lane] += games.stretch_played[lane]
    games.battles_to_go[lane] = games.stretch_wars[lane] = 0
    games.stretch_war_cards[lane] = games.stretch_played[lane] = 0


@inlined
def _retire(games: Record, lane: int) -> None:
    games.in_use[lane] = 0
    games.busy[lane // GROUP] -= 1
    games.fighters[lane] = 0
    for seat in range(MAX_PLAYERS):
        games.held[seat, lane] = games.owed[seat, lane] = 0


@inlined
def _begin_game(games: Record, setup: Record, lane: int) -> None:
    games.fighters[lane], games.full_war[lane] = setup.fighters, setup.full_war
    games.over[lane] = between_battles = setup.fighters == 0
    begin_battle(games, lane, between_battles, byte(setup.turned_up))
    games.battles[lane] = games.wars[lane] = games.war_cards[lane] = 0
    games.played[lane] = games.recent[lane] = 0
    games.mark_recent[lane] = _NO_MARK
    games.pause_at[lane] = min(setup.max_battles, _FIRST_MARK if setup.can_loop else NO_LIMIT)


@inlined
def _ending(games: Record, setup: Record, lane: int) -> int:
    """How the game has ended, if it has.

    Loops are found by Brent's method: remember one position, and move the mark ever less often.
    """
    if not games.over[lane]:
        return _GOES_ON
    if not several(holding(games.held, lane, byte(1))):
        return PLAYED_OUT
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
def _record(games: Record, setup: Record, lane: int, ending: int, outcome: Record) -> None:
    for seat in range(setup.players):
        games.held[seat, lane] += games.kept[seat, lane]
    winners = richest(games, lane, EVERYONE)
    outcome.winners = int(only(winners)) if winners and ending != LOOP else -1
    outcome.endings = ending
    outcome.battles, outcome.wars = games.battles[lane], games.wars[lane]
    outcome.war_cards, outcome.played = games.war_cards[lane], games.played[lane]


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
    games.mark_war_cards[lane] = games.war_cards[lane]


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
    games.war_cards[lane] += laps * (games.war_cards[lane] - games.mark_war_cards[lane])
    games.mark_recent[lane], games.pause_at[lane] = _NO_MARK, limit
