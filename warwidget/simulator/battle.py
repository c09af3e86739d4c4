"""The rules of a battle and its wars, compiled. They see only counts and who leads."""

from typing import Any

from warwidget.simulator.lanes import LANES, byte
from warwidget.simulator.leaders import highest
from warwidget.simulator.machine import Record, compiled, inlined, players, queue_lanes
from warwidget.simulator.records import (
    ALL,
    BY_RANK,
    FULL_WAR,
    KEEP,
    LAST_CARD,
    LOSE,
    MATCH,
    RETURN,
    WAR,
)
from warwidget.simulator.rows import EACH, either, has, least, row, several, unless, when


@inlined
def join_battle(games: Record, rules: Record, lane: Any) -> None:
    """A player who holds a card owes as many as are turned up, or all that they have."""
    over, fighters = games.over[lane], games.fighters[lane]
    for seat in range(players(rules)):
        cards = when(over, least(games.held[seat, lane], rules.turned_up))
        fighters |= when(cards, 1 << seat)
        games.owed[seat, lane] += cards
    games.fighters[lane] = fighters


@compiled
def settle(games: Record, rules: Record, flips: Any) -> None:
    """Where no cards are owed, one leader ends the battle, or a tie begins a war."""
    owing, leaders = row(0), games.leaders[EACH]
    for seat in range(players(rules)):
        owing |= games.owed[seat, EACH]
    ready = owing == 0
    tie = games.tie[EACH] = ready & several(leaders)
    war = tie & (rules.ties == WAR)
    games.over[EACH] = ready ^ war
    games.taker[EACH] = when(ready ^ tie, leaders)  # nobody, if all who tied are out
    if rules.has_underdogs:
        _favour_underdogs(games)
    if rules.streak:
        _count_streaks(games, rules)
    games.cleared[EACH] = games.taker[EACH] | games.tie[EACH] & games.over[EACH]
    if rules.ties == WAR:
        if rules.full_war == BY_RANK:
            _measure_wars(games, rules, flips)
        _begin_wars(games, rules)


@inlined
def _favour_underdogs(games: Record) -> None:
    taker = games.taker[EACH]
    beaten = when(taker, games.underdogs[EACH] & games.fighters[EACH] & (taker ^ 255))
    games.taker[EACH] = either(unless(several(beaten), beaten), beaten, taker)
    games.underdogs[EACH] = unless(games.over[EACH], games.underdogs[EACH])


@inlined
def _count_streaks(games: Record, rules: Record) -> None:
    """At a full streak the others owe a card. The taker waits for it, as the only fighter."""
    over, taker, run = games.over[EACH], games.taker[EACH], games.run[EACH]
    longer = when(taker == games.streaker[EACH], run) + 1
    counts = (taker != 0) & (run != rules.streak)
    full = counts & (longer == rules.streak)
    games.run[EACH] = either(over, when(counts, longer), run)
    games.streaker[EACH] = either(over, when(counts, taker), games.streaker[EACH])
    games.fighters[EACH] = either(full, taker, games.fighters[EACH])
    games.over[EACH], games.taker[EACH] = unless(full, over), unless(full, taker)
    for seat in range(players(rules)):
        games.owed[seat, EACH] += unless(has(taker, seat), when(games.held[seat, EACH], full))


@inlined
def _measure_wars(games: Record, rules: Record, flips: Any) -> None:
    for turn in range(queue_lanes(games, games.tie)):
        lane, full = games.queue[turn], byte(0)
        for seat in range(players(rules)):
            cards = flips[FULL_WAR, games.flip[seat, lane]]
            full = max(full, when(has(games.leaders[lane], seat), cards))
        games.full_war[lane] = full


@inlined
def _begin_wars(games: Record, rules: Record) -> None:
    fighters, each_lays = games.fighters[EACH], games.full_war[EACH]
    called = when(games.tie[EACH], either(rules.war_joins == ALL, fighters, games.leaders[EACH]))
    able, needed = row(0), either(rules.short_war == LOSE, each_lays, 1)
    for seat in range(players(rules)):
        able |= when(games.held[seat, EACH] >= needed, called & 1 << seat)
    if rules.short_war == LOSE:
        # Where none can fight, one with strictly the most cards stays in.
        richest = highest(rules, games.held, called)
        able |= unless(able | several(richest), richest)
    elif rules.short_war == MATCH:
        for seat in range(players(rules)):
            each_lays = least(each_lays, either(has(able, seat), games.held[seat, EACH], 255))
    staying = when(able, either(rules.short_war == LAST_CARD, called, able))
    fought = games.fought[EACH] = several(staying)
    games.fighters[EACH] = either(called, staying, fighters)
    for seat in range(players(rules)):
        # One who cannot fight lays all they have. One who is left alone lays nothing.
        most = either(has(staying, seat), when(fought, each_lays), 255)
        games.owed[seat, EACH] += when(has(called, seat), least(games.held[seat, EACH], most))


@compiled
def close_battles(games: Record, rules: Record) -> None:
    """Count the cards that left the table, and begin the next battle."""
    taken, cleared = row(0), games.cleared[EACH]
    for seat in range(players(rules)):
        taken += when(cleared, games.laid[seat, EACH])
    games.taken[EACH] = taken
    counts = games.kept if rules.pickers[KEEP] else games.held
    for seat in range(players(rules)):
        counts[seat, EACH] += when(has(games.taker[EACH], seat), taken)
        if rules.ties == RETURN:
            counts[seat, EACH] += when(games.tie[EACH], games.laid[seat, EACH])
        games.laid[seat, EACH] = unless(cleared, games.laid[seat, EACH])
    games.fighters[EACH] = unless(games.over[EACH], games.fighters[EACH])
    join_battle(games, rules, EACH)
    games.battles_to_go[EACH] -= games.over[EACH]
    for lane in range(LANES):
        games.stretch_wars[lane] += games.fought[lane]
        games.stretch_played[lane] += games.taken[lane]
    if rules.full_war == BY_RANK:
        for lane in range(LANES):
            games.stretch_war_lengths[lane] += when(games.fought[lane], games.full_war[lane])
