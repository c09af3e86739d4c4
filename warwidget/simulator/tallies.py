"""The cards under the "reshuffle" pickup, compiled.

Nobody knows the order of a shuffled stack, so it is kept as a tally, in which entry k counts the
cards above kind k, and it is shuffled by choosing each card as it is drawn.
"""

from warwidget.simulator.dice import choose
from warwidget.simulator.machine import LANES, Record, byte, compiled, either, has, inlined
from warwidget.simulator.records import KINDS
from warwidget.simulator.seats import MAX_PLAYERS


@compiled
def deal(games: Record, rules: Record, lane: int, slot: int) -> None:
    """Take each hand's tally from the shoe, and tally the cards left on the table."""
    for kind in range(rules.kinds):
        games.pot[byte(kind), lane] = 0
    for seat in range(rules.players):
        for kind in range(rules.kinds):
            games.stack[seat, byte(kind), lane] = games.shoe.above[seat, byte(kind), slot]
            games.won[seat, byte(kind), lane] = 0
        for place in range(rules.laid[seat]):
            for kind in range(games.ring[seat, lane, place]):
                games.pot[kind, lane] += 1
        games.in_stack[seat, lane], games.in_order[seat, lane] = rules.held[seat], rules.in_order


@compiled
def lay(games: Record, rules: Record) -> None:
    """Each player who owes cards lays one."""
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        for lane in range(LANES):
            draws = games.draws[seat, lane] = games.owed[seat, lane] > 0
            refill = games.refill[lane] = draws & (games.in_stack[seat, lane] == 0)
            games.in_stack[seat, lane] += games.held[seat, lane] * refill
            games.choices[lane] = games.in_stack[seat, lane]
        choose(games)
        if rules.in_order:
            _follow_typed_order(games, seat)
        _draw(games, rules, seat)
        if rules.turned_up == 2:
            for lane in range(LANES):
                first = games.draws[seat, lane] > games.pairing[seat, lane]
                games.beside[seat, lane] = either(
                    first, games.drawn[lane], games.beside[seat, lane]
                )
                games.pairing[seat, lane] = games.owed[seat, lane] == 2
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
        games.chosen[lane] |= 255 * (games.draws[seat, lane] == 0)  # deeper than any card
        games.drawn[lane] = 0
    entries = rules.kinds - 1
    for kind in range(KINDS):
        if kind == entries:
            break
        for lane in range(LANES):
            turned = byte(games.won[seat, kind, lane] * (games.refill[lane] != 0))
            stack = byte(games.stack[seat, kind, lane] + turned)
            reached = stack > games.chosen[lane]
            games.won[seat, kind, lane] -= turned
            games.stack[seat, kind, lane] = stack - reached
            games.pot[kind, lane] += reached
            games.drawn[lane] += reached


@compiled
def _follow_typed_order(games: Record, seat: int) -> None:
    """Until its first reshuffle, a typed pile is drawn as it lies in the ring."""
    for lane in range(LANES):
        games.in_order[seat, lane] &= not games.refill[lane]
        if games.in_order[seat, lane] and games.draws[seat, lane]:
            kind = games.ring[seat, lane, games.top[seat, lane]]
            games.chosen[lane] = games.stack[seat, kind, lane]
            games.top[seat, lane] += 1


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table on their won pile."""
    entries = rules.kinds - 1
    for kind in range(KINDS):
        if kind == entries:
            break
        for seat in range(MAX_PLAYERS):
            if seat == rules.players:
                break
            for lane in range(LANES):
                games.won[seat, kind, lane] += games.pot[kind, lane] * has(games.taker[lane], seat)
        for lane in range(LANES):
            games.pot[kind, lane] *= games.taker[lane] == 0
