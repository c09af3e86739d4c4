"""The cards under the "reshuffle" pickup, compiled.

Nobody knows the order of a shuffled stack, so it is kept as a tally, in which entry k counts the
cards above kind k, and it is shuffled by choosing each card as it is drawn.

Most of the time goes on writing tallies. So a won pile that was turned over, and a pot that was
taken, are emptied only when they are next written to.
"""

from warwidget.simulator.dice import choose
from warwidget.simulator.lanes import LANES, byte
from warwidget.simulator.machine import (
    ALONE,
    Record,
    compiled,
    either,
    inlined,
    kinds,
    players,
    when,
)
from warwidget.simulator.records import MOST_UP, RETURN


@compiled
def deal(games: Record, rules: Record, lane: int, slot: int) -> None:
    """Take each hand's tally from the shoe, and tally the cards left on the table."""
    games.cleared[lane] = 0
    for kind in range(kinds(rules)):
        games.pot[kind, lane] = 0
    for seat in range(players(rules)):
        for kind in range(kinds(rules)):
            games.stack[seat, kind, lane] = games.shoe.above[seat, kind, slot]
            games.won[seat, kind, lane] = 0
        if rules.ties == RETURN:
            for kind in range(kinds(rules)):
                games.own[seat, kind, lane] = 0
        for place in range(rules.laid[seat]):
            for kind in range(games.ring[seat, lane, place]):
                games.pot[kind, lane] += 1
                games.own[seat, kind, lane] += 1
        games.in_stack[seat, lane], games.in_order[seat, lane] = rules.held[seat], rules.in_order


@compiled
def lay(games: Record, rules: Record) -> None:
    """Each player who owes cards lays one."""
    for seat in range(players(rules)):
        for lane in range(LANES):
            draws = games.draws[seat, lane] = games.owed[seat, lane] > 0
            refill = games.refill[seat, lane] = draws & (games.in_stack[seat, lane] == 0)
            games.in_stack[seat, lane] += when(refill, games.held[seat, lane])
            games.choices[lane] = games.in_stack[seat, lane]
        choose(games)
        if rules.in_order:
            _follow_typed_order(games, seat)
        _draw(games, rules, seat)
        if rules.turned_up > 1:
            _turn_up(games, rules, seat)
        if rules.has_underdogs:
            _watch_for_underdogs(games, rules, seat)
        if rules.ties == RETURN:
            for kind in range(kinds(rules) - 1):
                for lane in range(LANES):
                    games.own[seat, kind, lane] += games.drawn[lane] > byte(kind)
        for lane in range(LANES):
            draws = games.draws[seat, lane]
            games.showing[seat, lane] = either(draws, games.drawn[lane], games.showing[seat, lane])
            games.owed[seat, lane] -= draws
            games.in_stack[seat, lane] -= draws
            games.held[seat, lane] -= draws
            games.laid[seat, lane] += draws


@inlined
def _draw(games: Record, rules: Record, seat: int) -> None:
    """Turn the won pile over if need be, and move a card to the pot.

    It is the one at the `chosen` depth from the highest. Its kind is how many entries it reaches.
    """
    for lane in range(LANES):
        games.chosen[lane] |= when(games.draws[seat, lane] == 0, 255)  # deeper than any card
        games.drawn[lane] = 0
    for kind in range(kinds(rules) - 1):
        for lane in range(LANES):
            turned = when(games.refill[seat, lane], games.won[seat, kind, lane])
            stack = byte(games.stack[seat, kind, lane] + turned)
            reached = stack > games.chosen[lane]
            games.stack[seat, kind, lane] = stack - reached
            games.pot[kind, lane] = when(games.cleared[lane] == 0, games.pot[kind, lane]) + reached
            games.drawn[lane] += reached
    for lane in range(LANES):
        games.cleared[lane] = 0


@inlined
def _turn_up(games: Record, rules: Record, seat: int) -> None:
    """A face-up card takes its own place and the later ones, in case it is the last."""
    turned_up = byte(rules.turned_up)
    for lane in range(LANES):
        owed, turned = games.owed[seat, lane], games.turned[seat, lane]
        face_up = (owed != 0) & (owed <= turned_up)
        for place in range(MOST_UP - 1):
            card = games.beside[place, seat, lane]
            fills = face_up & (turned <= byte(place))
            games.beside[place, seat, lane] = either(fills, games.drawn[lane], card)
        games.turned[seat, lane] = when(owed > 1, turned + face_up)


@inlined
def _watch_for_underdogs(games: Record, rules: Record, seat: int) -> None:
    alone = ALONE[seat]
    turned_up = byte(rules.turned_up)
    for kind in range(kinds(rules)):
        if rules.underdogs[kind]:
            for lane in range(LANES):
                staked = (games.owed[seat, lane] > turned_up) & (games.drawn[lane] == byte(kind))
                games.underdogs[lane] |= when(staked, alone)


@compiled
def _follow_typed_order(games: Record, seat: int) -> None:
    """Until its first reshuffle, a typed pile is drawn as it lies in the ring."""
    for lane in range(LANES):
        games.in_order[seat, lane] &= not games.refill[seat, lane]
        if games.in_order[seat, lane] and games.draws[seat, lane]:
            kind = games.ring[seat, lane, games.top[seat, lane]]
            games.chosen[lane] = games.stack[seat, kind, lane]
            games.top[seat, lane] += 1


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table on their won pile, or each seat its own cards."""
    for seat in range(players(rules)):
        alone = ALONE[seat]
        for kind in range(kinds(rules) - 1):
            for lane in range(LANES):
                won = when(games.refill[seat, lane] == 0, games.won[seat, kind, lane])
                takes = games.taker[lane] & alone
                games.won[seat, kind, lane] = won + when(takes, games.pot[kind, lane])
        if rules.ties == RETURN:
            for kind in range(kinds(rules) - 1):
                for lane in range(LANES):
                    own = games.own[seat, kind, lane]
                    games.won[seat, kind, lane] += when(games.tie[lane], own)
                    games.own[seat, kind, lane] = when(games.cleared[lane] == 0, own)
