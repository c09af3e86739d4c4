"""The rules of a battle and its wars, compiled. They see only counts and the cards showing."""

from typing import Any

from warwidget.engine.rules import MAX_PLAYERS
from warwidget.simulator.machine import LANES, Record, byte, compiled, either, has, inlined, several
from warwidget.simulator.setups import LAST_CARD, LOSE

EVERYONE = byte(2**MAX_PLAYERS - 1)


@inlined
def begin_battle(games: Record, lane: int, begins: bool) -> None:
    """Every player who holds a card owes one."""
    holders = holding(games.held, lane, byte(1))
    games.fighters[lane] = either(begins, holders, games.fighters[lane])
    for seat in range(MAX_PLAYERS):
        games.owed[seat, lane] += begins & (games.held[seat, lane] > 0)


@compiled
def compare(games: Record, rules: Record) -> None:
    """Where no cards are owed, the highest card ends the battle, or a tie begins a war."""
    for lane in range(LANES):
        ready = holding(games.owed, lane, byte(1)) == 0
        leaders = _highest(games.showing, lane, games.fighters[lane])
        over = games.over[lane] = ready & (not several(leaders))
        games.taker[lane] = leaders * over  # nobody, if all who tied are out
        games.tied[lane] = leaders * (ready & several(leaders))
    _begin_wars(games, rules)


@inlined
def _begin_wars(games: Record, rules: Record) -> None:
    full = byte(rules.war_size + 1)
    needed = full if rules.short_war == LOSE else byte(1)
    last_card = rules.short_war == LAST_CARD
    for lane in range(LANES):
        tied = games.tied[lane]
        able = byte(holding(games.held, lane, needed) & tied)
        fighters = either(able, either(last_card, tied, able), richest(games, lane, tied))
        fought = games.fought[lane] = several(fighters)
        games.fighters[lane] = either(tied, fighters, games.fighters[lane])
        for seat in range(MAX_PLAYERS):
            held = games.held[seat, lane]
            # One who cannot fight lays all they have. One who is left alone lays nothing.
            cards = either(has(fighters, seat), byte(min(held, full) * fought), held)
            games.owed[seat, lane] += cards * has(tied, seat)


@compiled
def close_battles(games: Record) -> None:
    """Count the cards that were taken, and begin the next battle."""
    for lane in range(LANES):
        games.taken[lane] = 0
    for seat in range(MAX_PLAYERS):
        for lane in range(LANES):
            taken = byte(games.laid[seat, lane] * (games.taker[lane] != 0))
            games.taken[lane] += taken
            games.laid[seat, lane] -= taken
    for lane in range(LANES):
        for seat in range(MAX_PLAYERS):
            games.held[seat, lane] += games.taken[lane] * has(games.taker[lane], seat)
        begin_battle(games, lane, games.over[lane] != 0)
    for lane in range(LANES):
        games.battles_to_go[lane] -= games.over[lane]
        games.stretch_wars[lane] += games.fought[lane]
        games.stretch_played[lane] += games.taken[lane]


@inlined
def holding(counts: Any, lane: int, least: int) -> Any:
    """The seats whose count is at least `least`."""
    seats = 0
    for seat in range(MAX_PLAYERS):
        seats |= (counts[seat, lane] >= least) << seat
    return byte(seats)


@inlined
def richest(games: Record, lane: int, among: int) -> Any:
    """The set of the one seat with strictly the most cards, or else the empty set."""
    most = _highest(games.held, lane, among)
    return byte(most * (not several(most)))


@inlined
def _highest(values: Any, lane: int, among: int) -> Any:
    best = byte(0)
    for seat in range(MAX_PLAYERS):
        best = max(best, byte(values[seat, lane] * has(among, seat)))
    return byte(holding(values, lane, best) & among)
