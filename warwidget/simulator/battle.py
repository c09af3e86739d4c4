"""The rules of a battle and its wars, compiled. They see only counts and who leads."""

from typing import Any

from warwidget.simulator.machine import (
    LANES,
    Record,
    byte,
    compiled,
    either,
    has,
    highest,
    holding,
    inlined,
    queue_lanes,
    several,
)
from warwidget.simulator.records import ALL, BY_RANK, KEEP, LAST_CARD, LOSE
from warwidget.simulator.seats import MAX_PLAYERS

EVERYONE = byte(2**MAX_PLAYERS - 1)


@inlined
def begin_battle(games: Record, lane: int, begins: bool, turned_up: Any) -> None:
    """Every player who holds a card owes as many as are turned up, or all that they have."""
    holders = holding(games.held, lane, byte(1))
    games.fighters[lane] = either(begins, holders, games.fighters[lane])
    for seat in range(MAX_PLAYERS):
        games.owed[seat, lane] += min(games.held[seat, lane], byte(turned_up * begins))


@compiled
def settle(games: Record, rules: Record) -> None:
    """Where no cards are owed, one leader ends the battle, or a tie begins a war."""
    all_join = rules.war_joins == ALL
    for lane in range(LANES):
        ready, leaders = holding(games.owed, lane, byte(1)) == 0, games.leaders[lane]
        over = games.over[lane] = ready & (not several(leaders))
        games.taker[lane] = leaders * over  # nobody, if all who tied are out
        tie = games.tie[lane] = ready & several(leaders)
        games.called[lane] = either(all_join, games.fighters[lane], leaders) * tie
    if rules.full_war == BY_RANK:
        _measure_wars(games, rules)
    _begin_wars(games, rules)


@inlined
def _measure_wars(games: Record, rules: Record) -> None:
    for turn in range(queue_lanes(games, games.tie)):
        lane, full = games.queue[turn], byte(0)
        for seat in range(rules.players):
            cards = rules.war_cards[games.showing[seat, lane]]
            if rules.turned_up == 2:
                cards = max(cards, rules.war_cards[games.beside[seat, lane]])
            full = max(full, byte(cards * has(games.leaders[lane], seat)))
        games.full_war[lane] = full


@inlined
def _begin_wars(games: Record, rules: Record) -> None:
    lose, last_card = rules.short_war == LOSE, rules.short_war == LAST_CARD
    for lane in range(LANES):
        called, full = games.called[lane], games.full_war[lane]
        able = byte(holding(games.held, lane, either(lose, full, 1)) & called)
        fighters = either(able, either(last_card, called, able), richest(games, lane, called))
        fought = games.fought[lane] = several(fighters)
        games.fighters[lane] = either(called, fighters, games.fighters[lane])
        for seat in range(MAX_PLAYERS):
            held = games.held[seat, lane]
            # One who cannot fight lays all they have. One who is left alone lays nothing.
            cards = either(has(fighters, seat), byte(min(held, full) * fought), held)
            games.owed[seat, lane] += cards * has(called, seat)


@compiled
def close_battles(games: Record, rules: Record) -> None:
    """Count the cards that were taken, and begin the next battle."""
    for lane in range(LANES):
        games.taken[lane] = 0
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        for lane in range(LANES):
            taken = byte(games.laid[seat, lane] * (games.taker[lane] != 0))
            games.taken[lane] += taken
            games.laid[seat, lane] -= taken
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        if rules.pickup == KEEP:
            for lane in range(LANES):
                games.kept[seat, lane] += games.taken[lane] * has(games.taker[lane], seat)
        else:
            for lane in range(LANES):
                games.held[seat, lane] += games.taken[lane] * has(games.taker[lane], seat)
    turned_up = byte(rules.turned_up)
    for lane in range(LANES):
        begin_battle(games, lane, games.over[lane] != 0, turned_up)
    for lane in range(LANES):
        games.battles_to_go[lane] -= games.over[lane]
        games.stretch_wars[lane] += games.fought[lane]
        games.stretch_played[lane] += games.taken[lane]
    if rules.full_war == BY_RANK:
        for lane in range(LANES):
            games.stretch_war_cards[lane] += byte(games.full_war[lane] * games.fought[lane])


@inlined
def richest(games: Record, lane: int, among: int) -> Any:
    """The set of the one seat with strictly the most cards, or else the empty set."""
    most = highest(games.held, lane, among)
    return byte(most * (not several(most)))
