"""Who leads, compiled. All that it knows of the ranking is in the tables from kinds.py."""

from typing import Any

import numpy as np

from warwidget.simulator.lanes import GROUP, GROUPS, LANES, byte
from warwidget.simulator.machine import Record, compiled, inlined, kinds, players
from warwidget.simulator.records import (
    BY_DUEL,
    BY_KIND,
    BY_RANK,
    COLUMN_WINS,
    LEVEL,
    LOWEST_NEAR,
    ROW_WINS,
    STARTS_WAR,
    STRENGTH,
)
from warwidget.simulator.rows import EACH, Row, either, has, row, when


@compiled
def find_leaders(games: Record, rules: Record, flips: Any) -> None:
    """The leaders are the fighters who beat the most of the others, and those who join them."""
    by_kind = rules.comparing == BY_KIND
    if not by_kind or rules.has_gap or rules.has_war_cards or rules.full_war == BY_RANK:
        _number_flips(games, rules)
    if by_kind:
        games.leaders[EACH] = highest(rules, games.showing, games.fighters[EACH])
    else:
        _count_beaten(games, rules, flips)
        games.leaders[EACH] = highest(rules, games.beaten, games.fighters[EACH])
    if rules.has_gap:
        _add_those_near(games, rules, flips)
    if rules.has_war_cards:
        _heed_war_cards(games, rules, flips)


@inlined
def highest(rules: Record, values: Any, among: Row) -> Row:
    """The seats `among` these that share the highest value."""
    best = seats = row(0)
    for seat in range(players(rules)):
        value = when(has(among, seat), values[seat, EACH])
        seats = when(value <= best, seats) | when(value >= best, among & 1 << seat)
        best = either(value > best, value, best)
    return seats


@inlined
def _number_flips(games: Record, rules: Record) -> None:
    for seat in range(players(rules)):
        for lane in range(LANES):
            games.flip[seat, lane] = games.showing[seat, lane]
        worth = np.uint16(kinds(rules))
        for before in range(rules.turned_up - 2, -1, -1):
            beside = games.beside[before & 1]
            for lane in range(LANES):
                games.flip[seat, lane] += np.uint32(beside[seat, lane]) * worth
            worth = np.uint16(worth * worth)


@compiled
def _look_up(games: Record, rules: Record, table: Any, found: Any) -> None:
    for seat in range(players(rules)):
        for group in range(GROUPS):
            if games.busy[group]:
                for lane in range(GROUP * group, GROUP * (group + 1)):
                    found[seat, lane] = table[games.flip[seat, lane]]


@inlined
def _count_beaten(games: Record, rules: Record, flips: Any) -> None:
    if rules.turned_up > 1:
        _look_up(games, rules, flips[STRENGTH], games.strength)
    else:
        for seat in range(players(rules)):
            for lane in range(LANES):
                games.strength[seat, lane] = games.showing[seat, lane]
    for seat in range(players(rules)):
        games.beaten[seat, EACH] = 0
        for other in range(seat):
            _duel(games, rules, seat, other)
            duel, fighters = games.duel[EACH], games.fighters[EACH]
            games.beaten[seat, EACH] += (duel == ROW_WINS) & has(fighters, other)
            games.beaten[other, EACH] += (duel == COLUMN_WINS) & has(fighters, seat)


@inlined
def _duel(games: Record, rules: Record, seat: int, other: int) -> None:
    ours, theirs = games.strength[seat], games.strength[other]
    if rules.comparing == BY_DUEL:
        for group in range(GROUPS):
            if games.busy[group]:
                for lane in range(GROUP * group, GROUP * (group + 1)):
                    games.duel[lane] = rules.duels[byte(ours[lane]), byte(theirs[lane])]
        return
    low, high = rules.wrapped[0], rules.wrapped[1]
    for lane in range(LANES):
        a, b = ours[lane], theirs[lane]
        wraps = (a == low) & (b == high) | (a == high) & (b == low)
        games.duel[lane] = when(a != b, either((a > b) ^ wraps, ROW_WINS, COLUMN_WINS))


@inlined
def _add_those_near(games: Record, rules: Record, flips: Any) -> None:
    _look_up(games, rules, flips[LEVEL], games.level)
    _look_up(games, rules, flips[LOWEST_NEAR], games.lowest_near)
    joining = row(0)
    for seat in range(players(rules)):
        for other in range(seat):
            for lane in range(LANES):
                near = games.level[seat, lane] >= games.lowest_near[other, lane]
                near &= games.level[other, lane] >= games.lowest_near[seat, lane]
                games.spare[lane] = near
            both = 1 << seat | 1 << other
            joining |= when(games.leaders[EACH] & both, when(games.spare[EACH], both))
    games.leaders[EACH] |= joining & games.fighters[EACH]


@inlined
def _heed_war_cards(games: Record, rules: Record, flips: Any) -> None:
    _look_up(games, rules, flips[STARTS_WAR], games.starts_war)
    fighters = games.fighters[EACH]
    for seat in range(players(rules)):
        games.leaders[EACH] |= when(games.starts_war[seat, EACH] & has(fighters, seat), fighters)
