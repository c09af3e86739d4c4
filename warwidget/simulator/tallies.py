"""The cards under the "reshuffle" pickup, compiled.

Nobody knows the order of a shuffled stack, so it is kept as a tally, in which entry r counts the
cards above rank r, and it is shuffled by choosing each card as it is drawn. Only the entries
that tell the ranks in play apart are kept.
"""

from warwidget.engine.rules import MAX_PLAYERS
from warwidget.simulator.dice import choose
from warwidget.simulator.machine import LANES, RANKS, Record, byte, compiled, either, has


@compiled
def deal(games: Record, rules: Record, lane: int, slot: int) -> None:
    """Take each hand's tally from the shoe, and tally the cards left on the table."""
    for rank in range(RANKS):
        games.pot[rank, lane] = 0
    for seat in range(rules.players):
        for rank in range(rules.lowest, rules.highest):
            games.stack[seat, byte(rank), lane] = games.shoe.above[seat, byte(rank), slot]
            games.won[seat, byte(rank), lane] = 0
        for place in range(rules.laid[seat]):
            for rank in range(games.ring[seat, lane, place]):
                games.pot[rank, lane] += 1
        games.in_stack[seat, lane], games.in_order[seat, lane] = rules.share[seat], rules.in_order


@compiled
def lay(games: Record, rules: Record) -> None:
    """Each player who owes cards lays one."""
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        for lane in range(LANES):
            draws = games.owed[seat, lane] > 0
            refill = games.refill[lane] = draws & (games.in_stack[seat, lane] == 0)
            games.in_stack[seat, lane] += games.held[seat, lane] * refill
            games.choices[lane] = games.in_stack[seat, lane]
        choose(games)
        if rules.in_order:
            _follow_typed_order(games, seat)
        for lane in range(LANES):
            games.chosen[lane] |= 255 * (games.owed[seat, lane] == 0)  # deeper than any card
            games.drawn[lane] = 0
        # Turn the won pile over if need be, and move the card at the `chosen` depth from the
        # highest to the pot. The higher its rank, the more entries it reaches.
        for rank in range(RANKS):
            if not rules.lowest <= rank < rules.highest:
                continue
            for lane in range(LANES):
                turned = byte(games.won[seat, rank, lane] * (games.refill[lane] != 0))
                stack = byte(games.stack[seat, rank, lane] + turned)
                reached = stack > games.chosen[lane]
                games.won[seat, rank, lane] -= turned
                games.stack[seat, rank, lane] = stack - reached
                games.pot[rank, lane] += reached
                games.drawn[lane] += reached
        for lane in range(LANES):
            draws = games.owed[seat, lane] > 0
            games.showing[seat, lane] = either(draws, games.drawn[lane], games.showing[seat, lane])
            games.owed[seat, lane] -= draws
            games.in_stack[seat, lane] -= draws
            games.held[seat, lane] -= draws
            games.laid[seat, lane] += draws


@compiled
def _follow_typed_order(games: Record, seat: int) -> None:
    """Until its first reshuffle, a typed pile is drawn as it lies in the ring."""
    for lane in range(LANES):
        games.in_order[seat, lane] &= not games.refill[lane]
        if games.in_order[seat, lane] and games.owed[seat, lane]:
            rank = games.ring[seat, lane, games.top[seat, lane]]
            games.chosen[lane] = games.stack[seat, rank, lane]
            games.top[seat, lane] += 1


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table on their won pile."""
    for rank in range(RANKS):
        if not rules.lowest <= rank < rules.highest:
            continue
        for seat in range(MAX_PLAYERS):
            if seat == rules.players:
                break
            for lane in range(LANES):
                games.won[seat, rank, lane] += games.pot[rank, lane] * has(games.taker[lane], seat)
        for lane in range(LANES):
            games.pot[rank, lane] *= games.taker[lane] == 0
