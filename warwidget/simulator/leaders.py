"""Who leads, compiled. All that it knows of the ranking is in the tables from kinds.py."""

from typing import Any

from warwidget.simulator.machine import (
    GROUP,
    GROUPS,
    LANES,
    Record,
    byte,
    compiled,
    has,
    highest,
    inlined,
)
from warwidget.simulator.records import COLUMN_WINS, ROW_WINS
from warwidget.simulator.seats import MAX_PLAYERS


@compiled
def find_leaders(games: Record, rules: Record, duels: Any) -> None:
    """The leaders are the fighters who beat the most of the others."""
    if rules.highest_kind_wins:
        for lane in range(LANES):
            games.leaders[lane] = highest(games.showing, lane, games.fighters[lane])
        return
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        _score(games, rules, seat)
        for other in range(seat):
            _duel(games, duels, seat, other)
    for lane in range(LANES):
        games.leaders[lane] = highest(games.beaten, lane, games.fighters[lane])


@inlined
def _score(games: Record, rules: Record, seat: int) -> None:
    for lane in range(LANES):
        games.score[seat, lane], games.beaten[seat, lane] = games.showing[seat, lane], 0
    if rules.turned_up == 1:
        return
    for group in range(GROUPS):
        if games.busy[group]:
            for lane in range(GROUP * group, GROUP * (group + 1)):
                beside, showing = games.beside[seat, lane], games.showing[seat, lane]
                games.score[seat, lane] = rules.scores[beside, showing]


@inlined
def _duel(games: Record, duels: Any, seat: int, other: int) -> None:
    for group in range(GROUPS):
        if games.busy[group]:
            for lane in range(GROUP * group, GROUP * (group + 1)):
                games.duel[lane] = duels[games.score[seat, lane], games.score[other, lane]]
    for lane in range(LANES):
        wins = games.duel[lane] == byte(ROW_WINS)
        games.beaten[seat, lane] += wins & has(games.fighters[lane], other)
    for lane in range(LANES):
        loses = games.duel[lane] == byte(COLUMN_WINS)
        games.beaten[other, lane] += loses & has(games.fighters[lane], seat)
