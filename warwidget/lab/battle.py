"""The rules of a battle and its wars, compiled."""

from typing import Any

from warwidget.engine.rules import MAX_PLAYERS, SHORT_WARS
from warwidget.lab.machine import LANES, Record, compiled, inlined
from warwidget.lab.piles import byte, flip_all, lay, leave_showing, only, take_flips, take_table

LOSE, LAST_CARD = map(SHORT_WARS.index, ("lose", "last-card"))
EVERYONE = byte(2**MAX_PLAYERS - 1)


@inlined
def begin_battles(games: Record, rules: Record) -> None:
    """Flip in every lane, and settle the `plain` battles: no tie, and no cards carried over."""
    flip_all(games, rules)
    for lane in range(LANES):
        leaders = games.leaders[lane] = _leaders(games, lane, EVERYONE)
        games.plain[lane] = (not several(leaders)) & (not games.carried[lane])
    take_flips(games, rules)
    for lane in range(LANES):
        games.battles[lane] += 1
        games.played[lane] += games.flipped[lane]


@inlined
def finish_battle(games: Record, rules: Record, lane: int) -> None:
    """Settle a battle that is not plain."""
    for seat in range(rules.players):
        if games.showing[seat, lane]:
            leave_showing(games, seat, lane)
    leaders = games.leaders[lane]
    while several(leaders):
        leaders = _war(games, rules, lane, leaders)
    games.carried[lane] = not leaders
    if leaders:
        take_table(games, rules, lane, only(leaders))


@inlined
def _war(games: Record, rules: Record, lane: int, tied: int) -> Any:
    """Play one round of a war, and return who leads after it: nobody, if all are out."""
    fighters = _able_to_fight(games, rules, lane, tied)
    if not fighters:
        fighters = richest(games, lane, tied)
    fought = several(fighters)
    games.wars[lane] += fought
    waiting = tied
    while waiting:
        seat = only(byte(waiting & -waiting))
        waiting = byte(waiting & waiting - 1)
        cards = int(games.held[seat, lane])  # one who cannot fight lays them all, and is out
        if fighters >> seat & 1:
            cards = min(cards, rules.war_size + 1) * fought
        lay(games, rules, seat, lane, cards)
    return _leaders(games, lane, fighters)


@inlined
def _able_to_fight(games: Record, rules: Record, lane: int, tied: int) -> Any:
    needed = rules.war_size + 1 if rules.short_war == LOSE else 1
    able = byte(holding(games, lane, byte(needed)) & tied)
    return tied if able and rules.short_war == LAST_CARD else able


@inlined
def holding(games: Record, lane: int, cards: int) -> Any:
    """The seats that hold at least so many cards."""
    seats = 0
    for seat in range(MAX_PLAYERS):
        seats |= (games.held[seat, lane] >= cards) << seat
    return byte(seats)


@inlined
def _leaders(games: Record, lane: int, among: int) -> Any:
    highest, leaders = byte(0), 0
    for seat in range(MAX_PLAYERS):
        highest = max(highest, byte(games.showing[seat, lane] * (among >> seat & 1)))
    for seat in range(MAX_PLAYERS):
        leaders |= (games.showing[seat, lane] == highest) << seat
    return byte(leaders & among)


@compiled
def richest(games: Record, lane: int, among: int) -> Any:
    """The set of the one seat with strictly the most cards, or else the empty set."""
    most = found = 0
    for seat in range(MAX_PLAYERS):
        held = int(games.held[seat, lane])
        if among >> seat & 1 and held >= most:
            most, found = held, (held > most) << seat
    return byte(found)


@inlined
def several(seats: int) -> bool:
    return byte(seats & seats - 1) != 0
