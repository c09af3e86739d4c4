"""Whole games, compiled: the start, the steps and the end."""

from typing import Any

from warwidget.simulator import loops, rings, tallies, traces
from warwidget.simulator.battle import close_battles, join_battle, settle
from warwidget.simulator.dealer import deal, fill_shoe
from warwidget.simulator.lanes import GROUP, LANES, STRETCH
from warwidget.simulator.leaders import find_leaders
from warwidget.simulator.machine import Record, compiled, entry_point, inlined, players, queue_lanes
from warwidget.simulator.records import (
    BATTLE_LIMIT,
    KEEP,
    LOOP,
    NO_LIMIT,
    PLAYED_OUT,
    RESHUFFLE,
    UNFINISHED,
)
from warwidget.simulator.rows import EACH, several

_GOES_ON = -1
_DEALS_A_STEP = 4  # which take about as long


@entry_point
def play_games(
    recipes: Any, flips: Any, trace: Any, outcomes: Any, memory: Any, first: int, steps: int
) -> None:
    """Go on filling `outcomes` with games `first`, `first` + 1, ..., for about so many steps.

    `memory` starts as zeros, and counts the games. Fill `trace` too, unless it is empty.
    """
    recipe, games = recipes[0], memory[0]
    if not games.dealt:
        for lane in range(LANES):
            games.due[lane], games.busy[lane // GROUP] = 1, GROUP
    while steps > 0 and games.finished < len(outcomes):
        due = queue_lanes(games, games.due)
        for turn in range(due):
            _tend(games, recipe, trace, outcomes, first, games.queue[turn])
        steps -= 1 + due // _DEALS_A_STEP
        if recipe.pickers[RESHUFFLE]:
            tallies.lay(games, recipe)
        else:
            rings.lay(games, recipe)
        find_leaders(games, recipe, flips)
        settle(games, recipe, flips)
        if recipe.pickers[RESHUFFLE]:
            tallies.take(games, recipe)
        elif not recipe.pickers[KEEP]:
            rings.take(games, recipe)
        close_battles(games, recipe)
        if trace.size:
            traces.note_step(games, recipe, trace)
        _find_due_lanes(games, recipe)


@inlined
def _tend(games: Record, recipe: Record, trace: Any, outcomes: Any, first: int, lane: int) -> None:
    """Let the lane's game go on, or record it and deal the next, which may be over at once."""
    while True:
        if games.in_use[lane]:
            _end_stretch(games, lane)
            ending = _ending(games, recipe, lane)
            if ending == _GOES_ON:
                _begin_stretch(games, lane)
                return
            _record(games, recipe, lane, ending, outcomes[games.number[lane]])
        dealt = games.dealt
        if dealt == len(outcomes):
            _retire(games, recipe, lane)
            return
        games.number[lane], games.in_use[lane], games.dealt = dealt, 1, dealt + 1
        if dealt % LANES == 0:
            fill_shoe(games.shoe, recipe, first + dealt)
        deal(games, recipe, lane, dealt % LANES, outcomes[dealt])
        _begin_game(games, recipe, lane)
        if trace.size:
            traces.note_deal(games, recipe, trace, lane)


@compiled
def _find_due_lanes(games: Record, recipe: Record) -> None:
    """Those whose game may have ended."""
    games.due[EACH] = (several(games.fighters[EACH]) == 0) | (games.battles_to_go[EACH] == 0)
    if recipe.can_loop:
        loops.note_flips(games, recipe)
    games.due[EACH] &= games.over[EACH] & games.in_use[EACH]


@inlined
def _begin_stretch(games: Record, lane: int) -> None:
    games.battles_to_go[lane] = min(games.pause_at[lane] - games.battles[lane], STRETCH)
    games.battles[lane] += games.battles_to_go[lane]


@inlined
def _end_stretch(games: Record, lane: int) -> None:
    """Bring the game's totals up to date."""
    games.battles[lane] -= games.battles_to_go[lane]
    games.wars[lane] += games.stretch_wars[lane]
    games.war_lengths[lane] += games.stretch_war_lengths[lane]
    games.played[lane] += games.stretch_played[lane]
    games.battles_to_go[lane] = games.stretch_wars[lane] = 0
    games.stretch_war_lengths[lane] = games.stretch_played[lane] = 0


@inlined
def _retire(games: Record, recipe: Record, lane: int) -> None:
    games.in_use[lane] = games.fighters[lane] = 0
    games.busy[lane // GROUP] -= 1
    for seat in range(players(recipe)):
        games.held[seat, lane] = games.owed[seat, lane] = 0


@inlined
def _begin_game(games: Record, recipe: Record, lane: int) -> None:
    games.fighters[lane], games.full_war[lane] = recipe.fighters, recipe.full_war
    games.streaker[lane], games.run[lane] = recipe.streaker, recipe.run
    games.over[lane] = recipe.fighters == 0
    join_battle(games, recipe, lane)
    games.battles[lane] = games.wars[lane] = games.war_lengths[lane] = 0
    games.played[lane] = games.recent[lane] = 0
    games.mark_recent[lane] = loops.NO_MARK
    _pause_by(games, recipe, lane, loops.FIRST_MARK if recipe.can_loop else NO_LIMIT)


@inlined
def _pause_by(games: Record, recipe: Record, lane: int, battles: int) -> None:
    games.pause_at[lane] = min(battles, recipe.max_battles, recipe.patience)


@inlined
def _ending(games: Record, recipe: Record, lane: int) -> int:
    """How the game has ended, if it has."""
    if not games.over[lane]:
        return _GOES_ON
    if not several(games.fighters[lane]):
        return PLAYED_OUT
    if games.recent[lane] == games.mark_recent[lane] and loops.repeats(games, recipe, lane):
        if recipe.max_battles == NO_LIMIT:
            return LOOP
        loops.skip_laps(games, lane, recipe.max_battles)
    if games.battles[lane] == recipe.max_battles:
        return BATTLE_LIMIT
    if games.battles[lane] == games.pause_at[lane]:
        if games.battles[lane] == recipe.patience:
            return UNFINISHED
        loops.mark(games, recipe, lane)
        _pause_by(games, recipe, lane, 2 * games.battles[lane])
    return _GOES_ON


@inlined
def _record(games: Record, recipe: Record, lane: int, ending: int, outcome: Record) -> None:
    winner, most = -1, 0
    for seat in range(players(recipe)):
        cards = games.held[seat, lane] + games.kept[seat, lane]
        if cards >= most:
            winner, most = seat if cards > most else -1, cards
    outcome.winners = winner if ending in (PLAYED_OUT, BATTLE_LIMIT) else -1
    outcome.endings = ending
    outcome.battles, outcome.wars = games.battles[lane], games.wars[lane]
    outcome.war_lengths, outcome.played = games.war_lengths[lane], games.played[lane]
    games.finished += 1
    games.unfinished += ending == UNFINISHED
