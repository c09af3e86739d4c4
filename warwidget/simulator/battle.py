"""The rules of a battle and its wars, compiled. They see only counts and who leads."""

from typing import Any

from warwidget.simulator.lanes import LANES, byte
from warwidget.simulator.machine import (
    ALONE,
    Record,
    compiled,
    either,
    has,
    highest,
    inlined,
    least,
    players,
    queue_lanes,
    several,
    when,
)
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


@inlined
def join_battle(games: Record, lane: int, seat: int, alone: Any, turned_up: Any) -> None:
    """A player who holds a card owes as many as are turned up, or all that they have."""
    cards = when(games.over[lane], least(games.held[seat, lane], turned_up))
    games.fighters[lane] |= when(cards, alone)
    games.owed[seat, lane] += cards


@compiled
def settle(games: Record, rules: Record, flips: Any) -> None:
    """Where no cards are owed, one leader ends the battle, or a tie begins a war."""
    owing, all_join, to_war = games.spare, rules.war_joins == ALL, rules.ties == WAR
    for lane in range(LANES):
        owing[lane] = 0
    for seat in range(players(rules)):
        for lane in range(LANES):
            owing[lane] |= games.owed[seat, lane]
    for lane in range(LANES):
        ready, leaders = owing[lane] == 0, games.leaders[lane]
        tie = games.tie[lane] = ready & several(leaders)
        war = tie & to_war
        games.over[lane] = ready ^ war
        games.taker[lane] = when(ready ^ tie, leaders)  # nobody, if all who tied are out
        games.called[lane] = when(war, either(all_join, games.fighters[lane], leaders))
    if rules.has_underdogs:
        _favour_underdogs(games)
    if rules.streak:
        _count_streaks(games, rules)
    for lane in range(LANES):
        games.cleared[lane] = games.taker[lane] | games.tie[lane] & games.over[lane]
    if to_war:
        if rules.full_war == BY_RANK:
            _measure_wars(games, rules, flips)
        _begin_wars(games, rules)


@inlined
def _favour_underdogs(games: Record) -> None:
    for lane in range(LANES):
        taker = games.taker[lane]
        beaten = when(taker, games.underdogs[lane] & games.fighters[lane] & ~taker)
        games.taker[lane] = either((beaten != 0) & (not several(beaten)), beaten, taker)
        games.underdogs[lane] = when(games.over[lane] == 0, games.underdogs[lane])


@inlined
def _count_streaks(games: Record, rules: Record) -> None:
    """At a full streak the others owe a card. The taker waits for it, as the only fighter."""
    paid_to, streak = games.spare, byte(rules.streak)
    for lane in range(LANES):
        over, taker, run = games.over[lane], games.taker[lane], games.run[lane]
        longer = byte(when(taker == games.streaker[lane], run) + 1)
        counts = (taker != 0) & (run != streak)
        full = counts & (longer == streak)
        games.run[lane] = either(over, when(counts, longer), run)
        games.streaker[lane] = either(over, when(counts, taker), games.streaker[lane])
        games.fighters[lane] = either(full, taker, games.fighters[lane])
        games.over[lane], games.taker[lane] = when(not full, over), when(not full, taker)
        paid_to[lane] = when(full, taker)
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            pays = (paid_to[lane] != 0) & (not has(paid_to[lane], alone))
            games.owed[seat, lane] += pays & (games.held[seat, lane] != 0)


@inlined
def _measure_wars(games: Record, rules: Record, flips: Any) -> None:
    for turn in range(queue_lanes(games, games.tie)):
        lane, full = games.queue[turn], byte(0)
        for seat in range(players(rules)):
            cards = flips[FULL_WAR, games.flip[seat, lane]]
            full = max(full, when(games.leaders[lane] & 1 << seat, cards))
        games.full_war[lane] = full


@inlined
def _begin_wars(games: Record, rules: Record) -> None:
    lose, last_card = rules.short_war == LOSE, rules.short_war == LAST_CARD
    for lane in range(LANES):
        games.able[lane], games.each_lays[lane] = 0, games.full_war[lane]
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            enough = games.held[seat, lane] >= either(lose, games.full_war[lane], 1)
            games.able[lane] |= when(enough, games.called[lane] & alone)
    if lose:
        _spare_the_richest(games, rules)
    elif rules.short_war == MATCH:
        for seat in range(players(rules)):
            alone = ALONE[seat]
            for lane in range(LANES):
                most = either(games.able[lane] & alone, games.held[seat, lane], 255)
                games.each_lays[lane] = least(games.each_lays[lane], most)
    for lane in range(LANES):
        called, able = games.called[lane], games.able[lane]
        fighters = when(able, either(last_card, called, able))
        fought = games.fought[lane] = several(fighters)
        games.fighters[lane] = either(called, fighters, games.fighters[lane])
        # One who is left alone lays nothing.
        games.each_lays[lane] = when(fought, games.each_lays[lane])
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            # One who cannot fight lays all they have.
            most = either(games.fighters[lane] & alone, games.each_lays[lane], 255)
            cards = least(games.held[seat, lane], most)
            games.owed[seat, lane] += when(games.called[lane] & alone, cards)


@inlined
def _spare_the_richest(games: Record, rules: Record) -> None:
    """Where none can fight, one with strictly the most cards stays in."""
    richest = games.spare
    highest(games, rules, games.held, games.called, richest)
    for lane in range(LANES):
        spared = (games.able[lane] == 0) & (not several(richest[lane]))
        games.able[lane] |= when(spared, richest[lane])


@compiled
def close_battles(games: Record, rules: Record) -> None:
    """Count the cards that left the table, and begin the next battle."""
    for lane in range(LANES):
        games.taken[lane] = 0
        games.fighters[lane] = when(games.over[lane] == 0, games.fighters[lane])
    for seat in range(players(rules)):
        for lane in range(LANES):
            games.taken[lane] += when(games.cleared[lane], games.laid[seat, lane])
    if rules.pickers[KEEP]:
        _gain(games, rules, games.kept)
    else:
        _gain(games, rules, games.held)
    turned_up = byte(rules.turned_up)
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            games.laid[seat, lane] = when(games.cleared[lane] == 0, games.laid[seat, lane])
            join_battle(games, lane, seat, alone, turned_up)
    for lane in range(LANES):
        games.battles_to_go[lane] -= games.over[lane]
        games.stretch_wars[lane] += games.fought[lane]
        games.stretch_played[lane] += games.taken[lane]
    if rules.full_war == BY_RANK:
        for lane in range(LANES):
            games.stretch_war_lengths[lane] += when(games.fought[lane], games.full_war[lane])


@inlined
def _gain(games: Record, rules: Record, counts: Any) -> None:
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for lane in range(LANES):
            counts[seat, lane] += when(games.taker[lane] & alone, games.taken[lane])
        if rules.ties == RETURN:
            for lane in range(LANES):
                counts[seat, lane] += when(games.tie[lane], games.laid[seat, lane])
