"""The cards under the "reshuffle" pickup, compiled.

Nobody knows the order of a shuffled stack, so it is kept as a tally, in which entry r counts the
cards of rank r or higher, and it is shuffled by choosing each card as it is drawn.
"""

from warwidget.engine.rules import MAX_PLAYERS
from warwidget.lab.machine import LANES, RANKS, Record, below, byte, compiled, either, has

LOWEST = 2


@compiled
def deal(games: Record, rules: Record, lane: int) -> None:
    """Tally the cards that were dealt into the rings."""
    for rank in range(LOWEST, RANKS):
        games.pot[rank, lane] = 0
    for seat in range(rules.players):
        for rank in range(LOWEST, RANKS):
            games.scratch[rank] = games.won[seat, rank, lane] = 0
        for place in range(rules.laid[seat], rules.laid[seat] + rules.share[seat]):
            games.scratch[games.ring[seat, lane, byte(place)]] += 1
        higher = 0
        for rank in range(RANKS - 1, LOWEST - 1, -1):
            higher += games.scratch[rank]
            games.stack[seat, rank, lane] = higher
        for place in range(rules.laid[seat]):
            for rank in range(LOWEST, games.ring[seat, lane, place] + 1):
                games.pot[rank, lane] += 1
        games.in_stack[seat, lane], games.in_order[seat, lane] = higher, rules.in_order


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
        for lane in range(LANES):
            games.depth[lane] = below(games, lane, games.in_stack[seat, lane])
        if rules.in_order:
            _follow_typed_order(games, seat)
        for lane in range(LANES):
            games.depth[lane] |= 255 * (games.owed[seat, lane] == 0)  # deeper than any card
            games.drawn[lane] = 0
        # Turn the won pile over if need be, and move the card at `depth` from the highest to
        # the pot. The entries that it reaches number one less than its rank.
        for rank in range(LOWEST, RANKS):
            for lane in range(LANES):
                turned = byte(games.won[seat, rank, lane] * (games.refill[lane] != 0))
                stack = byte(games.stack[seat, rank, lane] + turned)
                reached = stack > games.depth[lane]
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
            games.depth[lane] = games.stack[seat, rank, lane] - 1
            games.top[seat, lane] += 1


@compiled
def take(games: Record, rules: Record) -> None:
    """Each battle's winner puts the table on their won pile."""
    for seat in range(MAX_PLAYERS):
        if seat == rules.players:
            break
        for rank in range(LOWEST, RANKS):
            for lane in range(LANES):
                taken = byte(games.pot[rank, lane] * has(games.taker[lane], seat))
                games.won[seat, rank, lane] += taken
                games.pot[rank, lane] -= taken
